package gameplay

import (
	"fmt"
	"strings"

	"futoshiki/solver/puzzle"
)

// Colours is how many colours a cell can have, numbered from 1.
const Colours = 6

// State is what the player has written.
type State struct {
	Entries puzzle.Grid
	// Marks are the pencil marks on show. A cell keeps its marks under an
	// entry, so that erasing the entry shows them again.
	Marks puzzle.Candidates
	// Hidden holds the marks that entries rule out. They come back when those entries go.
	Hidden puzzle.Candidates
	// Order numbers the entries that hide marks, from 1 for the oldest. It is 0 for any other.
	Order [puzzle.MaxCells]uint8
	// After holds, for each mark, how many of those entries stood when the player pencilled it. They do not hide it.
	After [puzzle.MaxCells][puzzle.MaxSize]uint8
	// Colours holds 0 for a plain cell.
	Colours [puzzle.MaxCells]uint8
	// Faded holds the sides of each cell on which the player has faded the sign or the bar.
	Faded [puzzle.MaxCells]uint8
}

// A link is kept with the first of its two cells, as one of these bits.
const rightSide, lowerSide = 1, 2

func sideOf(link puzzle.Link) (c puzzle.Cell, side uint8) {
	if link.A.Row() == link.B.Row() {
		return min(link.A, link.B), rightSide
	}
	return min(link.A, link.B), lowerSide
}

// IsFaded reports whether the player has faded a sign or a bar, to say that it is used up.
func (s *State) IsFaded(link puzzle.Link) bool {
	c, side := sideOf(link)
	return s.Faded[c]&side != 0
}

// Edit is what one cell holds after a move.
type Edit struct {
	Cell                        puzzle.Cell
	Entry, Order, Colour, Faded uint8
	Marks, Hidden               puzzle.Digits
	After                       [puzzle.MaxSize]uint8
}

// Move is one step of undo. It holds results, not commands, so a saved game
// replays the same whatever a later release makes of hints or clean-up.
type Move []Edit

func (s *State) at(c puzzle.Cell) Edit {
	return Edit{Cell: c, Entry: s.Entries[c], Colour: s.Colours[c], Faded: s.Faded[c], Marks: s.Marks[c], Hidden: s.Hidden[c], Order: s.Order[c], After: s.After[c]}
}

// Diff returns the move that turns one state into another.
func Diff(from, to State) Move {
	var move Move
	for c := range puzzle.Cell(puzzle.MaxCells) {
		if from.at(c) != to.at(c) {
			move = append(move, to.at(c))
		}
	}
	return move
}

// Apply makes a move, or says why the puzzle does not allow it.
func (s *State) Apply(p *puzzle.Puzzle, move Move) error {
	for _, edit := range move {
		c, highest := edit.Cell, max(int(edit.Entry), edit.Marks.Max(), edit.Hidden.Max())
		switch {
		case !p.Contains(c):
			return fmt.Errorf("%v is off the board", c)
		case p.Given(c) != 0 && highest != 0:
			return fmt.Errorf("%v is a given", c)
		case highest > p.Size():
			return fmt.Errorf("%v holds a digit above %d", c, p.Size())
		}
		s.Entries[c], s.Order[c], s.Colours[c], s.Faded[c] = edit.Entry, edit.Order, edit.Colour, edit.Faded
		s.Marks[c], s.Hidden[c], s.After[c] = edit.Marks, edit.Hidden, edit.After
	}
	return nil
}

// MarshalText writes edits such as "A1=5@1 B1=0:23~4#6!1/2@1": the cell and its entry, then
// any order, marks, hidden marks, colour and faded signs, and each mark that was pencilled after some entries.
func (m Move) MarshalText() ([]byte, error) {
	var text []byte
	for i, edit := range m {
		if i > 0 {
			text = append(text, ' ')
		}
		text = append(append(text, edit.Cell.String()...), '=', '0'+edit.Entry)
		if edit.Order != 0 {
			text = fmt.Appendf(text, "@%d", edit.Order)
		}
		text = appendDigits(appendDigits(text, ':', edit.Marks), '~', edit.Hidden)
		if edit.Colour != 0 {
			text = append(text, '#', '0'+edit.Colour)
		}
		if edit.Faded != 0 {
			text = append(text, '!', '0'+edit.Faded)
		}
		for index, after := range edit.After {
			if after != 0 {
				text = fmt.Appendf(text, "/%d@%d", index+1, after)
			}
		}
	}
	return text, nil
}

func appendDigits(text []byte, prefix byte, digits puzzle.Digits) []byte {
	if digits != 0 {
		text = append(text, prefix)
	}
	for d := range digits.All() {
		text = append(text, '0'+byte(d))
	}
	return text
}

// UnmarshalText reads what MarshalText writes.
func (m *Move) UnmarshalText(text []byte) error {
	words := strings.Fields(string(text))
	*m = make(Move, len(words))
	for i, word := range words {
		if !(*m)[i].parse(word) {
			return fmt.Errorf("%.20q is not a move", word)
		}
	}
	return nil
}

// parse uses no regular expression, which would take most of the time of reading a game.
func (e *Edit) parse(word string) (ok bool) {
	if len(word) < 4 || word[0] < 'A' || word[0] > 'I' || word[1] < '1' || word[1] > '9' || word[2] != '=' {
		return false
	}
	e.Cell, word, ok = puzzle.At(int(word[0]-'A'), int(word[1]-'1')), word[2:], true
	// part cuts off a symbol, if it is next, and the digits after it.
	part := func(symbol, allowed string, most int) string {
		rest, found := strings.CutPrefix(word, symbol)
		if !found {
			return ""
		}
		word = strings.TrimLeft(rest, allowed)
		digits := rest[:len(rest)-len(word)]
		ok = ok && digits != "" && len(digits) <= most
		return digits
	}
	const decimal, marks = "0123456789", "123456789"
	e.Entry, e.Order = numberIn(part("=", decimal, 1)), numberIn(part("@", decimal, 2))
	e.Marks, e.Hidden = digitsIn(part(":", marks, len(marks))), digitsIn(part("~", marks, len(marks)))
	e.Colour, e.Faded = numberIn(part("#", marks[:Colours], 1)), numberIn(part("!", "123", 1))
	for mark := part("/", marks, 1); mark != ""; mark = part("/", marks, 1) {
		ok = ok && strings.HasPrefix(word, "@")
		e.After[mark[0]-'1'] = numberIn(part("@", decimal, 2))
	}
	return ok && word == ""
}

func numberIn(text string) (number uint8) {
	for _, char := range []byte(text) {
		number = number*10 + char - '0'
	}
	return number
}

func digitsIn(text string) (digits puzzle.Digits) {
	for _, char := range text {
		digits = digits.With(int(char - '0'))
	}
	return digits
}
