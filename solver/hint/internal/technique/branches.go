package technique

import (
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// Three patterns argue by cases. One of a few placements must be true, and each
// rules out the same candidate, at once or by forcing that digit into one cell.
//
//	pattern         the cases                                they force by
//	pointing signs  a digit's places in the Base unit        signs
//	W-wing          a digit's two places in the Base unit    pairs
//	tight sign      the two ways to keep a sign              any way
//
// A tight sign has its two cells in the Path, with the digits that it can bear.

// Branch is one case: if Cell holds Digit, then Holder holds the digit that the
// targets lose.
type Branch struct {
	Cell, Holder puzzle.Cell
	Digit        puzzle.Digits
	Forcing      Forcing
}

// Forcing is how a case leads to its holder.
type Forcing uint8

// The ways of forcing.
const (
	// Directly means that Holder is Cell. If Digit is not the one that the
	// targets lose, Cell is the one target.
	Directly Forcing = iota
	// ByPair means that Holder is a peer with only the two digits.
	ByPair
	// BySign means that a sign leaves Holder no other digit.
	BySign
)

// Branches holds the cases of a pattern, and then zero values.
type Branches [maxCases]Branch

// List returns the cases.
func (all *Branches) List() []Branch {
	if end := slices.Index(all[:], Branch{}); end >= 0 {
		return all[:end]
	}
	return all[:]
}

// Holders returns the holder of each case.
func (all *Branches) Holders() (cells puzzle.CellSet) {
	for _, branch := range all.List() {
		cells = cells.With(branch.Holder)
	}
	return cells
}

// appendPremises appends that each case leaves its holder no digit but that one.
func (all *Branches) appendPremises(list []Removal, b *candidates.Board, digit puzzle.Digits) []Removal {
	for _, branch := range all.List() {
		if branch.Forcing != Directly {
			list = append(list, Removal{branch.Holder, branch.Room(b) &^ digit})
		}
	}
	return list
}

// Side returns the side of its sign that the holder is on.
func (branch Branch) Side(b *candidates.Board) candidates.Side {
	if b.Larger(branch.Cell).Has(branch.Holder) {
		return candidates.Larger
	}
	return candidates.Smaller
}

// Room returns the digits that the case allows its holder.
func (branch Branch) Room(b *candidates.Board) puzzle.Digits {
	if branch.Forcing == BySign {
		return b.Digits & b.Relation(branch.Holder, branch.Cell).Support(branch.Digit)
	}
	return b.Digits &^ branch.Digit
}

func findPointingSigns(b *candidates.Board, f *Findings) {
	if !b.Linked.Empty() && !b.HasBars() {
		branchOnPlaces(b, PointingSigns, maxCases, puzzle.CellSet{}, f)
	}
}

// branchOnPlaces follows each digit, in Set, that has at most that many places
// in a unit. A case may force only the cells in pairs by a pair.
func branchOnPlaces(b *candidates.Board, t ID, most int, pairs puzzle.CellSet, f *Findings) {
	for u := range b.Units.All() {
		for i, where := range positions(b, u) {
			if where.Len() < 2 || where.Len() > most {
				continue
			}
			d := Deduction{Technique: t, Base: 1 << u, Cells: cellsAt(b, u, where), Set: candidates.Digit(i + 1)}
			for n, rest := 0, d.Cells; !rest.Empty(); n, rest = n+1, rest.Rest() {
				d.Branches[n] = Branch{Cell: rest.First(), Digit: d.Set}
			}
			d.followAll(b, pairs, f)
		}
	}
}

// findTightSigns takes each sign that can be kept only if its smaller cell has
// its lowest digit, or its larger cell its highest. Otherwise the smaller would
// be at least the digit in Set, and the larger at most that.
func findTightSigns(b *candidates.Board, f *Findings) {
	pairs := cellsWith(b, 2)
	for low := range b.Linked.Intersect(b.Open).All() {
		lowest := candidates.Lowest(b.Candidates[low])
		second := candidates.Lowest(b.Candidates[low] &^ lowest)
		for high := range b.Larger(low).Intersect(b.Open).All() {
			highest := b.Candidates[high] &^ candidates.TooLow(second)
			if highest.Len() != 1 {
				continue
			}
			d := Deduction{Technique: TightSign, Cells: puzzle.CellSetOf(low, high), Set: second,
				Branches: Branches{{Cell: low, Digit: lowest}, {Cell: high, Digit: highest}}}
			d.Path.add(low, lowest|^(second-1))
			d.Path.add(high, highest|candidates.TooLow(second))
			d.followAll(b, pairs, f)
		}
	}
}

// followAll tries each digit that some case forces, and that all might rule out.
func (d *Deduction) followAll(b *candidates.Board, pairs puzzle.CellSet, f *Findings) {
	var bySome puzzle.Digits
	byAll := b.Digits
	for _, branch := range d.Branches.List() {
		var forced puzzle.Digits
		branch.eachForced(b, pairs, func(_ Branch, digit puzzle.Digits) { forced |= digit })
		bySome, byAll = bySome|forced, byAll&(forced|b.Candidates[branch.Cell])
	}
	for d.Digits = range candidates.Each(bySome & byAll) {
		d.follow(b, pairs, 0, b.Holding(b.Open, d.Digits), f)
	}
}

// follow picks a holder for case i and each after it, while some target is left.
func (d *Deduction) follow(b *candidates.Board, pairs puzzle.CellSet, i int, targets puzzle.CellSet, f *Findings) {
	if targets.Empty() {
		return
	}
	if i == len(d.Branches.List()) {
		d.Targets = targets
		if d.hasItsShape() {
			f.offer(b, d)
		}
		return
	}
	try := func(branch Branch, digit puzzle.Digits) {
		if digit == d.Digits {
			d.Branches[i] = branch
			d.follow(b, pairs, i+1, targets.Intersect(branch.reach(b, digit)), f)
		}
	}
	direct := Branch{Cell: d.Branches[i].Cell, Holder: d.Branches[i].Cell, Digit: d.Branches[i].Digit}
	try(direct, d.Digits)
	direct.eachForced(b, pairs, try)
}

// eachForced visits each cell that the case leaves with one digit.
func (branch Branch) eachForced(b *candidates.Board, pairs puzzle.CellSet, visit func(Branch, puzzle.Digits)) {
	byPair := b.Holding(b.Peers[branch.Cell].Intersect(pairs), branch.Digit)
	bySign := b.Larger(branch.Cell).Union(b.Smaller(branch.Cell)).Intersect(b.Open)
	for holder := range byPair.Union(bySign).All() {
		branch.Holder, branch.Forcing = holder, BySign
		if byPair.Has(holder) {
			branch.Forcing = ByPair
		}
		if left := b.Candidates[holder] & branch.Room(b); left.Len() == 1 {
			visit(branch, left)
		}
	}
}

// reach returns the cells from which the case takes a digit.
func (branch Branch) reach(b *candidates.Board, digit puzzle.Digits) puzzle.CellSet {
	if branch.Forcing == Directly && branch.Digit != digit {
		return puzzle.CellSetOf(branch.Cell)
	}
	return b.Peers[branch.Holder]
}

// hasItsShape reports whether the cases force in the ways that give the pattern
// its name, and none takes a detour to rule out its own cell.
func (d *Deduction) hasItsShape() bool {
	var count [BySign + 1]int
	for _, branch := range d.Branches.List() {
		if branch.Forcing != Directly && d.Targets == puzzle.CellSetOf(branch.Cell) {
			return false
		}
		count[branch.Forcing]++
	}
	return d.Technique == TightSign || d.Technique == PointingSigns && count[BySign] > 0 || d.Technique == WWing && count[ByPair] == 2
}
