package explain

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/internal/rules"
	"futoshiki/solver/puzzle"
)

// Words for each side of a sign.
var (
	comparative = [...]string{candidates.Larger: "larger", candidates.Smaller: "smaller"}
	atLeast     = [...]string{candidates.Larger: "at least", candidates.Smaller: "at most"}
)

func cellNames(cells []puzzle.Cell) (names []string) {
	for _, c := range cells {
		names = append(names, c.String())
	}
	return names
}

func cellList(cells puzzle.CellSet, conjunction string) string {
	return english.WordSeries(cellNames(cells.List()), conjunction)
}

func digitList(set puzzle.Digits, conjunction string) string {
	var names []string
	for d := range set.All() {
		names = append(names, strconv.Itoa(d))
	}
	return english.WordSeries(names, conjunction)
}

// aDigit writes "a 3" or "an 8".
func aDigit(d puzzle.Digits) string { return choose(d.Has(8), "an ", "a ") + digitList(d, "") }

var kindNames = [...]string{puzzle.Row: "row", puzzle.Column: "column", puzzle.Box: "box"}

func kindName(u rules.Unit) string { return kindNames[u.Named().Kind] }

// unitName names a box by its place, as the board does not number them.
func unitName(u rules.Unit) string {
	if u < rules.FirstBox {
		return u.Named().String()
	}
	places := [...]string{"top left", "top middle", "top right", "middle left", "central", "middle right", "bottom left", "bottom middle", "bottom right"}
	return "the " + places[u-rules.FirstBox] + " box"
}

// lineList writes parallel lines as "rows A, C and D".
func lineList(lines rules.UnitSet) string {
	var labels []string
	for u := range lines.All() {
		i := u.Named().Index
		labels = append(labels, choose(u < rules.FirstColumn, string(rune('A'+i)), strconv.Itoa(i+1)))
	}
	return kindName(lines.First()) + "s " + english.WordSeries(labels, "and")
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// count spells out a small count, so that it is not taken for a digit.
func count(n int) string {
	if words := [...]string{1: "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}; n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

func choose(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// clause is part of a sentence. One that has commas of its own is parted from
// others by semicolons.
type clause struct {
	text   string
	commas bool
}

// listClause formats a clause whose longest list has that many items.
func listClause(items int, format string, args ...any) clause {
	return clause{fmt.Sprintf(format, args...), items > 2}
}

func texts(clauses []clause) (all []string, commas bool) {
	for _, c := range clauses {
		all, commas = append(all, c.text), commas || c.commas
	}
	return all, commas
}

func joinClauses(clauses []clause) clause {
	all, commas := texts(clauses)
	last := len(all) - 1
	if last < 1 {
		return clause{strings.Join(all, ""), commas}
	}
	separator := choose(last > 1 && commas, "; ", ", ")
	return clause{strings.Join(all[:last], separator) + separator + "and " + all[last], true}
}

// cannotBe writes removals as "A1 and A2 cannot be 3, and A4 cannot be 5".
func cannotBe(cells puzzle.CellSet, removed *puzzle.Candidates) clause {
	var clauses []clause
	for !cells.Empty() {
		set := removed[cells.First()]
		var same puzzle.CellSet
		for c := range cells.All() {
			if removed[c] == set {
				same = same.With(c)
			}
		}
		clauses = append(clauses, listClause(max(same.Len(), set.Len()), "%s cannot be %s", cellList(same, "and"), digitList(set, "or")))
		cells = cells.Minus(same)
	}
	return joinClauses(clauses)
}
