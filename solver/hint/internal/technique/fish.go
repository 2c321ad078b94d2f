package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// findFish finds parallel base lines that have the digit in Set only in the
// Cells where they cross as many cover lines.
func findFish(b *candidates.Board, t ID, f *Findings) {
	var search subsetSearch
	for i, first := range firstLines {
		firstCover := firstLines[1-i]
		byDigit := placesByDigit(b, first)
		for d := range b.Digits.All() {
			for _, s := range search.find(&byDigit[d-1], t.subsetSize()) {
				base, cover := puzzle.UnitSet(s.items)<<first, puzzle.UnitSet(s.options)<<firstCover
				inBase, inCover := b.CellsIn(base), b.CellsIn(cover)
				f.offer(b, &Deduction{Technique: t, Base: base, Cover: cover, Set: candidates.Digit(d),
					Cells: inCover.Intersect(inBase), Targets: inCover.Minus(inBase), Digits: candidates.Digit(d)})
			}
		}
	}
}

// placesByDigit returns, for each digit, where it fits in each of the parallel
// lines that start at first.
func placesByDigit(b *candidates.Board, first puzzle.UnitID) (byDigit [puzzle.MaxSize]table) {
	for line := range puzzle.UnitID(b.Size) {
		for d, where := range positions(b, first+line) {
			byDigit[d][line] = where
		}
	}
	return byDigit
}

// findFinnedFish finds fish whose base lines have a few more places, the fins,
// all in one box. Cells holds the fins too.
func findFinnedFish(b *candidates.Board, t ID, f *Findings) {
	if !b.HasBoxes() {
		return // No target could be a peer of a fin.
	}
	for i, first := range firstLines {
		byDigit := placesByDigit(b, first)
		for d := range b.Digits.All() {
			search := finSearch{t, candidates.Digit(d), first, firstLines[1-i], &byDigit[d-1]}
			var usable puzzle.Digits
			for line, where := range search.places {
				if where.Len() >= 2 {
					usable = usable.With(line + 1)
				}
			}
			for base := usable; base != 0; base = (base - 1) & usable { // every subset
				if base.Len() == t.subsetSize() {
					search.tryBase(b, base, f)
				}
			}
		}
	}
}

// finSearch looks for the finned fish of one digit, with base lines that run one way.
type finSearch struct {
	technique             ID
	digit                 puzzle.Digits
	firstBase, firstCover puzzle.UnitID
	places                *table
}

// tryBase tries each box as the one that holds the fins.
func (s *finSearch) tryBase(b *candidates.Board, base puzzle.Digits, f *Findings) {
	height, width := boxSides(b, s.firstBase)
	for band := puzzle.UpTo(height); band <= b.Digits; band <<= height {
		inBand, elsewhere := s.placesIn(base&band), s.placesIn(base&^band)
		for stack := puzzle.UpTo(width); stack <= b.Digits; stack <<= width {
			// The cover must take in every place outside the box, and may have a line to spare.
			needed := elsewhere | inBand&^stack
			switch base.Len() - needed.Len() {
			case 0:
				s.offer(b, base, needed, f)
			case 1:
				for spare := range candidates.Each(stack & inBand &^ needed) {
					s.offer(b, base, needed|spare, f)
				}
			}
		}
	}
}

func (s *finSearch) placesIn(lines puzzle.Digits) (places puzzle.Digits) {
	for line := range lines.All() {
		places |= s.places[line-1]
	}
	return places
}

func (s *finSearch) offer(b *candidates.Board, base, cover puzzle.Digits, f *Findings) {
	d := Deduction{Technique: s.technique, Base: puzzle.UnitSet(base) << s.firstBase, Cover: puzzle.UnitSet(cover) << s.firstCover,
		Set: s.digit, Digits: s.digit}
	inBase, inCover := b.CellsIn(d.Base), b.CellsIn(d.Cover)
	if fins := b.Holding(inBase.Minus(inCover), s.digit); !fins.Empty() {
		d.Cells, d.Targets = inBase.Intersect(inCover).Union(fins), inCover.Minus(inBase).Intersect(commonPeers(b, fins))
		f.offer(b, &d)
	}
}
