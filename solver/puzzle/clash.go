package puzzle

import "futoshiki/internal/phrase"

// Rule names what a Clash breaks.
type Rule uint8

// The rules that digits can break.
const (
	// Repeat is one digit twice in a unit.
	Repeat Rule = iota
	// BrokenSign is two digits in the wrong order across a sign.
	BrokenSign
	// NoRoom is a 1 on the larger side of a sign, or the top digit on the
	// smaller side, while the other side is still empty.
	NoRoom
	// BrokenBar is two digits that do not differ by one, across a bar.
	BrokenBar
	// MissingBar is two that do, between neighbours in Adjacent that have no bar.
	MissingBar
)

// brokenBy holds the rule that two digits break if a relation does not hold.
var brokenBy = [relationCount]Rule{Less: BrokenSign, Bar: BrokenBar, NoBar: MissingBar}

// Clash is a broken rule with its two ends. Across a sign, A is the side that
// should be the smaller.
type Clash struct {
	Rule           Rule
	A, B           Cell
	DigitA, DigitB int
	// Unit holds both cells.
	Unit Unit
}

// String says what is wrong in a sentence that names both cells.
func (c Clash) String() string { return c.words(c.A, c.B).String() }

// Sentence is String for the game, with a and b in place of the cells. It numbers no box, as the board does not.
func (c Clash) Sentence(a, b any) phrase.Phrase {
	if c.Rule == Repeat && c.Unit.Kind == Box {
		return phrase.New("{a} and {b} are both {digit}, and their box can hold only one.", a, b, c.DigitA)
	}
	return c.words(a, b)
}

func (c Clash) words(a, b any) phrase.Phrase {
	if c.Rule == Repeat {
		return phrase.New("{one} and {other} are both {digit}, and {unit} can hold only one.", a, b, c.DigitA, c.Unit)
	} else if c.DigitA == 0 {
		return phrase.New("{larger} must be larger than {smaller}, so it cannot be 1.", b, a)
	}
	return phrase.New(brokenLinks[c.Rule], a, b, c.DigitA, c.DigitB)
}

var brokenLinks = [...]phrase.Message{
	BrokenSign: "{smaller} must be smaller than {larger}, but {first} is larger than {second}.",
	NoRoom:     "{smaller} must be smaller than {larger}, so it cannot be {digit}, the largest digit.",
	BrokenBar:  "{one} and {other} have a bar between them, but {first} and {second} do not differ by one.",
	MissingBar: "{one} and {other} have no bar between them, but {first} and {second} differ by one.",
}

// Clashes lists every rule that the digits of grid break, one for each pair of cells.
func (p *Puzzle) Clashes(grid Grid) []Clash {
	var clashes []Clash
	later := p.layout.Cells
	for a := range p.layout.Cells.All() {
		later = later.Without(a)
		for b := range p.layout.Peers[a].Intersect(later).All() {
			link := p.Link(a, b)
			x, y := int(grid[link.A]), int(grid[link.B])
			if rule, broken := p.breaks(link.Relation, x, y); broken {
				unit, _ := p.SharedUnit(a, b)
				clashes = append(clashes, Clash{rule, link.A, link.B, x, y, unit})
			}
		}
	}
	return clashes
}

// breaks returns the rule that two peers break. An empty one may take any digit.
func (p *Puzzle) breaks(r Relation, x, y int) (rule Rule, broken bool) {
	switch {
	case x == y:
		return Repeat, x != 0
	case r == Unlinked:
		return 0, false
	case x == 0:
		return NoRoom, r.Support(bit(y))&p.layout.Digits == 0
	case y == 0:
		return NoRoom, !r.Support(p.layout.Digits).Has(x)
	}
	return brokenBy[r], !r.Holds(x, y)
}

// Legal returns the digits that break no unit or link in c together with
// another filled cell of grid.
func (p *Puzzle) Legal(grid Grid, c Cell) Digits {
	legal := p.layout.Digits
	for peer := range p.layout.Peers[c].All() {
		if held := bit(int(grid[peer])); held != 0 {
			legal &= p.Relation(c, peer).Support(held) &^ held
		}
	}
	return legal
}

// SolvedBy reports whether grid fills the board, keeps the givens and breaks no rule.
func (p *Puzzle) SolvedBy(grid Grid) bool {
	for _, c := range p.Cells() {
		if grid[c] == 0 || int(grid[c]) > p.Size() || p.givens[c] != 0 && p.givens[c] != grid[c] {
			return false
		}
	}
	return len(p.Clashes(grid)) == 0
}
