package document

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/format/internal/notation"
	"futoshiki/solver/format/internal/oneline"
	"futoshiki/solver/puzzle"
)

// The shapes of a JSON value.
const scalar, row, table, other = 0, 1, 2, 3

// record is what a whole value, or an item of a list, has shown so far.
type record struct {
	boards                            []notation.Result
	signs                             string   // the key of a value that holds signs
	lists                             []string // the keys of the lists of cells, any of which may hold signs
	kind                              string   // what it says that its puzzle is
	nested                            string   // the key of a list of lists or objects that is no board
	boxRows                           int      // the height that it gives to the boxes
	rule                              error    // a rule that cannot be played
	hasTable, hasSolution, hasYielded bool
}

const (
	mostInRecord = 16 // an object with more puzzles is a list of them, and is streamed
	longestTitle = 60
)

var (
	minusOne    = regexp.MustCompile(`(^|,)-1`)
	boardKey    = regexp.MustCompile(`(?i)board|grid|puzzle|^$`)
	placeOfCell = regexp.MustCompile(`^\d,\d(\n|$)`)
	boxRowsKey  = regexp.MustCompile(`(?i)^(box|block|region|sub.?grid).?(rows|h|height)$`)
	kindKey     = regexp.MustCompile(`(?i)^(kind|variants?|type|rules?)$`)
)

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
				err, r.boards, r.lists, r.hasYielded = d.finish(r), nil, nil, true
			}
			continue
		}
		// An item with a puzzle of its own is yielded at once, so that a long list is streamed.
		item, inner := record{kind: r.kind, rule: r.rule}, 0
		text, inner, err = d.value(parser, key, depth+1, &item)
		if err == nil && (len(item.boards) > 0 || item.lacksPuzzle() && !lines.AboutSolution.MatchString(key)) {
			err, r.hasYielded = d.finish(&item), true
		} else {
			r.rule, r.hasYielded = cmp.Or(r.rule, item.rule), r.hasYielded || item.hasYielded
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
	if token == json.Delim('[') && s == other && !lines.AboutSolution.MatchString(key) {
		r.nested = key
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
	case kindKey.MatchString(key):
		r.kind, r.rule = text, cmp.Or(r.rule, lines.NamedRule(text, text+" sudoku"))
	case boxRowsKey.MatchString(key):
		r.boxRows, _ = strconv.Atoi(text) // anything else states no height
	case s > scalar || text != "" && text != "0" && text != "false":
		r.rule = cmp.Or(r.rule, lines.NamedRule(key, text[:min(len(text), longestTitle)]))
	}
	switch {
	case lines.AboutSolution.MatchString(key):
		r.hasSolution = r.hasSolution || s == table || s == scalar && holdsPuzzle(text)
	case text == "" || s == scalar && len(text) <= 2 && !lines.HoldsSign(text):
	case isMap(text):
		r.rule = lines.ErrRegions
	case (s > scalar || isCells) && lines.AboutSigns.MatchString(key), s == table && placeOfCell.MatchString(text) && !boardKey.MatchString(key):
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
	case s == table:
		r.nested = key
	}
	return s
}

func isMap(text string) bool {
	return lines.IsMap(lines.Words(lines.BlankOut(text, "\n"))) || lines.IsMap(strings.Split(strings.NewReplacer(",", "", "\n", "").Replace(text), ""))
}

func (r *record) lacksPuzzle() bool { return r.hasSolution && len(r.boards) == 0 && !r.hasYielded }

// finish yields a record's puzzles. Programs list signs and other rules in many
// ways, so it refuses a record that may have some outside its board.
func (d *document) finish(r *record) error {
	isFutoshiki := func(b notation.Result) bool { return b.Err == nil && b.Puzzle.Kind() == puzzle.Futoshiki }
	hasLinks := slices.ContainsFunc(r.boards, func(b notation.Result) bool { return b.Err == nil && len(b.Puzzle.Links()) > 0 })
	if len(r.lists) > 1 && slices.ContainsFunc(r.boards, isFutoshiki) && r.hasTable {
		r.signs = cmp.Or(r.signs, r.lists[len(r.lists)-1])
	}
	if r.hasTable {
		r.signs = cmp.Or(r.signs, r.nested)
	}
	kind, err := puzzle.ParseKind(r.kind)
	if err != nil && r.boxRows > 1 {
		kind, err = puzzle.GreaterThan, nil // which is a Sudoku if it has no signs
	}
	for i, b := range r.boards {
		if err == nil && b.Err == nil && d.opts.Kind == nil {
			r.boards[i].Puzzle, r.boards[i].Err = puzzle.FromLinks(kind, b.Puzzle.Size(), b.Puzzle.Givens(), b.Puzzle.Links())
		}
		if b.Err == nil && r.boxRows > 1 {
			r.rule = cmp.Or(r.rule, oneline.CheckBoxes(b.Puzzle.Size(), r.boxRows))
		}
	}
	switch bad := slices.IndexFunc(r.boards, func(b notation.Result) bool { return b.Err != nil }); {
	case r.rule != nil:
		return d.refuse(r.rule)
	case r.signs != "" && !hasLinks:
		const advice = "{text} may hold signs or other rules, which cannot be read apart from their board: give the puzzle in the line format"
		return d.refuse(phrase.Error(advice, phrase.Quote(r.signs)))
	case r.lacksPuzzle():
		return d.refuse(oneline.ErrOnlySolution)
	case r.hasTable && bad >= 0: // the bad table may have been the other one's rules
		r.boards = r.boards[bad : bad+1]
	}
	return d.send(r.boards)
}
