package trace

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/search"
)

// Reason says what the log's solver did differently, in a sentence or two.
func (d *Difference) Reason() string {
	switch d.Kind {
	case Tie:
		return d.tie()
	case WrongCell:
		return d.wrongCell()
	case DigitOrder:
		return fmt.Sprintf("The log tries digits in another order. %s, but the log puts %d ahead of %d.", d.digitOrder(), d.Got.Digit, d.Expected.Digit)
	case SkippedDigit:
		return fmt.Sprintf("%s, but the log passes over %d. It tries digits in another order, or has one look-ahead too many.", d.digitOrder(), d.Expected.Digit)
	case ExtraLookAhead:
		return d.extraLookAhead()
	case MissedLookAhead:
		return d.missedLookAhead()
	case IllegalDigit:
		if d.digit.Digit == 0 {
			return "The givens are illegal, so the search never starts: " + d.clash.String()
		}
		return fmt.Sprintf("The log goes on with %v, which is illegal: %v", d.digit, d.clash)
	case RepeatedDigit:
		return fmt.Sprintf("%s, and the search is already past %d. The log repeats a digit, or tries them in another order.", d.digitOrder(), d.Got.Digit)
	case FilledGiven:
		return fmt.Sprintf("%v is a given, and the search fills only empty cells. In a log of numbers, rows and columns count from 0.", d.Got.Cell)
	case EarlyBacktrack:
		return fmt.Sprintf("The log backtracks too early: it goes back to %v while %v still has %d to try.", d.Got.Cell, d.Expected.Cell, d.Expected.Digit)
	case LateBacktrack:
		return fmt.Sprintf("The log backtracks too late: it goes on to %v, though no digit will do in %v and so the call has failed.", d.Got.Cell, d.cell)
	default:
		return "The board is solved, and the search stops at its first solution."
	}
}

func (d *Difference) tie() string {
	count, what := d.comparison.counts[d.cell], d.comparison.measure.Name
	if count == 1 { // a measure's name is plural
		return fmt.Sprintf("%v and %v are level on %s, with 1 each, and ties go to reading order.", d.cell, d.Got.Cell, what)
	}
	return fmt.Sprintf("%v and %v both have %d %s, and ties go to reading order.", d.cell, d.Got.Cell, count, what)
}

func (d *Difference) wrongCell() string {
	c := d.comparison
	if c == nil {
		return fmt.Sprintf("%v is the first empty cell in reading order, so it comes before %v.", d.cell, d.Got.Cell)
	}
	best := "fewest"
	if c.measure.Most {
		best = "most"
	}
	return fmt.Sprintf("%v does not have the %s %s: it has %d, and %v has %d.",
		d.Got.Cell, best, c.measure.Name, c.counts[d.Got.Cell], d.cell, c.counts[d.cell])
}

func (d *Difference) digitOrder() string {
	return fmt.Sprintf("The order for %v is %s", d.Got.Cell, list(d.order, "then"))
}

func (d *Difference) extraLookAhead() string {
	reason := fmt.Sprintf("The log has one look-ahead too many: it refuses %v, which is legal and which the search goes on with.", d.digit)
	if d.Got.Cell != d.Expected.Cell {
		reason += " Or else it backtracks too early."
	}
	return reason
}

func (d *Difference) missedLookAhead() string {
	const missed = "The log misses a look-ahead: "
	switch {
	case d.earlierLine > 0:
		return fmt.Sprintf("The log leaves out the refused digit %v, so it seems to list only calls. Then it misses a look-ahead on line %d: %v is refused, because then %s.",
			d.Expected, d.earlierLine, d.digit, because(d.cause))
	case d.removed:
		return fmt.Sprintf(missed+"%d is no longer a candidate of %v, because %s.", d.digit.Digit, d.digit.Cell, because(d.cause))
	case d.digit.Digit == 0:
		return fmt.Sprintf(missed+"on the starting board, %s.", because(d.cause))
	}
	return fmt.Sprintf(missed+"%v is refused, because then %s.", d.digit, because(d.cause))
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
