package bitboard

import "futoshiki/solver/puzzle"

// Fillings holds a way to fill each unit by itself. Finding sets
// needs such a filling, and a search has no solution to take it from. A filling
// that fits a board also fits the boards before it, so a search keeps just one,
// and repairs the lines that no longer fit.
type Fillings [puzzle.Box + 1]Digits

// NewFillings returns any filling of an empty board.
func (r *Rules) NewFillings() Fillings { return r.fillings }

// Tighten applies forks, and the sets of each kind of unit, once each. If some
// unit cannot be filled, it returns the cells there that are too few.
func (r *Rules) Tighten(b *Board, fillings *Fillings) (tooFew Plane, ok bool) {
	r.forks(b)
	for kind := puzzle.Row; kind <= r.lastKind; kind++ {
		filling := &fillings[kind]
		var outdated Plane
		for d := range filling {
			outdated = outdated.Or(filling[d].AndNot(b.Places[d]))
		}
		for !outdated.Empty() {
			line := r.units(outdated.First().Plane(), kind)
			m := matcher{places: b.Places[:r.size], free: outdated.And(line)}
			if !m.match(filling, line) {
				return m.visited, false
			}
			outdated = outdated.AndNot(line)
		}
		r.sets(b, filling, kind)
	}
	return Plane{}, true
}

// matcher refills one line by augmenting paths.
type matcher struct {
	places        []Plane
	cellOf        Digits
	line          Plane
	free, visited Plane
}

// match changes the filling only if it succeeds.
func (m *matcher) match(filling *Digits, line Plane) bool {
	m.line = line
	for d := range m.places {
		m.cellOf[d] = filling[d].And(line).AndNot(m.free)
	}
	for d := range m.places {
		m.visited = (Plane{})
		if m.cellOf[d].Empty() && !m.augment(d) {
			return false
		}
	}
	for d := range m.places {
		filling[d] = filling[d].AndNot(line).Or(m.cellOf[d])
	}
	return true
}

// augment gives a digit a cell, moving others out of its way if it must.
func (m *matcher) augment(d int) bool {
	options := m.places[d].And(m.line).AndNot(m.visited)
	if free := options.And(m.free); !free.Empty() {
		m.cellOf[d] = free.First().Plane()
		m.free = m.free.AndNot(m.cellOf[d])
		return true
	}
	m.visited = m.visited.Or(options)
	for other := range m.places {
		if cell := m.cellOf[other]; cell.Meets(options) && m.augment(other) {
			m.cellOf[d] = cell
			return true
		}
	}
	return false
}
