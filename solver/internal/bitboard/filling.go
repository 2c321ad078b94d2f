package bitboard

import "futoshiki/solver/puzzle"

// Fillings holds a way to fill each row by itself, and each column. It stands
// in for the solution when that is unknown. What fits a board fits those above
// it in a search too, so one serves a whole search, mended as it goes.
type Fillings [2]Digits

// NewFillings returns any filling of an empty board.
func (r *Rules) NewFillings() Fillings {
	var digits Digits
	for row := range r.size {
		d := row
		for col := range r.size {
			digits[d] = digits[d].Or(PlaneOf(puzzle.At(row, col)))
			if d++; d == r.size {
				d = 0
			}
		}
	}
	return Fillings{digits, digits}
}

// Tighten applies forks, and the sets of rows and columns, once each. If some
// line cannot be filled, it returns the cells there that are too few.
func (r *Rules) Tighten(b *Board, fillings *Fillings) (tooFew Plane, ok bool) {
	r.forks(b)
	for kind := puzzle.Row; kind <= puzzle.Column; kind++ {
		filling := &fillings[kind]
		var misfits Plane
		for d := range filling {
			misfits = misfits.Or(filling[d].AndNot(b.Places[d]))
		}
		for !misfits.Empty() {
			line := misfits.First().Plane().units(kind)
			m := mender{places: b.Places[:r.size], free: misfits.And(line)}
			if !m.mend(filling, line) {
				return m.visited, false
			}
			misfits = misfits.AndNot(line)
		}
		r.sets(b, filling, kind)
	}
	return Plane{}, true
}

// mender refills one line by augmenting paths.
type mender struct {
	places        []Plane
	home          Digits
	line          Plane
	free, visited Plane
}

// mend changes the filling only if it succeeds.
func (m *mender) mend(filling *Digits, line Plane) bool {
	m.line = line
	for d := range m.places {
		m.home[d] = filling[d].And(line).AndNot(m.free)
	}
	for d := range m.places {
		if m.visited = (Plane{}); m.home[d].Empty() && !m.rehouse(d) {
			return false
		}
	}
	for d := range m.places {
		filling[d] = filling[d].AndNot(line).Or(m.home[d])
	}
	return true
}

// rehouse finds a digit a cell, moving others out of its way if it must.
func (m *mender) rehouse(d int) bool {
	options := m.places[d].And(m.line).AndNot(m.visited)
	if free := options.And(m.free); !free.Empty() {
		m.home[d] = free.First().Plane()
		m.free = m.free.AndNot(m.home[d])
		return true
	}
	m.visited = m.visited.Or(options)
	for other := range m.places {
		if cell := m.home[other]; cell.Meets(options) && m.rehouse(other) {
			m.home[d] = cell
			return true
		}
	}
	return false
}
