// Package broken puts a broken rule into words. Package puzzle cannot, as the picture reader links it and must stay small.
package broken

import (
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Rule says what is wrong, with a and b in place of the clash's two cells.
func Rule(clash puzzle.Clash, a, b any) phrase.Phrase {
	switch {
	case clash.Rule == puzzle.Repeat && clash.Unit.Kind == puzzle.Row:
		return phrase.New("{a} and {b} are both {digit}, and row {row} can hold only one.", a, b, clash.DigitA, string(rune('A'+clash.A.Row())))
	case clash.Rule == puzzle.Repeat && clash.Unit.Kind == puzzle.Column:
		return phrase.New("{a} and {b} are both {digit}, and column {column} can hold only one.", a, b, clash.DigitA, clash.A.Col()+1)
	case clash.Rule == puzzle.Repeat:
		return phrase.New("{a} and {b} are both {digit}, and their box can hold only one.", a, b, clash.DigitA)
	case clash.Rule == puzzle.BrokenSign:
		return phrase.New("{a} must be smaller than {b}, but {x} is larger than {y}.", a, b, clash.DigitA, clash.DigitB)
	case clash.Rule == puzzle.BrokenBar:
		return phrase.New("{a} and {b} have a bar between them, but {x} and {y} do not differ by one.", a, b, clash.DigitA, clash.DigitB)
	case clash.Rule == puzzle.MissingBar:
		return phrase.New("{a} and {b} have no bar between them, but {x} and {y} differ by one.", a, b, clash.DigitA, clash.DigitB)
	case clash.DigitA == 0:
		return phrase.New("{b} must be larger than {a}, so it cannot be 1.", b, a)
	}
	return phrase.New("{a} must be smaller than {b}, so it cannot be {digit}, the largest digit.", a, b, clash.DigitA)
}
