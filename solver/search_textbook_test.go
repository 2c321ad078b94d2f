package solver_test

import (
	"slices"
	"strings"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// textbook is the search as a student would write it from docs/solver.md. It
// shares no code with the real one, keeps nothing between calls, and works out
// the candidates afresh whenever it needs them.
type textbook struct {
	cellOrder, digitOrder, pruning string
	*plainRules
	grid   puzzle.Grid
	limit  int64
	visit  func(solver.Call)
	result solver.Result
}

type domains [puzzle.MaxCells][]int

// textbookSearch gives up at the start of call number limit. It knows a recipe only by its name.
func textbookSearch(p *puzzle.Puzzle, s solver.Strategy, limit int64, visit func(solver.Call)) solver.Result {
	t := &textbook{plainRules: plainRulesOf(p), grid: p.Givens(), limit: limit, visit: visit}
	parts := strings.Split(s.Recipe().String(), "/")
	t.cellOrder, t.digitOrder, t.pruning = parts[0], parts[1], parts[2]
	if t.clashes(&t.grid) {
		return solver.Result{}
	}
	t.call(0, true)
	return t.result
}

func (t *textbook) call(depth int, legal bool) (stop bool) {
	t.result.Calls++
	t.result.MaxDepth = max(t.result.MaxDepth, depth)
	call := solver.Call{Number: t.result.Calls, Backtracks: t.result.Backtracks, Depth: depth, Board: t.grid}
	var digits []int
	if all, alive := t.candidates(); legal && alive {
		call.Cell, call.Full = t.choose(&all)
		if !call.Full {
			digits = t.order(&all, call.Cell)
		}
	}
	call.Candidates = puzzle.DigitsOf(digits...)
	if t.visit != nil {
		t.visit(call)
	}
	if call.Full {
		t.result.Solved, t.result.Solution = true, t.grid
	}
	if call.Full || t.result.Calls == t.limit {
		return true
	}
	for _, d := range digits {
		t.result.Tries++
		legal := t.fits(&t.grid, call.Cell, d)
		t.grid[call.Cell] = uint8(d)
		if _, alive := t.candidates(); alive && t.call(depth+1, legal) {
			return true
		}
		t.grid[call.Cell] = 0
	}
	t.result.Backtracks++
	return false
}

func (t *textbook) choose(all *domains) (best puzzle.Cell, full bool) {
	var lowest []int
	for _, c := range t.cells {
		if t.grid[c] != 0 {
			continue
		}
		if rank := t.rank(all, c); lowest == nil || slices.Compare(rank, lowest) < 0 {
			best, lowest = c, rank
		}
	}
	return best, lowest == nil
}

func (t *textbook) rank(all *domains, c puzzle.Cell) []int {
	switch t.cellOrder {
	case "reading":
		return []int{0}
	case "unused":
		return []int{len(t.legal(c, false))}
	case "fewest":
		return []int{len(all[c])}
	}
	links := 0
	for _, peer := range t.peers[c] {
		if t.grid[peer] == 0 {
			links++
			if t.cellOrder == "degree" && t.links[c][peer] != 0 {
				links++
			}
		}
	}
	return []int{len(all[c]), -links}
}

func (t *textbook) order(all *domains, c puzzle.Cell) []int {
	cost := map[int]int{}
	for _, d := range all[c] {
		switch t.digitOrder {
		case "descending":
			cost[d] = -d
		case "lcv":
			cost[d] = t.rulesOut(all, c, d)
		}
	}
	return slices.SortedStableFunc(slices.Values(all[c]), func(a, b int) int { return cost[a] - cost[b] })
}

func (t *textbook) rulesOut(all *domains, c puzzle.Cell, d int) (count int) {
	for _, peer := range t.peers[c] {
		for _, other := range all[peer] {
			if t.grid[peer] == 0 && (other == d || !t.allows(c, peer, d, other)) {
				count++
			}
		}
	}
	return count
}

func (t *textbook) unused(c puzzle.Cell, d int) bool {
	for _, peer := range t.peers[c] {
		if int(t.grid[peer]) == d {
			return false
		}
	}
	return true
}

func (t *textbook) legal(c puzzle.Cell, withLinks bool) []int {
	var digits []int
	for d := 1; d <= t.size; d++ {
		if t.unused(c, d) && (!withLinks || t.fits(&t.grid, c, d)) {
			digits = append(digits, d)
		}
	}
	return digits
}

func (t *textbook) candidates() (all domains, alive bool) {
	for _, c := range t.cells {
		switch {
		case t.grid[c] != 0:
			all[c] = []int{int(t.grid[c])}
		case t.pruning == "none":
			all[c] = []int{1, 2, 3, 4, 5, 6, 7, 8, 9}[:t.size]
		default:
			all[c] = t.legal(c, true)
		}
	}
	if t.pruning == "none" || t.pruning == "legal" {
		return all, true
	}
	for changed := true; changed; {
		changed = false
		drop := func(c puzzle.Cell, doomed func(d int) bool) {
			kept := slices.DeleteFunc(all[c], doomed)
			changed = changed || len(kept) < len(all[c])
			all[c] = kept
		}
		if t.pruning != "forward" {
			t.bound(&all, drop)
		}
		if t.pruning != "forward" && t.pruning != "bounds" {
			t.spread(&all, drop)
		}
		if t.pruning == "alldiff" && !changed {
			t.allDifferent(&all, drop)
		}
		if t.pruning == "full" && !t.crossReference(&all, drop) {
			return all, false
		}
	}
	return all, !slices.ContainsFunc(t.cells, func(c puzzle.Cell) bool { return len(all[c]) == 0 })
}

type dropper func(c puzzle.Cell, doomed func(d int) bool)

func (t *textbook) bound(all *domains, drop dropper) {
	for _, c := range t.cells {
		for _, peer := range t.peers[c] {
			if t.links[c][peer] != 0 {
				drop(c, func(d int) bool {
					return !slices.ContainsFunc(all[peer], func(other int) bool { return t.allows(c, peer, d, other) })
				})
			}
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

func (t *textbook) allDifferent(all *domains, drop dropper) {
	for _, unit := range t.units {
		for _, c := range unit {
			others := slices.DeleteFunc(slices.Clone(unit), func(other puzzle.Cell) bool { return other == c })
			slices.SortFunc(others, func(a, b puzzle.Cell) int { return len(all[a]) - len(all[b]) })
			drop(c, func(d int) bool { return !canFill(all, others, []int{d}) })
		}
	}
}

// canFill reports whether the cells can take different digits, none of them used.
func canFill(all *domains, cells []puzzle.Cell, used []int) bool {
	return len(cells) == 0 || slices.ContainsFunc(all[cells[0]], func(d int) bool {
		return !slices.Contains(used, d) && canFill(all, cells[1:], append(used, d))
	})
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
