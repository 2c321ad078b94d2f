//go:build !js

package library_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/ui/input"
	"futoshiki/solver/puzzle"
)

func TestDeletingAGameCanBeUndone(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("3 e m g")
	p.Click("Delete")
	p.Sees("1 game", "Easy 3×3 is deleted")
	p.Click("Undo")
	p = p.Reopen(app.Start{})
	p.Press("g")
	p.Click("Easy 3×3")
	p.HasEntries(puzzle.Grid{3})
}

func TestSavedGamesResumeAndDelete(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("3 e m g")
	p.Click("Easy 3×3")
	p.HasEntries(puzzle.Grid{3})
	p.Press("g")
	p.Click("Delete")
	p = p.Reopen(app.Start{})
	p.HasEntries(puzzle.Grid{3})
	p.Press("g")
	p.Sees("1 game ")
}

func TestADroppedFileOfManyPuzzlesGivesAList(t *testing.T) {
	p := apptest.Playing(t, "0")
	p.Send(input.Event{Kind: input.FilesDropped, Files: fstest.MapFS{"パズル.txt": {Data: []byte("0<0--0-0\n0-9--0-0\n" + apptest.Tiny + "\n")}}})
	p.Sees("2 puzzles", "Could not read", "パ")
	p.Click("Puzzle 2")
	p.SeesTitle("Futoshiki – Easy 3×3")
}

func TestEverySceneFitsAndCanBeWorked(t *testing.T) {
	apptest.AuditScenes(t, []apptest.Scene{
		{Name: "saves", Proof: "Delete", Reach: apptest.WithHistory("n 9 x m n s h m n d m g")},
		{Name: "saves-deleted", Keys: "3 e g", Proof: "is deleted", Reach: func(p *apptest.Player) { p.Click("Delete") }},
		{Name: "collection", Proof: "300 puzzles", Reach: func(p *apptest.Player) {
			p.Send(input.Event{Kind: input.FilesDropped, Files: fstest.MapFS{"week 2.txt": {Data: []byte(strings.Repeat(apptest.Tiny+"\n", 300))}}})
		}},
	})
}

func TestSavedGamesAreReadAsTheyComeIntoSight(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("3")
	p.Hears(p)
	files, _ := filepath.Glob(filepath.Join(p.Home, "games", "*.json"))
	game, _ := os.ReadFile(files[0]) // the count would be wrong
	for i := range 300 {
		if i == 299 {
			game = []byte("damaged")
		}
		if err := os.WriteFile(filepath.Join(p.Home, "games", fmt.Sprintf("%012d-copy.json", i)), game, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	p.Press("g")
	p.Sees("301 games")
	p.SeesNo("damaged")
	p.Point(input.Event{Kind: input.Scrolled, Scroll: 1e6}, p.Control("Easy 3×3").Rect.Center())
	p.Idle(1)
	p.Sees("damaged", "Easy 3×3")
}
