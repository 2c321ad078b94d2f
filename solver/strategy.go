package solver

import (
	"fmt"
	"strings"

	"futoshiki/solver/search"
)

// Strategy is a way for [Search] to choose its next cell, to order that cell's
// digits, and to prune. It is one of the constants, or any [Recipe].
type Strategy uint8

// The strategies with names. All try digits from low to high. From MRV on,
// each adds one rule to the one before; the last three repeat their rules
// until nothing changes.
const (
	// Backtracking takes cells in reading order and tries each legal digit.
	Backtracking Strategy = iota
	// Singletons takes the cell with the fewest digits unused in its units.
	Singletons
	// ForwardChecking is Backtracking that refuses a digit which leaves some
	// cell without a candidate.
	ForwardChecking
	// MRV is ForwardChecking that takes the cell with the fewest candidates.
	MRV
	// Bounds also keeps each side of a sign within the other's range.
	Bounds
	// ArcConsistency also takes a cell's only candidate from its peers.
	ArcConsistency
	// Full also gives a digit with one place in a unit that place.
	Full

	// BruteForce gives every digit a call, legal or not. It is too slow for
	// [Strategies] to list.
	BruteForce = firstRecipe - 1
)

var named = map[Strategy]struct {
	name   string
	recipe Recipe
}{
	BruteForce:      {"brute-force", Recipe{ReadingOrder, Ascending, PruneNone}},
	Backtracking:    {"backtracking", Recipe{ReadingOrder, Ascending, PruneLegal}},
	Singletons:      {"singletons", Recipe{FewestUnused, Ascending, PruneLegal}},
	ForwardChecking: {"forward-checking", Recipe{ReadingOrder, Ascending, PruneForward}},
	MRV:             {"mrv", Recipe{FewestCandidates, Ascending, PruneForward}},
	Bounds:          {"bounds", Recipe{FewestCandidates, Ascending, PruneBounds}},
	ArcConsistency:  {"arc-consistency", Recipe{FewestCandidates, Ascending, PruneArcs}},
	Full:            {"full", Recipe{FewestCandidates, Ascending, PruneFull}},
}

// Strategies lists the seven from Backtracking to Full: from the least pruning to the most.
func Strategies() []Strategy { return upTo[Strategy](int(Full) + 1) }

func (s Strategy) known() bool {
	return s <= Full || BruteForce <= s && int(s) < int(firstRecipe)+recipeCount
}

// Recipe returns the strategy's three parts, by name.
func (s Strategy) Recipe() Recipe {
	if s < firstRecipe {
		return named[s].recipe
	}
	return recipeAt(int(s - firstRecipe))
}

// Parts returns the strategy's three parts, for [search.New].
func (s Strategy) Parts() search.Parts {
	r := s.Recipe()
	return search.Parts{Choose: cellOrders[r.Cells].do, Order: digitOrders[r.Digits].do, Prune: prunings[r.Pruning].do}
}

// String returns the strategy's name, such as "forward-checking" or "degree/lcv/forward".
func (s Strategy) String() string {
	switch {
	case !s.known():
		return fmt.Sprintf("Strategy(%d)", uint8(s))
	case s < firstRecipe:
		return named[s].name
	}
	return s.Recipe().String()
}

// ParseStrategy reads a strategy's name or a recipe, in either letter case.
func ParseStrategy(name string) (Strategy, error) {
	if strings.Contains(name, "/") {
		return parseRecipe(name)
	}
	s, err := parseName(name, "strategy", append(Strategies(), BruteForce))
	if err != nil {
		return 0, fmt.Errorf("%w, or give a recipe such as %s", err, exampleRecipe)
	}
	return s, nil
}

func parseName[T fmt.Stringer](name, what string, choices []T) (none T, err error) {
	var names []string
	for _, choice := range choices {
		if strings.EqualFold(strings.TrimSpace(name), choice.String()) {
			return choice, nil
		}
		names = append(names, choice.String())
	}
	return none, fmt.Errorf("%q is not a %s: choose from %s", name, what, strings.Join(names, ", "))
}

// upTo lists the first n values of an enumeration.
func upTo[T ~uint8](n int) []T {
	all := make([]T, n)
	for i := range all {
		all[i] = T(i)
	}
	return all
}
