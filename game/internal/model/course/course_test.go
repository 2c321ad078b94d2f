package course_test

import (
	"slices"
	"strings"
	"testing"

	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/model/store"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

const remedy = "run go generate ./game/internal/model/course"

func TestEachTechniqueIsInOneChapter(t *testing.T) {
	var covered []hint.Technique
	for _, ch := range course.Chapters {
		covered = append(covered, ch.Techniques...)
		for _, lesson := range ch.Lessons {
			if course.Covering(lesson.Technique) != ch {
				t.Errorf("%s has a lesson on %v", ch.ID, lesson.Technique)
			}
		}
	}
	if slices.Sort(covered); !slices.Equal(covered, slices.Sorted(slices.Values(hint.Techniques()))) {
		t.Errorf("the chapters cover %v", covered)
	}
}

func TestALessonNamesItsTechniqueBeforeAHintDoes(t *testing.T) {
	for _, ch := range course.Chapters {
		var read string
		for i, lesson := range ch.Lessons {
			read += strings.ToLower(string(lesson.Title + " " + lesson.Text))
			if !strings.Contains(read, strings.ToLower(lesson.Technique.String())) {
				t.Errorf("%s uses %v, and has not named it", ch.LessonKey(i), lesson.Technique)
			}
		}
	}
}

func eachLesson(t *testing.T, test func(*testing.T, *course.Chapter, course.Lesson, hint.Position)) {
	for _, ch := range course.Chapters {
		for i, lesson := range ch.Lessons {
			t.Run(ch.LessonKey(i), func(t *testing.T) { test(t, ch, lesson, ch.Position(i)) })
		}
	}
}

func TestEachPositionHasItsTechniqueAndNeedsNoLaterOne(t *testing.T) {
	eachLesson(t, func(t *testing.T, ch *course.Chapter, lesson course.Lesson, position hint.Position) {
		answers, err := lesson.Answers(t.Context(), position)
		if err != nil || len(answers) == 0 || position.Puzzle.Size() != lesson.Size {
			t.Fatalf("%d answers, %v: %s", len(answers), err, remedy)
		}
		if first := answers[0]; first.Technique() != lesson.Technique || len(first) != max(lesson.Steps, 1) {
			t.Errorf("the answer on show is %d steps, by %v: %s", len(first), first.Technique(), remedy)
		}
		solution, err := solver.Solve(t.Context(), position.Puzzle)
		if err != nil {
			t.Fatal(err)
		}
		for _, answer := range answers {
			if !ch.Allows(answer) {
				t.Errorf("an answer needs %v", answer.Technique())
			}
			for _, change := range answer.Changes() {
				if (int(solution[change.Cell]) == change.Digit) != lesson.Places() {
					t.Errorf("%+v is no right answer", change)
				}
			}
		}
	})
}

// The rules are read here from the puzzle itself, with no help from the hints.
func TestNoMarkContradictsADigitOrASign(t *testing.T) {
	eachLesson(t, func(t *testing.T, _ *course.Chapter, lesson course.Lesson, position hint.Position) {
		p, digits := position.Puzzle, position.Marks
		solution, _ := solver.Solve(t.Context(), p)
		for _, c := range p.Cells() {
			if given := p.Given(c); given != 0 {
				digits[c] = puzzle.DigitsOf(given)
			} else if digits[c].Has(int(solution[c])) == lesson.Places() {
				t.Errorf("%v has the marks %v, and its digit is %d", c, digits[c], solution[c])
			}
			for _, peer := range p.Peers(c) {
				if p.Given(peer) != 0 && position.Marks[c].Has(p.Given(peer)) {
					t.Errorf("%v has the mark %d, which %v holds", c, p.Given(peer), peer)
				}
			}
		}
		for _, sign := range p.Signs() {
			small, large := digits[sign.Smaller], digits[sign.Larger]
			if !lesson.Places() && (small.Min() >= large.Min() || small.Max() >= large.Max()) {
				t.Errorf("%v shows %v, although it is smaller than %v, which shows %v", sign.Smaller, small, sign.Larger, large)
			}
		}
	})
}

func TestEachPuzzleNeedsItsChapterAndNoLaterOne(t *testing.T) {
	for _, ch := range course.Chapters {
		for i, goal := range ch.Goals {
			p := ch.Puzzle(i)
			steps, err := hint.Walk(t.Context(), p)
			if err != nil || !ch.Allows(steps) || !slices.ContainsFunc(steps, func(step hint.Step) bool { return step.Technique == goal.Technique }) {
				t.Errorf("%s: the hints lack %v, or use a later technique (%v): %s", ch.PuzzleKey(i), goal.Technique, err, remedy)
			}
			// Grading counts a chain as sign bounds.
			rating, err := hint.Grade(t.Context(), p)
			if err != nil || course.Covering(rating.Hardest) != ch && (goal.Technique != hint.ChainOfSigns || rating.Hardest != hint.SignBounds) {
				t.Errorf("%s is rated %+v (%v): %s", ch.PuzzleKey(i), rating, err, remedy)
			}
			if _, key := course.Find(p); key != ch.PuzzleKey(i) {
				t.Errorf("%s is also %s", ch.PuzzleKey(i), key)
			}
		}
	}
}

func TestEveryLessonPassedInTheFirstReleaseStaysPassed(t *testing.T) {
	for technique := hint.Singleton; technique <= hint.Refutation; technique++ {
		progress := &store.Progress{Learned: store.Set{technique.String()}}
		for _, ch := range course.Chapters {
			if got := ch.Passed(progress); got != slices.Contains(ch.Techniques, technique) {
				t.Errorf("after the lesson on %v, %s is passed: %v", technique, ch.ID, got)
			}
		}
	}
}

func TestACellBetweenTwoSignsPassesATryOnChains(t *testing.T) {
	ch := course.Covering(hint.ChainOfSigns)
	answers, _ := ch.Lessons[2].Answers(t.Context(), ch.Position(2))
	if !slices.ContainsFunc(answers, func(a course.Answer) bool { return a.Touches(puzzle.At(2, 1)) }) {
		t.Error("B2 < C2 < C1 is not taken for a chain that turns a corner")
	}
}

func TestNoBoardComesTwice(t *testing.T) {
	seen := map[string]bool{}
	eachLesson(t, func(t *testing.T, _ *course.Chapter, _ course.Lesson, position hint.Position) {
		if seen[position.Puzzle.String()] {
			t.Error(remedy)
		}
		seen[position.Puzzle.String()] = true
	})
}
