package document

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/format/internal/notation"
	"futoshiki/solver/format/internal/oneline"
	"futoshiki/solver/puzzle"
)

// The shapes of a JSON value.
const scalar, row, table, other = 0, 1, 2, 3

// record is what a whole value, or an item of a list, has shown so far.
type record struct {
	boards   []notation.Result
	signs    string   // the key of a value that holds signs
	lists    []string // the keys of the lists of cells, any of which may hold signs
	hasTable bool
}

const mostInRecord = 16 // an object with more puzzles is a list of them, and is streamed

var minusOne = regexp.MustCompile(`(^|,)-1`)

// readJSON reads one value, or one after another.
func (d *document) readJSON() (err error) {
	parser := json.NewDecoder(d)
	for err == nil {
		var r record
		_, _, err = d.value(parser, "", 0, &r)
		if err == nil {
			err = d.finish(&r)
		}
	}
	return err
}

// value reads the next value, which stands under that key. It notes in r what
// the value holds, and returns its cells as text.
func (d *document) value(parser *json.Decoder, key string, depth int, r *record) (text string, s int, err error) {
	token, err := parser.Token()
	if depth > maxDepth {
		return "", other, errTooDeep
	}
	line, count := d.line, 0
	var parts []string
	for ; err == nil && (token == json.Delim('{') || token == json.Delim('[')) && parser.More(); count++ {
		if token == json.Delim('{') {
			s, err = other, d.member(parser, key, depth, r)
			if err == nil && len(r.boards) > mostInRecord {
				err, r.boards, r.lists = d.finish(r), nil, nil
			}
			continue
		}
		// An item with a puzzle of its own is yielded at once, so that a long list is streamed.
		item, inner := record{}, 0
		text, inner, err = d.value(parser, key, depth+1, &item)
		if err == nil && len(item.boards) > 0 {
			err = d.finish(&item)
		} else {
			s, parts, r.signs = max(s, min(inner+1, other)), append(parts, cmp.Or(strings.TrimSpace(text), ".")), cmp.Or(r.signs, item.signs)
		}
	}
	if _, isOpen := token.(json.Delim); !isOpen {
		text = fmt.Sprint(cmp.Or(token, any(0)))
	} else {
		text = strings.Join(parts, [...]string{row: ",", table: "\n", other: ""}[s])
		if err == nil {
			_, err = parser.Token() // the closing bracket
		}
	}
	if count > 0 && errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return text, d.note(r, key, text, s, line), err
}

// member reads a key and its value. All that lies under "solution" or "signs" is that.
func (d *document) member(parser *json.Decoder, outerKey string, depth int, r *record) error {
	key, err := parser.Token()
	if lines.AboutSolution.MatchString(outerKey) || lines.AboutSigns.MatchString(outerKey) {
		key = outerKey
	}
	if err == nil {
		_, _, err = d.value(parser, fmt.Sprint(key), depth+1, r)
	}
	return err
}

// note adds a value to the record, and returns its shape. A string may be a row.
func (d *document) note(r *record, key, text string, s int, line int) int {
	strays := len(text) - lines.Count(text, lines.Cells+lines.Signs+"-, \n")
	isCells := strays == 0 || s == table && strays <= len(text)/10 // a board with a bad cell is reported
	switch {
	case text == "" || s == scalar && len(text) <= 2 && !lines.HoldsSign(text) || lines.AboutSolution.MatchString(key):
	case (s > scalar || isCells) && lines.AboutSigns.MatchString(key):
		r.signs = key
	case s == scalar && holdsPuzzle(text), isCells && s == row && strings.Count(text, ",") > oneline.LongestRow:
		r.boards = append(r.boards, d.read(minusOne.ReplaceAllString(text, "${1}0"), line)...)
	case isCells && s == table:
		r.boards, r.lists, r.hasTable = append(r.boards, d.read(text, line)...), append(r.lists, key), true
	case s == scalar && isCells && len(text) > 2:
		return row
	case s == scalar && !isCells && lines.HoldsSign(text) && !lines.IsTitle(text, false):
		r.signs = key
	case s > scalar && isCells:
		r.lists = append(r.lists, key)
	}
	return s
}

// finish yields a record's puzzles. Programs list signs in many ways, so it
// refuses a record whose signs may lie outside its board.
func (d *document) finish(r *record) error {
	isFutoshiki := func(b notation.Result) bool { return b.Err == nil && b.Puzzle.Kind() == puzzle.Futoshiki }
	hasSigns := func(b notation.Result) bool { return b.Err == nil && len(b.Puzzle.Signs()) > 0 }
	if len(r.lists) > 1 && slices.ContainsFunc(r.boards, isFutoshiki) && r.hasTable {
		r.signs = cmp.Or(r.signs, r.lists[len(r.lists)-1])
	}
	if r.signs != "" && !slices.ContainsFunc(r.boards, hasSigns) {
		const advice = "%.30q may hold signs, which cannot be read apart from their board: give the puzzle in the line format"
		r.boards = []notation.Result{notation.Failure(notation.Error{Name: d.opts.Name, Line: d.line, Err: fmt.Errorf(advice, r.signs)})}
	}
	return d.send(r.boards)
}
