// Package oneline reads the puzzles that fit on one line: the line format and
// Tatham's game IDs, alone, in a link, or as one field of a record.
package oneline

import (
	"bytes"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// LongestRow is the width of a 9×9 picture with cells 2 apart. A longer run of
// characters can only be meant as a whole puzzle.
const LongestRow = 2*puzzle.MaxSize - 1

// Record is a line that is meant as a whole puzzle. It has that or an error.
type Record struct {
	Puzzle   *puzzle.Puzzle
	Err      error
	IsGameID bool // the puzzle was one of Tatham's
	// HasSolution says that a full board stood beside the puzzle.
	HasSolution bool
}

// ErrOnlySolution refuses a record that has lost its puzzle.
var ErrOnlySolution = phrase.Error("the record has a solution, but its puzzle is missing")

// Found reports whether the line was meant as a puzzle at all.
func (r Record) Found() bool { return r.Puzzle != nil || r.Err != nil }

var (
	idStart     = regexp.MustCompile(`(?:^|[\s,;:|#=])(\d+([a-z][a-z\d]*)?) ?:$`)
	namedKind   = regexp.MustCompile(`\b(futoshiki|adjacent|greater-than):\s*([\d._x](?:[-<>~–—][^\s,;&|"]*|$))`)
	nextField   = regexp.MustCompile(`,,|[\s;|]`)
	gameSeed    = regexp.MustCompile(`(^\s*|html#)\d\w*#\w+\W*$`)
	hexadecimal = regexp.MustCompile(`^[\d-]*[a-fA-F][\da-fA-F-]*$`)
	aroundLink  = regexp.MustCompile(`(?i)^\s*<|(>|\.html?)[\s,;]*$`)
	roundedAway = regexp.MustCompile(`\d[.,]\d+e\+[2-9]\d`)
)

// Plain reads a line exactly as programs write it, which needs no cleaning.
func Plain(line []byte) (r Record) {
	switch {
	case len(line) <= LongestRow || line[1] == ' ' || line[1] == ',':
	case line[1] == ':':
		return readUnequal(puzzle.Futoshiki, int(line[0]-'0'), line[2:])
	case line[1] == 'a' && line[2] == ':':
		return readUnequal(puzzle.Adjacent, int(line[0]-'0'), line[3:])
	default:
		r.Puzzle, r.Err = readLine(line)
	}
	return r
}

// Find looks for a puzzle in a cleaned line. A lone digit is none, for it may be
// a size or a count.
func Find(text string) Record {
	record := find(text)
	if record.Puzzle != nil {
		// Leaving out the long fields, which hold boards, keeps this quick.
		words := slices.DeleteFunc(fieldsOf(text), func(field string) bool { return len(field) > LongestRow+3 })
		if err := lines.NamedRule("", strings.Join(words, " ")); err != nil {
			return Record{Err: err}
		}
	}
	return record
}

func fieldsOf(text string) []string { return lines.Words(lines.BlankOut(text, ":=/?&#")) }

func find(text string) Record {
	if !strings.ContainsAny(text, "-<>:#–—") && lines.Count(text, lines.Cells) <= LongestRow-2 {
		return Record{}
	}
	if unescaped, err := url.PathUnescape(text); err == nil && strings.Contains(text, "://") {
		text = aroundLink.ReplaceAllString(unescaped, "")
	}
	lower := strings.ToLower(text)
	if match := namedKind.FindStringSubmatch(lower); match != nil {
		if p, err := Line(match[1] + ":" + match[2]); err == nil || match[1] != "futoshiki" { // which may be only a name
			return Record{Puzzle: p, Err: err}
		}
	}
	id := findGameID(lower)
	if id.Puzzle != nil {
		return id
	}
	// A name may stand before a colon, and a link before a #.
	for _, rest := range slices.Compact([]string{text, text[strings.LastIndexAny(text, ":#")+1:]}) {
		if p := readSpacedOut(rest); p != nil && !lines.HoldsCells(text[:len(text)-len(rest)]) {
			return Record{Puzzle: p}
		}
	}
	switch record := readFields(text); {
	case record.Puzzle == nil && id.Found():
		return id
	case strings.Contains(text, "#") && gameSeed.MatchString(lower):
		return Record{Err: phrase.Error("this is one of Tatham's random seeds: give the game ID, which has a colon")}
	case strings.Contains(text, "+") && roundedAway.MatchString(lower):
		return Record{Err: phrase.Error("a spreadsheet has rounded this puzzle like a number: import its column as text")}
	default:
		return record
	}
}

// findGameID reads an ID that may have other fields after it. A failure counts
// only where the text is unlike "12:30" or the labelled row "1: 0,0,3".
func findGameID(text string) Record {
	colon := strings.LastIndexByte(text, ':') + 1
	match := idStart.FindStringSubmatch(text[max(colon-LongestRow, 0):colon])
	if match == nil {
		return Record{}
	}
	cells := text[colon:]
	id := readGameID(match[1], cells)
	if at := nextField.FindStringIndex(cells); id.Puzzle == nil && at != nil && at[0] > LongestRow {
		id = readGameID(match[1], cells[:at[0]])
	}
	if id.Puzzle == nil && (len(cells) < 8 || cells[0] == ' ' || match[2] == "" && len(lines.Words(cells)) < 4 && !keenCells.MatchString(cells)) {
		return Record{}
	}
	return id
}

// readSpacedOut reads the line format, perhaps with separators between its parts.
// A Sudoku's parts must be of one length, or a number beside it could happen to
// make up 81 digits.
func readSpacedOut(text string) (p *puzzle.Puzzle) {
	parts := lines.Words(text)
	packed := strings.Join(parts, "")
	uneven := slices.ContainsFunc(parts, func(part string) bool { return len(part) != len(parts[0]) })
	if len(parts) == 1 && len(packed) > 1 || len(packed) > LongestRow && (!uneven || strings.ContainsAny(packed, "-–—")) {
		p, _ = Line(packed)
	}
	return p
}

// readFields reads the field that is a puzzle. The others may be anything but
// rules or a second puzzle; one that is a full board is taken for the solution.
func readFields(text string) Record {
	var boards, doubtful []*puzzle.Puzzle // the digits of a small Sudoku may also be an ID
	var besideRules error
	for _, field := range fieldsOf(text) {
		p, err := Line(field)
		switch {
		case lines.IsMap(strings.Split(field, "")):
			besideRules = lines.ErrRegions
		case isMeantAsPuzzle(field) && err != nil:
			return Record{Err: err}
		case isMeantAsPuzzle(field):
			boards = append(boards, p)
		case err == nil && p.Kind() == puzzle.Sudoku && strings.ContainsAny(field, "1234"):
			doubtful = append(doubtful, p)
		case lines.HoldsSign(field):
			besideRules = phrase.Error("the line holds signs beside its puzzle")
		}
	}
	if len(lines.CellName.FindAllString(text, 4)) == 4 && besideRules == nil {
		besideRules = lines.ErrCages
	}
	hasSolution := len(boards)+len(doubtful) > 1
	if boards == nil {
		boards = doubtful
	}
	unfinished := slices.DeleteFunc(slices.Clone(boards), IsFull)
	switch {
	case boards == nil:
		return Record{}
	case len(unfinished) > 1:
		return Record{Err: phrase.Error("the line holds two puzzles: give each a line of its own")}
	case besideRules != nil:
		return Record{Err: besideRules}
	}
	return Record{Puzzle: append(unfinished, boards...)[0], HasSolution: hasSolution}
}

// isMeantAsPuzzle tells a puzzle, even with a slip in it, from a name, an ID, or
// a Futoshiki's solution that is written as bare digits.
func isMeantAsPuzzle(field string) bool {
	field = lines.ShortenDashes(field)
	own := lines.Count(field, lines.Cells+"-<>")
	isNumber := len(field) <= 8*8 && (lines.ConsistsOf(field, "123456789") || hexadecimal.MatchString(field)) || lines.ConsistsOf(field, "0123456789.") && len(field) < 5*5
	return len(field) > LongestRow && own >= len(field)*9/10 && !isNumber && !strings.Contains(field, "E+") && !lines.ConsistsOf(field, "-_*<>")
}

// Solves reports whether p is a solution of the unfinished puzzle before it. Either may be nil.
func Solves(p, before *puzzle.Puzzle) bool {
	return p != nil && before != nil && IsFull(p) && !IsFull(before) && before.Size() == p.Size() && before.SolvedBy(p.Givens())
}

// IsFull reports whether every cell is given, as in a solution.
func IsFull(p *puzzle.Puzzle) bool {
	givens := p.Givens()
	return bytes.Count(givens[:], []byte{0}) == puzzle.MaxCells-p.Size()*p.Size()
}
