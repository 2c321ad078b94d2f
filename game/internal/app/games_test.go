//go:build !js

package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func TestAStrayLevelKeyLosesNothing(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("3 right 1 ctrl+z t e h x")
	p = p.Reopen(app.Start{})
	p.SeesTitle("Futoshiki – Expert 5×5")
	p.Press("g")
	p.Sees("2 games")
	p = p.Reopen(app.Start{Puzzles: apptest.Only(apptest.Tiny)})
	p.HasEntries(puzzle.Grid{3})
	p.Press("ctrl+y")
	p.HasEntries(puzzle.Grid{3, 1})
}

func TestNoRepeatsAcrossRunsThenFreshPuzzles(t *testing.T) {
	spec := levels.Spec{Kind: puzzle.Futoshiki, Size: 6, Level: hint.Easy}
	left := map[string]bool{}
	for _, embedded := range levels.Embedded(spec) {
		left[embedded.String()] = true
	}
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("n f 6 e") // gentle puzzles are always fresh
	for len(left) > 0 {
		line := p.Game().Puzzle().String()
		if !left[line] {
			t.Fatalf("%s came with %d unseen", line, len(left))
		}
		if delete(left, line); len(left) == 20 {
			p = p.Reopen(app.Start{})
		}
		p.Press("e")
	}
	if p.SeesTitle("Futoshiki – Easy 6×6"); slices.ContainsFunc(levels.Embedded(spec), p.Game().Puzzle().Equal) {
		t.Error("an embedded puzzle came again")
	}
}

func TestATeachersFolder(t *testing.T) {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "easypuzzles"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, "easypuzzles", "one.txt"), []byte(apptest.Tiny), 0o644); err != nil {
		t.Fatal(err)
	}
	start := app.Start{New: &levels.Spec{Size: 5, Level: hint.Easy}, Folder: folder, AnySize: true}
	p := apptest.NewPlayer(t, t.TempDir(), start)
	p.SeesTitle("Futoshiki – Easy 3×3")
	p.Press("h")
	p.SeesTitle("Futoshiki – Easy 3×3")
	p.Sees("hard")
	p.Press("e")
	p.Sees("fresh ones")
	p.Reopen(start).SeesTitle("Futoshiki – Easy 3×3")
}

func TestTheDailyPuzzleResumes(t *testing.T) {
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{Daily: true})
	want, _ := levels.Daily(2026, 3, 14)
	p.Press("m e n d")
	if p.Sees("Daily"); !p.Game().Puzzle().Equal(want) || p.Game().Untouched() {
		t.Error("the daily puzzle began anew, or is another day's")
	}
	p.Solve(p.TypeIn)
	p.Press("e n d")
	p.Sees("Daily", "Solved!")
}
