package explain

import (
	"fmt"
	"slices"
	"strconv"

	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// A message's arguments are only ever names: of cells, digits and units, lists
// of those, and formulas.

// formula is notation, such as "A1 < A2" or "A1 = 3", which is the same in every language.
type formula []any

// String lets a sentence see how the formula starts.
func (f formula) String() string { return argument.Line{Spans: spans(f)}.String() }

// change is a formula that can be compared: a cell, a sign and digits.
type change [3]any

func (c change) String() string { return formula(c[:]).String() }

// spans sets a text. A set of cells is listed with "and", and a set of digits with "or".
func spans(text any) (all []argument.Span) {
	switch text := text.(type) {
	case []argument.Span:
		return text
	case phrase.Phrase:
		return spans(formula(text.Parts()))
	case formula:
		for _, part := range text {
			all = append(all, spans(part)...)
		}
		return all
	case change:
		return spans(formula(text[:]))
	case puzzle.Cell:
		return []argument.Span{{Text: text.String(), Cell: text, Group: argument.Pattern}}
	case puzzle.CellSet:
		return spans(phrase.And(text.List()...))
	case puzzle.Digits:
		if text.Len() == 1 {
			return []argument.Span{{Text: strconv.Itoa(text.Min())}}
		}
		return spans(phrase.Or(slices.Collect(text.All())...))
	}
	return []argument.Span{{Text: fmt.Sprint(text)}}
}

func oneOf(cells puzzle.CellSet) phrase.Phrase { return phrase.Or(cells.List()...) }

func allOf(set puzzle.Digits) phrase.Phrase {
	return phrase.Digits(slices.Collect(set.All())...)
}

func noneOf(set puzzle.Digits) phrase.Phrase {
	return phrase.Nor(slices.Collect(set.All())...)
}

// joined sets one sentence after another.
func joined(first, next []argument.Span) []argument.Span {
	if first == nil {
		return next
	}
	return spans(phrase.Sentences(first, next))
}

func plain(text phrase.Phrase) string { return argument.Line{Spans: spans(text)}.String() }

func plainText(lines ...argument.Line) string {
	var all []argument.Span
	for _, line := range lines {
		all = joined(all, line.Spans)
	}
	return argument.Line{Spans: all}.String()
}

// unit names a row, a column or a box. A box goes by its place, as the board does not number them.
func (p *page) unit(u puzzle.UnitID) phrase.Phrase {
	if u < puzzle.FirstBox {
		return p.units(1 << u)
	}
	// There are as many boxes across as a box has rows, and as many down as it has columns.
	i, across, down := u.Named().Index, p.board.BoxRows, p.board.BoxCols
	heights := [...][]int{2: {0, 4}, 3: {0, 2, 4}, 4: {0, 1, 3, 4}}
	sides := [...][]int{2: {0, 2}, 3: {0, 1, 2}}
	return phrase.New(boxNames[heights[down][i/across]][sides[across][i%across]])
}

var boxNames = [...][3]phrase.Message{
	{"the top left box", "the top middle box", "the top right box"},
	{0: "the second box down on the left", 2: "the second box down on the right"},
	{"the middle left box", "the central box", "the middle right box"},
	{0: "the third box down on the left", 2: "the third box down on the right"},
	{"the bottom left box", "the bottom middle box", "the bottom right box"},
}

// units names several, as in "rows A and C and column 2".
func (p *page) units(set puzzle.UnitSet) phrase.Phrase {
	var rows, columns []string
	var boxes, names []phrase.Phrase
	for u := range set.All() {
		switch named := u.Named(); named.Kind {
		case puzzle.Row:
			rows = append(rows, string(rune('A'+named.Index)))
		case puzzle.Column:
			columns = append(columns, strconv.Itoa(named.Index+1))
		default:
			boxes = append(boxes, p.unit(u))
		}
	}
	if rows != nil {
		names = append(names, phrase.Count(len(rows), "row {letters}", "rows {letters}", phrase.And(rows...)))
	}
	if columns != nil {
		names = append(names, phrase.Count(len(columns), "column {numbers}", "columns {numbers}", phrase.And(columns...)))
	}
	return phrase.AndNames(append(names, boxes...)...)
}

// signsAlong writes a chain in reading order, so that its signs face as they do on the board.
// The last of the cells is on side s of the others.
func signsAlong(cells []puzzle.Cell, s candidates.Side) formula {
	if cells[len(cells)-1] < cells[0] {
		cells, s = slices.Clone(cells), s.Opposite()
		slices.Reverse(cells)
	}
	chain := formula{cells[0]}
	for _, c := range cells[1:] {
		chain = append(chain, sides[s].sign, c)
	}
	return chain
}

// sides holds the messages that come in two forms, for the larger and the smaller side of a sign.
var sides = [...]struct {
	forcedTitle, excludedTitle                      phrase.Message
	sign, boundSign                                 string
	bound, blockedBound, soBound, bySign, byStep    phrase.Message
	must, room, byChain, forcedBeside, extreme      phrase.Message
	extremeOfUnit, fork, forkEnd, forces, bothBound phrase.Message
}{
	candidates.Larger: {
		forcedTitle: "Forced maximum", excludedTitle: "Excluded minimum",
		sign: " < ", boundSign: " ≥ ",
		bound:         "{cell} is at least {digit}.",
		blockedBound:  "With {digits} already in {units}, {cell} is at least {digit}.",
		bothBound:     "With {digits} already in {unit}, {cells} are both at least {digit}.",
		soBound:       "So {cell} is at least {digit}.",
		bySign:        "{cell} is larger than {other}, so it is at least {digit}.",
		byStep:        "Another step ({technique}) makes {cell} at least {digit}.",
		byChain:       "The chain {chain} makes {cell} at least {digit}.",
		must:          "{cell} must be larger than {other}.",
		room:          "{cell} must leave smaller digits for the others.",
		forcedBeside:  "{cell} is larger than {other}, so it is {digit}.",
		extreme:       "{digit} is the smallest digit, so it is never on the larger side of a sign.",
		extremeOfUnit: "{digit} is the smallest digit that {unit} still needs, so it cannot be larger than another empty cell there.",
		fork:          "{cell} is larger than both {cells}, which need two different digits.",
		forkEnd:       "{cells} cannot both be {digit}, so one of them is at least {second}.",
		forces:        "With {digit} in {cells}, the larger cell beside it, {others}, can only be {forced}.",
	},
	candidates.Smaller: {
		forcedTitle: "Forced minimum", excludedTitle: "Excluded maximum",
		sign: " > ", boundSign: " ≤ ",
		bound:         "{cell} is at most {digit}.",
		blockedBound:  "With {digits} already in {units}, {cell} is at most {digit}.",
		bothBound:     "With {digits} already in {unit}, {cells} are both at most {digit}.",
		soBound:       "So {cell} is at most {digit}.",
		bySign:        "{cell} is smaller than {other}, so it is at most {digit}.",
		byStep:        "Another step ({technique}) makes {cell} at most {digit}.",
		byChain:       "The chain {chain} makes {cell} at most {digit}.",
		must:          "{cell} must be smaller than {other}.",
		room:          "{cell} must leave larger digits for the others.",
		forcedBeside:  "{cell} is smaller than {other}, so it is {digit}.",
		extreme:       "{digit} is the largest digit, so it is never on the smaller side of a sign.",
		extremeOfUnit: "{digit} is the largest digit that {unit} still needs, so it cannot be smaller than another empty cell there.",
		fork:          "{cell} is smaller than both {cells}, which need two different digits.",
		forkEnd:       "{cells} cannot both be {digit}, so one of them is at most {second}.",
		forces:        "With {digit} in {cells}, the smaller cell beside it, {others}, can only be {forced}.",
	},
}

// The sentences that several techniques share.

func is(c puzzle.Cell, d puzzle.Digits) phrase.Phrase { return phrase.New("{cell} is {digit}.", c, d) }

func canOnlyBe(cells puzzle.CellSet, set puzzle.Digits) phrase.Phrase {
	return phrase.Count(cells.Len(), "{cells} can only be {digits}.", "{cells} can only be {digits}.", cells, set)
}

func cannotBe(cells puzzle.CellSet, set puzzle.Digits) phrase.Phrase {
	return phrase.Count(cells.Len(), "{cells} cannot be {digits}.", "{cells} cannot be {digits}.", cells, noneOf(set))
}

func soCannotBe(cells puzzle.CellSet, set puzzle.Digits) phrase.Phrase {
	return phrase.Count(cells.Len(), "So {cells} cannot be {digits}.", "So {cells} cannot be {digits}.", cells, noneOf(set))
}

func rulesOut(cells puzzle.CellSet) phrase.Phrase {
	return phrase.New("That rules out {cells}.", cells)
}

func rulesOutDigits(cells puzzle.CellSet, set puzzle.Digits) phrase.Phrase {
	return phrase.New("That rules out {digits} for {cells}.", allOf(set), cells)
}

func (p *page) noneGoesWith(other, c puzzle.Cell, set puzzle.Digits) phrase.Phrase {
	if needed := p.board.Relation(other, c).Partners(set) & p.board.Digits; needed != 0 {
		return phrase.New("If {cell} were {digits}, then {other} would have to be {needed}, which it cannot be.", c, set, other, needed)
	}
	return phrase.New("None of the digits left for {other} goes with {digits} in {cell}.", other, noneOf(set), c)
}

func leavesNoDigit(c puzzle.Cell) phrase.Phrase {
	return phrase.New("That leaves no digit for {cell}.", c)
}

func suppose(c puzzle.Cell, d puzzle.Digits) phrase.Phrase {
	return phrase.New("Suppose that {cell} is {digit}.", c, d)
}

func (p *page) needs(u puzzle.UnitID, set puzzle.Digits) phrase.Phrase {
	return phrase.New("{Unit} still needs its {digits}.", p.unit(u), allOf(set))
}

func (p *page) fitsOnly(u puzzle.UnitID, d puzzle.Digits, places puzzle.CellSet) phrase.Phrase {
	return phrase.New("In {unit}, {digit} fits only in {cells}.", p.unit(u), d, oneOf(places))
}
