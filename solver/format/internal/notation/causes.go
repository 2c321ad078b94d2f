package notation

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"futoshiki/internal/plaintext"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// A format can only say where the rows stopped fitting it. These signs in the
// rows of a bad puzzle show why.
var causes = []struct {
	shown *regexp.Regexp
	err   error
}{
	{regexp.MustCompile(`\x{FFFD}`), plaintext.ErrNotText},
	{regexp.MustCompile(`[○●◦◯⚪⚫]|(?s)([0.] ?[oO] ?[0.].*){2}`), errors.New("the picture has dots between its cells, as in Kropki, which cannot be played")},
	{regexp.MustCompile(`^(([1-9]{1,9}\W+)*?[1-9]{2,9}\W+){8}|(?m:^\W*([1.][2.][3.]\W+){9})`), lines.ErrPencilMarks},
	{regexp.MustCompile(`\n.*\n\d+\W*\n(\w+(\W\w+)?\W*[<>]\W*\w+(\W\w+)?\W*\n){2}`), errors.New("signs that are counted and written out cannot be read: leave out the count, and write each as the row and column of the smaller cell, then of the larger")},
	{regexp.MustCompile(`^[1-9<>^v |+=\n-]*([1-9] {2,}[1-9]|- -)[1-9<>^v |+=\n-]*$`), errors.New("the spaces or dashes do not show where the empty cells are: write a dot in each")},
}

// causeOfFault names what is wrong with the rows that the attempt failed on, or returns nil.
func (in *input) causeOfFault(a *attempt) error {
	var text strings.Builder
	for i, rows := 0, 0; !in.at(i).ends() && (i <= a.reach+3 || rows < signFields); i++ {
		if r := in.at(i); r.role == data {
			text.WriteString(strings.TrimLeft(r.text, " |") + "\n")
			rows++
		}
	}
	for _, cause := range causes {
		if !a.ambiguous && cause.shown.MatchString(text.String()) {
			return cause.err
		}
	}
	return nil
}

// otherRules refuses a board for the rules that stand beside it: a map of
// regions above or below it, or words that name them. It drops all their rows.
func (l *list) otherRules(a *attempt, first int) error {
	if end := l.mapEnd(first); end > 0 && l.at(l.skipWords(end)).role == data {
		l.drop(l.skipWords(end))
		l.skipBadPuzzle(0)
		return lines.ErrRegions
	}
	below := a.next
	if !a.ok() && a.boardEnd > 0 {
		below = a.boardEnd // the rows of a 4×4's map may have passed for signs
	}
	if end := cmp.Or(l.mapEnd(below), l.mapEnd(l.skipGaps(below)+1)); end > 0 {
		l.drop(end)
		return lines.ErrRegions
	}
	words, next := []string{l.title}, l.skipWords(below)
	for i := below; i <= next && !l.at(i).ends(); i++ {
		if text := l.at(i).text; !strings.Contains(strings.ToLower(text), "sudoku") { // which is the next one's title
			words = append(words, text)
		}
	}
	err := lines.NamedRule(words...)
	if err != nil && a.ok() && lines.NamedRule(words[1:]...) == nil {
		l.drop(a.next)
	} else if err != nil {
		l.skipBadPuzzle(l.at(next).line + 1)
	}
	return err
}

// mapEnd returns the row after those from i on, if they give each cell of a board its region, and else 0.
func (in *input) mapEnd(i int) int {
	var cells []string
	for n, row := 1, 0; row < n; row, i = row+1, i+1 {
		i = in.skipGaps(i)
		names := lines.Words(in.at(i).text)
		if len(names) == 1 {
			names = strings.Split(names[0], "")
		}
		if row == 0 {
			n = min(len(names), puzzle.MaxSize)
		}
		cells = append(cells, names...)
		if in.at(i).ends() || len(names) != n || lines.Count(strings.Join(cells, ""), "0.") > 2*n { // those are empty cells
			return 0
		}
	}
	if !lines.IsMap(cells) {
		return 0
	}
	return i
}
