package trace

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

const missed = "The log misses a look-ahead: "

func oneTooMany(refused Placement) string {
	return fmt.Sprintf("The log has one look-ahead too many: it refuses %v, which is legal and which the search goes on with.", refused)
}

func orderFor(cell puzzle.Cell, digits []int) string {
	return fmt.Sprintf("The order for %v is %s", cell, list(digits, "then"))
}

func (c comparison) tie(chosen, other puzzle.Cell) string {
	if c.counts[chosen] == 1 { // a measure's name is plural
		return fmt.Sprintf("%v and %v are level on %s, with 1 each, and ties go to reading order.", chosen, other, c.measure.Name)
	}
	return fmt.Sprintf("%v and %v both have %d %s, and ties go to reading order.", chosen, other, c.counts[chosen], c.measure.Name)
}

func (c comparison) whyNot(other, chosen puzzle.Cell) string {
	best := "fewest"
	if c.measure.Most {
		best = "most"
	}
	return fmt.Sprintf("%v does not have the %s %s: it has %d, and %v has %d.", other, best, c.measure.Name, c.counts[other], chosen, c.counts[chosen])
}

// because words the causes that go beyond a clash with a filled cell.
func because(c search.Cause) string {
	digits := slices.Collect(c.Digits.All())
	switch c.Rule {
	case search.OutOfBounds:
		return fmt.Sprintf("%v, across the sign, can only be %s", c.Cell, list(digits, "or"))
	case search.Reserved:
		return fmt.Sprintf("it is the only candidate of %v", c.Cell)
	case search.OnlyPlace:
		return fmt.Sprintf("%v is the only place for %d in %v", c.Cell, c.Digits.Min(), c.Unit)
	case search.UsedUp:
		return fmt.Sprintf("%s must go in %s", list(digits, "and"), list(c.Cells.List(), "and"))
	case search.NoPlace:
		return fmt.Sprintf("%d has no place left in %v", c.Digits.Min(), c.Unit)
	case search.TooFewDigits:
		return fmt.Sprintf("%s have only %s among them", list(c.Cells.List(), "and"), list(digits, "and"))
	default:
		return fmt.Sprintf("%v has no candidate left", c.Cell)
	}
}

func list[T any](items []T, conjunction string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprint(item)
	}
	return english.WordSeries(words, conjunction)
}
