package solver

import (
	"fmt"
	"strings"

	"futoshiki/internal/search"
)

// Strategy is a way for [Search] to choose its next cell and to prune.
// Ties between cells go to reading order.
type Strategy uint8

// The strategies. From MRV on, each adds one rule to the one before; the last
// three repeat their rules until nothing changes.
const (
	// Backtracking takes cells in reading order and tries each legal digit.
	Backtracking = Strategy(search.Backtracking)
	// Singletons takes the cell with the fewest digits unused in its units.
	Singletons = Strategy(search.Singletons)
	// ForwardChecking is Backtracking that refuses a digit which leaves some
	// cell without a candidate.
	ForwardChecking = Strategy(search.ForwardChecking)
	// MRV is ForwardChecking that takes the cell with the fewest candidates.
	MRV = Strategy(search.MRV)
	// Bounds also keeps each side of a sign within the other's range.
	Bounds = Strategy(search.Bounds)
	// ArcConsistency also takes a cell's only candidate from its peers.
	ArcConsistency = Strategy(search.ArcConsistency)
	// Full also gives a digit with one place in a unit that place.
	Full = Strategy(search.Full)
)

// Strategies lists them all, from the least pruning to the most.
func Strategies() []Strategy {
	all := make([]Strategy, search.StrategyCount)
	for i := range all {
		all[i] = Strategy(i)
	}
	return all
}

func (s Strategy) known() bool { return s < Strategy(search.StrategyCount) }

// String returns the strategy's name, such as "forward-checking".
func (s Strategy) String() string {
	if !s.known() {
		return fmt.Sprintf("Strategy(%d)", uint8(s))
	}
	return search.Strategy(s).String()
}

// ParseStrategy reads a strategy's name, in either letter case.
func ParseStrategy(name string) (Strategy, error) {
	var names []string
	for _, s := range Strategies() {
		if strings.EqualFold(name, s.String()) {
			return s, nil
		}
		names = append(names, s.String())
	}
	return 0, fmt.Errorf("%q is not a strategy: choose from %s", name, strings.Join(names, ", "))
}
