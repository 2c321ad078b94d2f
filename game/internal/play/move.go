package play

import (
	"fmt"
	"regexp"
	"strings"

	"futoshiki/solver/puzzle"
)

// State is what the player has written. A cell keeps its marks under an
// entry, so that erasing the entry shows them again.
type State struct {
	Entries puzzle.Grid
	Marks   puzzle.Candidates
}

// Edit is what one cell holds after a move.
type Edit struct {
	Cell  puzzle.Cell
	Entry uint8
	Marks puzzle.Digits
}

// Move is one step of undo. It holds results, not commands, so a saved game
// replays the same whatever a later release makes of hints or clean-up.
type Move []Edit

// Diff returns the move that turns one state into another.
func Diff(from, to State) Move {
	var move Move
	for c := range puzzle.Cell(puzzle.MaxCells) {
		if from.Entries[c] != to.Entries[c] || from.Marks[c] != to.Marks[c] {
			move = append(move, Edit{c, to.Entries[c], to.Marks[c]})
		}
	}
	return move
}

// Apply returns the state after a move, or why the puzzle does not allow it.
func (s State) Apply(p *puzzle.Puzzle, move Move) (State, error) {
	for _, edit := range move {
		switch {
		case !p.Contains(edit.Cell):
			return s, fmt.Errorf("%v is off the board", edit.Cell)
		case p.Given(edit.Cell) != 0:
			return s, fmt.Errorf("%v is a given", edit.Cell)
		case max(int(edit.Entry), edit.Marks.Max()) > p.Size():
			return s, fmt.Errorf("%v holds a digit above %d", edit.Cell, p.Size())
		}
		s.Entries[edit.Cell], s.Marks[edit.Cell] = edit.Entry, edit.Marks
	}
	return s, nil
}

// MarshalText writes edits such as "A1=5 B1=0:234": cell, entry, then any marks.
func (m Move) MarshalText() ([]byte, error) {
	var text []byte
	for i, edit := range m {
		if i > 0 {
			text = append(text, ' ')
		}
		text = append(append(text, edit.Cell.String()...), '=', '0'+edit.Entry)
		if edit.Marks != 0 {
			text = append(text, ':')
		}
		for d := range edit.Marks.All() {
			text = append(text, '0'+byte(d))
		}
	}
	return text, nil
}

var editPattern = regexp.MustCompile(`^[A-I][1-9]=[0-9](:[1-9]+)?$`)

// UnmarshalText reads what MarshalText writes.
func (m *Move) UnmarshalText(text []byte) error {
	*m = nil
	for word := range strings.FieldsSeq(string(text)) {
		if !editPattern.MatchString(word) {
			return fmt.Errorf("%.20q is not a move", word)
		}
		edit := Edit{Cell: puzzle.At(int(word[0]-'A'), int(word[1]-'1')), Entry: word[3] - '0'}
		_, marks, _ := strings.Cut(word, ":")
		for _, digit := range marks {
			edit.Marks = edit.Marks.With(int(digit - '0'))
		}
		*m = append(*m, edit)
	}
	return nil
}
