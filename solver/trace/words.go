package trace

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

const missed = "The log misses a look-ahead: "

func orderFor(cell puzzle.Cell, digits []int) string {
	return fmt.Sprintf("The order for %v is %s", cell, list(digits, "then"))
}

func (c comparison) tie(chosen, other puzzle.Cell) string {
	counted := c.measure.Name
	if c.counts[chosen] == 1 { // a measure's name has one plural noun
		counted = strings.TrimSpace(strings.Replace(counted+" ", "s ", " ", 1))
	}
	return fmt.Sprintf("%v and %v both have %d %s, and ties go to reading order.", chosen, other, c.counts[chosen], counted)
}

func (c comparison) whyNot(other, chosen puzzle.Cell) string {
	best := "fewest"
	if c.measure.Most {
		best = "most"
	}
	return fmt.Sprintf("%v does not have the %s %s: it has %d, and %v has %d.", other, best, c.measure.Name, c.counts[other], chosen, c.counts[chosen])
}

// toComeFirst says how a solver's candidates must differ from ours for it to choose the other cell.
func (at position) toComeFirst(other puzzle.Cell) string {
	own, chosen := at.candidates[other], at.candidates[at.cell]
	facts := fmt.Sprintf("%v can be %s, and %v only %s.", other, listDigits(own, "or"), at.cell, listDigits(chosen, "or"))
	keep := fmt.Sprintf("%v would have to keep some that it has lost: %s.", at.cell, at.losses(at.cell))
	excess := own.Len() - chosen.Len()
	if other > at.cell { // it would lose a tie
		excess++
	}
	if excess >= own.Len() {
		return fmt.Sprintf("%s For the log's choice, %s", facts, keep)
	}
	return fmt.Sprintf("%s For the log's choice, %v would have to lose %s, or %s", facts, other, english.Plural(excess, "candidate", ""), keep)
}

func (at position) whyDead() string {
	if at.dead.Rule == search.NoCandidate {
		return fmt.Sprintf("%s: %s", because(at.dead), at.losses(at.dead.Cell))
	}
	return because(at.dead)
}

// losses says what rules out each digit that is no candidate of the cell.
func (at position) losses(c puzzle.Cell) string {
	var rules []string
	lost := map[string]puzzle.Digits{}
	for digit := 1; digit <= at.board.Size(); digit++ {
		if !at.candidates[c].Has(digit) {
			rule := at.ruleAgainst(Placement{c, digit})
			if lost[rule] == 0 {
				rules = append(rules, rule)
			}
			lost[rule] = lost[rule].With(digit)
		}
	}
	for i, rule := range rules {
		rules[i] = rule + " rules out " + listDigits(lost[rule], "and")
	}
	return strings.Join(rules, "; ")
}

// ruleAgainst names a unit where it can, so that a link is blamed only for what no unit does.
func (at position) ruleAgainst(p Placement) string {
	for _, peer := range at.board.Peers(p.Cell) {
		if unit, _ := at.board.SharedUnit(p.Cell, peer); at.board.Given(peer) == p.Digit {
			return unit.String()
		}
	}
	switch cause := at.removed[p]; cause.Rule {
	case search.AgainstSign, search.OutOfBounds:
		return describe(at.board.Link(p.Cell, cause.Cell))
	case search.Reserved:
		return fmt.Sprintf("the only candidate of %v", cause.Cell)
	case search.OnlyPlace:
		return fmt.Sprintf("being the only place for %d in %v", cause.Digits.Min(), cause.Unit)
	default:
		return fmt.Sprintf("what the rest of %v needs", cause.Unit)
	}
}

func describe(link puzzle.Link) string {
	switch link.Relation {
	case puzzle.Bar:
		return fmt.Sprintf("the bar between %v and %v", link.A, link.B)
	case puzzle.NoBar:
		return fmt.Sprintf("the lack of a bar between %v and %v", link.A, link.B)
	}
	return fmt.Sprintf("the %s sign %v", direction(link), link)
}

func direction(link puzzle.Link) string {
	if link.A.Col() == link.B.Col() {
		return "vertical"
	}
	return "horizontal"
}

var across = map[puzzle.Relation]string{
	puzzle.Less: "across the sign", puzzle.Greater: "across the sign",
	puzzle.Bar: "across the bar", puzzle.NoBar: "with no bar between",
}

// because words the causes that go beyond a clash with a filled cell.
func because(c search.Cause) string {
	switch c.Rule {
	case search.OutOfBounds:
		return fmt.Sprintf("%v, %s, can only be %s", c.Cell, across[c.Relation], listDigits(c.Digits, "or"))
	case search.Reserved:
		return fmt.Sprintf("it is the only candidate of %v", c.Cell)
	case search.OnlyPlace:
		return fmt.Sprintf("%v is the only place for %d in %v", c.Cell, c.Digits.Min(), c.Unit)
	case search.UsedUp:
		return fmt.Sprintf("%s must go in %s", listDigits(c.Digits, "and"), list(c.Cells.List(), "and"))
	case search.NoPlace:
		return fmt.Sprintf("%d has no place left in %v", c.Digits.Min(), c.Unit)
	case search.TooFewDigits:
		return fmt.Sprintf("%s have only %s among them", list(c.Cells.List(), "and"), listDigits(c.Digits, "and"))
	default:
		return fmt.Sprintf("%v has no candidate left", c.Cell)
	}
}

func listDigits(digits puzzle.Digits, conjunction string) string {
	return list(slices.Collect(digits.All()), conjunction)
}

func list[T any](items []T, conjunction string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprint(item)
	}
	return english.WordSeries(words, conjunction)
}
