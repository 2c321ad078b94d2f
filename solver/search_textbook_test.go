package solver_test

import (
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// textbook is the search as a student would write it from docs/solver.md. It
// shares no code with the real one, keeps nothing between calls, and works out
// the candidates afresh whenever it needs them.
type textbook struct {
	strategy solver.Strategy
	size     int
	cells    []puzzle.Cell
	peers    [puzzle.MaxCells][]puzzle.Cell
	units    [][]puzzle.Cell
	signs    []puzzle.Sign
	grid     puzzle.Grid
	limit    int64
	visit    func(solver.Call)
	result   solver.Result
}

type domains [puzzle.MaxCells][]int

// textbookSearch gives up at the start of call number limit.
func textbookSearch(p *puzzle.Puzzle, s solver.Strategy, limit int64, visit func(solver.Call)) solver.Result {
	t := &textbook{strategy: s, size: p.Size(), cells: p.Cells(), signs: p.Signs(), grid: p.Givens(), limit: limit, visit: visit}
	for _, unit := range p.Units() {
		t.units = append(t.units, p.CellsOf(unit))
	}
	for _, c := range t.cells {
		t.peers[c] = p.Peers(c)
		if d := int(t.grid[c]); d != 0 && (!t.unused(c, d) || !t.obeysSigns(c, d)) {
			return solver.Result{}
		}
	}
	t.call(0)
	return t.result
}

func (t *textbook) call(depth int) (stop bool) {
	t.result.Calls++
	t.result.MaxDepth = max(t.result.MaxDepth, depth)
	cell, digits, found := t.choose()
	if t.visit != nil {
		t.visit(solver.Call{Number: t.result.Calls, Backtracks: t.result.Backtracks, Depth: depth,
			Board: t.grid, Cell: cell, Candidates: puzzle.DigitsOf(digits...), Full: !found})
	}
	if !found {
		t.result.Solved, t.result.Solution = true, t.grid
	}
	if !found || t.result.Calls == t.limit {
		return true
	}
	for _, d := range digits {
		t.grid[cell] = uint8(d)
		if t.survives() && t.call(depth+1) {
			return true
		}
		t.grid[cell] = 0
	}
	t.result.Backtracks++
	return false
}

func (t *textbook) choose() (best puzzle.Cell, digits []int, found bool) {
	var all domains
	if t.strategy >= solver.MRV {
		all, _ = t.candidates()
	}
	fewest := t.size + 1
	for _, c := range t.cells {
		if t.grid[c] != 0 {
			continue
		}
		count := len(all[c])
		switch t.strategy {
		case solver.Backtracking, solver.ForwardChecking:
			return c, t.legal(c, true), true
		case solver.Singletons:
			count, all[c] = len(t.legal(c, false)), t.legal(c, true)
		}
		if count < fewest {
			best, digits, found, fewest = c, all[c], true, count
		}
	}
	return best, digits, found
}

func (t *textbook) survives() bool {
	if t.strategy < solver.ForwardChecking {
		return true
	}
	_, alive := t.candidates()
	return alive
}

func (t *textbook) unused(c puzzle.Cell, d int) bool {
	for _, peer := range t.peers[c] {
		if int(t.grid[peer]) == d {
			return false
		}
	}
	return true
}

func (t *textbook) obeysSigns(c puzzle.Cell, d int) bool {
	for _, sign := range t.signs {
		small, large := int(t.grid[sign.Smaller]), int(t.grid[sign.Larger])
		if sign.Smaller == c && large != 0 && d >= large || sign.Larger == c && small != 0 && d <= small {
			return false
		}
	}
	return true
}

func (t *textbook) legal(c puzzle.Cell, withSigns bool) []int {
	var digits []int
	for d := 1; d <= t.size; d++ {
		if t.unused(c, d) && (!withSigns || t.obeysSigns(c, d)) {
			digits = append(digits, d)
		}
	}
	return digits
}

func (t *textbook) candidates() (all domains, alive bool) {
	for _, c := range t.cells {
		if all[c] = []int{int(t.grid[c])}; t.grid[c] == 0 {
			all[c] = t.legal(c, true)
		}
	}
	for changed := true; changed; {
		changed = false
		drop := func(c puzzle.Cell, doomed func(d int) bool) {
			kept := slices.DeleteFunc(all[c], doomed)
			changed = changed || len(kept) < len(all[c])
			all[c] = kept
		}
		if t.strategy >= solver.Bounds {
			t.bound(&all, drop)
		}
		if t.strategy >= solver.ArcConsistency {
			t.spread(&all, drop)
		}
		if t.strategy == solver.Full && !t.crossReference(&all, drop) {
			return all, false
		}
	}
	return all, !slices.ContainsFunc(t.cells, func(c puzzle.Cell) bool { return len(all[c]) == 0 })
}

type dropper func(c puzzle.Cell, doomed func(d int) bool)

func (t *textbook) bound(all *domains, drop dropper) {
	for _, sign := range t.signs {
		if small, large := all[sign.Smaller], all[sign.Larger]; len(small) > 0 && len(large) > 0 {
			lowest, highest := slices.Min(small), slices.Max(large)
			drop(sign.Smaller, func(d int) bool { return d >= highest })
			drop(sign.Larger, func(d int) bool { return d <= lowest })
		}
	}
}

func (t *textbook) spread(all *domains, drop dropper) {
	for _, c := range t.cells {
		for _, peer := range t.peers[c] {
			if len(all[c]) == 1 {
				drop(peer, func(d int) bool { return d == all[c][0] })
			}
		}
	}
}

func (t *textbook) crossReference(all *domains, drop dropper) (alive bool) {
	for _, unit := range t.units {
		for digit := 1; digit <= t.size; digit++ {
			places := slices.DeleteFunc(slices.Clone(unit), func(c puzzle.Cell) bool { return !slices.Contains(all[c], digit) })
			switch len(places) {
			case 0:
				return false
			case 1:
				drop(places[0], func(d int) bool { return d != digit })
			}
		}
	}
	return true
}
