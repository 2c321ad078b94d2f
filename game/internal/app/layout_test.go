//go:build !js

package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

var (
	phone     = draw.Pt(390, 844)
	phoneSide = draw.Pt(750, 342)
	windows   = []draw.Point{{X: 360, Y: 640}, phone, phoneSide, {X: 1040, Y: 700}, {X: 1920, Y: 1080}, {X: 800, Y: 1280}}
)

// scene is one look of one screen. keys and then reach lead there from a game, and proof is text that only it shows.
type scene struct {
	name, keys, proof string
	reach             func(p *player)
}

func opening(size int, level hint.Level, keys string) func(*player) {
	return func(p *player) {
		spec := levels.Spec{Size: size, Level: level}
		if size == 0 {
			spec.Kind, spec.Size = puzzle.Sudoku, puzzle.MaxSize
		}
		p.app.Open(levels.Embedded(spec)[1])
		p.app.stale = true
		p.press(keys)
	}
}

// withHistory gives the player some weeks of wins and lessons, and a game that is a third done.
func withHistory(keys string) func(*player) {
	return func(p *player) {
		for i := range 40 {
			day := p.host.now.AddDate(0, 0, -1-i/2)
			win := stats.Win{ID: fmt.Sprint(i), Date: day.Format(time.DateOnly), Kind: "futoshiki", Size: 5 + min(i%4, 1), Level: hint.Level(i % 3).String(), Seconds: 50 + i%3*140 + i*37%90, Hints: i % 7 / 5}
			if i < 6 && i%2 == 0 {
				win.Daily = win.Date
			}
			p.app.shell.CountWin(win)
		}
		p.app.shell.ChangeProgress(func(progress *store.Progress) {
			progress.Learned.Add("singleton", "forced minimum or maximum", "sign bounds")
		})
		p.press("3")
		opening(6, hint.Hard, strings.Repeat("i enter ", 10))(p)
		p.app.play.Elapsed, p.app.play.Hints = 252*time.Second, 0
		p.press(keys)
	}
}

var scenes = []scene{
	{name: "play", proof: "Hard 6×6", reach: withHistory("")},
	{name: "play-marks", proof: "Mark", reach: withHistory("m k up up up up up left left left left left right shift+down 1 right right down down 2 space up up right shift+right shift+right")},
	{name: "play-9x9", proof: "Expert 9×9", reach: opening(9, hint.Expert, "m")},
	{name: "play-sudoku", proof: "Sudoku Expert", reach: opening(0, hint.Expert, "m down right")},
	{name: "play-colours", proof: "Amber", reach: opening(9, hint.Hard, "k 1 right 2 right 3 right 4 right 5 right 6 down")},
	{name: "play-daily", keys: "n d", proof: "Daily, 14 Mar"},
	{name: "play-clash", proof: "That breaks a rule", reach: opening(9, hint.Expert, "down down 5 right 5")},
	{name: "play-mistake", keys: "2 down 1 i", proof: "Rewind 2 moves"},
	{name: "play-checked", keys: "3 c", proof: "All correct so far"},
	{name: "play-paused", keys: "q", proof: "the board is hidden"},
	{name: "play-won", proof: "Solved!", reach: func(p *player) { withHistory("")(p); p.solve(p.typeIn) }},
	{name: "play-flawed", proof: "cannot all hold", reach: func(p *player) { p.send(input.Event{Kind: input.TextReceived, Text: "0<0--0<0"}) }},
	{name: "welcome", proof: "How to play", reach: func(p *player) {
		p.app.shell.Progress.Welcomed = false
		opening(5, hint.Easy, "up")(p)
	}},
	{name: "guide", keys: "n w", proof: "Each row has every digit"},
	{name: "hint", proof: "Dismiss", reach: opening(9, hint.Expert, "i")},
	{name: "hint-why", proof: "Dismiss", reach: opening(0, hint.Expert, "i i")},
	{name: "notice", keys: "ctrl+v", proof: "Could not read"},
	{name: "menu", keys: "o", proof: "Set savepoint"},
	{name: "new-puzzle", proof: "Expert", reach: func(p *player) { withHistory("")(p); p.click("New puzzle") }},
	{name: "home", proof: "Resume", reach: withHistory("n")},
	{name: "home-fresh", proof: "UP NEXT", reach: func(p *player) { p.solve(p.typeIn); p.press("n s") }},
	{name: "help", keys: "f1", proof: "It breaks a rule"},
	{name: "settings", keys: "f2", proof: "Reduced motion"},
	{name: "statistics", proof: "Hollow bars", reach: withHistory("a")},
	{name: "statistics-empty", keys: "a", proof: "its time shows here"},
	{name: "saves", proof: "Delete", reach: withHistory("n 9 x m n s h m n d m g")},
	{name: "saves-deleted", keys: "3 e g", proof: "is deleted", reach: func(p *player) { p.click("Delete") }},
	{name: "collection", proof: "300 puzzles", reach: func(p *player) {
		p.send(input.Event{Kind: input.FilesDropped, Files: fstest.MapFS{"week 2.txt": {Data: []byte(strings.Repeat(tiny+"\n", 300))}}})
	}},
	{name: "editor", keys: "n 9 p", proof: "Type in a puzzle"},
	{name: "editor-typed", keys: "n 5 p 3 < down ^", proof: "Several solutions"},
	{name: "editor-menu", keys: "n p o", proof: "Clear all"},
	{name: "editor-help", keys: "n p f1", proof: "Two solutions differ here"},
	{name: "wait", proof: "One moment", reach: func(p *player) { p.app.ShowWait("Making a fresh expert 9×9 puzzle.", nil) }},
}

func TestEveryScreenFitsAndCanBeWorked(t *testing.T) {
	for _, scene := range slices.Concat(scenes, dailyScenes, courseScenes) {
		t.Run(scene.name, func(t *testing.T) {
			t.Parallel()
			p := playing(t, tiny)
			p.press(scene.keys)
			if scene.reach != nil {
				scene.reach(p)
			}
			for _, p.window = range windows {
				p.app.shell.Canvas.Touch = min(p.window.X, p.window.Y) < 400
				for _, theme := range []string{store.ThemeLight, store.ThemeDark} {
					p.app.shell.Settings.Theme = theme
					p.send()
					p.auditScene(scene, fmt.Sprintf("%s-%vx%v-%s", scene.name, p.window.X, p.window.Y, theme))
				}
			}
			for _, p.window = range windows[:4] {
				p.send()
				p.auditTab()
			}
		})
	}
}

func (p *player) auditScene(scene scene, name string) {
	failed := p.Failed()
	p.audit()
	p.screenshot(name)
	if !strings.Contains(p.text(), scene.proof) {
		p.Fatalf("%s was not reached: %s", name, p.text())
	}
	if p.Failed() && !failed {
		p.Log("first seen in", name)
	}
}
