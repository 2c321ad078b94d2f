//go:build !js

// Package apptest plays the whole game with no window, for the screens' tests.
package apptest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Player drives an App through its input, and reads its pictures.
type Player struct {
	testing.TB
	App    *app.App
	Shell  *shell.Shell
	Host   *Record
	Home   string
	Window draw.Point
}

// NewPlayer starts the game on the data in a folder.
func NewPlayer(tb testing.TB, home string, start app.Start) *Player {
	p := &Player{TB: tb, Home: home, Window: Desktop}
	p.Host = &Record{Time: time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)}
	p.App = app.New(host{p.Host}, store.In(home), start)
	p.Shell = p.App.Shell()
	p.Shell.JobWait = time.Minute // so that every job ends within its tick
	tb.Cleanup(func() { _ = p.App.Close() })
	p.AwaitJobs()
	return p
}

// Playing opens a puzzle for a player who is past the welcome.
func Playing(tb testing.TB, line string) *Player { return PlayingIn(tb, line, "") }

// PlayingIn is Playing in a language, which then holds for the whole program.
func PlayingIn(tb testing.TB, line, language string) *Player {
	p := NewPlayer(tb, tb.TempDir(), app.Start{Puzzles: Only(line), Language: language})
	p.Shell.ChangeProgress(func(progress *store.Progress) { progress.Welcomed = true })
	p.App.Invalidate()
	return p
}

// Game returns the open game.
func (p *Player) Game() *store.Saved { return p.Shell.CurrentGame() }

// AwaitJobs ticks until no background job is left.
func (p *Player) AwaitJobs() {
	for p.Send(); p.Shell.Busy(); p.Send() {
		time.Sleep(time.Millisecond)
	}
}

// Reopen closes the game, and starts it again on the same stored data.
func (p *Player) Reopen(start app.Start) *Player {
	if err := p.App.Close(); err != nil {
		p.Fatal(err)
	}
	return NewPlayer(p.TB, p.Home, start)
}

// Send gives the game one tick with those events.
func (p *Player) Send(events ...input.Event) {
	p.App.Update(input.Tick{Events: events, Window: p.Window})
}

// Idle lets time pass in short ticks, and counts the new pictures.
func (p *Player) Idle(seconds int) (repaints int) {
	p.App.Frame()
	for range seconds * 10 {
		if p.App.Update(input.Tick{Elapsed: time.Second / 10, Window: p.Window}) {
			p.App.Frame()
			repaints++
		}
	}
	return repaints
}

// Press takes keys with spaces between them.
func (p *Player) Press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		p.Send(input.Event{Kind: input.KeyPressed, Key: input.Key(key)})
	}
}

// Wait lets time pass in one tick.
func (p *Player) Wait(elapsed time.Duration) {
	p.App.Update(input.Tick{Elapsed: elapsed, Window: p.Window})
}

// Point sends a pointer's event at a place in the picture.
func (p *Player) Point(event input.Event, at draw.Point) {
	_, scale := p.App.Frame()
	event.At = at.Mul(scale)
	p.Send(event)
}

// TapAt is one tap, at once.
func (p *Player) TapAt(at draw.Point) {
	p.Point(input.Event{Kind: input.PointerDown}, at)
	p.Point(input.Event{Kind: input.PointerUp}, at)
}

// ClickAt is a tap that is meant: not the second of a double tap. The game's clock stands still meanwhile.
func (p *Player) ClickAt(at draw.Point) {
	p.Shell.Canvas.Advance(time.Second)
	p.TapAt(at)
}

// Control finds a button by its ID or its English name, and scrolls it into sight.
func (p *Player) Control(name string) widget.Control {
	p.Helper()
	find := func() widget.Control {
		p.Helper()
		controls := p.App.Controls()
		i := slices.IndexFunc(controls, func(control widget.Control) bool {
			return control.Focusable() && (control.ID == name || control.Name == phrase.Message(name).String())
		})
		if i < 0 {
			p.Fatalf("no button %q among: %s", name, p.Text())
		}
		return controls[i]
	}
	if control := find(); control.Visible() != control.Rect {
		p.Shell.Canvas.SetFocus(control.ID)
		p.Shell.Canvas.SetFocus("")
		p.App.Invalidate()
	}
	return find()
}

// Click taps buttons by their names, one after another.
func (p *Player) Click(names ...string) {
	p.Helper()
	for _, name := range names {
		p.ClickAt(p.Control(name).Visible().Center())
	}
}

// Cell returns a cell of the board on show.
func (p *Player) Cell(c puzzle.Cell) widget.Control {
	p.Helper()
	for _, control := range p.App.Controls() {
		if control.Role == widget.Grid {
			return control.Cells()[c.Row()][c.Col()]
		}
	}
	p.Fatalf("no board among: %s", p.Text())
	return widget.Control{}
}

// ClickCell taps a cell.
func (p *Player) ClickCell(c puzzle.Cell) { p.ClickAt(p.Cell(c).Rect.Center()) }

// Text returns what is painted above any dimmed screen, and then what a screen reader is told.
func (p *Player) Text() string {
	var words []string
	controls := p.App.Controls()
	for _, shape := range p.Shell.Canvas.TopShapes() {
		if shape.Text != "" {
			words = append(words, shape.Text)
		}
	}
	for _, control := range controls {
		if control.Name != "" {
			words = append(words, "|", control.Name)
		}
	}
	return strings.Join(words, " ")
}

// Sees fails the test unless each text is on show.
func (p *Player) Sees(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if !strings.Contains(p.Text(), text) {
			p.Fatalf("%q is not among: %s", text, p.Text())
		}
	}
}

// SeesNo fails the test if the text is on show.
func (p *Player) SeesNo(text string) {
	p.Helper()
	if strings.Contains(p.Text(), text) {
		p.Fatalf("%q is among: %s", text, p.Text())
	}
}

// SeesTitle fails the test unless that is the window's title.
func (p *Player) SeesTitle(want string) {
	p.Helper()
	if got := p.App.Title(); got != want {
		p.Fatalf("the title is %q, want %q", got, want)
	}
}

// Drag moves a pressed pointer from one place to another.
func (p *Player) Drag(from, to draw.Point) {
	p.Shell.Canvas.Advance(time.Second)
	p.Point(input.Event{Kind: input.PointerDown}, from)
	p.Point(input.Event{Kind: input.PointerMoved}, to)
	p.Point(input.Event{Kind: input.PointerUp}, to)
}

// Hears is another window's news that the store has changed.
func (p *Player) Hears(other *Player) {
	if err := other.Shell.Writer.Flush(); err != nil {
		p.Fatal(err)
	}
	p.Send(input.Event{Kind: input.StoreChanged})
}
