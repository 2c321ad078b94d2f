//go:build !js

package learn_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"futoshiki/assets"
	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// onward names the button that ends each of the three tries.
var onward = [...]string{1: "Next", 2: "Next", 3: "Finish"}

func showChapterFor(p *apptest.Player, technique hint.Technique) {
	p.App.Teach(technique)
	p.App.Invalidate()
}

func openLesson(p *apptest.Player, ch *course.Chapter, i int) {
	showChapterFor(p, ch.Techniques[0])
	p.Click(ch.LessonKey(i))
}

func inLesson(technique hint.Technique, i int, keys string) func(*apptest.Player) {
	return func(p *apptest.Player) {
		openLesson(p, course.Covering(technique), i)
		p.Press(keys)
	}
}

func followHints(p *apptest.Player) {
	for p.App.Invalidate(); !p.Game().Solved(); {
		p.Press("i enter")
	}
}

func answers(p *apptest.Player, ch *course.Chapter, i int) (all []hint.Candidate) {
	answers, err := ch.Lessons[i].Answers(p.Context(), ch.Position(i))
	if err != nil {
		p.Fatal(err)
	}
	for _, answer := range answers {
		all = append(all, answer.Changes()...)
	}
	return all
}

func tapIn(p *apptest.Player, tried hint.Candidate) {
	p.ClickCell(tried.Cell)
	p.Click(fmt.Sprint(tried.Digit))
}

// tryRightly gives the last answer, since any counts, and not only the one that a hint shows.
func tryRightly(p *apptest.Player, ch *course.Chapter, i int) {
	answers := answers(p, ch, i)
	tapIn(p, answers[len(answers)-1])
}

func tryWrongly(p *apptest.Player, ch *course.Chapter, i int) {
	answers := answers(p, ch, i)
	for digit := 1; ; digit++ {
		if tried := (hint.Candidate{Cell: answers[0].Cell, Digit: digit}); !slices.Contains(answers, tried) {
			tapIn(p, tried)
			return
		}
	}
}

func onASmallPhone(t *testing.T) *apptest.Player {
	p := apptest.Playing(t, apptest.Tiny)
	p.Window, p.Shell.Canvas.Touch = apptest.SmallPhone, true
	p.Send()
	return p
}

func eachExercise(t *testing.T, test func(p *apptest.Player, ch *course.Chapter, i int)) {
	for _, ch := range course.Chapters {
		t.Run(ch.ID, func(t *testing.T) {
			t.Parallel()
			p := onASmallPhone(t)
			for i := 1; i < len(ch.Lessons); i++ {
				openLesson(p, ch, i)
				test(p, ch, i)
			}
		})
	}
}

func TestTheWholeCourseCanBeTakenByTouchAndIsRemembered(t *testing.T) {
	p := onASmallPhone(t)
	p.Press("n")
	p.Click("Learn", "Start: The rules")
	for _, ch := range course.Chapters {
		p.Click("Start", "Next", "Show me")
		readOn(p)
		p.Click("Your turn")
		for i := 1; i < len(ch.Lessons); i++ {
			tryRightly(p, ch, i)
			readOn(p)
			p.Click(onward[i])
		}
		p.Sees("Passed")
		p.Click("Solve a whole puzzle")
		p.Solve(func(c puzzle.Cell, digit input.Key) { p.ClickCell(c); p.Press(string(digit)) })
		p.Sees(ch.Name.String())
		p.Click("To the chapter")
		if ch.Number() < len(course.Chapters) {
			p.Click("Next chapter")
		}
	}
	p = p.Reopen(app.Start{})
	p.Sees("every chapter passed")
	showChapterFor(p, hint.Fork)
	p.Sees("Puzzle 1: Hard 4×4, solved", "Next chapter")
}

func TestNoStageOfAHintTakesThePadFromALesson(t *testing.T) {
	eachExercise(t, func(p *apptest.Player, ch *course.Chapter, i int) {
		for _, more := range []string{"Hint", "Why?", "What follows"} {
			p.Click(more)
			for digit := range ch.Lessons[i].Size {
				if key := p.Control(fmt.Sprint(digit + 1)); !apptest.Within(key.Rect, p.Shell.Canvas.Bounds) {
					p.Errorf("after %s, the key %s is at %v", more, key.Name, key.Rect)
				}
			}
		}
		p.Audit()
		tryRightly(p, ch, i)
		p.Sees("That’s it!")
	})
}

func TestAWrongTryLeavesALessonsWordsInPlace(t *testing.T) {
	eachExercise(t, func(p *apptest.Player, ch *course.Chapter, i int) {
		p.Click("1")
		p.Sees("First tap a cell", ch.Lessons[i].Text.String())
		tryWrongly(p, ch, i)
		p.SeesNo("First tap a cell")
		p.SeesNo("That’s it!")
		p.Sees(ch.Lessons[i].Text.String())
		p.Audit()
	})
}

// writesIn reports whether some text has that colour.
func writesIn(p *apptest.Player, color draw.Color) bool {
	list, _ := p.App.Frame()
	return slices.ContainsFunc(list.Shapes, func(shape draw.Shape) bool { return shape.Text != "" && shape.Color == color })
}

func TestEveryTryIsToldWhetherItIsTrue(t *testing.T) {
	eachExercise(t, func(p *apptest.Player, ch *course.Chapter, i int) {
		position, answers, places := ch.Position(i), answers(p, ch, i), ch.Lessons[i].Places()
		solution, _ := solver.Solve(p.Context(), position.Puzzle)
		theme := p.Shell.Canvas.Theme
		try := func(c puzzle.Cell, digit int) {
			tried, isTrue := hint.Candidate{Cell: c, Digit: digit}, (int(solution[c]) == digit) == places
			if slices.Contains(answers, tried) || !places && !position.Marks[c].Has(digit) {
				return
			}
			p.Host.Sounds = nil
			tapIn(p, tried)
			switch {
			case isTrue:
				p.Sees(fmt.Sprint("Right, ", c))
			case places:
				p.Sees(fmt.Sprint("Not ", digit))
			default:
				p.Sees("must stay")
			}
			if writesIn(p, theme.Success) != isTrue || isTrue && (writesIn(p, theme.Warning) || slices.Contains(p.Host.Sounds, assets.Clash)) {
				p.Fatalf("%+v gets the wrong tone: %s", tried, p.Text())
			}
		}
		p.Shell.Settings.Sound = true
		cells := course.EmptyCells(position.Puzzle)
		for _, c := range cells[:min(len(cells), 20)] {
			for digit := range position.Puzzle.Size() {
				if digit+1 != int(solution[c]) {
					try(c, digit+1)
				}
			}
			try(c, int(solution[c])) // last, since a true digit stays
		}
		tryRightly(p, ch, i)
		p.Sees("That’s it!")
	})
}

func TestARightAnswerShowsTheChaptersArgumentFirst(t *testing.T) {
	eachExercise(t, func(p *apptest.Player, ch *course.Chapter, i int) {
		answers, _ := ch.Lessons[i].Answers(p.Context(), ch.Position(i))
		for _, answer := range answers {
			if course.Covering(answer.Technique()) != ch && ch.ID != "chains" { // where two bounds may make a chain
				p.Errorf("%v passes a try by %v", answer.Changes(), answer.Technique())
			}
		}
		answer := answers[0]
		tapIn(p, answer.Changes()[0])
		p.Sees("That’s it!", answer[hint.Crux(answer)].Argument.Lines[0].String())
		p.SeesNo("e saw")
		lines := answer[len(answer)-1].Argument.Lines
		p.Press("i")
		p.Sees(lines[len(lines)-1].String(), onward[i])
	})
}

func TestSidewaysALessonsHintHasRoomForAWholeChain(t *testing.T) {
	p := onASmallPhone(t)
	openLesson(p, course.Covering(hint.ChainOfSigns), 3)
	p.Window = apptest.PhoneSide
	p.Press("i i")
	p.Settle()
	p.Sees("E3 is smaller")
	for _, control := range p.App.Controls() {
		if control.Role == widget.Text && control.Visible().H < control.Rect.H-1 {
			t.Errorf("%q is out of sight", control.Name)
		}
	}
}

func TestAReloadComesBackToTheLessonUntilItIsLeft(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	inLesson(hint.ChainOfSigns, 0, "enter enter enter enter")(p)
	for range 2 {
		p = p.Reopen(app.Start{Reopen: true})
		p.SeesTitle("Futoshiki – Learn – Chains of signs – Try 1 of 3")
	}
	p.Press("esc")
	p.SeesTitle("Futoshiki – Learn – Chains of signs")
	p = p.Reopen(app.Start{Reopen: true})
	p.SeesNo("Chains of signs")

	inLesson(hint.ChainOfSigns, 1, "")(p)
	p = p.Reopen(app.Start{Reopen: true, Text: apptest.Tiny}).Reopen(app.Start{Reopen: true})
	p.SeesNo("Chains of signs")
}

// ringedCells reads the picture for cells with an outline.
func ringedCells(p *apptest.Player, board *puzzle.Puzzle) (ringed []puzzle.Cell) {
	for _, c := range board.Cells() {
		place := p.Cell(c).Rect
		if slices.ContainsFunc(p.Shell.Canvas.Shapes, func(shape draw.Shape) bool {
			return shape.Kind == draw.Box && shape.Width > 1.2 && apptest.Within(shape.Rect, place.Inset(-5, -5)) && apptest.Within(place.Inset(2, 2), shape.Rect)
		}) {
			ringed = append(ringed, c)
		}
	}
	return ringed
}

func TestInALessonTheDigitGoesToARingedCell(t *testing.T) {
	eachExercise(t, func(p *apptest.Player, ch *course.Chapter, i int) {
		board, answer := ch.Position(i).Puzzle, answers(p, ch, i)[0]
		if ringed := ringedCells(p, board); len(ringed) > 0 {
			p.Errorf("%v is ringed before any cell is picked", ringed)
		}
		p.ClickCell(puzzle.At(0, 0))
		for range 3 {
			p.Press("i")
			if ringed := ringedCells(p, board); !slices.ContainsFunc(ringed, func(c puzzle.Cell) bool { return p.Cell(c).On }) {
				p.Errorf("%v are ringed, and none is selected", ringed)
			}
		}
		// Picking a cell that the hint is not about puts the hint away, with its rings.
		answers := answers(p, ch, i)
		for _, c := range board.Cells() {
			if !slices.ContainsFunc(answers, func(a hint.Candidate) bool { return a.Cell == c }) {
				if p.ClickCell(c); !slices.Equal(ringedCells(p, board), []puzzle.Cell{c}) {
					p.Errorf("%v is picked, and %v are ringed", c, ringedCells(p, board))
				}
				break
			}
		}
		p.Press("i " + string(input.DigitKey(answer.Digit)))
		p.Sees("That’s it!")
	})
}

func TestEachTechniqueLeadsToAChapterThatTeachesIt(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	for _, technique := range hint.Techniques() {
		showChapterFor(p, technique)
		p.SeesTitle("Futoshiki – Learn – " + course.Covering(technique).Name.String())
		p.Sees(technique.Lesson())
		p.Press("esc")
	}
}

func TestPractiseDealsFreshPuzzlesForTheChapter(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	showChapterFor(p, hint.HiddenPair)
	p.Press("6")
	var dealt []*puzzle.Puzzle
	for _, button := range []string{"Practise", "Practise again"} {
		p.Click(button)
		board := p.Game().Puzzle()
		if rating, err := hint.Grade(t.Context(), board); err != nil || rating.Hardest != hint.NakedPair || board.Size() != 6 || slices.ContainsFunc(dealt, board.Equal) {
			t.Errorf("%s dealt %v, rated %+v (%v)", button, board, rating, err)
		}
		dealt = append(dealt, board)
		p.Solve(p.TypeIn)
	}
}

func TestAWinWithHintsOffersTheChapterThatWouldHaveHelped(t *testing.T) {
	p := onASmallPhone(t)
	p.App.Open(course.Covering(hint.XWing).Puzzle(1))
	followHints(p)
	p.Click("Learn: Fish")
	p.SeesTitle("Futoshiki – Learn – Fish")
}

// readOn turns to the last page of an argument.
func readOn(p *apptest.Player) {
	more := regexp.MustCompile(`What follows|To page \d of \d`)
	for more.MatchString(p.Text()) {
		p.Click(more.FindString(p.Text()))
	}
}

func TestAReviewOpensOnTheCruxAndPagesItOnASmallPhone(t *testing.T) {
	p := onASmallPhone(t)
	p.App.Open(course.Covering(hint.Fork).Puzzle(1))
	p.Solve(p.TypeIn)
	p.Click("Review")
	p.Sees("Fork", "digit 2 of 20", "To page 2 of 2")
	p.Click("Previous digit")
	p.Sees("digit 1 of 20")
	p.Click("Crux", "Next digit")
	p.Sees("digit 3 of 20")
}
