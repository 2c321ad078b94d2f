package hint_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

var (
	loneDigit = regexp.MustCompile(`\b[1-9]\b`)
	lineName  = regexp.MustCompile(`^(?:[Rr]ow ([A-I])|[Cc]olumn ([1-9]))$`)
)

// reader checks sentences by their English alone, against the digits that each cell may hold.
type reader struct {
	p       *puzzle.Puzzle
	cand    puzzle.Candidates
	checked map[string]int
}

func digitsNamed(text string) (set puzzle.Digits) {
	for _, d := range loneDigit.FindAllString(text, -1) {
		set = set.With(int(d[0] - '0'))
	}
	return set
}

func cellsNamed(text string) (cells []puzzle.Cell) {
	for _, name := range cellName.FindAllString(text, -1) {
		cells = append(cells, must(puzzle.ParseCell(name)))
	}
	return cells
}

func (r reader) within(cells string, set puzzle.Digits) bool {
	return !slices.ContainsFunc(cellsNamed(cells), func(c puzzle.Cell) bool { return r.cand[c]&^set != 0 })
}

// line returns the cells of a row or a column, and none for a box.
func (r reader) line(name string) []puzzle.Cell {
	m := lineName.FindStringSubmatch(name)
	return slices.DeleteFunc(r.p.Cells(), func(c puzzle.Cell) bool { return m == nil || c.String()[:1] != m[1] && c.String()[1:] != m[2] })
}

func (r reader) relation(pair string) puzzle.Relation {
	return r.p.Relation(cellsNamed(pair)[0], cellsNamed(pair)[1])
}

func claim(pattern string) *regexp.Regexp {
	return regexp.MustCompile(strings.NewReplacer("CELLS", `([A-I]\d(?:(?:,| and| or) [A-I]\d)*)`, "DIGITS", `(\d(?:(?:,| and| or) \d)*)`).Replace(pattern))
}

var claims = map[*regexp.Regexp]func(r reader, m []string) bool{
	claim(`^(?:So )?CELLS (?:is|can only be|can hold nothing but) DIGITS(?:$|, so)`): func(r reader, m []string) bool { return r.within(m[1], digitsNamed(m[2])) },
	claim(`^(?:So |We saw that )?CELLS cannot (?:be|take) DIGITS`):                   func(r reader, m []string) bool { return r.within(m[1], ^digitsNamed(m[2])) },
	claim(`rules out DIGITS for CELLS`):                                              func(r reader, m []string) bool { return r.within(m[2], ^digitsNamed(m[1])) },
	claim(`CELLS (?:is (?:larger than ..,? so it is )?)?at least (\d)$`): func(r reader, m []string) bool {
		return r.within(m[1], puzzle.AllDigits.Above(int(m[2][0]-'1')))
	},
	claim(`CELLS (?:is (?:smaller than ..,? so it is )?)?at most (\d)$`): func(r reader, m []string) bool {
		return r.within(m[1], puzzle.UpTo(int(m[2][0]-'0')))
	},
	claim(`^(.. (?:is|must be) larger than [A-I]\d)`):  func(r reader, m []string) bool { return r.relation(m[1]) == puzzle.Greater },
	claim(`^(.. (?:is|must be) smaller than [A-I]\d)`): func(r reader, m []string) bool { return r.relation(m[1]) == puzzle.Less },
	claim(`([A-I]\d < [A-I]\d)`):                       func(r reader, m []string) bool { return r.relation(m[1]) == puzzle.Less },
	claim(`([A-I]\d > [A-I]\d)`):                       func(r reader, m []string) bool { return r.relation(m[1]) == puzzle.Greater },
	claim(`^(A|No) bar joins CELLS`):                   func(r reader, m []string) bool { return (r.relation(m[2]) == puzzle.Bar) == (m[1] == "A") },
	claim(`CELLS would have to be DIGITS, which it cannot be`): func(r reader, m []string) bool {
		return r.within(m[1], ^digitsNamed(m[2]))
	},
	claim(`^In (\w+ \w), (\d) fits only in CELLS`): func(r reader, m []string) bool {
		return !slices.ContainsFunc(r.line(m[1]), func(c puzzle.Cell) bool {
			return r.cand[c]&digitsNamed(m[2]) != 0 && !slices.Contains(cellsNamed(m[3]), c)
		})
	},
	claim(`^(\w+ \w) already has DIGITS`): func(r reader, m []string) bool {
		missing := digitsNamed(m[2])
		for _, c := range r.line(m[1]) {
			if r.cand[c].Len() == 1 {
				missing &^= r.cand[c]
			}
		}
		return missing == 0
	},
}

// read checks an argument and, to that depth, its reasons. A supposition's lines are false on purpose.
func (r reader) read(t *testing.T, a *argument.Argument, depth int) {
	if a == nil || depth < 0 || a.Lines[0].Number > 0 {
		return
	}
	for _, line := range a.Lines {
		for sentence := range strings.SplitSeq(strings.TrimSuffix(line.String(), "."), ". ") {
			for pattern, holds := range claims {
				if m := pattern.FindStringSubmatch(sentence); m != nil && !holds(r, m) {
					t.Fatalf("%v: %q is false, in %q", r.p, sentence, a.Lines)
				} else if m != nil {
					r.checked[pattern.String()]++
				}
			}
		}
		r.read(t, line.Reason, depth-1)
	}
}

func TestEveryFactIsTrueOfTheBoard(t *testing.T) {
	checked := map[string]int{}
	for _, technique := range hint.Techniques() {
		boards := puzzletest.Using(technique)
		for _, p := range boards[:min(1, len(boards))] {
			solved := reader{p: p, checked: checked}
			for c, d := range must(solver.Solve(t.Context(), p)) {
				solved.cand[c] = puzzle.DigitsOf(int(d))
			}
			for steps, err := range hint.Hints(t.Context(), p) {
				if err != nil {
					t.Fatal(err)
				}
				solved.read(t, hint.Stages(steps)[2], 1)
				for _, step := range steps {
					for _, s := range append([]hint.Step{step}, step.Links...) {
						after := reader{p, s.Before, checked}
						for _, gone := range s.Remove {
							after.cand[gone.Cell] = after.cand[gone.Cell].Without(gone.Digit)
						}
						for _, placed := range s.Place {
							after.cand[placed.Cell] = puzzle.DigitsOf(placed.Digit)
						}
						after.read(t, s.Argument, 0)
					}
				}
			}
		}
	}
	if len(checked) != len(claims) {
		t.Errorf("only these sentences were met: %v", checked)
	}
}
