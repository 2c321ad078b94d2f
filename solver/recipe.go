package solver

import (
	"cmp"
	"fmt"
	"strings"

	"futoshiki/solver/internal/enum"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// Recipe names a search by its three parts, any of which go together. Package
// [search] defines each part.
type Recipe struct {
	Cells   CellOrder
	Digits  DigitOrder
	Pruning Pruning
}

type (
	// CellOrder names a way to choose the next cell.
	CellOrder uint8
	// DigitOrder names an order in which to try a cell's candidates.
	DigitOrder uint8
	// Pruning names a way to rule out candidates.
	Pruning uint8
)

// The cell orders.
const (
	ReadingOrder CellOrder = iota
	FewestUnused
	FewestCandidates
	MostPeers
	HighestDegree
)

// The digit orders.
const (
	Ascending DigitOrder = iota
	Descending
	LeastConstraining
)

// The prunings, from the least to the most. From PruneForward on, they look ahead.
const (
	PruneNone Pruning = iota
	PruneLegal
	PruneForward
	PruneBounds
	PruneArcs
	PruneFull
	PruneAllDifferent
)

type part[F any] struct {
	name string
	do   F
}

var (
	cellOrders = [...]part[func(*search.Board) puzzle.Cell]{
		ReadingOrder:     {"reading", search.ReadingOrder},
		FewestUnused:     {"unused", search.FewestUnused},
		FewestCandidates: {"fewest", search.FewestCandidates},
		MostPeers:        {"peers", search.MostPeers},
		HighestDegree:    {"degree", search.HighestDegree},
	}
	digitOrders = [...]part[func(*search.Board, puzzle.Cell) []int]{
		Ascending:         {"ascending", search.Ascending},
		Descending:        {"descending", search.Descending},
		LeastConstraining: {"lcv", search.LeastConstraining},
	}
	prunings = [...]part[func(*search.Board) bool]{
		PruneNone:         {"none", search.NoPruning},
		PruneLegal:        {"legal", search.Legal},
		PruneForward:      {"forward", search.Forward},
		PruneBounds:       {"bounds", search.Bounds},
		PruneArcs:         {"arcs", search.Arcs},
		PruneFull:         {"full", search.Full},
		PruneAllDifferent: {"alldiff", search.AllDifferent},
	}
)

const exampleRecipe = "degree/lcv/forward"

// CellOrders lists them all.
func CellOrders() []CellOrder { return enum.UpTo(HighestDegree) }

// DigitOrders lists them all.
func DigitOrders() []DigitOrder { return enum.UpTo(LeastConstraining) }

// Prunings lists them all.
func Prunings() []Pruning { return enum.UpTo(PruneAllDifferent) }

// Recipes lists all 105: by cell order, then digit order, then pruning.
func Recipes() (all []Recipe) {
	for _, cells := range CellOrders() {
		for _, digits := range DigitOrders() {
			for _, pruning := range Prunings() {
				all = append(all, Recipe{cells, digits, pruning})
			}
		}
	}
	return all
}

// Strategy returns the recipe as a strategy with no name.
func (r Recipe) Strategy() Strategy { return Strategy{recipe: r} }

// Parts returns the three parts as functions, for [search.New].
func (r Recipe) Parts() search.Parts {
	return search.Parts{Choose: cellOrders[r.Cells].do, Order: digitOrders[r.Digits].do, Prune: prunings[r.Pruning].do}
}

// String writes the recipe as CELLS/DIGITS/PRUNING.
func (r Recipe) String() string { return fmt.Sprintf("%v/%v/%v", r.Cells, r.Digits, r.Pruning) }

// String returns the part's name in a recipe, such as "degree".
func (c CellOrder) String() string { return cellOrders[c].name }

// String returns the part's name in a recipe, such as "lcv".
func (d DigitOrder) String() string { return digitOrders[d].name }

// String returns the part's name in a recipe, such as "forward".
func (p Pruning) String() string { return prunings[p].name }

func parseRecipe(text string) (Recipe, error) {
	names := strings.Split(text, "/")
	if len(names) != 3 {
		return Recipe{}, fmt.Errorf("%q is not a recipe: write CELLS/DIGITS/PRUNING, such as %s", text, exampleRecipe)
	}
	cells, cellsErr := enum.Parse(names[0], CellOrders(), "%q is not a cell order: choose from %s")
	digits, digitsErr := enum.Parse(names[1], DigitOrders(), "%q is not a digit order: choose from %s")
	pruning, pruningErr := enum.Parse(names[2], Prunings(), "%q is not a pruning: choose from %s")
	return Recipe{cells, digits, pruning}, cmp.Or(cellsErr, digitsErr, pruningErr)
}
