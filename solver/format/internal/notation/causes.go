package notation

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"futoshiki/internal/phrase"
	"futoshiki/internal/plaintext"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/format/internal/oneline"
	"futoshiki/solver/puzzle"
)

const whatIsRead phrase.Message = "{cause}; puzzles are read as one line, n rows of n digits, a picture with < > ^ v, a game ID, JSON or XML"

// A format can only say where the rows stopped fitting it. These signs in the
// rows of a bad puzzle show why.
var causes = []struct {
	shown *regexp.Regexp
	err   error
}{
	{regexp.MustCompile(`\x{FFFD}`), plaintext.ErrNotText},
	{regexp.MustCompile(`[○●◦◯⚪⚫]|(?s)([0.] ?[oO] ?[0.].*){2}`), phrase.Error("the picture has dots between its cells, as in Kropki, which cannot be played")},
	{regexp.MustCompile(`(?m)^\d+ ?[=:].*[A-Za-z]\d`), lines.ErrCages},
	{regexp.MustCompile(`^(([1-9]{1,9}\W+)*?[1-9]{2,9}\W+){8}|(?m:^\W*([1.][2.][3.]\W+){9})`), lines.ErrPencilMarks},
	{regexp.MustCompile(`\n.*\n\d+\W*\n(\w+(\W\w+)?\W*[<>]\W*\w+(\W\w+)?\W*\n){2}`), phrase.Error("signs that are counted and written out cannot be read: leave out the count, and write each as the row and column of the smaller cell, then of the larger")},
	{regexp.MustCompile(`^[1-9<>^v |+=\n-]*([1-9] {2,}[1-9]|- -)[1-9<>^v |+=\n-]*$`), phrase.Error("the spaces or dashes do not show where the empty cells are: write a dot in each")},
}

// cause names what is wrong with the rows that the attempt failed on.
func (a *attempt) cause() error {
	var text strings.Builder
	for i, rows := 0, 0; !a.at(i).ends() && (i <= a.reach+3 || rows < signFields); i++ {
		if r := a.at(i); r.role == data {
			text.WriteString(strings.TrimLeft(r.text, " |") + "\n")
			rows++
		}
	}
	for _, cause := range causes {
		if !a.ambiguous && cause.shown.MatchString(text.String()) {
			return cause.err
		}
	}
	if !a.ambiguous && len(a.signs) == 0 && (a.boardEnd == 0 || a.reach < a.boardEnd) {
		return phrase.Error(whatIsRead, a.err) // with no board and no sign read, the format itself is in doubt
	}
	return a.err
}

// strayClues refuses a board for the clues that stand beside it, and are no part
// of its format: a map of regions, signs above it, or words below it that name a
// rule. Row first starts the attempt, and the last row that it spoils is returned.
func (a *attempt) strayClues(first int) (last int, err error) {
	if end := a.mapEnd(first); end > 0 {
		return a.skipWords(end), lines.ErrRegions
	}
	below := a.next
	if !a.ok() && a.boardEnd > 0 {
		below = a.boardEnd // the rows of a 4×4's map may have passed for signs
	}
	if end := cmp.Or(a.mapEnd(below), a.mapEnd(a.skipGaps(below)+1)); end > 0 {
		return end - 1, lines.ErrRegions
	}
	for i, next := below, a.skipWords(below); i <= next && !a.at(i).ends(); i++ {
		if err := ruleNamedBelow(a.at(i).text); err != nil {
			return next, err
		}
	}
	last = first
	for a.isWrittenSign(last) || isSignLine(a.fields(last)) {
		last++
	}
	// Four signs can pass for a 4×4, but seldom for one whose givens agree.
	areBare := a.ok() && a.size == 4 && a.signLines(first) == 4 && a.at(a.skipGaps(a.next)).role == data && a.hasClashes()
	if areBare || a.isWrittenSign(first) && (!a.ok() || last >= first+4) {
		const advice = "{text} looks like a sign: write each below the board, as the row and column of the smaller cell, then of the larger"
		return a.skipWords(last), phrase.Error(advice, quoted(a.at(first).text))
	}
	return 0, nil
}

// cluesBelow is strayClues for the one-line puzzle in row i. A line below it that
// is only bad does not count, since that is the next puzzle of a list.
func (in *input) cluesBelow(i int) (last int, err error) {
	for last = i + 1; in.hasArrived(last) && in.at(last).record.Puzzle == nil; last++ {
		r := *in.at(last)
		err = cmp.Or(err, ruleNamedBelow(r.text))
		if r.role != data && !r.ends() {
			continue
		}
		_, asLine := oneline.Line(lines.Trim(r.text))
		if end := in.mapEnd(last); end > 0 || errors.Is(asLine, lines.ErrRegions) {
			return max(end-1, last), lines.ErrRegions
		}
		isClue := err != nil || in.continuesWithSigns(i+1, last) || isSignLine(r.fields) || len(lines.CellName.FindAllString(r.text, 2)) == 2
		if r.role == data && isClue && !in.detect(last).ok() {
			return last, cmp.Or(err, phrase.Error(notPart, quoted(r.text)))
		}
		break
	}
	return 0, nil
}

// ruleNamedBelow refuses words below a puzzle that name a rule. With "sudoku" in them, they are the next one's title.
func ruleNamedBelow(text string) error {
	if strings.Contains(strings.ToLower(text), "sudoku") {
		return nil
	}
	return lines.NamedRule(text, "")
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
