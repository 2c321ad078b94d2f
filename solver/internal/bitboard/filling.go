package bitboard

import (
	"math/bits"

	"futoshiki/solver/puzzle"
)

// Fillings holds a way to fill each unit by itself. Finding sets
// needs such a filling, and a search has no solution to take it from. A filling
// that fits a board also fits the boards before it, so a search keeps just one,
// and repairs the lines that no longer fit.
type Fillings [puzzle.Box + 1]Digits

// NewFillings returns any filling of an empty board.
func (r *Rules) NewFillings() Fillings { return r.fillings }

// Tighten applies forks, of signs and of bars, and the sets of each kind of unit,
// once each. If some unit cannot be filled, it returns the cells there that are too few.
func (r *Rules) Tighten(b *Board, fillings *Fillings) (tooFew Plane, ok bool) {
	r.forks(b)
	if r.hasBars {
		r.betweenBars(b.Places[:r.size])
	}
	for kind := puzzle.Row; kind <= r.lastKind; kind++ {
		filling := &fillings[kind]
		var outdated Plane
		for d := range filling {
			outdated = outdated.Or(filling[d].AndNot(b.Places[d]))
		}
		for !outdated.Empty() {
			line := r.units(outdated.First().Plane(), kind)
			if tooFew, ok := refill(filling[:r.size], b.Places[:r.size], line); !ok {
				return tooFew, false
			}
			outdated = outdated.AndNot(line)
		}
		r.sets(b, filling, kind)
	}
	return Plane{}, true
}

// matcher refills one unit by augmenting paths. A unit's cells fit in one word,
// once those of a plane's second word are moved one bit along.
type matcher struct {
	places, cellOf [puzzle.MaxSize]uint64
	holder         [64]uint8
	free, visited  uint64
}

// refill mends a filling within one unit. If it cannot, it changes nothing,
// and returns the cells that are too few.
func refill(filling, places []Plane, unit Plane) (tooFew Plane, ok bool) {
	pack := func(p Plane) uint64 { return p.lo&unit.lo | p.hi&unit.hi<<1 }
	unpack := func(word uint64) Plane { return Plane{word, word >> 1}.And(unit) }
	var m matcher
	m.free = pack(unit)
	homeless := uint(0)
	for d := range places {
		m.places[d] = pack(places[d])
		m.cellOf[d] = pack(filling[d]) & m.places[d]
		m.free &^= m.cellOf[d]
		m.holder[bits.TrailingZeros64(m.cellOf[d]|1<<63)] = uint8(d) // no cell is bit 63
		homeless |= uint((m.cellOf[d]-1)>>63) << d                   // if it has no cell
	}
	for ; homeless != 0; homeless &= homeless - 1 {
		m.visited = 0
		if !m.augment(uint8(bits.TrailingZeros(homeless))) {
			return unpack(m.visited), false
		}
	}
	for d := range filling {
		filling[d] = filling[d].AndNot(unit).Or(unpack(m.cellOf[d]))
	}
	return Plane{}, true
}

// augment gives a digit a cell, moving others out of its way if it must.
func (m *matcher) augment(d uint8) bool {
	options := m.places[d] &^ m.visited
	if free := options & m.free; free != 0 {
		m.cellOf[d], m.holder[bits.TrailingZeros64(free)%64] = free&-free, d
		m.free &^= m.cellOf[d]
		return true
	}
	m.visited |= options
	for ; options != 0; options &= options - 1 {
		if holder := &m.holder[bits.TrailingZeros64(options)%64]; m.augment(*holder) {
			m.cellOf[d], *holder = options&-options, d
			return true
		}
	}
	return false
}
