package course

import (
	"cmp"
	"context"
	"slices"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Answer is one right answer to a lesson: the steps, of which the last places a digit or crosses off marks.
type Answer []hint.Step

// Changes lists the digit that the answer places, or else the marks that it crosses off.
func (a Answer) Changes() []hint.Candidate {
	last := a[len(a)-1]
	if len(last.Place) > 0 {
		return last.Place
	}
	return last.Remove
}

// Touches reports whether the answer changes a cell.
func (a Answer) Touches(c puzzle.Cell) bool {
	return slices.ContainsFunc(a.Changes(), func(change hint.Candidate) bool { return change.Cell == c })
}

// Technique returns that of the answer's crux.
func (a Answer) Technique() hint.Technique { return a[hint.Crux(a)].Technique }

// Length is how much there is to read, in letters.
func (a Answer) Length() (letters int) {
	for _, step := range a {
		for _, line := range step.Argument.Lines {
			letters += len(line.String())
		}
	}
	return letters
}

// Answers returns the [Lesson.Moves] that finish a lesson: those that turn on a technique of its chapter.
func (l Lesson) Answers(ctx context.Context, position hint.Position) ([]Answer, error) {
	moves, err := l.Moves(ctx, position)
	return slices.DeleteFunc(moves, func(a Answer) bool {
		return Covering(a.Technique()) != Covering(l.Technique) && (l.Technique != hint.ChainOfSigns || !a.isBetweenSigns())
	}), err
}

// isBetweenSigns reports whether a smaller and a larger neighbour settle the cell.
// Hints tell that as two bounds, but to a player it is a chain.
func (a Answer) isBetweenSigns() bool {
	var smaller, larger puzzle.CellSet
	for _, step := range a {
		for _, sign := range step.Signs {
			smaller, larger = smaller.With(sign.Smaller), larger.With(sign.Larger)
		}
	}
	return smaller.Intersect(larger).Has(a.Changes()[0].Cell)
}

// Moves returns all that can be found next in a lesson's position, the best to show first.
// Where the player places a digit, any technique of the chapter or before it will do.
func (l Lesson) Moves(ctx context.Context, position hint.Position) (answers []Answer, err error) {
	if l.Places() {
		answers, err = nextDigits(ctx, position, Covering(l.Technique))
	} else {
		for c, given := range position.Puzzle.Givens() {
			position.Marks[c] |= puzzle.DigitsOf(int(given))
		}
		var uses []hint.Step
		uses, err = hint.Instances(ctx, position.Puzzle, position.Marks, l.Technique)
		for _, use := range uses {
			// The marks on the board are all the reason that a fact needs. Only the links of a supposition have more to tell.
			for i, line := range use.Argument.Lines {
				if line.Number == 0 {
					use.Argument.Lines[i].Reason = nil
				}
			}
			answers = append(answers, Answer{use})
		}
	}
	aside := func(a Answer) int {
		if a.Technique() == l.Technique {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(answers, func(a, b Answer) int {
		return cmp.Or(aside(a)-aside(b), len(a)-len(b), a.Length()-b.Length())
	})
	return answers, err
}

// nextDigits finds the digits that a chapter can place without placing another first.
func nextDigits(ctx context.Context, position hint.Position, ch *Chapter) (answers []Answer, err error) {
	for _, c := range EmptyCells(position.Puzzle) {
		steps, err := hint.ForCell(ctx, position, c)
		if err != nil {
			return nil, err
		}
		places := func(step hint.Step) bool { return len(step.Place) > 0 }
		if ch.Allows(steps) && slices.IndexFunc(steps, places) == len(steps)-1 {
			answers = append(answers, steps)
		}
	}
	return answers, nil
}
