package flags

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver"
)

// StrategyHelp is part of the help of each command that takes a strategy.
var StrategyHelp = fmt.Sprintf(`A strategy is %s. A recipe is CELLS/DIGITS/PRUNING, such as degree/lcv/forward:

  CELLS    %s
  DIGITS   %s
  PRUNING  %s`, oneOf(append(solver.Strategies(), solver.BruteForce)), oneOf(solver.CellOrders()), oneOf(solver.DigitOrders()), oneOf(solver.Prunings()))

func oneOf[T fmt.Stringer](choices []T) string {
	var names []string
	for _, choice := range choices {
		names = append(names, choice.String())
	}
	return english.WordSeries(names, "or")
}
