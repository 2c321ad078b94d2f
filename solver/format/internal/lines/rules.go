package lines

import (
	"cmp"
	"math"
	"regexp"
	"strings"
	"unicode"

	"futoshiki/internal/phrase"
)

// The refusals that several formats share.
var (
	ErrRegions     = phrase.Error("the board comes with a map of jigsaw regions or cages, which cannot be played")
	ErrCages       = phrase.Error("the puzzle lists groups of cells, as for cages or dots, which cannot be played")
	ErrPencilMarks = phrase.Error("this is a grid of pencil marks, which does not show the givens: give the puzzle itself")
)

var (
	// "Killer" alone may be a level, "diagonal" a symmetry, and "X-Wing" a technique.
	ruleName = regexp.MustCompile(`(?i)(killer|irregular|diagonal|hyper|thermo|arrow|sandwich|consecutive|odd.?even|\bx)\W?sudoku|` +
		`sudoku\W?x($|[^\w-])|variant\W+killer|jigsaw|kropki|windoku|kenken|calcudoku|anti.?k(ing|night)|non.?consecutive`)
	ruleLabel = regexp.MustCompile(`(?i)^\W*((killer|white|black).?)?(cages?|regions?(.?map)?|dots|thermo(s|meters?)?|arrows|diagonals?|skyscrapers)\W*($|\d)`)
)

// NamedRule returns a refusal if a title or key, or any other words, name a rule that no kind has.
func NamedRule(label, words string) error {
	name := ruleLabel.FindString(label)
	for _, text := range [...]string{label, words} {
		if len(text) >= len("jigsaw") && strings.ContainsFunc(text, unicode.IsLetter) { // the search is slow, and most need none
			name = cmp.Or(name, ruleName.FindString(text))
		}
	}
	if name != "" {
		const refusal = "{text} names a rule that cannot be played: the only rules are rows, columns, boxes, signs and bars"
		return phrase.Error(refusal, phrase.Quote(Trim(name)))
	}
	return nil
}

// IsMap reports whether a board's cells hold the names of regions. No name is
// on more cells than a row has, and many are next to their like, both ways.
func IsMap(cells []string) bool {
	n := int(math.Sqrt(float64(len(cells))))
	if n < 4 || n*n != len(cells) {
		return false
	}
	sizes, across, down := map[string]int{}, 0, 0
	for i, name := range cells {
		sizes[name]++
		if sizes[name] > n {
			return false
		}
		if i%n > 0 && name == cells[i-1] {
			across++
		}
		if i >= n && name == cells[i-n] {
			down++
		}
	}
	return min(across, down) > 1 && 5*(across+down) >= 2*n*n
}
