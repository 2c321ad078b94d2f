package format

import (
	"slices"
	"strconv"
	"strings"

	"futoshiki/solver/puzzle"
)

// role is what a line is for, as far as the line alone shows.
type role uint8

const (
	end     role = iota // past the last line
	marker              // "# futoshiki" or "# sudoku"
	oneLine             // a whole puzzle, good or bad
	title               // words above a puzzle
	label               // words inside one, such as "Signs:"
	keyword             // START: or REL:
	blank               // nothing, or separators alone
	rule                // a ruled line
	data                // digits and signs
)

// row is a cleaned line.
type row struct {
	role role
	line int
	// text keeps the columns of the line. Of a marker or keyword it is the word.
	text string
	// fields are the row's values, "" where one is empty.
	fields []string
	// index is the 3 of "sudoku[3]=[…]".
	index string
	// whole and problem are the outcome of a oneLine row.
	whole   reading
	problem error
}

// ends reports whether no puzzle can reach across the row.
func (r *row) ends() bool { return r.role <= oneLine }

func (r *row) isGap() bool { return r.role == blank || r.role == rule }

func trimPadding(fields []string) []string {
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// emptyMarks are the ways to write an empty cell.
const emptyMarks = "0._-*?xX"

func isEmptyMark(field string) bool {
	d, isNumber := number(field)
	return isNumber && d == 0 || len(field) == 1 && strings.Contains(emptyMarks, field)
}

// spread splits digits that are written without separators, in one run or
// in the three groups of a Sudoku.
func spread(fields []string) []string {
	groups := slices.DeleteFunc(slices.Clone(fields), func(f string) bool { return f == "" })
	run := strings.Join(groups, "")
	inThrees := len(groups) == 3 && len(groups[0]) == 3 && len(groups[1]) == 3 && len(run) == 9 && strings.Count(run, ".0") < 3
	if (inThrees || len(groups) == 1 && len(run) > 2) && consistsOf(run, "123456789"+emptyMarks) {
		return strings.Split(run, "")
	}
	return fields
}

// number reads a whole number, also as spreadsheets write it: 3.0 or 3E+00.
func number(field string) (int, bool) {
	if len(field) == 1 {
		return int(field[0] - '0'), field[0]-'0' <= 9
	}
	if field == "" || field[0] == '.' || !consistsOf(field, "0123456789+-.eE") {
		return 0, false
	}
	value, err := strconv.ParseFloat(field, 64)
	if err != nil || value < -1e9 || value > 1e9 || value != float64(int(value)) {
		return 0, false
	}
	return int(value), true
}

// numbers reads fields that are exactly that many numbers.
func numbers(fields []string, count int) ([]int, bool) {
	if fields = trimPadding(fields); len(fields) != count {
		return nil, false
	}
	values := make([]int, count)
	for i, field := range fields {
		var ok bool
		if values[i], ok = number(field); !ok {
			return nil, false
		}
	}
	return values, true
}

// quote shows a piece of the input in a message: short, and with no control characters.
func quote(text string) string {
	const longest = 24
	if runes := []rune(trimSeparators(text)); len(runes) > longest {
		return strconv.Quote(string(runes[:longest]) + "…")
	}
	return strconv.Quote(trimSeparators(text))
}

// classifier sorts the lines of one file into rows.
type classifier struct {
	belowPuzzle bool
	// An .sdk file keeps a player's progress in sections after [Puzzle].
	hasSections, inProgress bool
}

// appendRows adds the rows of one line: none for a comment, several for a list of lists.
func (c *classifier) appendRows(rows []row, line []byte, number int) []row {
	if whole, err := readLine(line); err == nil && len(line) > 1 && !c.inProgress {
		c.belowPuzzle = true
		return append(rows, row{role: oneLine, line: number, whole: whole})
	}
	if strings.HasPrefix(strings.TrimSpace(string(line)), "```") {
		return rows
	}
	text, comment, hasComment := cutComment(fold(line))
	if hasComment && trimSeparators(text) == "" {
		if kind, err := puzzle.ParseKind(trimSeparators(comment[1:])); err == nil {
			c.inProgress = false
			return append(rows, row{role: marker, line: number, text: kind.String()})
		}
		return rows
	}
	if c.skipsSection(text) {
		return rows
	}
	parts, index := unwrapLists(text)
	for _, part := range parts {
		r := c.classify(part)
		r.line, r.index = number, index
		c.belowPuzzle = c.belowPuzzle || r.role == data || r.role == oneLine
		rows = append(rows, r)
	}
	return rows
}

func (c *classifier) skipsSection(text string) bool {
	if strings.Contains(text, "[") {
		switch strings.ToLower(trimSeparators(text)) {
		case "[puzzle]":
			c.hasSections, c.inProgress = true, false
		case "[state]", "[pencilmarks]", "[colours]", "[colors]":
			c.inProgress = c.hasSections
		}
	}
	return c.inProgress
}

func (c *classifier) classify(long string) row {
	text := shortenDashes(long)
	if consistsOf(text, separators+"|") {
		return row{role: blank, text: text, fields: splitFields(text)}
	}
	if whole, found := findOneLine(long); found {
		return row{role: oneLine, whole: whole}
	}
	word := strings.Trim(text, separators+":")
	switch {
	case strings.EqualFold(word, "start"), strings.EqualFold(word, "rel"):
		return row{role: keyword, text: strings.ToUpper(word)}
	case isRule(text):
		return row{role: rule}
	case !isTitle(text, c.belowPuzzle):
	case sectionLabel.MatchString(text):
		return row{role: label, text: text}
	default:
		return row{role: title, text: text}
	}
	if err := oneLineProblem(long); err != nil {
		return row{role: oneLine, problem: err}
	}
	return row{role: data, text: text, fields: splitFields(text)}
}
