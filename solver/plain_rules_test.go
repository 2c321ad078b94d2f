package solver_test

import (
	"math"
	"slices"
	"strings"

	"futoshiki/solver/puzzle"
)

// plainRules is a puzzle as the oracles see it. It is worked out from the
// one-line form alone, so it shares nothing with package puzzle's rules.
type plainRules struct {
	size   int
	givens puzzle.Grid
	cells  []puzzle.Cell
	units  [][]puzzle.Cell
	peers  [puzzle.MaxCells][]puzzle.Cell
	// links holds each link from both ends, as one of < > ~, or ! for no bar.
	links [puzzle.MaxCells][puzzle.MaxCells]byte
}

func plainRulesOf(p *puzzle.Puzzle) *plainRules {
	kind, line, named := strings.Cut(p.String(), ":")
	if !named {
		line = kind
	}
	digits := strings.Map(func(c rune) rune {
		if strings.ContainsRune("-<>~", c) {
			return -1
		}
		return c
	}, line)
	n := int(math.Sqrt(float64(len(digits))))
	r, isSudoku := &plainRules{size: n}, n > 1 && digits == line
	for i, digit := range digits {
		c := puzzle.Cell(i/n*9 + i%n)
		r.cells, r.givens[c] = append(r.cells, c), uint8(digit-'0')
		start := i / n * (3*n - 1)
		if !isSudoku && i%n < n-1 {
			r.link(c, c+1, line[start+2*(i%n)+1], kind)
		}
		if !isSudoku && i/n < n-1 {
			r.link(c, c+9, line[start+2*n-1+i%n], kind)
		}
	}
	r.group(func(row, _ int) int { return row })
	r.group(func(_, col int) int { return col })
	if isSudoku || kind == "greater-than" {
		height := map[int]int{4: 2, 6: 2, 8: 2, 9: 3}[n]
		r.group(func(row, col int) int { return row/height*height + col/(n/height) })
	}
	return r
}

func (r *plainRules) link(a, b puzzle.Cell, symbol byte, kind string) {
	switch {
	case symbol == '<':
		r.links[a][b], r.links[b][a] = '<', '>'
	case symbol == '>':
		r.links[a][b], r.links[b][a] = '>', '<'
	case symbol == '~':
		r.links[a][b], r.links[b][a] = '~', '~'
	case kind == "adjacent":
		r.links[a][b], r.links[b][a] = '!', '!'
	}
}

// group makes a unit of the cells that have the same number.
func (r *plainRules) group(number func(row, col int) int) {
	units := make([][]puzzle.Cell, r.size)
	for _, c := range r.cells {
		unit := &units[number(int(c)/9, int(c)%9)]
		for _, peer := range *unit {
			if !slices.Contains(r.peers[c], peer) {
				r.peers[c], r.peers[peer] = append(r.peers[c], peer), append(r.peers[peer], c)
			}
		}
		*unit = append(*unit, c)
	}
	r.units = append(r.units, units...)
}

// allows reports whether any link between a and b lets them hold x and y.
func (r *plainRules) allows(a, b puzzle.Cell, x, y int) bool {
	switch r.links[a][b] {
	case '<':
		return x < y
	case '>':
		return x > y
	case '~':
		return (x-y)*(x-y) == 1
	case '!':
		return (x-y)*(x-y) != 1
	}
	return true
}

// fits reports whether a digit in c agrees with all the other filled cells.
func (r *plainRules) fits(grid *puzzle.Grid, c puzzle.Cell, d int) bool {
	for _, peer := range r.peers[c] {
		if held := int(grid[peer]); held == d || held != 0 && !r.allows(c, peer, d, held) {
			return false
		}
	}
	return true
}

// clashes reports whether two filled cells break a rule.
func (r *plainRules) clashes(grid *puzzle.Grid) bool {
	return slices.ContainsFunc(r.cells, func(c puzzle.Cell) bool { return grid[c] != 0 && !r.fits(grid, c, int(grid[c])) })
}
