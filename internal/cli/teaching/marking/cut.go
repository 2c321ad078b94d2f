package marking

import "slices"

// cutBoards parts rows that stand together into boards. It finds the solutions
// first, so that a board with rows lost or added takes none of its neighbour's.
func (a *Assignment) cutBoards(rows []row) (answers []answer) {
	if len(rows) == 0 {
		return nil
	}
	// With one puzzle, rows that come out even are cut so: a solution across two guesses is luck.
	if n := a.tasks[0].Size(); len(a.tasks) == 1 && len(rows)%n == 0 && haveWidth(rows, n) {
		return cutDamaged(rows)
	}
	rest := 0 // the first row that is in no answer yet
	for _, start := range a.findSolutions(rows) {
		n := len(rows[start].cells)
		answers = append(answers, cutDamaged(rows[rest:start])...)
		answers = append(answers, boardOf(rows[start:start+n], n))
		rest = start + n
	}
	return append(answers, cutDamaged(rows[rest:])...)
}

// findSolutions returns the rows where solutions start. The end of one board and
// the start of the next may make a solution by chance, so of all the ways to
// cut the rows into squares it takes the one that is worth most.
func (a *Assignment) findSolutions(rows []row) (starts []int) {
	const wrongSquare, solution = 1, 3
	worth := make([]int, len(rows))  // of the square that starts at each row
	best := make([]int, len(rows)+1) // for the rows from each one on
	for i, r := range slices.Backward(rows) {
		best[i] = best[i+1]
		n := len(r.cells)
		if n == 0 || i+n > len(rows) || !haveWidth(rows[i:i+n], n) {
			continue
		}
		worth[i] = wrongSquare
		if a.solvedBy(new(boardOf(rows[i:i+n], n))) >= 0 {
			worth[i] = solution
		}
		best[i] = max(best[i], worth[i]+best[i+n])
	}
	for i := 0; i < len(rows); {
		if best[i] == best[i+1] {
			i++
			continue
		}
		if worth[i] == solution {
			starts = append(starts, i)
		}
		i += len(rows[i].cells)
	}
	return starts
}

func haveWidth(rows []row, n int) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != n })
}

// cutDamaged parts rows that hold no solution into boards, by their width.
func cutDamaged(rows []row) (answers []answer) {
	for len(rows) > 0 {
		n := commonWidth(rows)
		height := n
		if len(rows) <= n+1 { // one row over is no board of its own
			height = len(rows)
		}
		answers, rows = append(answers, boardOf(rows[:height], n)), rows[height:]
	}
	return answers
}

// commonWidth is the size of the board that the rows start with. One bad row does not change it.
func commonWidth(rows []row) int {
	width := func(i int) int { return len(rows[min(i, len(rows)-1)].cells) }
	if width(0) != width(1) && width(1) == width(2) || width(0) == 0 {
		return max(width(1), 1)
	}
	return width(0)
}
