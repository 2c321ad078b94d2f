//go:build !js

package play_test

import (
	"strings"
	"testing"

	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/words"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func TestAHintComesInStagesAndIsOneUndo(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("i")
	steps, err := hint.Next(t.Context(), hint.Position{Puzzle: apptest.Parse(apptest.Tiny)})
	if err != nil {
		t.Fatal(err)
	}
	last := steps[len(steps)-1]
	p.Sees(last.Look.String())
	p.Press("i")
	p.Sees(last.Argument.Lines[0].String())
	p.SeesNo(last.Text)
	p.Press("i")
	p.Sees(last.Text)
	p.HasEntries(puzzle.Grid{})
	p.Press("enter")
	var want puzzle.Grid
	want[last.Place[0].Cell] = uint8(last.Place[0].Digit)
	p.HasEntries(want)
	if p.Press("ctrl+z"); p.Game().State() != (gameplay.State{}) {
		t.Error("one undo left something of the hint")
	}
}

// Every page of every hint is drawn, on the phone, where room is shortest.
func TestHintsAloneFinishEachLevelDespiteWrongMarks(t *testing.T) {
	for _, level := range hint.Levels() {
		for _, spec := range []levels.Spec{{Size: 5, Level: level}, {Size: 7, Level: level}, {Kind: puzzle.Sudoku, Size: 9, Level: level}} {
			board := levels.Embedded(spec)[0]
			p := apptest.Playing(t, board.String())
			p.Window = draw.Pt(390, 844)
			for _, c := range board.Cells() {
				p.Game().ToggleMark([]puzzle.Cell{c}, 1+int(c)%3)
			}
			for range p.Game().EmptyCells() {
				p.Press("i i")
				for turns := 0; !strings.Contains(p.Text(), "Place the"); turns++ {
					if p.Press("right"); turns > 100 {
						t.Fatalf("the arrow key never reaches the last stage: %s", p.Text())
					}
				}
				p.Press("enter")
			}
			p.SeesTitle("Futoshiki – " + words.PuzzleName(board, level.String()) + " – Solved")
		}
	}
}

func TestAMistakeComesBeforeAnyHint(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("down 1 up 2 down right right 3 i")
	p.Sees("A1 breaks no rule yet", "Rewind")
	p.Click("Rewind 2 moves")
	p.HasEntries(puzzle.Grid{9: 1})
	p.Press("ctrl+z")
	p.HasEntries(puzzle.Grid{0: 2, 9: 1, 11: 3})
}

func TestAboutThisCell(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("2 w")
	p.Sees("Why A1 is not 2")
	p.Press("enter")
	p.HasEntries(puzzle.Grid{})
	p.Press("w")
	p.Sees("A1 needs 2 other digits first")
	p.Click("Show all")
	p.Sees("Finding A1")
	if p.Press("enter"); p.Game().State().Entries[0] != 3 {
		t.Error("the way to A1 did not place its 3")
	}
	p.Press("w")
	p.Sees("That entry is right")
}

func TestAdviceEndsOnImproperPuzzles(t *testing.T) {
	p := apptest.Playing(t, "0-0--0-0")
	p.Press("i")
	p.Sees("No further")
	p.Press("enter c")
	p.HasEntries(puzzle.Grid{})

	for _, line := range []string{"0<0--0<0", "1-1--0-0"} {
		p = apptest.Playing(t, line)
		p.Sees("No solution")
		p.Press("c")
		p.Sees("no entry can be right")
		p.Press("i enter i enter i enter i")
		p.Sees("A contradiction")
	}
}
