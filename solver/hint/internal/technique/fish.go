package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// A fish is parallel base lines that have the digit in Set only in the Cells where they cross
// as many cover lines. A finned one has a few more places, the fins, all in one box and in Cells too.

// fishSearch looks for the fish of one digit, with base lines that run one way.
type fishSearch struct {
	technique             ID
	finned                bool
	digit                 puzzle.Digits
	firstBase, firstCover puzzle.UnitID
	// places holds where the digit fits in each of those lines.
	places *table
}

func findFish(b *candidates.Board, t ID, finned bool, f *Findings) {
	if finned && !b.HasBoxes() {
		return // No target could be a peer of a fin.
	}
	var subsets subsetSearch
	for i, first := range firstLines {
		var byDigit [puzzle.MaxSize]table
		for line := range puzzle.UnitID(b.Size) {
			for d, where := range positions(b, first+line) {
				byDigit[d][line] = where
			}
		}
		for d := range b.Digits.All() {
			s := fishSearch{t, finned, candidates.Digit(d), first, firstLines[1-i], &byDigit[d-1]}
			if finned {
				s.tryEachBase(b, f)
				continue
			}
			for _, found := range subsets.find(s.places, t.subsetSize()) {
				s.offer(b, found.items, found.options, f)
			}
		}
	}
}

func (s *fishSearch) tryEachBase(b *candidates.Board, f *Findings) {
	usable := itemsWithUpTo(s.places, puzzle.MaxSize)
	for base := usable; base != 0; base = (base - 1) & usable { // every subset
		if base.Len() == s.technique.subsetSize() {
			s.tryEachBox(b, base, f)
		}
	}
}

// tryEachBox tries each as the one that holds the fins.
func (s *fishSearch) tryEachBox(b *candidates.Board, base puzzle.Digits, f *Findings) {
	height, width := b.BoxRows, b.BoxCols
	if s.firstBase == puzzle.FirstColumn {
		height, width = width, height
	}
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

func (s *fishSearch) placesIn(lines puzzle.Digits) (places puzzle.Digits) {
	for line := range lines.All() {
		places |= s.places[line-1]
	}
	return places
}

func (s *fishSearch) offer(b *candidates.Board, base, cover puzzle.Digits, f *Findings) {
	d := Deduction{Technique: s.technique, Base: puzzle.UnitSet(base) << s.firstBase, Cover: puzzle.UnitSet(cover) << s.firstCover,
		Set: s.digit, Digits: s.digit}
	inBase, inCover := b.CellsIn(d.Base), b.CellsIn(d.Cover)
	if fins := b.Holding(inBase.Minus(inCover), s.digit); fins.Empty() != s.finned {
		d.Cells, d.Targets = inBase.Intersect(inCover).Union(fins), inCover.Minus(inBase).Intersect(commonPeers(b, fins))
		f.offer(b, &d)
	}
}
