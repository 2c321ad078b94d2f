package hint

import (
	"fmt"
	"strconv"
	"strings"

	"futoshiki/internal/prose"
	"futoshiki/solver/puzzle"
)

func cellList(cells cellSet, word string) string {
	var items []string
	for c := range cells.all() {
		items = append(items, c.String())
	}
	return prose.Join(items, word)
}

// lineList writes parallel lines as "rows A, C and D".
func lineList(lines unitSet) string {
	var kind string
	var items []string
	for u := range lines.all() {
		var name string
		kind, name, _ = strings.Cut(u.String(), " ")
		items = append(items, name)
	}
	return kind + "s " + prose.Join(items, "and")
}

// String names a box by its place, as the board does not number them.
func (u unit) String() string {
	if u >= firstBox {
		return "the " + [...]string{
			"top left", "top middle", "top right", "middle left", "central", "middle right", "bottom left", "bottom middle", "bottom right",
		}[u-firstBox] + " box"
	}
	return puzzle.Unit{Kind: puzzle.UnitKind(u / stride), Index: int(u % stride)}.String()
}

func (u unit) kind() string { return [...]string{"row", "column", "box"}[u/stride] }

// aDigit writes "a 3" or "an 8".
func aDigit(d digits) string {
	if d.Min() == 8 {
		return "an 8"
	}
	return fmt.Sprint("a ", d.Min())
}

func number(n int) string {
	if words := [...]string{2: "two", "three", "four", "five", "six", "seven", "eight", "nine"}; n >= 2 && n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

func (s side) String() string { return [...]string{"larger", "smaller"}[s] }

// limit is how a neighbour bounds a cell on this side of it.
func (s side) limit() string { return [...]string{"at least", "at most"}[s] }

// cannotBe writes the move's removals as "A1 and A2 cannot be 3, and A4 cannot be 5".
func cannotBe(m *move) string {
	var lose [stride * stride]digits
	for _, c := range m.cuts {
		lose[c.cell] |= c.digits
	}
	var clauses []string
	for cells, _ := m.removed(); !cells.empty(); {
		set := lose[cells.first()]
		var same cellSet
		for c := range cells.all() {
			if lose[c] == set {
				same = same.with(c)
			}
		}
		clauses = append(clauses, cellList(same, "and")+" cannot be "+prose.Digits(set, "or"))
		cells = cells.minus(same)
	}
	return clauseList(clauses)
}

// clauseList joins clauses that may hold lists of their own.
func clauseList(clauses []string) string {
	last := len(clauses) - 1
	if last < 1 {
		return strings.Join(clauses, "")
	}
	if last > 1 && strings.Contains(strings.Join(clauses, ""), ",") {
		return strings.Join(clauses[:last], "; ") + "; and " + clauses[last]
	}
	return strings.Join(clauses[:last], ", ") + ", and " + clauses[last]
}
