//go:build !js

package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"futoshiki/assets"
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

var smallPhone = draw.Pt(360, 640)

var courseScenes = []scene{
	{name: "course", proof: "2 of 11 passed", reach: withHistory("l")},
	{name: "course-chapter", keys: "l enter", proof: "See it, then find it"},
	{name: "course-asked", proof: "too small to practise this chapter", reach: func(p *player) { p.showChapterFor(hint.HiddenQuad); p.press("4") }},
	{name: "course-example", proof: "like stairs", reach: inLesson(hint.ChainOfSigns, 0, "")},
	{name: "course-example-look", proof: "chain of signs between A2 and C2", reach: inLesson(hint.ChainOfSigns, 0, "enter")},
	{name: "course-example-bound", proof: "≥3", reach: inLesson(hint.ChainOfSigns, 0, "enter enter")},
	{name: "course-aside", proof: "Right, B3 is 3! This try asks for another cell: look at C4.", reach: inLesson(hint.ForcedExtreme, 1, "up down right right 3")},
	{name: "course-wrong", proof: "Not 3. The signs say A1 < A2 < A3.", reach: inLesson(hint.ChainOfSigns, 1, "up 3")},
	{name: "course-hint-chain", proof: "So E4 is at most 2.", reach: inLesson(hint.ChainOfSigns, 3, "i i")},
	{name: "course-found-sign", proof: "B3 must be larger than B4.", reach: inLesson(hint.ForcedExtreme, 2, "up down right right 3")},
	{name: "course-example-end", proof: "Your turn", reach: inLesson(hint.OnlyPlace, 0, "enter enter enter")},
	{name: "course-try", proof: "an empty cell", reach: inLesson(hint.SignBounds, 3, "")},
	{name: "course-miss", proof: "Not ", reach: func(p *player) {
		inLesson(hint.Singleton, 2, "")(p)
		p.tryWrongly(course.Covering(hint.Singleton), 2)
	}},
	{name: "course-hint", proof: "What follows", reach: inLesson(hint.NakedPair, 2, "i i")},
	{name: "course-sudoku", proof: "loses a mark", reach: inLesson(hint.LockedCandidates, 3, "")},
	{name: "course-found", proof: "That’s it!", reach: func(p *player) {
		inLesson(hint.XWing, 1, "")(p)
		p.tryRightly(course.Covering(hint.XWing), 1)
	}},
	{name: "course-offer", proof: "Learn: Marks and forks", reach: func(p *player) {
		p.app.Open(course.Covering(hint.Fork).Puzzle(0))
		p.followHints()
	}},
}

func (p *player) showChapterFor(technique hint.Technique) {
	p.app.ShowLesson(technique)
	p.app.stale = true
}

func (p *player) openLesson(ch *course.Chapter, i int) {
	p.showChapterFor(ch.Techniques[0])
	p.click(pick.If(i == 0, "Example", fmt.Sprint("Try ", i, " of 3")) + ": " + ch.Lessons[i].Title)
}

func inLesson(technique hint.Technique, i int, keys string) func(*player) {
	return func(p *player) {
		p.openLesson(course.Covering(technique), i)
		p.press(keys)
	}
}

func (p *player) followHints() {
	for p.app.stale = true; !p.app.play.Solved(); {
		p.press("i enter")
	}
}

func (p *player) answers(ch *course.Chapter, i int) (all []hint.Candidate) {
	answers, err := ch.Lessons[i].Answers(p.Context(), ch.Position(i))
	if err != nil {
		p.Fatal(err)
	}
	for _, answer := range answers {
		all = append(all, answer.Changes()...)
	}
	return all
}

func (p *player) tapIn(tried hint.Candidate) {
	p.clickCell(tried.Cell)
	p.click(fmt.Sprint(tried.Digit))
}

// tryRightly gives the last answer, since any counts, and not only the one that a hint shows.
func (p *player) tryRightly(ch *course.Chapter, i int) {
	answers := p.answers(ch, i)
	p.tapIn(answers[len(answers)-1])
}

func (p *player) tryWrongly(ch *course.Chapter, i int) {
	answers := p.answers(ch, i)
	for digit := 1; ; digit++ {
		if tried := (hint.Candidate{Cell: answers[0].Cell, Digit: digit}); !slices.Contains(answers, tried) {
			p.tapIn(tried)
			return
		}
	}
}

func onASmallPhone(t *testing.T) *player {
	p := playing(t, tiny)
	p.window, p.app.shell.Canvas.Touch = smallPhone, true
	p.send()
	return p
}

func eachExercise(t *testing.T, test func(p *player, ch *course.Chapter, i int)) {
	for _, ch := range course.Chapters {
		t.Run(ch.ID, func(t *testing.T) {
			t.Parallel()
			p := onASmallPhone(t)
			for i := 1; i < len(ch.Lessons); i++ {
				p.openLesson(ch, i)
				test(p, ch, i)
			}
		})
	}
}

func TestTheWholeCourseCanBeTakenByTouchAndIsRemembered(t *testing.T) {
	p := onASmallPhone(t)
	p.press("n")
	p.click("Learn", "Start: The rules")
	for _, ch := range course.Chapters {
		p.click("Start", "Next", "Show me", "What follows", "Your turn")
		for i := 1; i < len(ch.Lessons); i++ {
			if p.tryRightly(ch, i); strings.Contains(p.text(), "What follows") {
				p.click("What follows")
			}
			p.click(pick.If(i < 3, "Next", "Finish"))
		}
		p.sees("Passed")
		p.click("Solve a whole puzzle")
		p.solve(func(c puzzle.Cell, digit input.Key) { p.clickCell(c); p.press(string(digit)) })
		p.click("To the course")
		if next := course.Next(&p.app.shell.Progress); next != nil {
			p.click("Next: " + course.Chapters[ch.Number()].Name)
		}
	}
	p = p.reopen(Start{})
	p.sees("every chapter passed")
	p.showChapterFor(hint.Fork)
	p.sees("Puzzle 1: Hard 4×4, solved", "Next chapter")
}

func TestNoStageOfAHintTakesThePadFromALesson(t *testing.T) {
	eachExercise(t, func(p *player, ch *course.Chapter, i int) {
		for _, more := range []string{"Hint", "Why?", "What follows"} {
			p.click(more)
			for digit := range ch.Lessons[i].Size {
				if key := p.control(fmt.Sprint(digit + 1)); !within(key.Rect, p.app.shell.Canvas.Bounds) {
					p.Errorf("after %s, the key %s is at %v", more, key.Name, key.Rect)
				}
			}
		}
		p.audit()
		p.tryRightly(ch, i)
		p.sees("That’s it!")
	})
}

func TestAWrongTryLeavesALessonsWordsInPlace(t *testing.T) {
	eachExercise(t, func(p *player, ch *course.Chapter, i int) {
		p.click("1")
		p.sees("First tap a cell", ch.Lessons[i].Text)
		p.tryWrongly(ch, i)
		p.seesNo("First tap a cell")
		p.seesNo("That’s it!")
		p.sees(ch.Lessons[i].Text)
		p.audit()
	})
}

// writesIn reports whether some text has that colour.
func (p *player) writesIn(color draw.Color) bool {
	list, _ := p.app.Frame()
	return slices.ContainsFunc(list.Shapes, func(shape draw.Shape) bool { return shape.Text != "" && shape.Color == color })
}

func TestEveryTryIsToldWhetherItIsTrue(t *testing.T) {
	eachExercise(t, func(p *player, ch *course.Chapter, i int) {
		position, answers, places := ch.Position(i), p.answers(ch, i), ch.Lessons[i].Places()
		solution, _ := solver.Solve(p.Context(), position.Puzzle)
		theme := p.app.shell.Canvas.Theme
		try := func(c puzzle.Cell, digit int) {
			tried, isTrue := hint.Candidate{Cell: c, Digit: digit}, (int(solution[c]) == digit) == places
			if slices.Contains(answers, tried) || !places && !position.Marks[c].Has(digit) {
				return
			}
			p.host.sounds = nil
			p.tapIn(tried)
			p.sees(pick.If(isTrue, fmt.Sprint("Right, ", c), pick.If(places, fmt.Sprint("Not ", digit), "must stay")))
			if p.writesIn(theme.Success) != isTrue || isTrue && (p.writesIn(theme.Warning) || slices.Contains(p.host.sounds, assets.Clash)) {
				p.Fatalf("%+v gets the wrong tone: %s", tried, p.text())
			}
		}
		p.app.shell.Settings.Sound = true
		cells := course.EmptyCells(position.Puzzle)
		for _, c := range cells[:min(len(cells), 20)] {
			for digit := range position.Puzzle.Size() {
				if digit+1 != int(solution[c]) {
					try(c, digit+1)
				}
			}
			try(c, int(solution[c])) // last, since a true digit stays
		}
		p.tryRightly(ch, i)
		p.sees("That’s it!")
	})
}

func TestARightAnswerShowsTheChaptersArgumentFirst(t *testing.T) {
	eachExercise(t, func(p *player, ch *course.Chapter, i int) {
		answers, _ := ch.Lessons[i].Answers(p.Context(), ch.Position(i))
		for _, answer := range answers {
			if course.Covering(answer.Technique()) != ch {
				p.Errorf("%v passes a try by %v", answer.Changes(), answer.Technique())
			}
		}
		answer := answers[0]
		p.tapIn(answer.Changes()[0])
		p.sees("That’s it!", answer[hint.Crux(answer)].Argument.Lines[0].String())
		p.seesNo("e saw")
		p.press("i")
		p.sees(argument.Line{Spans: answer[len(answer)-1].Argument.Result}.String(), pick.If(i < 3, "Next", "Finish"))
	})
}

func TestSidewaysALessonsHintHasRoomForAWholeChain(t *testing.T) {
	p := onASmallPhone(t)
	p.openLesson(course.Covering(hint.ChainOfSigns), 3)
	p.window = phoneSide
	p.press("i i")
	p.settle()
	p.sees("E3 is smaller")
	for _, control := range p.app.Controls() {
		if control.Role == widget.Text && control.Visible().H < control.Rect.H-1 {
			t.Errorf("%q is out of sight", control.Name)
		}
	}
}

func TestAReloadComesBackToTheLessonUntilItIsLeft(t *testing.T) {
	p := playing(t, tiny)
	inLesson(hint.ChainOfSigns, 0, "enter enter enter enter")(p)
	for range 2 {
		p = p.reopen(Start{Reopen: true})
		p.seesTitle("Futoshiki – Learn – Chains of signs – Try 1 of 3")
	}
	p.press("esc")
	p.seesTitle("Futoshiki – Learn – Chains of signs")
	p = p.reopen(Start{Reopen: true})
	p.seesNo("Chains of signs")

	inLesson(hint.ChainOfSigns, 1, "")(p)
	p = p.reopen(Start{Reopen: true, Text: tiny}).reopen(Start{Reopen: true})
	p.seesNo("Chains of signs")
}

// ringedCells reads the picture for cells with an outline.
func (p *player) ringedCells(board *puzzle.Puzzle) (ringed []puzzle.Cell) {
	for _, c := range board.Cells() {
		place := p.cell(c).Rect
		if slices.ContainsFunc(p.app.shell.Canvas.Shapes, func(shape draw.Shape) bool {
			return shape.Kind == draw.Box && shape.Width > 0 && within(shape.Rect, place.Inset(-5, -5)) && within(place.Inset(2, 2), shape.Rect)
		}) {
			ringed = append(ringed, c)
		}
	}
	return ringed
}

func TestInALessonTheDigitGoesToARingedCell(t *testing.T) {
	eachExercise(t, func(p *player, ch *course.Chapter, i int) {
		board, answer := ch.Position(i).Puzzle, p.answers(ch, i)[0]
		if ringed := p.ringedCells(board); len(ringed) > 0 {
			p.Errorf("%v is ringed before any cell is picked", ringed)
		}
		p.clickCell(puzzle.At(0, 0))
		for range 3 {
			p.press("i")
			if ringed := p.ringedCells(board); !slices.ContainsFunc(ringed, func(c puzzle.Cell) bool { return p.cell(c).On }) {
				p.Errorf("%v are ringed, and none is selected", ringed)
			}
		}
		// Picking a cell that the hint is not about puts the hint away, with its rings.
		answers := p.answers(ch, i)
		for _, c := range board.Cells() {
			if !slices.ContainsFunc(answers, func(a hint.Candidate) bool { return a.Cell == c }) {
				if p.clickCell(c); !slices.Equal(p.ringedCells(board), []puzzle.Cell{c}) {
					p.Errorf("%v is picked, and %v are ringed", c, p.ringedCells(board))
				}
				break
			}
		}
		p.press("i " + string(input.DigitKey(answer.Digit)))
		p.sees("That’s it!")
	})
}

func TestEachTechniqueLeadsToAChapterThatTeachesIt(t *testing.T) {
	p := playing(t, tiny)
	for _, technique := range hint.Techniques() {
		p.showChapterFor(technique)
		p.seesTitle("Futoshiki – Learn – " + course.Covering(technique).Name)
		p.sees(technique.Lesson())
		p.press("esc")
	}
}

func TestPractiseDealsFreshPuzzlesForTheChapter(t *testing.T) {
	p := playing(t, tiny)
	p.showChapterFor(hint.HiddenPair)
	p.press("6")
	var dealt []*puzzle.Puzzle
	for _, button := range []string{"Practise", "Practise again"} {
		p.click(button)
		board := p.app.play.Puzzle()
		if rating, err := hint.Grade(t.Context(), board); err != nil || rating.Hardest != hint.NakedPair || board.Size() != 6 || slices.ContainsFunc(dealt, board.Equal) {
			t.Errorf("%s dealt %v, rated %+v (%v)", button, board, rating, err)
		}
		dealt = append(dealt, board)
		p.solve(p.typeIn)
	}
}

func TestAWinWithHintsOffersTheChapterThatWouldHaveHelped(t *testing.T) {
	p := onASmallPhone(t)
	p.app.Open(course.Covering(hint.XWing).Puzzle(1))
	p.followHints()
	p.click("Learn: Fish")
	p.seesTitle("Futoshiki – Learn – Fish")
}
