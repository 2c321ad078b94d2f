package marking

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"futoshiki/levels"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func TestEchoesAndLogsCostNoAnswer(t *testing.T) {
	assignment, solved := set(t, hint.Easy, slices.Repeat([]int{4, 5, 6, 7}, 25)...)
	for _, s := range styles {
		var echoed, logged strings.Builder
		for i, p := range solved {
			echo := fmt.Sprintf("Board %d:\n%sSolution:\n%scalls: 92\n\n", i+1, s.write(assignment.tasks[i].Puzzle), s.write(p))
			echoed.WriteString(echo)
			logged.WriteString(echo + strings.Repeat("0.0132\n\n", 3))
		}
		if got := mark(t, assignment, echoed.String()); got.Right != 100 || len(got.Faults) > 0 {
			t.Errorf("%s with echoes: %.300v", s.name, fmt.Sprint(got))
		}
		if got := mark(t, assignment, logged.String()); got.Right != 100 {
			t.Errorf("%s with times: %.300v", s.name, fmt.Sprint(got))
		}
	}
}

// squares returns the twelve Latin squares of size 3, as rows.
func squares() (all []string) {
	for _, row := range []string{"123", "132", "213", "231", "312", "321"} {
		once, twice := row[1:]+row[:1], row[2:]+row[:2]
		all = append(all, row+"\n"+once+"\n"+twice+"\n", row+"\n"+twice+"\n"+once+"\n")
	}
	return all
}

func smallSet(t *testing.T) (exercises []Exercise) {
	t.Helper()
	for seed := range uint64(20) {
		p, err := levels.Request{Spec: levels.Spec{Size: 3, Level: hint.Trivial}}.Generate(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		exercises = append(exercises, exercise(t, p))
	}
	return exercises
}

func TestGuessesGainNothing(t *testing.T) {
	exercises := smallSet(t)
	for _, between := range []string{"", "\n"} {
		for _, times := range []int{3, 20, 2000} {
			if got := mark(t, NewAssignment(exercises), strings.Repeat(strings.Join(squares(), between)+between, times)); got.Right > 3 {
				t.Errorf("the twelve squares, %d times over, get %d of 20", times, got.Right)
			}
		}
		for _, e := range exercises {
			all, _ := e.MarkOutput(strings.Join(squares(), between))
			if last, _ := e.MarkOutput(squares()[11]); all != last {
				t.Errorf("%v: all the squares get %q, but the last alone %q", e.Puzzle, all, last)
			}
		}
	}
}

func TestASecondRunInTheFileIsNoGuess(t *testing.T) {
	assignment, solved := set(t, hint.Easy, 5, 5, 5, 5, 5)
	if got := mark(t, assignment, strings.Repeat(styles[0].file(solved, -1, ""), 2)); got.Right != 5 {
		t.Errorf("%+v", got)
	}
}

func TestTheLastWholeBoardIsAProgramsAnswer(t *testing.T) {
	assignment, solved := set(t, hint.Easy, 4, 4, 4, 5, 6, 9)
	more := []style{
		{"a labelled line", "", func(p *puzzle.Puzzle) string { return fmt.Sprintf("Solved board: %v\n", p) }},
		{"labelled rows", "", func(p *puzzle.Puzzle) string {
			return "Row A: " + strings.TrimSuffix(as(format.Digits, "\n", "\nrow 2: ")(p), "row 2: ")
		}},
		{"coloured rows", "", as(format.Digits, " ", " \x1b[1;32m")},
		{"boxed rows", "", as(format.Digits, " ", " │ ", "\n", " │\n├───┼───┤\n")},
		{"a labelled list", "", func(p *puzzle.Puzzle) string {
			return "Solution: [[" + strings.TrimSuffix(as(format.Digits, " ", ", ", "\n", "], [")(p), ", [") + "]\n"
		}},
	}
	for i, e := range assignment.tasks {
		wrong := solved[i].WithGiven(puzzle.At(1, 1), solved[i].Given(puzzle.At(1, 0)))
		for _, s := range slices.Concat(styles, more) {
			echo, right := "=== Solver 2.0, by 20231234 ===\n"+s.write(e.Puzzle), "Solution:\n"+s.write(solved[i])
			for _, output := range []string{right, echo + right + "calls: 1234\nNone\n", s.write(wrong) + right + echo, right + "1234\n"} {
				if fault, answered := e.MarkOutput(output); fault != "" || !answered {
					t.Errorf("%s: %q for\n%s", s.name, fault, output)
				}
			}
			if fault, answered := e.MarkOutput(right + "Or else:\n" + s.write(wrong)); fault == "" || !answered {
				t.Errorf("%s: a wrong last board gets %q, %v", s.name, fault, answered)
			}
			if fault, answered := e.MarkOutput(echo); fault == "" || answered {
				t.Errorf("%s: an echo gets %q, %v", s.name, fault, answered)
			}
		}
	}
}

// An operation marks a file of nearly the largest size. Compare the bytes allocated, and the times with each other.
func BenchmarkFlood(b *testing.B) {
	assignment, _ := set(b, hint.Easy, slices.Repeat([]int{5}, 200)...)
	for name, line := range map[string]string{"ones": "1\n", "log": "trying 3 at row 1, column 2, depth 14\n", "rows": "1 2 3 4 5\n"} {
		text := strings.Repeat(line, 7_900_000/len(line))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if got := mark(b, assignment, text); got.Right != 0 {
					b.Fatal(got.Right)
				}
			}
		})
	}
}
