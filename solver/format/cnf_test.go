package format_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// satisfy returns CaDiCaL's model as a board, and the clause that forbids it.
func satisfy(t *testing.T, cnf string, n int) (grid puzzle.Grid, forbid string, found bool) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "cadical", "-q", "--strict")
	command.Stdin = strings.NewReader(cnf)
	out, err := command.Output() // it exits with 10 or 20
	if !strings.Contains(string(out), "SATISFIABLE") {
		t.Fatalf("cadical said %q: %v", out, err)
	}
	for word := range strings.FieldsSeq(string(out)) {
		if v, err := strconv.Atoi(word); err == nil && v > 0 {
			grid[puzzle.At((v-1)/n/n, (v-1)/n%n)] = uint8((v-1)%n + 1)
			forbid += "-" + word + " "
		}
	}
	return grid, forbid + "0\n", !strings.Contains(string(out), "UNSAT")
}

func withClause(cnf, clause string) string {
	_, header, _ := strings.Cut(cnf, "p cnf ")
	header, _, _ = strings.Cut(header, "\n")
	variables, count, _ := strings.Cut(header, " ")
	clauses, _ := strconv.Atoi(count)
	return strings.Replace(cnf, "p cnf "+header, "p cnf "+variables+" "+strconv.Itoa(clauses+1), 1) + clause
}

func TestCNFHasJustThePuzzlesSolutions(t *testing.T) {
	if _, err := exec.LookPath("cadical"); err != nil {
		t.Skip("cadical is not installed")
	}
	const limit = 3
	random, seen := rand.New(rand.NewPCG(28, 5)), map[int]bool{}
	for _, kind := range puzzle.Kinds() {
		for _, n := range kind.Sizes() {
			for _, planted := range []bool{true, false} {
				p := puzzletest.Recipe{Kind: kind, Size: n, Givens: random.IntN(n*n/2 + 1), Signs: 2 * n, Planted: planted}.Make(random)
				cnf, models := writeAll(format.CNF, p), 0
				for ; models < limit; models++ {
					grid, forbid, found := satisfy(t, cnf, n)
					if !found {
						break
					} else if !p.SolvedBy(grid) {
						t.Fatalf("%v: the model %v is no solution", p, grid)
					}
					cnf = withClause(cnf, forbid)
				}
				if count, err := solver.Count(t.Context(), p, limit); err != nil || count != models {
					t.Errorf("%v has %d models and %d solutions: %v", p, models, count, err)
				}
				seen[models] = true
			}
		}
	}
	if !seen[0] || !seen[1] || !seen[limit] {
		t.Errorf("the boards had only these counts: %v", seen)
	}
}

func TestCNFHoldsOnePuzzleAndReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(28, 6))
	for _, kind := range puzzle.Kinds() {
		for _, n := range kind.Sizes() {
			p := puzzletest.Recipe{Kind: kind, Size: n, Givens: n / 2, Signs: n}.Make(random)
			if got := readAll(writeAll(format.CNF, p), format.Options{}); !slices.Equal(got, []string{p.String()}) {
				t.Errorf("%v came back as %v", p, got)
			}
			writer, _ := format.NewWriter(io.Discard, format.CNF)
			if first, second := writer.Write(p), writer.Write(p); first != nil || !errors.Is(second, format.ErrCannotHold) {
				t.Errorf("got %v and %v", first, second)
			}
		}
	}
}
