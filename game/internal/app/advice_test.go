//go:build !js

package app

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/view/intro"
	"futoshiki/game/internal/words"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func TestAHintComesInStagesAndIsOneUndo(t *testing.T) {
	p := playing(t, tiny)
	p.press("i")
	steps, err := hint.Next(t.Context(), hint.Position{Puzzle: parse(tiny)})
	if err != nil {
		t.Fatal(err)
	}
	last := steps[len(steps)-1]
	p.sees(last.Where)
	p.press("i")
	p.sees(last.Why)
	p.seesNo(last.Text)
	p.press("i")
	p.sees(last.Text)
	p.hasEntries(puzzle.Grid{})
	p.press("enter")
	var want puzzle.Grid
	want[last.Place[0].Cell] = uint8(last.Place[0].Digit)
	p.hasEntries(want)
	if p.press("ctrl+z"); p.app.play.State() != (gameplay.State{}) {
		t.Error("one undo left something of the hint")
	}
}

// Every page of every hint is drawn, on the phone, where room is shortest.
func TestHintsAloneFinishEachLevelDespiteWrongMarks(t *testing.T) {
	for _, level := range hint.Levels() {
		for _, spec := range []levels.Spec{{Size: 5, Level: level}, {Size: 7, Level: level}, {Kind: puzzle.Sudoku, Size: 9, Level: level}} {
			board := levels.Embedded(spec)[0]
			p := playing(t, board.String())
			p.window = draw.Pt(390, 844)
			for _, c := range board.Cells() {
				p.app.play.ToggleMark([]puzzle.Cell{c}, 1+int(c)%3)
			}
			for range p.app.play.EmptyCells() {
				p.press("i i")
				for turns := 0; !strings.Contains(p.text(), "Place the"); turns++ {
					if p.press("right"); turns > 100 {
						t.Fatalf("the arrow key never reaches the last stage: %s", p.text())
					}
				}
				p.press("enter")
			}
			p.seesTitle("Futoshiki – " + words.PuzzleName(board, level.String()) + " – Solved")
		}
	}
}

func TestAMistakeComesBeforeAnyHint(t *testing.T) {
	p := playing(t, tiny)
	p.press("down 1 up 2 down right right 3 i")
	p.sees("A1 breaks no rule yet", "Rewind")
	p.click("Rewind 2 moves")
	p.hasEntries(puzzle.Grid{9: 1})
	p.press("ctrl+z")
	p.hasEntries(puzzle.Grid{0: 2, 9: 1, 11: 3})
}

func TestAboutThisCell(t *testing.T) {
	p := playing(t, tiny)
	p.press("2 w")
	p.sees("Why A1 is not 2")
	p.press("enter")
	p.hasEntries(puzzle.Grid{})
	p.press("w")
	p.sees("Finding A1")
	if p.press("enter"); p.app.play.State().Entries[0] != 3 {
		t.Error("the way to A1 did not place its 3")
	}
	p.press("w")
	p.sees("That entry is right")
}

func TestAdviceEndsOnImproperPuzzles(t *testing.T) {
	p := playing(t, "0-0--0-0")
	p.press("i")
	p.sees("No further")
	p.press("enter c")
	p.hasEntries(puzzle.Grid{})

	for _, line := range []string{"0<0--0<0", "1-1--0-0"} {
		p = playing(t, line)
		p.sees("No solution")
		p.press("c")
		p.sees("no entry can be right")
		p.press("i enter i enter i enter i")
		p.sees("A contradiction")
	}
}

func TestANewcomerIsGuidedOnce(t *testing.T) {
	p := newPlayer(t, t.TempDir(), Start{})
	p.sees("How to play")
	p.press("enter")
	for _, step := range intro.GuideSteps() {
		p.sees(step.Title)
		p.press(string(input.DigitKey(int(step.Digit))) + " c")
		p.sees("All correct")
		p.press("esc")
	}
	p.sees("The rest is yours")
	if p.app.play.Level == "" {
		t.Error("the guided puzzle has not exactly one solution")
	}
	p.solve(p.typeIn)
	p.sees("Solved!")

	// A game to resume hides the welcome anyway, so start again with none.
	if err := errors.Join(p.app.Close(), os.RemoveAll(filepath.Join(p.home, "games"))); err != nil {
		t.Fatal(err)
	}
	p = newPlayer(t, p.home, Start{})
	p.seesTitle("Futoshiki – Easy 5×5")
	p.seesNo("How to play")
}
