package main

import (
	"context"
	"slices"

	"futoshiki/game/internal/model/course"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// followHints returns each position that a player with no marks meets, and the hint there.
func followHints(p *puzzle.Puzzle) (positions []*puzzle.Puzzle, hints [][]hint.Step) {
	for len(course.EmptyCells(p)) > 0 {
		steps := must(hint.Next(context.Background(), hint.Position{Puzzle: p}))
		positions, hints = append(positions, p), append(hints, steps)
		placed := steps[len(steps)-1].Place[0]
		p = p.WithGiven(placed.Cell, placed.Digit)
	}
	return positions, hints
}

// wholePuzzle returns the puzzle, unless its hints stray into a later chapter. Its effort is its longest hint.
func wholePuzzle(p *puzzle.Puzzle, ch *course.Chapter) []board {
	if !ch.Allows(must(hint.Walk(context.Background(), p))) {
		return nil
	}
	_, hints := followHints(p)
	if !ch.Allows(slices.Concat(hints...)) {
		return nil
	}
	longest := slices.MaxFunc(hints, func(a, b []hint.Step) int { return len(a) - len(b) })
	return []board{{hint.Position{Puzzle: p}, len(longest)}}
}

// positionsIn returns the first position of a puzzle that suits a chapter's lesson, if any does.
func positionsIn(p *puzzle.Puzzle, ch *course.Chapter, index int) []board {
	lesson := ch.Lessons[index]
	if !lesson.Places() {
		return markedPosition(p, lesson)
	}
	suits := func(at *puzzle.Puzzle, a course.Answer) bool {
		return len(a) == lesson.Steps && a.Technique() == lesson.Technique && suitsWords(ch.LessonKey(index), at, a)
	}
	positions, hints := followHints(p)
	for i, at := range positions {
		if !suits(at, hints[i]) {
			continue
		}
		position := hint.Position{Puzzle: at}
		answers := must(lesson.Moves(context.Background(), position))
		// No other idea may give a digit as quickly, or the player would not need this one.
		rival := func(a course.Answer) bool { return a.Technique() != lesson.Technique && len(a) <= max(lesson.Steps, 2) }
		if len(answers) > 0 && suits(at, answers[0]) && !slices.ContainsFunc(answers, rival) {
			return []board{{position, answers[0].Length() + 10*len(course.EmptyCells(at)) + 10*len(at.Signs())}}
		}
	}
	return nil
}

// markedPosition takes the puzzle as far as the easier techniques go. The marks
// that they leave agree with every digit and sign, and with the lesson's words.
func markedPosition(p *puzzle.Puzzle, lesson course.Lesson) []board {
	ladder := hint.Techniques()
	easier := ladder[:slices.Index(ladder, lesson.Technique)]
	var marks puzzle.Candidates
	for _, c := range p.Cells() {
		marks[c] = puzzle.UpTo(p.Size())
	}
	for steps := easiestSteps(p, marks, easier); len(steps) > 0; steps = easiestSteps(p, marks, easier) {
		marks = steps[0].Before
		for _, step := range steps {
			for _, placed := range step.Place {
				p = p.WithGiven(placed.Cell, placed.Digit)
			}
			for _, gone := range step.Remove {
				marks[gone.Cell] = marks[gone.Cell].Without(gone.Digit)
			}
		}
	}
	position, effort := hint.Position{Puzzle: p}, 0
	for _, c := range course.EmptyCells(p) {
		position.Marks[c] = marks[c]
		for _, peer := range p.Peers(c) {
			position.Marks[c] &^= puzzle.DigitsOf(p.Given(peer))
		}
		effort += 3 * position.Marks[c].Len()
	}
	answers := must(lesson.Answers(context.Background(), position))
	if len(answers) == 0 {
		return nil
	}
	return []board{{position, effort + answers[0].Length()}}
}

func easiestSteps(p *puzzle.Puzzle, marks puzzle.Candidates, techniques []hint.Technique) []hint.Step {
	for _, technique := range techniques {
		if steps := must(hint.Instances(context.Background(), p, marks, technique)); len(steps) > 0 {
			return steps
		}
	}
	return nil
}
