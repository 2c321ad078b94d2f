package candidates

import "futoshiki/solver/puzzle"

// Strength says which techniques a propagation applies. Each includes those
// before it.
type Strength uint8

// The strengths of propagation.
const (
	Singletons Strength = iota
	LinksOfFilledCells
	Links
	OnlyPlaces
)

// Propagate applies the easy techniques until nothing changes or the board is
// dead. It looks only at what has changed, and keeps no reasons.
func (b *Board) Propagate(strength Strength) {
	for !b.Dead {
		b.propagateCells(strength)
		if strength < OnlyPlaces || b.Dead || b.Open.Empty() || !b.propagateUnits() {
			return
		}
	}
}

// Revisit makes the next propagation look at the whole board.
func (b *Board) Revisit() {
	b.pendingCells, b.pendingUnits, b.Changed = b.Open.Union(b.Linked), b.Units, b.Units
}

// Suppose returns the board after that digit and all that easily follows.
func (b *Board) Suppose(c puzzle.Cell, d puzzle.Digits) Board {
	trial := *b
	trial.Remove(c, ^d)
	trial.Propagate(OnlyPlaces)
	return trial
}

// propagateCells places each pending cell's last digit, and leaves its
// neighbours only the partners of its candidates.
func (b *Board) propagateCells(strength Strength) {
	var changed puzzle.UnitSet
	// Working in waves lets a cell's removals gather before it is looked at.
	for !b.pendingCells.Empty() {
		wave := b.pendingCells
		b.pendingCells = puzzle.CellSet{}
		for ; !wave.Empty(); wave = wave.Rest() {
			c := wave.First()
			set := b.Candidates[c]
			if set == 0 {
				b.Dead = true
				return
			}
			changed |= b.UnitsOf[c]
			if Single(set) && b.Open.Has(c) {
				b.Place(c, set)
			}
			if !b.Linked.Has(c) || strength == Singletons || strength == LinksOfFilledCells && b.Open.Has(c) {
				continue
			}
			for _, relation := range b.Relations {
				for others := b.Related(relation, c); !others.Empty(); others = others.Rest() {
					b.Remove(others.First(), ^relation.Partners(set))
				}
			}
		}
	}
	b.pendingUnits |= changed
	b.Changed |= changed
}

// propagateUnits narrows each cell that is a digit's only place in a pending
// unit, and reports whether there was one.
func (b *Board) propagateUnits() bool {
	for u := range b.pendingUnits.All() {
		if b.Placed[u] == b.Digits {
			continue
		}
		only, present := b.OnlyPlaces(&b.Candidates, u)
		if present != b.Digits {
			b.Dead = true
			return false
		}
		only &^= b.Placed[u]
		if only == 0 {
			continue
		}
		for _, c := range &b.Members[u] {
			if here := b.Candidates[c] & only; here != 0 {
				// If two digits need this cell, the next round finds one with no place.
				b.Remove(c, ^Lowest(here))
			}
		}
	}
	b.pendingUnits = 0
	return !b.pendingCells.Empty()
}
