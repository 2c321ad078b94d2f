//go:build !js

package ui

import (
	"context"
	"slices"
	"testing"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/play"
	"futoshiki/internal/prose"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func TestAHintComesInStagesAndIsOneUndo(t *testing.T) {
	p := playing(t, tiny)
	p.press("i")
	p.sees("Where to look")
	steps := p.app.play.tour.steps
	last := steps[len(steps)-1]
	p.press("i")
	p.seesNo(last.Text)
	p.press("i")
	p.sees(last.Text)
	p.hasEntries(puzzle.Grid{})
	p.press("enter")
	var want puzzle.Grid
	want[last.Place[0].Cell] = uint8(last.Place[0].Digit)
	p.hasEntries(want)
	if p.press("ctrl+z"); p.app.play.State() != (play.State{}) {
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
				p.app.play.ToggleMark(c, 1+int(c)%3)
			}
			for range p.app.play.Left(0) {
				p.press("i i")
				for range p.app.play.tour.pages {
					p.seesNo("…")
					p.press("right")
				}
				p.press("enter")
			}
			p.seesTitle("Futoshiki – " + puzzleName(board, level.String()) + " – Solved")
		}
	}
}

func TestAMistakeComesBeforeAnyHint(t *testing.T) {
	p := playing(t, tiny)
	p.press("down 1 up 2 down right right 3 i")
	p.sees("A1 breaks no rule yet", "Rewind")
	p.press("enter")
	p.hasEntries(puzzle.Grid{9: 1})
	p.press("ctrl+z")
	p.hasEntries(puzzle.Grid{0: 2, 9: 1, 11: 3})
}

func TestAboutThisCell(t *testing.T) {
	p := playing(t, tiny)
	p.press("2 w")
	p.sees("WHY A1 IS NOT 2")
	p.press("enter")
	p.hasEntries(puzzle.Grid{})
	p.press("w")
	p.sees("FINDING A1")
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

func TestSlowAdviceSaysSoAndCanBeCancelled(t *testing.T) {
	p := playing(t, tiny)
	p.app.patience = 0
	started, stopped := make(chan struct{}), make(chan struct{})
	p.app.play.think(func(ctx context.Context, _ hint.Position, _ play.Review) ([]hint.Step, error) {
		close(started)
		<-ctx.Done()
		close(stopped)
		return nil, ctx.Err()
	}, func(finding, error) { t.Error("a cancelled job was delivered") })
	<-started
	p.press("right")
	p.sees("Thinking")
	p.press("esc")
	p.seesNo("Thinking")
	<-stopped
	p.awaitJobs()

	p.press("i enter")
	if p.awaitJobs(); p.app.play.Untouched() {
		t.Error("an Enter pressed while the solver was thinking is lost")
	}
}

func TestEveryLessonCanBeFailedAndPassed(t *testing.T) {
	p := playing(t, tiny)
	p.press("l")
	p.click("Singleton")
	for _, technique := range hint.Techniques() {
		p.seesTitle("Futoshiki – Lesson – " + prose.Capital(technique.String()))
		lesson := p.app.top().(*lessonScreen)
		for _, c := range lesson.puzzle.Cells() {
			if lesson.grid[c] != 0 {
				p.typeIn(c, "1")
				p.sees("Not that one")
				break
			}
		}
		step := lesson.answers[len(lesson.answers)-1]
		answer := slices.Concat(step.Place, step.Remove)[0]
		p.typeIn(answer.Cell, input.DigitKey(answer.Digit))
		p.sees("RIGHT")
		p.press("enter")
	}
	p = p.reopen(Start{})
	p.press("l")
	p.sees("21 of 21 passed")
}

func TestANewcomerIsGuidedOnce(t *testing.T) {
	p := sitDown(t, t.TempDir(), Start{})
	p.sees("How to play")
	p.press("enter")
	for _, step := range guideSteps() {
		p.sees(step.title)
		p.press(string(input.DigitKey(int(step.digit))) + " c")
		p.sees("All correct")
		p.press("esc")
	}
	p.sees("The rest is yours")
	if p.app.play.warning != nil {
		t.Error("the guided puzzle has not exactly one solution")
	}
	p.solve(p.typeIn)
	p.sees("Solved!")
	p.reopen(Start{}).seesNo("How to play")
	if rules := mustParse(rulesExample); !rules.SolvedBy(rules.Givens()) {
		t.Error("the picture on the rule card breaks the rules")
	}
}
