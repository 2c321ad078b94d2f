package search

import "futoshiki/solver/puzzle"

// unitRule prunes the open cells of one unit: those with more than one
// candidate. It reports whether the board is still alive. The candidates that
// it is shown may include some that have only just been removed.
type unitRule func(b *Board, unit puzzle.UnitID, open puzzle.CellSet, candidates *puzzle.Candidates) bool

// settleUnits applies a rule to each unit that has changed, and restores arc
// consistency, until neither removes anything.
func (b *Board) settleUnits(rule unitRule) bool {
	r, changed := b.search.rules, b.empty
	if b.parent != nil {
		changed = b.places.lostSince(&b.parent.places).Intersect(b.empty)
		// A cell that was down to this digit already has changed nothing in its units.
		if !b.parent.reserved.Has(b.cell) {
			changed = changed.With(b.cell)
		}
	}
	for !changed.Empty() {
		var units puzzle.UnitSet
		for c := range changed.All() {
			units |= r.UnitsOf[c]
		}
		before, open := b.places, b.empty.Minus(b.reserved)
		candidates := b.search.byCell.of(&b.places, open)
		for unit := range units.All() {
			if !rule(b, unit, open.Intersect(r.CellsOf[unit]), candidates) {
				return false
			}
		}
		if !b.tightenBounds() || !b.reserveSingles() {
			return false
		}
		changed = b.places.lostSince(&before)
	}
	return true
}

func (b *Board) takeOnlyPlaces(unit puzzle.UnitID, open puzzle.CellSet, candidates *puzzle.Candidates) bool {
	only, present := b.search.rules.OnlyPlaces(candidates, unit)
	if present.Len() < open.Len() {
		return b.Reject(Cause{Rule: NoPlace, Digits: b.homeless(unit), Unit: unit.Named()})
	}
	for d := range only.All() {
		// If its place has just gone to another digit, the next round finds that it has none.
		if place := b.places[d-1].Intersect(open); !place.Empty() {
			digit := puzzle.DigitsOf(d)
			b.Remove(place, ^digit, Cause{Rule: OnlyPlace, Cell: place.First(), Digits: digit, Unit: unit.Named()})
		}
	}
	return true
}

// homeless returns the lowest digit that no cell of a unit holds or can hold.
func (b *Board) homeless(unit puzzle.UnitID) puzzle.Digits {
	cells, missing := b.search.rules.CellsOf[unit], b.search.rules.Digits
	empty := cells.Intersect(b.empty)
	grid := b.Grid()
	for c := range cells.Minus(empty).All() {
		missing = missing.Without(int(grid[c]))
	}
	for d := range missing.All() {
		if b.places[d-1].Intersect(empty).Empty() {
			return puzzle.DigitsOf(d)
		}
	}
	return 0
}

// removeUsedUp applies Hall's theorem. A candidate is in no filling of a unit
// exactly when some other cells have just enough digits among them, and need it.
func (b *Board) removeUsedUp(unit puzzle.UnitID, open puzzle.CellSet, candidates *puzzle.Candidates) bool {
	m := matching{candidates: candidates}
	for c := range open.All() {
		var seen puzzle.Digits
		if !m.assign(c, &seen) {
			return b.Reject(Cause{Rule: TooFewDigits, Cells: m.holders(seen).With(c), Digits: seen, Unit: unit.Named()})
		}
	}
	for c := range open.All() {
		if digits := m.closure(candidates[c]); digits != m.assigned {
			group := m.holders(digits)
			b.Remove(open.Minus(group), digits, Cause{Rule: UsedUp, Cells: group, Digits: digits, Unit: unit.Named()})
		}
	}
	return true
}

// matching gives different digits to the cells of a unit.
type matching struct {
	candidates *puzzle.Candidates
	assigned   puzzle.Digits
	holder     [puzzle.MaxSize + 1]puzzle.Cell // for each digit assigned
}

// assign finds a digit for c, moving other cells on to other digits if it must.
func (m *matching) assign(c puzzle.Cell, seen *puzzle.Digits) bool {
	if free := (m.candidates[c] &^ m.assigned).Min(); free != 0 {
		m.assigned, m.holder[free] = m.assigned.With(free), c
		return true
	}
	for d := range m.candidates[c].All() {
		if seen.Has(d) {
			continue
		}
		*seen = seen.With(d)
		if m.assign(m.holder[d], seen) {
			m.holder[d] = c
			return true
		}
	}
	return false
}

// closure adds the candidates of the digits' holders, until there are no more.
// The holders of the result have just those digits among them.
func (m *matching) closure(digits puzzle.Digits) puzzle.Digits {
	for done := puzzle.Digits(0); done != digits && digits != m.assigned; {
		d := (digits &^ done).Min()
		done, digits = done.With(d), digits|m.candidates[m.holder[d]]
	}
	return digits
}

func (m *matching) holders(digits puzzle.Digits) (cells puzzle.CellSet) {
	for d := range digits.All() {
		cells = cells.With(m.holder[d])
	}
	return cells
}
