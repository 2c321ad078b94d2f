package main

import (
	"slices"

	"futoshiki/game/internal/model/course"
	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// wordsAskFor holds, by lesson, what its words say of the board beyond its technique.
var wordsAskFor = map[string]func(p *puzzle.Puzzle, a course.Answer) bool{
	"rules/lesson-0":      fillsALine,
	"rules/lesson-1":      fillsALine,
	"rules/lesson-2":      noLineIsNearlyFull,
	"rules/lesson-3":      noLineIsNearlyFull,
	"signs/lesson-2":      func(p *puzzle.Puzzle, a course.Answer) bool { return !signTouchesADigit(p, a) },
	"signs/lesson-3":      signTouchesADigit,
	"chains/lesson-0":     plainChain(2, false),
	"chains/lesson-1":     plainChain(2, false),
	"chains/lesson-2":     plainChain(2, true),
	"chains/lesson-3":     plainChain(3, false),
	"only-place/lesson-0": looksAtARow,
	"only-place/lesson-1": looksAtARow,
	"only-place/lesson-2": looksAtARow,
	"only-place/lesson-3": func(_ *puzzle.Puzzle, a course.Answer) bool { return a[0].Technique == hint.ExcludedExtreme },
}

func suitsWords(key string, p *puzzle.Puzzle, a course.Answer) bool {
	return wordsAskFor[key] == nil || wordsAskFor[key](p, a)
}

func isLastOfALine(p *puzzle.Puzzle, c puzzle.Cell) bool {
	others := slices.DeleteFunc(course.EmptyCells(p), func(other puzzle.Cell) bool { return other == c })
	return !slices.ContainsFunc(others, func(other puzzle.Cell) bool { return other.Row() == c.Row() }) ||
		!slices.ContainsFunc(others, func(other puzzle.Cell) bool { return other.Col() == c.Col() })
}

func fillsALine(p *puzzle.Puzzle, a course.Answer) bool { return isLastOfALine(p, a.Changes()[0].Cell) }

func noLineIsNearlyFull(p *puzzle.Puzzle, _ course.Answer) bool {
	return !slices.ContainsFunc(course.EmptyCells(p), func(c puzzle.Cell) bool { return isLastOfALine(p, c) })
}

func signTouchesADigit(p *puzzle.Puzzle, a course.Answer) bool {
	return slices.ContainsFunc(a[0].Signs, func(sign puzzle.Sign) bool { return p.Given(sign.Smaller)+p.Given(sign.Larger) > 0 })
}

// plainChain asks for a chain of that many signs whose count alone gives the bound.
func plainChain(signs int, turns bool) func(*puzzle.Puzzle, course.Answer) bool {
	return func(p *puzzle.Puzzle, a course.Answer) bool {
		chain, answer := a[0], a.Changes()[0].Cell
		offLine := func(c puzzle.Cell) bool { return c.Row() != answer.Row() && c.Col() != answer.Col() }
		needsMore := func(line argument.Line) bool {
			return line.Reason != nil || slices.ContainsFunc(line.Figure, func(m argument.Mark) bool { return m.Kind == argument.Ray })
		}
		return len(chain.Signs) == signs && slices.ContainsFunc(chain.Evidence, offLine) == turns &&
			!signTouchesADigit(p, a) && !slices.ContainsFunc(chain.Argument.Lines, needsMore)
	}
}

func looksAtARow(_ *puzzle.Puzzle, a course.Answer) bool {
	return slices.ContainsFunc(a[0].Look.Figure, func(mark argument.Mark) bool {
		return mark.Kind == argument.Outline && mark.Unit.Kind == puzzle.Row
	})
}
