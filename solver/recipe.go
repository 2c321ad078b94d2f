package solver

import (
	"cmp"
	"fmt"
	"strings"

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

// As strategies, the recipes are numbered in a row, well clear of the first seven.
const (
	firstRecipe   Strategy = 128
	recipeCount            = len(cellOrders) * len(digitOrders) * len(prunings)
	exampleRecipe          = "degree/lcv/forward"
)

// CellOrders lists them all.
func CellOrders() []CellOrder { return upTo[CellOrder](len(cellOrders)) }

// DigitOrders lists them all.
func DigitOrders() []DigitOrder { return upTo[DigitOrder](len(digitOrders)) }

// Prunings lists them all.
func Prunings() []Pruning { return upTo[Pruning](len(prunings)) }

// Recipes lists all 105: by cell order, then digit order, then pruning.
func Recipes() []Recipe {
	all := make([]Recipe, recipeCount)
	for i := range all {
		all[i] = recipeAt(i)
	}
	return all
}

func recipeAt(i int) Recipe {
	orders, pruning := i/len(prunings), i%len(prunings)
	return Recipe{CellOrder(orders / len(digitOrders)), DigitOrder(orders % len(digitOrders)), Pruning(pruning)}
}

// Strategy returns the recipe as a strategy that is written as the recipe.
// Use [Strategy.Recipe] to tell whether two strategies make the same search.
func (r Recipe) Strategy() Strategy {
	orders := int(r.Cells)*len(digitOrders) + int(r.Digits)
	return firstRecipe + Strategy(orders*len(prunings)+int(r.Pruning))
}

// String writes the recipe as CELLS/DIGITS/PRUNING.
func (r Recipe) String() string { return fmt.Sprintf("%v/%v/%v", r.Cells, r.Digits, r.Pruning) }

// String returns the part's name in a recipe, such as "degree".
func (c CellOrder) String() string { return cellOrders[c].name }

// String returns the part's name in a recipe, such as "lcv".
func (d DigitOrder) String() string { return digitOrders[d].name }

// String returns the part's name in a recipe, such as "forward".
func (p Pruning) String() string { return prunings[p].name }

func parseRecipe(text string) (Strategy, error) {
	names := strings.Split(text, "/")
	if len(names) != 3 {
		return 0, fmt.Errorf("%q is not a recipe: write CELLS/DIGITS/PRUNING, such as %s", text, exampleRecipe)
	}
	cells, cellsErr := parseName(names[0], "cell order", CellOrders())
	digits, digitsErr := parseName(names[1], "digit order", DigitOrders())
	pruning, pruningErr := parseName(names[2], "pruning", Prunings())
	if err := cmp.Or(cellsErr, digitsErr, pruningErr); err != nil {
		return 0, err
	}
	return Recipe{cells, digits, pruning}.Strategy(), nil
}
