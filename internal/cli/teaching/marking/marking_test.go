package marking

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"futoshiki/internal/plaintext"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// set returns an assignment of puzzles of those sizes, and their solutions.
func set(tb testing.TB, level hint.Level, sizes ...int) (*Assignment, []*puzzle.Puzzle) {
	tb.Helper()
	var exercises []Exercise
	var solved []*puzzle.Puzzle
	for i, size := range sizes {
		all := levels.Embedded(levels.Spec{Size: size, Level: level})
		p := all[i%len(all)]
		e := exercise(tb, p)
		exercises, solved = append(exercises, e), append(solved, p.WithGivens(e.Solution))
	}
	return NewAssignment(exercises), solved
}

func exercise(tb testing.TB, p *puzzle.Puzzle) Exercise {
	tb.Helper()
	report, err := solver.Check(tb.Context(), p)
	if err != nil {
		tb.Fatal(err)
	}
	return Exercise{p, report}
}

func mark(tb testing.TB, a *Assignment, text string) Result {
	tb.Helper()
	result, err := a.Mark(strings.NewReader(text))
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

func written(p *puzzle.Puzzle, to format.Format) string {
	var text strings.Builder
	for _, sign := range p.Signs() {
		if to == format.Digits { // a student's rows have no signs, even if they are unfinished
			p = p.WithoutSign(sign)
		}
	}
	writer, _ := format.NewWriter(&text, to)
	_ = writer.Write(p)
	return strings.TrimPrefix(text.String(), "# futoshiki\n")
}

// A style is a way to write an answer, and what stands before each.
type style struct {
	name, before string
	write        func(*puzzle.Puzzle) string
}

// file writes the answers, with some other text instead of the one at that index.
func (s style) file(solved []*puzzle.Puzzle, at int, instead string) string {
	var text strings.Builder
	for i, p := range solved {
		if i != at {
			text.WriteString(s.before + s.write(p))
		} else if instead != "" {
			text.WriteString(s.before + instead)
		}
	}
	return text.String()
}

func as(to format.Format, oldNew ...string) func(*puzzle.Puzzle) string {
	return func(p *puzzle.Puzzle) string { return strings.NewReplacer(oldNew...).Replace(written(p, to)) }
}

var styles = []style{
	{"lines", "", as(format.Line)},
	{"game IDs", "", as(format.Unequal)},
	{"grids", "# futoshiki\n", as(format.Grid)},
	{"pictures", "\n# futoshiki\n", as(format.Picture)},
	{"rows", "\n", as(format.Digits)},
	{"rows with nothing between", "", as(format.Digits)},
	{"rows under titles", "Solution:\r\n", as(format.Digits, "\n", "\r\n")},
	{"double-spaced rows", "", as(format.Digits, "\n", "\n\n")},
	{"packed rows", "\n", as(format.Digits, " ", "")},
	{"a spreadsheet", ",,,\n", as(format.Digits, " ", ",", "\n", ",,\n")},
	{"lists", "", func(p *puzzle.Puzzle) string {
		return "[[" + strings.TrimSuffix(as(format.Digits, " ", ", ", "\n", "],\n [")(p), ",\n [") + "]\n"
	}},
	{"all digits on a line", "", func(p *puzzle.Puzzle) string { return as(format.Digits, " ", "", "\n", "")(p) + "\n" }},
	{"JSON", "", func(p *puzzle.Puzzle) string { return fmt.Sprintf(`{"status":"solved","solution":"%v"}`+"\n", p) }},
}

func TestOneBadAnswerNeverShiftsTheOthers(t *testing.T) {
	type spoil func(p *puzzle.Puzzle, write func(*puzzle.Puzzle) string) string
	faults := []struct {
		name, want string
		spoil      spoil
	}{
		{"left out", "missing", func(*puzzle.Puzzle, func(*puzzle.Puzzle) string) string { return "" }},
		{"none", "there is one", func(*puzzle.Puzzle, func(*puzzle.Puzzle) string) string { return "No solution\n" }},
		{"a crash", "The answer", func(*puzzle.Puzzle, func(*puzzle.Puzzle) string) string { return "IndexError: out of range\n" }},
		{"unfinished", "unfinished", func(p *puzzle.Puzzle, write func(*puzzle.Puzzle) string) string {
			return write(p.WithGiven(puzzle.At(1, 1), 0))
		}},
		{"wrong", "B2", func(p *puzzle.Puzzle, write func(*puzzle.Puzzle) string) string {
			return write(p.WithGiven(puzzle.At(1, 1), p.Given(puzzle.At(1, 0))))
		}},
		{"a stray letter", "The answer", func(p *puzzle.Puzzle, write func(*puzzle.Puzzle) string) string {
			return strings.Replace(write(p), "2", "q", 1)
		}},
		{"cut short", "The answer", func(p *puzzle.Puzzle, write func(*puzzle.Puzzle) string) string {
			return write(p)[:len(write(p))/3] + "\n"
		}},
		{"first line lost", "The answer", func(p *puzzle.Puzzle, write func(*puzzle.Puzzle) string) string {
			_, rest, _ := strings.Cut(write(p), "\n")
			return rest
		}},
	}
	random := rand.New(rand.NewPCG(16, 16))
	for _, sizes := range [][]int{slices.Repeat([]int{4}, 8), slices.Repeat([]int{5}, 8), {4, 4, 6, 6, 5, 7, 9, 9}} {
		for _, level := range []hint.Level{hint.Trivial, hint.Hard} {
			assignment, solved := set(t, level, sizes...)
			for _, s := range styles {
				file := func(at int, instead string) string { return s.file(solved, at, instead) }
				if got := mark(t, assignment, file(-1, "")); got.Right != len(sizes) || len(got.Faults) > 0 {
					t.Errorf("%v %v as %s: %+v", level, sizes, s.name, got)
					continue
				}
				for _, fault := range faults {
					at := random.IntN(len(sizes))
					got := mark(t, assignment, file(at, fault.spoil(solved[at], s.write)))
					if got.Right != len(sizes)-1 || len(got.Faults) != 1 || got.Faults[0].Number != at+1 || !strings.Contains(got.Faults[0].Reason, fault.want) {
						t.Errorf("%v %v as %s, number %d %s: %+v", level, sizes, s.name, at+1, fault.name, got)
					}
				}
				at := random.IntN(len(sizes))
				got := mark(t, assignment, file(at, s.write(solved[at])+s.before+s.write(solved[at])))
				if got.Right != len(sizes) || len(got.Faults) != 1 || got.Faults[0].Number != at+2 || !strings.Contains(got.Faults[0].Reason, "surplus") {
					t.Errorf("%v %v as %s, number %d twice: %+v", level, sizes, s.name, at+1, got)
				}
			}
		}
	}
}

func TestAnswersAreJudgedByTheRules(t *testing.T) {
	sudoku := levels.Embedded(levels.Spec{Kind: puzzle.Sudoku, Size: 9, Level: hint.Easy})[0].WithGivens(puzzle.Grid{})
	var shifted strings.Builder // a Latin square that breaks the boxes
	for i := range 81 {
		fmt.Fprint(&shifted, (i/9+i)%9+1)
	}
	for _, c := range []struct{ puzzle, answer, want string }{
		{"0-0--0-0", "1 2\n2 1", ""},
		{"0-0--0-0", "2 1\n1 2", ""},
		{"0", "1", ""},
		{"0-0--0-0", "L\xf6sung\r\n2 1\r\n1 2\r\n", ""},
		{"0-0--0-0", "２ 1\r\r\n1 2\r\r\n", ""},
		{"1-0--0-0", "2 1\n1 2", "A1 is given as 1, but the answer has 2."},
		{"0<0--0-0", "2>1--1-2", "A1 must be smaller than A2"},
		{"0-0--0-0", "1 3\n3 1", "A2 is 3, but the digits go from 1 to 2."},
		{"0-0--0-0", "123\n231\n312", "The answer is 3×3, but the puzzle is 2×2."},
		{"0-0--0-0", "[[1, None],\n [-1, 1]]", "unfinished: A2 is empty"},
		{"0-0-0---0-0-0---0-0-0", "012\n120\n201", "digits go from 0 to 2, but should go from 1 to 3."},
		{"0-0--0-0", "", "missing"},
		{"0-0--0-0", "%PDF\x01", "The answer"},
		{"0-0--0-0", strings.Repeat("1 2\n2 1\n", 1<<20+1), "larger than the limit"},
		{sudoku.String(), shifted.String(), "box"},
	} {
		p, err := format.Parse(c.puzzle)
		if err != nil {
			t.Fatal(err)
		}
		got := mark(t, NewAssignment([]Exercise{exercise(t, p)}), c.answer)
		if right := c.want == ""; right != (got.Right == 1) || !right && !strings.Contains(got.Faults[0].Reason, c.want) {
			t.Errorf("%.30q for %s: %+v", c.answer, c.puzzle, got)
		}
	}
}

// Both solutions end with the same row, so the rows from there on make a square that looks finished.
func TestARowThatTwoBoardsShareStaysWithItsOwn(t *testing.T) {
	p, err := format.Parse("1-0-0---0-0-0---0-0-0")
	if err != nil {
		t.Fatal(err)
	}
	assignment := NewAssignment([]Exercise{exercise(t, p), exercise(t, p.WithGiven(0, 3))})
	for text, wrong := range map[string]int{"113 312 231 312 123 231": 1, "123 312 231 312 123": 2, "312 231 312 123 231": 1} {
		if got := mark(t, assignment, strings.ReplaceAll(text, " ", "\n")); got.Right != 1 || len(got.Faults) != 1 || got.Faults[0].Number != wrong {
			t.Errorf("%s: %+v", text, got)
		}
	}
}

func TestAnswersInTheWrongOrderAreWrong(t *testing.T) {
	assignment, solved := set(t, hint.Easy, 5, 5, 5, 5)
	got := mark(t, assignment, fmt.Sprintf("%v\n%v\n%v\n%v\n", solved[0], solved[2], solved[1], solved[3]))
	if got.Right != 2 || len(got.Faults) != 2 || got.Faults[0].Number != 2 || got.Faults[1].Number != 3 || !strings.Contains(got.Faults[0].Reason, "It solves number 3") {
		t.Errorf("%+v", got)
	}
}

func TestAHeadingCostsNoAnswer(t *testing.T) {
	assignment, solved := set(t, hint.Easy, 5, 5)
	for heading, want := range map[string]string{"ID 20231234": "[]", "Q1:": "[]", "20231234": "Line 1 is surplus, and is no answer"} {
		got := mark(t, assignment, heading+"\n\n"+written(solved[0], format.Digits)+written(solved[1], format.Digits))
		if got.Right != 2 || !strings.Contains(fmt.Sprint(got.Faults), want) {
			t.Errorf("under %q: %+v", heading, got)
		}
	}
}

func TestAFileThatIsNotTextGetsNoMark(t *testing.T) {
	assignment, _ := set(t, hint.Easy, 4)
	const utf32 = "\xff\xfe\x00\x001\x00\x00\x00"
	if got, err := assignment.Mark(strings.NewReader(utf32)); !errors.Is(err, plaintext.ErrNotText) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func FuzzAnswers(f *testing.F) {
	assignment, solved := set(f, hint.Easy, 4, 4, 5)
	for _, s := range styles {
		f.Add(s.write(solved[0]) + "none\n" + s.before + s.write(solved[2]))
	}
	f.Add("2 3\nnone\n" + written(solved[2], format.Grid) + "403")
	f.Fuzz(func(t *testing.T, text string) {
		got, err := assignment.Mark(strings.NewReader(text))
		if errors.Is(err, plaintext.ErrNotText) {
			return
		}
		wrong := slices.DeleteFunc(slices.Clone(got.Faults), func(f Fault) bool { return strings.Contains(f.Reason, " is surplus") })
		if got.Total != 3 || got.Right+len(wrong) != 3 {
			t.Errorf("%+v", got)
		}
	})
}

// An operation is one submission of 200 boards of size 9, of which one is missing.
func BenchmarkMark(b *testing.B) {
	assignment, solved := set(b, hint.Hard, slices.Repeat([]int{9}, 200)...)
	var text strings.Builder
	for _, p := range solved[1:] {
		text.WriteString(written(p, format.Digits) + "\n")
	}
	for b.Loop() {
		if got := mark(b, assignment, text.String()); got.Right != 199 {
			b.Fatal(got)
		}
	}
}

func TestAnswersMayStandBesideTheirPuzzles(t *testing.T) {
	assignment, solved := set(t, hint.Easy, 4, 5, 5)
	for _, file := range []struct{ start, each, between, end string }{
		{"id,puzzle,solution\n", "7,%v,%v", "\n", ""},
		{"", "%v:%v", "\n", ""},
		{"[", `{"puzzle": "%v", "solution": "%v"}`, ", ", "]"},
		{"[\n", "  {\n    \"puzzle\": \"%v\",\n    \"solution\": \"%v\"\n  }", ",\n", "\n]"},
	} {
		var answers []string
		for i, p := range solved {
			if i == 1 {
				p = p.WithGiven(puzzle.At(1, 1), p.Given(puzzle.At(1, 0)))
			}
			answers = append(answers, fmt.Sprintf(file.each, assignment.tasks[i].Puzzle, p))
		}
		got := mark(t, assignment, file.start+strings.Join(answers, file.between)+file.end)
		if got.Right != 2 || len(got.Faults) != 1 || got.Faults[0].Number != 2 || !strings.Contains(got.Faults[0].Reason, "B2") {
			t.Errorf("as %q: %+v", file.each, got)
		}
	}
}
