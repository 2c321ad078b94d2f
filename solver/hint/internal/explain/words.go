package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// phrase is part of a sentence: words, and cells that have no colour yet.
type phrase []argument.Span

// words fills each %v of a template. A cell stays a reference, a phrase keeps
// its own, a unit is named, and a set of digits is listed with "or".
func words(template string, args ...any) (p phrase) {
	for i, text := range strings.Split(template, "%v") {
		if i > 0 {
			p = append(p, spansOf(args[i-1])...)
		}
		if text != "" {
			p = append(p, argument.Span{Text: text})
		}
	}
	return p
}

func spansOf(arg any) phrase {
	switch arg := arg.(type) {
	case phrase:
		return arg
	case puzzle.Cell:
		return phrase{{Text: arg.String(), Cell: arg, Group: argument.Pattern}}
	case puzzle.Digits:
		return phrase{{Text: digitList(arg, "or")}}
	case puzzle.UnitID:
		return phrase{{Text: arg.Named().String()}}
	}
	return phrase{{Text: fmt.Sprint(arg)}}
}

func (p phrase) String() string { return argument.Line{Spans: p}.String() }

// fact returns a sentence without its grounds and its full stop.
func (p phrase) fact() phrase {
	if i := slices.Index(p, argument.Span{Text: argument.Since}); i >= 0 {
		return p[:i]
	}
	last := len(p) - 1
	return words("%v"+strings.TrimSuffix(p[last].Text, "."), p[:last])
}

// after returns a sentence with some words put before it.
func (p phrase) after(opening string) phrase {
	p = words("%v %v", opening, p)
	if first := &p[2]; first.Group == argument.None {
		first.Text = strings.ToLower(first.Text[:1]) + first.Text[1:]
	}
	return p
}

func (p phrase) cells() (cells puzzle.CellSet) {
	for _, span := range p {
		if span.Group != argument.None {
			cells = cells.With(span.Cell)
		}
	}
	return cells
}

// series writes "a, b and c".
func series[T any](items []T, conjunction string) phrase {
	return words(english.WordSeries(slices.Repeat([]string{"%v"}, len(items)), conjunction), anys(items)...)
}

// joined writes the items with a separator between them.
func joined[T any](items []T, separator string) phrase {
	return words(strings.Join(slices.Repeat([]string{"%v"}, len(items)), separator), anys(items)...)
}

func anys[T any](items []T) (all []any) {
	for _, item := range items {
		all = append(all, item)
	}
	return all
}

func allOf(cells puzzle.CellSet) phrase { return series(cells.List(), "and") }
func oneOf(cells puzzle.CellSet) phrase { return series(cells.List(), "or") }

func digitList(set puzzle.Digits, conjunction string) string {
	var names []string
	for d := range set.All() {
		names = append(names, strconv.Itoa(d))
	}
	return english.WordSeries(names, conjunction)
}

// aDigit writes "a 3" or "an 8".
func aDigit(d puzzle.Digits) string {
	if d.Has(8) {
		return "an " + digitList(d, "")
	}
	return "a " + digitList(d, "")
}

// Words for each side of a sign, and for each kind of unit.
var (
	comparative = [...]string{candidates.Larger: "larger", candidates.Smaller: "smaller"}
	atLeast     = [...]string{candidates.Larger: "at least", candidates.Smaller: "at most"}
	kindNames   = [...]string{puzzle.Row: "row", puzzle.Column: "column", puzzle.Box: "box"}
)

func kindName(u puzzle.UnitID) string { return kindNames[u.Named().Kind] }

// words is the function of that name, for a sentence that may name a box.
func (p *page) words(template string, args ...any) phrase {
	for i, arg := range args {
		if u, isUnit := arg.(puzzle.UnitID); isUnit {
			args[i] = p.unitName(u)
		}
	}
	return words(template, args...)
}

// unitName names a box by its place, as the board does not number them.
func (p *page) unitName(u puzzle.UnitID) string {
	if u < puzzle.FirstBox {
		return u.Named().String()
	}
	// There are as many boxes across as a box has rows, and as many down as it has columns.
	heights := [...][]string{2: {"top", "bottom"}, 3: {"top", "middle", "bottom"}, 4: {"top", "upper middle", "lower middle", "bottom"}}
	sides := [...][]string{2: {"left", "right"}, 3: {"left", "middle", "right"}}
	i, across := u.Named().Index, p.board.BoxRows
	place := heights[p.board.BoxCols][i/across] + " " + sides[across][i%across]
	if place == "middle middle" {
		place = "central"
	}
	return "the " + place + " box"
}

// lineList writes parallel lines as "rows A, C and D".
func lineList(lines puzzle.UnitSet) string {
	var labels []string
	for u := range lines.All() {
		if i := u.Named().Index; u < puzzle.FirstColumn {
			labels = append(labels, string(rune('A'+i)))
		} else {
			labels = append(labels, strconv.Itoa(i+1))
		}
	}
	return english.PluralWord(len(labels), kindName(lines.First()), "") + " " + english.WordSeries(labels, "and")
}

// capital raises the first letter of our own text, which is ASCII.
func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
