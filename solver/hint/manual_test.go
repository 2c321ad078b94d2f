package hint_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// readExample reads a picture of the manual: its puzzle and its candidates.
func readExample(picture string) *checker {
	kind := puzzle.Futoshiki
	picture, isSudoku := strings.CutPrefix(picture, "Sudoku\n")
	if isSudoku {
		kind = puzzle.Sudoku
	}
	picture, isAdjacent := strings.CutPrefix(picture, "Adjacent\n")
	if isAdjacent {
		kind = puzzle.Adjacent
	}
	lines := strings.Split(strings.TrimSpace(picture), "\n")
	var givens puzzle.Grid
	var gone puzzle.Candidates
	var links []puzzle.Link
	for _, line := range lines[1:] {
		c := puzzle.At(int(line[0]-'A'), 0)
		for _, word := range strings.Fields(line)[1:] {
			var named puzzle.Digits
			for _, d := range strings.Trim(word, "<>|[]~.") {
				named = named.With(int(d - '0'))
			}
			switch word[0] {
			case '<', '>', '|':
				relation := map[byte]puzzle.Relation{'<': puzzle.Less, '>': puzzle.Greater, '|': puzzle.Bar}[word[0]]
				links = append(links, puzzle.Link{A: c - 1, B: c, Relation: relation})
				continue
			case '[':
				givens[c] = uint8(named.Min())
			case '~', '.':
				gone[c] = named
			default:
				gone[c] = ^named
			}
			c++
		}
	}
	k := newChecker(must(puzzle.FromLinks(kind, len(strings.Fields(lines[0])), givens, links)))
	for c := range k.cand {
		k.cand[c] &^= gone[c]
	}
	return k
}

func TestManualShowsEachTechniqueTruly(t *testing.T) {
	manual := string(must(os.ReadFile(filepath.Join(puzzletest.ProjectRoot(t), "docs", "techniques.md"))))
	ladder, _, _ := strings.Cut(manual, "\n## How a hint is chosen")
	sections := strings.Split(ladder, "\n### ")[1:]
	if len(sections) != len(hint.Techniques()) {
		t.Fatalf("the manual has %d techniques, want %d", len(sections), len(hint.Techniques()))
	}
	for i, technique := range hint.Techniques() {
		title, _, _ := strings.Cut(sections[i], "\n")
		parts := strings.Split(sections[i], "```\n")
		k := readExample(parts[1])
		quote, _, _ := strings.Cut(strings.TrimPrefix(parts[2], "\n> "), "\n")
		uses := must(hint.Instances(t.Context(), k.p, k.cand, technique))
		at := slices.IndexFunc(uses, func(s hint.Step) bool { return s.Technique == technique && s.Text == quote })
		if !strings.EqualFold(title, technique.String()) || at < 0 {
			t.Errorf("%s: no %v there says %q", title, technique, quote)
			for _, use := range uses {
				t.Log(use.Text)
			}
			continue
		}
		checkWords(t, uses[at])
		if err := k.step(uses[at]); err != nil {
			t.Errorf("%s: %v", title, err)
		}
		if count := strings.Count(technique.Lesson(), "."); count < 2 || count > 4 {
			t.Errorf("the lesson on %v has %d sentences", technique, count)
		}
	}
}
