package lines

import (
	"errors"
	"fmt"
	"math"
	"regexp"
)

// The refusals that several formats share.
var (
	ErrRegions     = errors.New("the board comes with a map of jigsaw regions or cages, which cannot be played")
	ErrPencilMarks = errors.New("this is a grid of pencil marks, which does not show the givens: give the puzzle itself")
)

// "Killer" alone may be a level, and "diagonal" a symmetry.
var ruleName = regexp.MustCompile(`(?i)(killer|jigsaw|irregular|diagonal|hyper|kropki|thermo|\bx)\W?sudoku|sudoku\W?x\b|` +
	`^\W*((killer|white|black).?)?(cages?|regions?(.?map)?|dots|kropki|jigsaw|thermo(s|meters?)?|arrows|diagonals?|anti.?k(ing|night))\W*($|\d)`)

// NamedRule returns a refusal if one of these titles or keys names a rule that no kind has.
func NamedRule(words ...string) error {
	for _, text := range words {
		if text == "" { // as above most lines of a long list
			continue
		}
		if name := ruleName.FindString(text); name != "" {
			return fmt.Errorf("%.30q names a rule that cannot be played: the only rules are rows, columns, boxes, signs and bars", Trim(name))
		}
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
