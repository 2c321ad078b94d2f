package trace_test

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"futoshiki/solver/puzzle"
)

// style is how a student has written a solver. Its zero value is plain backtracking.
type style struct {
	cells  string // "fewest", "random ties", "random" or "columns"
	digits string // "descending" or "random"
	prunes string // "forward", "ac3", "hidden singles", "signs at the end" or "all at the end"
	prints string // "refused", "every digit", "guesses", "open guesses", "undo", "banners" or "givens"
}

// student is a solver as a course would have it written, perhaps with a bug. It asks
// the puzzle only for its clues. Cells are row*n+column, and digit d is bit d of a domain.
type student struct {
	style
	bug    string
	random *rand.Rand

	n       int
	shape   puzzle.Shape
	link    [81][81]byte
	given   [81]int
	grid    [81]int
	domains [81]uint
	log     []string
	limit   int
}

// logBy runs a student's solver, and stops it at so many lines.
func logBy(how style, bug string, p *puzzle.Puzzle, random *rand.Rand, limit int) (log string, whole bool) {
	s := &student{style: how, bug: bug, random: random, n: p.Size(), shape: p.Shape(), limit: limit}
	s.readClues(p)
	if s.prints == "banners" {
		s.log = append(s.log, "Solver 1.0", p.String(), "size: 5")
	}
	for c := range s.n * s.n {
		s.domains[c] = 1<<(s.n+1) - 2
		if bug == "leaves the top digit out of its domains" {
			s.domains[c] &^= 1 << s.n
		}
		if s.given[c] != 0 && s.prints == "givens" {
			s.print(c, s.given[c])
		}
	}
	s.grid = s.given
	s.propagate()
	s.solve()
	if s.prints == "banners" {
		s.log = append(s.log, "Solved in 12 calls!", fmt.Sprint(s.grid[:s.n]), "calls: 12")
	}
	return strings.Join(s.log, "\n"), len(s.log) < limit
}

func (s *student) readClues(p *puzzle.Puzzle) {
	index := func(c puzzle.Cell) int {
		if s.bug == "reads the board by columns" {
			return c.Col()*s.n + c.Row()
		}
		return c.Row()*s.n + c.Col()
	}
	for _, c := range p.Cells() {
		s.given[index(c)] = p.Given(c)
	}
	for _, link := range p.Links() {
		a, b, direction := index(link.A), index(link.B), "horizontal"
		if link.A.Col() == link.B.Col() {
			direction = "vertical"
		}
		ends := map[puzzle.Relation]string{puzzle.Less: "<>", puzzle.Bar: "~~", puzzle.NoBar: "--"}[link.Relation]
		if s.bug == "checks only the bars that are there" && link.Relation == puzzle.NoBar {
			continue
		}
		switch s.bug {
		case "ignores " + direction + " signs", "ignores all signs":
		case "reverses " + direction + " signs", "reverses all signs":
			s.link[a][b], s.link[b][a] = ends[1], ends[0]
		case "checks signs only left and up":
			s.link[a][b], s.link[b][a] = ends[0], ends[1]
			s.link[min(a, b)][max(a, b)] = 0
		default:
			s.link[a][b], s.link[b][a] = ends[0], ends[1]
		}
	}
}

func (s *student) arePeers(a, b int) bool {
	sameBox := s.shape.BoxRows > 0 && a/s.n/s.shape.BoxRows == b/s.n/s.shape.BoxRows && a%s.n/s.shape.BoxCols == b%s.n/s.shape.BoxCols
	if a == b || s.bug == "does not check the last row" && b/s.n == s.n-1 {
		return false
	}
	return a/s.n == b/s.n && s.bug != "does not check rows" || a%s.n == b%s.n && s.bug != "does not check columns" ||
		sameBox && s.bug != "does not check boxes"
}

// fits reports whether x may stand in a while y stands in b.
func (s *student) fits(a, x, b, y int, signs bool) bool {
	switch link := s.link[a][b]; {
	case x == y && s.arePeers(a, b):
		return false
	case !signs || link == 0:
		return true
	case link == '<':
		return x < y && (s.bug != "wants a gap across a sign" || x < y-1)
	case link == '>':
		return x > y && (s.bug != "wants a gap across a sign" || x > y+1)
	default:
		return (x == y+1 || y == x+1) == (link == '~')
	}
}

func (s *student) isLegal(c, digit int, signs bool) bool {
	for other, held := range s.grid[:s.n*s.n] {
		if other != c && held != 0 && !s.fits(c, digit, other, held, signs) {
			return false
		}
	}
	return true
}

func (s *student) keepsDomains() bool {
	return s.prunes != "" && !strings.HasSuffix(s.prunes, "at the end")
}

func (s *student) candidates(c int) (digits []int) {
	for digit := 1; digit <= s.n; digit++ {
		if s.domains[c]>>digit&1 == 1 && (s.keepsDomains() || s.prunes == "all at the end" || s.isLegal(c, digit, s.prunes == "")) {
			digits = append(digits, digit)
		}
	}
	return digits
}

func (s *student) empty() (cells []int) {
	for c, digit := range s.grid[:s.n*s.n] {
		if digit == 0 {
			cells = append(cells, c)
		}
	}
	return cells
}

// propagate prunes the domains, and reports whether each still has a digit.
func (s *student) propagate() bool {
	for before := ([81]uint{}); s.keepsDomains() && before != s.domains; {
		before = s.domains
		for _, c := range s.empty() {
			for _, digit := range s.candidates(c) {
				if !s.isLegal(c, digit, true) || s.prunes != "forward" && !s.hasSupport(c, digit) {
					s.domains[c] &^= 1 << digit
				} else if s.prunes == "hidden singles" && s.isOnlyPlace(c, digit) {
					s.domains[c] &= 1 << digit
				}
			}
			if s.domains[c] == 0 {
				return false
			}
		}
	}
	return true
}

func (s *student) hasSupport(c, digit int) bool {
	for other, domain := range s.domains[:s.n*s.n] {
		supported := s.grid[other] != 0 || s.link[c][other] == 0 && bits.OnesCount(domain) > 1
		for y := 1; y <= s.n && !supported; y++ {
			supported = domain>>y&1 == 1 && s.fits(c, digit, other, y, true)
		}
		if !supported {
			return false
		}
	}
	return true
}

func (s *student) isOnlyPlace(c, digit int) bool {
	for other := c - c%s.n; other/s.n == c/s.n; other++ {
		if other != c && (s.grid[other] == digit || s.grid[other] == 0 && s.domains[other]>>digit&1 == 1) {
			return false
		}
	}
	return true
}

func (s *student) choose(empty []int) int {
	if strings.HasPrefix(s.cells, "random") {
		s.random.Shuffle(len(empty), func(i, j int) { empty[i], empty[j] = empty[j], empty[i] })
	}
	switch s.cells {
	case "fewest", "random ties":
		return slices.MinFunc(empty, func(a, b int) int { return len(s.candidates(a)) - len(s.candidates(b)) })
	case "columns":
		return slices.MinFunc(empty, func(a, b int) int { return a%s.n - b%s.n })
	}
	return empty[0]
}

func (s *student) order(c int) []int {
	digits := s.candidates(c)
	if s.prints == "every digit" {
		digits = []int{1, 2, 3, 4, 5, 6, 7, 8, 9}[:s.n]
	}
	switch s.digits {
	case "descending":
		slices.Reverse(digits)
	case "random":
		s.random.Shuffle(len(digits), func(i, j int) { digits[i], digits[j] = digits[j], digits[i] })
	}
	switch s.bug {
	case "stops a digit short":
		return slices.DeleteFunc(digits, func(digit int) bool { return digit == s.n })
	case "removes from the list that it loops over":
		return slices.DeleteFunc(slices.Clone(digits), func(digit int) bool { return slices.Index(digits, digit)%2 == 1 })
	}
	return digits
}

func (s *student) print(c, digit int) {
	row, col := c/s.n, c%s.n
	if s.bug == "prints the column first" {
		row, col = col, row
	}
	if s.prints == "banners" {
		s.log = append(s.log, fmt.Sprintf("%c%d=%d", 'A'+row, col+1, digit))
	} else {
		s.log = append(s.log, fmt.Sprint(row, col, digit))
	}
}

func (s *student) solve() bool {
	empty := s.empty()
	if len(empty) == 0 {
		isWrong := func(c int) bool { return !s.isLegal(c, s.grid[c], true) }
		for c := range s.n * s.n {
			if strings.HasSuffix(s.prunes, "at the end") && isWrong(c) {
				return false
			}
		}
		return true
	}
	c := s.choose(empty)
	digits := s.order(c)
	for i, digit := range digits {
		if len(s.log) >= s.limit {
			return true
		}
		saved, isCandidate := s.domains, slices.Contains(s.candidates(c), digit)
		isCandidate = isCandidate || s.bug == "does not undo, and trusts its list"
		if isCandidate {
			s.grid[c] = digit
		}
		alive := isCandidate && s.propagate()
		isPrinted, isSpecial := map[string]bool{
			"refused": true, "every digit": true, "guesses": len(digits) > 1, "open guesses": i < len(digits)-1,
		}[s.prints]
		if isPrinted || !isSpecial && alive {
			s.print(c, digit)
		}
		if alive && s.solve() {
			return true
		}
		if alive && s.prints == "undo" {
			s.print(c, 0)
		}
		if !strings.HasPrefix(s.bug, "does not undo") {
			s.grid[c] = 0
		}
		if s.bug != "does not restore domains" && (alive || s.bug != "does not restore domains after a refusal") {
			s.domains = saved
		}
		if alive && s.bug == "returns when the first digit fails" || s.bug == "returns inside its loop" {
			return false
		}
	}
	return false
}
