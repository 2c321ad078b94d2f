package format_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// failures reports the first few of each sort, since one fault fails hundreds of cases.
type failures struct {
	*testing.T
	counts map[string]int
}

func (f failures) add(sort, text string, p *puzzle.Puzzle, got any) {
	if f.counts[sort]++; f.counts[sort] == 1 && len(f.counts) <= 12 {
		f.Errorf("%s: %q\nwant %v\n got %v", sort, text, p, got)
	}
}

func isRefusal(results []string) bool {
	return len(results) > 0 && !slices.ContainsFunc(results, func(r string) bool { return !strings.HasPrefix(r, "! ") })
}

func forEachSample(seed uint64, count int, test func(*puzzle.Puzzle, style, *rand.Rand)) {
	random := rand.New(rand.NewPCG(seed, 0))
	for range count {
		p := randomPuzzle(random)
		for _, s := range styles() {
			if s.holds(p) {
				test(p, s, random)
			}
		}
	}
}

// losesTheBoard reports whether the variation would give the very text of
// another puzzle, which no reader could tell apart.
func losesTheBoard(p *puzzle.Puzzle, s style, v variation) bool {
	var rows, columns puzzle.Digits
	for _, c := range p.Cells() {
		if p.Given(c) != 0 || slices.ContainsFunc(p.Signs(), func(s puzzle.Sign) bool { return s.Smaller == c || s.Larger == c }) {
			rows, columns = rows.With(c.Row()+1), columns.With(c.Col()+1)
		}
	}
	all := puzzle.UpTo(p.Size())
	touchesEverySide := rows.Min() == 1 && columns.Min() == 1 && rows.Max() == p.Size() && columns.Max() == p.Size()
	return s.byPlace && !touchesEverySide && (v.name == "trimmed" || v.name == "space as tab") ||
		v.name == "empty cells" && (rows != all || columns != all || !hasClues(p)) && (s.name == "blocks" || p.Size() < 3 || rows == 0)
}

func TestCleanFilesAreRead(t *testing.T) {
	failed := failures{t, map[string]int{}}
	forEachSample(1, 1500, func(p *puzzle.Puzzle, s style, _ *rand.Rand) {
		if got := readAll(s.render(p), format.Options{}); !slices.Equal(got, []string{p.String()}) {
			failed.add(s.name, s.render(p), p, got)
		}
	})
}

func TestOneVariationChangesNothing(t *testing.T) {
	failed, all := failures{t, map[string]int{}}, variations()
	forEachSample(2, 80, func(p *puzzle.Puzzle, s style, random *rand.Rand) {
		for _, v := range all {
			if losesTheBoard(p, s, v) {
				continue
			}
			text := v.apply(s.render(p), s, random)
			got := readAll(text, format.Options{})
			if !slices.Equal(got, []string{p.String()}) && (!isRefusal(got) || !v.unsure && !s.byPlace) {
				failed.add(fmt.Sprint(s.name, ", ", v.name, ", refused: ", isRefusal(got)), text, p, got)
			}
		}
	})
}

func TestCombinedVariationsAreNeverMisread(t *testing.T) {
	failed, all := failures{t, map[string]int{}}, variations()
	tried, read := map[string]int{}, map[string]int{}
	forEachSample(3, 1200, func(p *puzzle.Puzzle, s style, random *rand.Rand) {
		if p.Size() < 3 {
			return // too little is left of a tiny board to tell its rows from blank ones
		}
		text, names := s.render(p), []string{s.name}
		for stage := range 5 {
			choices := slices.DeleteFunc(slices.Clone(all), func(v variation) bool { return v.stage != stage })
			if v := choices[random.IntN(len(choices))]; random.IntN(3) > 0 && !losesTheBoard(p, s, v) {
				text = v.apply(text, s, random)
				if stage < 3 {
					names = append(names, v.name)
				}
			}
		}
		if slices.Contains(names, "empty cells") && slices.Contains(names, "row of separators") {
			return // one more row of empty cells does make another board
		}
		tried[s.name]++
		if got := readAll(text, format.Options{}); slices.Equal(got, []string{p.String()}) {
			read[s.name]++
		} else if !isRefusal(got) {
			failed.add(strings.Join(names, ", "), text, p, got)
		}
	})
	// A text with two readings may be refused, but most have only one.
	for _, s := range styles() {
		if tried[s.name] < 50 || read[s.name] < tried[s.name]*95/100 {
			t.Errorf("%s: only %d of %d were read", s.name, read[s.name], tried[s.name])
		}
	}
}

// A line with a slip in it may have been a sign, so no puzzle may come of the rest.
func TestDamageIsRefused(t *testing.T) {
	failed := failures{t, map[string]int{}}
	slips := []func(line string, at int) string{
		func(line string, at int) string { return line[:at] + "q" + line[at+1:] },
		func(line string, at int) string { return line[:at] + "$" + line[at:] },
		func(line string, _ int) string { return line + " 1" },
		func(line string, _ int) string { return line + "\nA1 < A2 < A3" },
		func(line string, _ int) string { return line + "\nrow 1 column 2 is less than row 1 column 3" },
	}
	forEachSample(4, 1500, func(p *puzzle.Puzzle, s style, random *rand.Rand) {
		lines := strings.Split(s.render(p), "\n")
		i, slip := random.IntN(len(lines)-1), random.IntN(len(slips))
		if p.Size() < 3 || s.byPlace || s.name == "blocks" && !hasClues(p) || lines[i] == "" || lines[i][0] == '#' || slip > 1 && len(lines) == 2 {
			return
		}
		lines[i] = slips[slip](lines[i], random.IntN(len(lines[i])))
		text := strings.Join(lines, "\n")
		harmless := s.name == "sudoku lists" || s.name == "ruled sudoku"
		if got := readAll(text, format.Options{}); !isRefusal(got) && (!harmless || !slices.Equal(got, []string{p.String()})) {
			failed.add(fmt.Sprint(s.name, ", slip ", slip), text, p, got)
		}
	})
}

func TestLostOrDoubledRowIsRefused(t *testing.T) {
	failed := failures{t, map[string]int{}}
	forEachSample(8, 600, func(p *puzzle.Puzzle, s style, random *rand.Rand) {
		lines := strings.SplitAfter(s.render(p), "\n")
		i := random.IntN(p.Size())
		// The rows of a 4×4 grid cannot be told from its signs.
		if p.Size() < 3 || s.byPlace || len(lines) == 2 || s.name == "grid" && p.Size() == 4 || len(lines[i]) < 5 || !strings.ContainsAny(lines[i], "0.") {
			return
		}
		for change, text := range map[string][]string{"lost": slices.Delete(slices.Clone(lines), i, i+1), "doubled": slices.Insert(slices.Clone(lines), i, lines[i])} {
			if got := readAll(strings.Join(text, ""), format.Options{}); !isRefusal(got) && (len(got) == 1 || !slices.Contains(got, p.String())) {
				failed.add(s.name+", "+change, strings.Join(text, ""), p, got)
			}
		}
	})
}

func TestListsRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	failed := failures{t, map[string]int{}}
	for range 1000 {
		for _, to := range []format.Format{format.Line, format.Grid, format.Picture, format.Unequal} {
			var puzzles []*puzzle.Puzzle
			var want []string
			for len(puzzles) < 3 {
				if p := randomPuzzle(random); to != format.Unequal || isFutoshiki(p) {
					puzzles, want = append(puzzles, p), append(want, p.String())
				}
			}
			text := writeAll(to, puzzles...)
			for _, from := range []format.Format{"", to} {
				if got := readAll(text, format.Options{From: from}); !slices.Equal(got, want) {
					failed.add(string(to+" from "+from), text, puzzles[0], got)
				}
			}
		}
	}
}

// People part the puzzles of a list with blank lines or titles, not with markers.
func TestListsWithoutMarkers(t *testing.T) {
	failed := failures{t, map[string]int{}}
	forEachSample(6, 600, func(p *puzzle.Puzzle, s style, random *rand.Rand) {
		q := randomPuzzle(random)
		for q.Size() != p.Size() || q.Kind() != p.Kind() || !s.holds(q) {
			q = randomPuzzle(random)
		}
		for _, between := range []string{"\n", "\nPuzzle 2\n"} {
			text := s.render(p) + between + s.render(q)
			got := readAll(text, format.Options{})
			unsure := s.byPlace || p.Size() == 4 && s.name == "grid" || p.Size() < 3
			if !slices.Equal(got, []string{p.String(), q.String()}) && (!unsure || !slices.ContainsFunc(got, func(r string) bool { return r[0] == '!' })) {
				failed.add(fmt.Sprintf("%s parted by %q", s.name, between), text, p, got)
			}
		}
	})
}
