package solver

import (
	"cmp"
	"strings"

	"futoshiki/solver/internal/enum"
	"futoshiki/solver/search"
)

// Strategy is a [Recipe], under the name that it was asked for by, if any.
type Strategy struct {
	name   string
	recipe Recipe
}

// The recipes that have names. All try digits from low to high. From MRV on,
// each adds one rule to the one before; the last three repeat their rules
// until nothing changes.
var (
	// BruteForce gives every digit a call, legal or not.
	BruteForce = Strategy{"brute-force", Recipe{ReadingOrder, Ascending, PruneNone}}
	// Backtracking takes cells in reading order and tries each legal digit.
	Backtracking = Strategy{"backtracking", Recipe{ReadingOrder, Ascending, PruneLegal}}
	// Singletons takes the cell with the fewest digits unused in its units.
	Singletons = Strategy{"singletons", Recipe{FewestUnused, Ascending, PruneLegal}}
	// ForwardChecking is Backtracking that refuses a digit which leaves some
	// cell without a candidate.
	ForwardChecking = Strategy{"forward-checking", Recipe{ReadingOrder, Ascending, PruneForward}}
	// MRV is ForwardChecking that takes the cell with the fewest candidates.
	MRV = Strategy{"mrv", Recipe{FewestCandidates, Ascending, PruneForward}}
	// Bounds also keeps each side of a sign within the other's range.
	Bounds = Strategy{"bounds", Recipe{FewestCandidates, Ascending, PruneBounds}}
	// ArcConsistency also takes a cell's only candidate from its peers.
	ArcConsistency = Strategy{"arc-consistency", Recipe{FewestCandidates, Ascending, PruneArcs}}
	// Full also gives a digit with one place in a unit that place.
	Full = Strategy{"full", Recipe{FewestCandidates, Ascending, PruneFull}}
)

// Strategies lists the seven from the least pruning to the most. It leaves out
// BruteForce, which is too slow for a table.
func Strategies() []Strategy {
	return []Strategy{Backtracking, Singletons, ForwardChecking, MRV, Bounds, ArcConsistency, Full}
}

// Recipe returns the strategy's three parts, by name. Two strategies make the
// same search if their recipes are equal.
func (s Strategy) Recipe() Recipe { return s.recipe }

// Parts returns the strategy's three parts, for [search.New].
func (s Strategy) Parts() search.Parts { return s.recipe.Parts() }

// String returns the strategy's name or else its recipe, such as "forward-checking" or "degree/lcv/forward".
func (s Strategy) String() string { return cmp.Or(s.name, s.recipe.String()) }

// ParseStrategy reads a strategy's name or a recipe, in either letter case.
func ParseStrategy(name string) (Strategy, error) {
	if strings.Contains(name, "/") {
		recipe, err := parseRecipe(name)
		return recipe.Strategy(), err
	}
	const refusal = "%q is not a strategy: choose from %s, or give a recipe such as " + exampleRecipe
	return enum.Parse(name, append(Strategies(), BruteForce), refusal)
}
