package searchview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/words"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Brief writes a number in four characters or so: 950, 1.2k, 34M.
func Brief(n int64) string {
	value, units := float64(n), []string{"", "k", "M", "G", "T", "P", "E"}
	for value >= 999.5 {
		value, units = value/1000, units[1:]
	}
	return rounded(value) + units[0]
}

// rounded keeps one decimal below ten, and none above.
func rounded(value float64) string {
	if value >= 9.95 {
		return humanize.Comma(int64(value + 0.5))
	}
	return strings.TrimSuffix(strconv.FormatFloat(value, 'f', 1, 64), ".0")
}

// Plural writes "1 call" or "2,000 calls".
func Plural(n int64, noun string) string { return humanize.Comma(n) + " " + nounFor(n, noun) }

func nounFor(n int64, noun string) string { return english.PluralWord(int(min(n, 2)), noun, "") }

// listed writes "1, 2 and 3", with the word given for "and".
func listed(digits []int, word string) string {
	var items []string
	for _, d := range digits {
		items = append(items, strconv.Itoa(d))
	}
	return english.WordSeries(items, word)
}

func listedSet(digits puzzle.Digits, word string) string {
	return listed(slices.Collect(digits.All()), word)
}

// SpeedName writes "20 a second", or "flat out".
func SpeedName(s playback.Speed) string {
	if s >= playback.FlatOut {
		return "flat out"
	}
	return Brief(int64(s)) + " a second"
}

// Named lists the strategies that have a name of their own.
func Named() []solver.Strategy { return append(solver.Strategies(), solver.BruteForce) }

// Title names a strategy in a heading: by its own name if it has one, or else by its recipe.
func Title(s solver.Strategy) string {
	if s.Recipe() == solver.MRV.Recipe() {
		return "MRV"
	}
	for _, named := range Named() {
		if named.Recipe() == s.Recipe() {
			return words.Capital(strings.ReplaceAll(named.String(), "-", " "))
		}
	}
	return s.String()
}

// Part is how one part of a recipe is put into words.
type Part struct {
	// Name is for a heading or a button, and About explains it in a sentence.
	Name, About string
	// code is its wording in the code pane.
	code string
}

// The parts of a recipe, indexed by their constants.
var (
	CellOrders = [...]Part{
		solver.ReadingOrder:     {"reading order", "Takes the first empty cell.", "cell = the first empty one"},
		solver.FewestUnused:     {"fewest unused", "Takes the cell with the fewest digits unused in its units. It ignores signs.", "cell = the first with fewest unused digits"},
		solver.FewestCandidates: {"fewest candidates", "Takes the cell with the fewest candidates.", "cell = the first with fewest candidates"},
		solver.MostPeers:        {"most peers", "Takes the cell with the fewest candidates and, in a tie, the most peers: empty cells in its row, column or box.", "cell = fewest candidates, then most peers"},
		solver.HighestDegree:    {"highest degree", "As for most peers, but each sign to an empty cell counts one more.", "cell = fewest candidates, then highest degree"},
	}
	DigitOrders = [...]Part{
		solver.Ascending:         {"low to high", "Tries the lowest candidate first.", "for each digit, from low to high"},
		solver.Descending:        {"high to low", "Tries the highest candidate first.", "for each digit, from high to low"},
		solver.LeastConstraining: {"least constraining", "Tries first the digit that takes the fewest candidates from other cells.", "for each digit, least constraining first"},
	}
	Prunings = [...]Part{
		solver.PruneNone:         {"no pruning", "Gives every digit a call, which fails at once if the digit breaks a rule.", ""},
		solver.PruneLegal:        {"legal digits", "Tries only digits that break no rule. It never looks ahead.", ""},
		solver.PruneForward:      {"forward checking", "Refuses a digit that would leave some cell no candidate.", ""},
		solver.PruneBounds:       {"sign bounds", "Forward checking, and each side of a sign stays within what the other allows.", "check the signs of each changed cell"},
		solver.PruneArcs:         {"arc consistency", "Sign bounds, and a cell's only candidate is struck from its row, column and any box.", ""},
		solver.PruneFull:         {"only places", "Arc consistency, and a digit with one place in a unit takes it.", "give a digit its only place in a unit"},
		solver.PruneAllDifferent: {"all different", "Arc consistency, and a candidate goes if no way to fill its unit uses it.", "strike digits that a group of cells needs"},
	}
)

// Summary names a strategy's three parts in a line.
func Summary(s solver.Strategy) string {
	r := s.Recipe()
	return CellOrders[r.Cells].Name + " · " + DigitOrders[r.Digits].Name + " · " + Prunings[r.Pruning].Name
}

// RaceResult gives the counts of two searches that have ended. With no solution, neither wins.
func RaceResult(a, b *View) string {
	if b.Line.Calls < a.Line.Calls {
		a, b = b, a
	}
	fewer, more := a.Line.Calls, b.Line.Calls
	first, second := Title(a.cursor.Strategy), Title(b.cursor.Strategy)
	switch solved := a.Line.Action == playback.Solved; {
	case !solved && fewer == more:
		return "No solution. Each shows that in " + Plural(fewer, "call") + "."
	case !solved:
		return fmt.Sprintf("No solution. %s shows that in %s, and %s in %s.", first, Plural(fewer, "call"), second, humanize.Comma(more))
	case fewer == more:
		return "A tie: " + Plural(fewer, "call") + " each."
	}
	return fmt.Sprintf("%s wins with %s. %s took %s, %s times as many.", first, Plural(fewer, "call"), second, humanize.Comma(more), ratio(more, fewer))
}

func ratio(more, fewer int64) string {
	times := float64(more) / float64(fewer)
	if times < 1.1 {
		return strconv.FormatFloat(times, 'f', 2, 64)
	}
	return rounded(times)
}
