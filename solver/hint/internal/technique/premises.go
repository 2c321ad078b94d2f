package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// Removal is some digits gone from a cell. Every premise is a removal, so a
// deduction stays true however many other candidates go.
type Removal struct {
	Cell   puzzle.Cell
	Digits puzzle.Digits
}

// AppendPremises appends the removals that d rests on, as far as it concludes
// about the digits in set.
func (d *Deduction) AppendPremises(list []Removal, b *candidates.Board, set puzzle.Digits) []Removal {
	switch {
	case d.Effect == Supposes:
		return list
	case d.Effect == BrokenLink:
		return d.Path.appendOtherDigits(list)
	case d.Supposition != nil:
		return append(list, d.Supposition.Premises...)
	}
	switch d.Technique {
	case Singleton:
		return append(list, Removal{d.Target(), b.Digits &^ d.Digits})
	case BesideDigit, NoPartner:
		return appendEach(list, d.Cells, b.Digits&b.Relation(d.Cells.First(), d.Target()).Partners(set))
	case ForcedExtreme:
		return appendEach(list, d.Cells, b.Digits&^lastTwo(b, d.Side))
	case ExcludedExtreme, SignBounds, ChainOfSigns:
		return d.appendChainPremises(list, set)
	case Fork:
		return d.appendForkPremises(list, set)
	case NakedPair, NakedTriple, NakedQuad:
		return appendEach(list, d.Cells, b.Digits&^d.Set)
	case Squeeze, XYWing, XYZWing, LineCases:
		return d.Path.appendOtherDigits(list)
	case PointingSigns, WWing, TightSign:
		list = d.Branches.appendPremises(d.Path.appendOtherDigits(list), b, d.Digits)
	}
	// The rest say that the base units have the digits of Set only in Cells.
	return appendEach(list, b.CellsIn(d.Base).Minus(d.Cells), d.Set)
}

func appendEach(list []Removal, cells puzzle.CellSet, set puzzle.Digits) []Removal {
	for c := range cells.All() {
		list = append(list, Removal{c, set})
	}
	return list
}

// appendOtherDigits appends that each cell of the path has only its own digits.
func (p *Path) appendOtherDigits(list []Removal) []Removal {
	for i, c := range p.Cells[:p.Len] {
		list = append(list, Removal{c, puzzle.UpTo(puzzle.MaxSize) &^ p.Sets[i]})
	}
	return list
}

// hold reports whether the board has made all those removals.
func hold(b *candidates.Board, premises []Removal) bool {
	for _, premise := range premises {
		if b.Candidates[premise.Cell]&premise.Digits != 0 {
			return false
		}
	}
	return true
}

// Evidence returns the cells that a deduction rests on. Of a unit that needs a
// digit, it takes only those in within, which must hold the unit's empty cells:
// they all differ, and have just as many digits between them.
func (d *Deduction) Evidence(b *candidates.Board, within puzzle.CellSet) puzzle.CellSet {
	if d.Supposition != nil {
		return d.Supposition.Evidence
	}
	switch d.Technique {
	case Singleton:
		return d.Targets
	case BesideDigit, ForcedExtreme, ExcludedExtreme, SignBounds, ChainOfSigns, NoPartner, Fork,
		NakedPair, NakedTriple, NakedQuad, Squeeze, XYWing, XYZWing:
		return d.Cells
	case PointingSigns, WWing, TightSign:
		return b.CellsIn(d.Base).Intersect(within).Union(d.Cells).Union(d.Branches.Holders())
	case LineCases:
		return b.CellsIn(d.Base)
	}
	return b.CellsIn(d.Base).Intersect(within)
}
