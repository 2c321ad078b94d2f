package gameplay

import (
	"fmt"
	"regexp"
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
	// Colours holds 0 for a plain cell.
	Colours [puzzle.MaxCells]uint8
}

// Edit is what one cell holds after a move.
type Edit struct {
	Cell          puzzle.Cell
	Entry, Colour uint8
	Marks, Hidden puzzle.Digits
}

// Move is one step of undo. It holds results, not commands, so a saved game
// replays the same whatever a later release makes of hints or clean-up.
type Move []Edit

func (s *State) at(c puzzle.Cell) Edit {
	return Edit{Cell: c, Entry: s.Entries[c], Colour: s.Colours[c], Marks: s.Marks[c], Hidden: s.Hidden[c]}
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
		s.Entries[c], s.Marks[c], s.Hidden[c], s.Colours[c] = edit.Entry, edit.Marks, edit.Hidden, edit.Colour
	}
	return nil
}

// MarshalText writes edits such as "A1=5 B1=0:23~4#6": the cell and its entry,
// then any marks, hidden marks and colour.
func (m Move) MarshalText() ([]byte, error) {
	var text []byte
	for i, edit := range m {
		if i > 0 {
			text = append(text, ' ')
		}
		text = append(append(text, edit.Cell.String()...), '=', '0'+edit.Entry)
		text = appendDigits(appendDigits(text, ':', edit.Marks), '~', edit.Hidden)
		if edit.Colour != 0 {
			text = append(text, '#', '0'+edit.Colour)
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

var editPattern = regexp.MustCompile(`^[A-I][1-9]=[0-9](?::([1-9]+))?(?:~([1-9]+))?(?:#([1-6]))?$`)

// UnmarshalText reads what MarshalText writes.
func (m *Move) UnmarshalText(text []byte) error {
	*m = nil
	for word := range strings.FieldsSeq(string(text)) {
		parts := editPattern.FindStringSubmatch(word)
		if parts == nil {
			return fmt.Errorf("%.20q is not a move", word)
		}
		*m = append(*m, Edit{
			Cell: puzzle.At(int(word[0]-'A'), int(word[1]-'1')), Entry: word[3] - '0',
			Marks: digitsIn(parts[1]), Hidden: digitsIn(parts[2]), Colour: uint8(digitsIn(parts[3]).Max()),
		})
	}
	return nil
}

func digitsIn(text string) (digits puzzle.Digits) {
	for _, char := range text {
		digits = digits.With(int(char - '0'))
	}
	return digits
}
