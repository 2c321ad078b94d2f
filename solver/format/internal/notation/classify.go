package notation

import (
	"bytes"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// classifier sorts the lines of one file into rows.
type classifier struct {
	belowPuzzle bool
	// An .sdk file keeps a player's progress in sections after [Puzzle].
	hasSections, inProgress bool
}

// appendRows adds the rows of one line: none for a comment, several for a list of lists.
func (c *classifier) appendRows(rows []row, line []byte, number int) []row {
	if len(line) > longestRow && !c.inProgress {
		read := readLine
		if line[1] == ':' {
			read = readPlainUnequal
		}
		if whole, err := read(line); err == nil {
			c.belowPuzzle = true
			return append(rows, row{role: oneLine, line: number, whole: whole})
		}
	}
	if isPlainRow(line) && !c.inProgress {
		c.belowPuzzle = true
		text := string(line)
		return append(rows, row{role: data, line: number, text: text, fields: lines.Fields(text)})
	}
	if bytes.ContainsRune(line, '`') {
		if lines.IsCodeFence(line) {
			return rows
		}
		line = bytes.ReplaceAll(line, []byte("`"), nil)
	}
	text, comment, hasComment := lines.CutComment(lines.Fold(line))
	if hasComment && lines.Trim(text) == "" {
		if kind, err := puzzle.ParseKind(lines.Trim(comment[1:])); err == nil {
			c.inProgress = false
			return append(rows, row{role: marker, line: number, text: kind.String()})
		}
		return rows
	}
	if c.skipsSection(text) {
		return rows
	}
	parts, index := lines.UnwrapLists(text)
	for _, part := range parts {
		r := c.classify(part)
		r.line, r.index = number, index
		c.belowPuzzle = c.belowPuzzle || r.role == data || r.role == oneLine
		rows = append(rows, r)
	}
	return rows
}

// isPlainRow spots the commonest line, a row of a board or a sign, which needs
// none of the cleaning and questioning below.
func isPlainRow(line []byte) bool {
	values, run := 0, 0
	for _, b := range line {
		switch {
		case b == ' ' || b == ',' || b == ';':
			run = 0
		case run == 0 && (b-'0' <= 9 || b == '.' || b == '<' || b == '>' || b == '^' || b == 'v'):
			values, run = values+1, 1
		default:
			return false
		}
	}
	return values > 0 && values <= longestRow
}

func (c *classifier) skipsSection(text string) bool {
	if strings.Contains(text, "[") {
		switch strings.ToLower(lines.Trim(text)) {
		case "[puzzle]":
			c.hasSections, c.inProgress = true, false
		case "[state]", "[pencilmarks]", "[colours]", "[colors]":
			c.inProgress = c.hasSections
		}
	}
	return c.inProgress
}

func (c *classifier) classify(long string) row {
	text := lines.ShortenDashes(long)
	if lines.ConsistsOf(text, lines.Separators+"|") {
		return row{role: blank, text: text, fields: lines.Fields(text)}
	}
	if whole, found := findOneLine(long); found {
		return row{role: oneLine, whole: whole}
	}
	word := strings.Trim(text, lines.Separators+":")
	switch {
	case strings.EqualFold(word, "start"), strings.EqualFold(word, "rel"):
		return row{role: keyword, text: strings.ToUpper(word)}
	case lines.IsRule(text):
		return row{role: rule}
	case !lines.IsTitle(text, c.belowPuzzle):
	case lines.IsLabel(text):
		return row{role: label, text: text}
	default:
		return row{role: title, text: text}
	}
	if err := oneLineProblem(long); err != nil {
		return row{role: oneLine, problem: err}
	}
	return row{role: data, text: text, fields: lines.Fields(text)}
}
