package notation

import (
	"bytes"
	"regexp"
	"strings"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/format/internal/oneline"
	"futoshiki/solver/puzzle"
)

// role is what a line is for, as far as the line alone shows.
type role uint8

const (
	end     role = iota // past the last line
	marker              // the name of a kind, as in "# sudoku"
	oneLine             // a whole puzzle, good or bad
	title               // words above a puzzle
	label               // words inside one, such as "Signs:" or "REL:"
	blank               // nothing, or separators alone
	rule                // a ruled line
	data                // digits and signs
)

// row is a cleaned line.
type row struct {
	role    role
	line    int
	text    string   // keeps the columns of the line; of a marker it is the word
	fields  []string // the row's values, "" where one is empty
	isList  bool     // the row stood in brackets
	isNamed bool     // a one-line puzzle stands after a colon
	record  oneline.Record
}

// ends reports whether no puzzle can reach across the row.
func (r *row) ends() bool { return r.role <= oneLine }

func (r *row) isGap() bool { return r.role == blank || r.role == rule }

// classifier sorts the lines of one file into rows.
type classifier struct {
	savedGame
	belowPuzzle, inJSON bool
}

var errJSONAmidText = phrase.Error("this is JSON, which must be all that its file holds: remove the text above it")

var jsonMember = regexp.MustCompile(`^[\s\[{]*"\w+"\s*:.*[\[{]`)

var codeFence = regexp.MustCompile("^\\s*```+([A-Za-z]+\\w*)?\\s*$")

// appendRows adds the rows of one line: none for a comment, several for a list of lists.
func (c *classifier) appendRows(rows []row, line []byte, number int) []row {
	// The commonest lines need none of the cleaning and questioning that others do.
	if r := plainRow(line); r.role != end && !c.inProgress {
		r.line, c.belowPuzzle = number, true
		return append(rows, r)
	}
	text, comment := lines.CutComment(lines.Fold(line))
	if comment != "" && lines.Trim(text) == "" {
		if kind, err := puzzle.ParseKind(lines.Trim(comment[1:])); err == nil {
			c.savedGame = savedGame{}
			return append(rows, row{role: marker, line: number, text: kind.String()})
		} else if lines.NamedRule(comment, "") != nil {
			return append(rows, row{role: title, line: number, text: comment})
		}
		return rows
	}
	text, wanted := c.filter(text)
	if !wanted || bytes.Contains(line, []byte("```")) && codeFence.Match(line) {
		return rows
	}
	if jsonMember.Match(line) {
		c.inJSON = true
		return rows
	}
	name, parts := lines.UnwrapLists(text)
	isList := parts != nil
	if !isList {
		parts = []string{text}
	} else if name != "" {
		rows = append(rows, row{role: roleOfWords(name), line: number, text: name + ":"})
	}
	for _, part := range parts {
		r := c.classify(part)
		r.line, r.isList = number, isList
		c.belowPuzzle = c.belowPuzzle || r.role == data || r.role == oneLine
		rows = append(rows, r)
	}
	return rows
}

// plainRow reads a puzzle, or a row of digits and signs, just as programs write it.
func plainRow(line []byte) row {
	if record := oneline.Plain(line); record.Puzzle != nil {
		return row{role: oneLine, record: record, isNamed: bytes.IndexByte(line, ':') > 1}
	}
	values := 0
	for i, b := range line {
		if b-'0' <= 9 || b == '.' || b == '<' || b == '>' || b == '^' || b == 'v' {
			values++
		} else if b != ' ' && b != ',' && b != ';' && !bytes.HasPrefix(line[i:], []byte("-1")) {
			return row{}
		}
	}
	// Sixteen digits may be a whole Sudoku.
	if values == 0 || values >= 4*4 || !bytes.ContainsAny(bytes.TrimSpace(line), " ,;") {
		return row{}
	}
	text := string(line)
	return row{role: data, text: text, fields: lines.Fields(text)}
}

func (c *classifier) classify(withLongDashes string) row {
	text := lines.ShortenDashes(withLongDashes)
	if lines.ConsistsOf(text, lines.Separators+"|") {
		return row{role: blank, text: text, fields: lines.Fields(text)}
	} else if lines.IsRule(text) {
		return row{role: rule, text: text}
	} else if lines.ConsistsOf(text, "-|"+lines.Separators) { // "- - -" may also be a row of empty cells
		return row{role: rule, text: text, fields: make([]string, strings.Count(text, "-"))}
	} else if record := oneline.Find(withLongDashes); record.Found() {
		return row{role: oneLine, text: text, record: record, isNamed: strings.Index(text, ":") > 2}
	} else if lines.IsTitle(text, c.belowPuzzle) {
		return row{role: roleOfWords(text), text: text}
	}
	return row{role: data, text: text, fields: lines.Fields(text)}
}

func roleOfWords(text string) role {
	if lines.Label.MatchString(text) {
		return label
	}
	return title
}

// savedGame picks the puzzle out of another program's saved game, and leaves
// the player's progress. It knows SadMan's .sdk files and Tatham's save files,
// and likewise leaves the clauses of our own CNF.
type savedGame struct {
	hasSections, inProgress bool // of an .sdk file, where the progress follows [Puzzle]
	inSaveFile              bool // Tatham's, whose lines are "KEY:length:value"
	game, parameters        string
}

var saveFileLine = regexp.MustCompile(`^\s*([A-Za-z]+)\s*:\d+:(.*)`)

// filter returns the text to read in place of a line, if any.
func (s *savedGame) filter(text string) (replacement string, wanted bool) {
	if line, isCNF := strings.CutPrefix(text, "c puzzle "); isCNF {
		s.inProgress = true
		return line, true
	}
	if !strings.ContainsAny(text, "[:") {
		return text, !s.inProgress
	}
	switch strings.ToLower(lines.Trim(text)) {
	case "[puzzle]":
		s.hasSections, s.inProgress = true, false
	case "[state]", "[pencilmarks]", "[colours]", "[colors]":
		s.inProgress = s.hasSections
	}
	match := saveFileLine.FindStringSubmatch(text)
	if match == nil || !s.inSaveFile && !strings.EqualFold(match[1], "savefile") {
		return text, !s.inProgress
	}
	s.inSaveFile = true
	switch key, value := strings.ToUpper(match[1]), lines.Trim(match[2]); key {
	case "GAME":
		s.game = value
	case "CPARAMS":
		s.parameters = value
	case "DESC":
		if strings.EqualFold(s.game, "unequal") || strings.EqualFold(s.game, "solo") {
			return s.parameters + ":" + value, true
		}
		return "Tatham's game " + s.game, true
	}
	return "", false
}
