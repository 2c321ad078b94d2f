package gameplay

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"errors"
	"io"
	"strings"

	"futoshiki/solver/puzzle"
)

// positionCode has only letters and digits, which no chat or mail program takes for the end of a link.
var positionCode = base32.StdEncoding.WithPadding(base32.NoPadding)

// longestPosition is more than the edits of a full board take.
const longestPosition = 64 * puzzle.MaxCells

// Code packs what a state shows into one word, for a link.
func (s State) Code() string {
	text, _ := Diff(State{}, s.unordered()).MarshalText()
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(text) // a buffer takes all
	_ = w.Close()
	return strings.ToLower(positionCode.EncodeToString(packed.Bytes()))
}

// ParseCode reads what Code wrote of a game of that puzzle.
func ParseCode(p *puzzle.Puzzle, code string) (State, error) {
	var text []byte
	r, err := zlib.NewReader(base32.NewDecoder(positionCode, strings.NewReader(strings.ToUpper(code))))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(r, longestPosition))
	}
	var state State
	var move Move
	if err != nil || len(text) == longestPosition || move.UnmarshalText(text) != nil || state.Apply(p, move) != nil {
		return State{}, errors.New("the position is cut short, or belongs to another puzzle")
	}
	return state.unordered(), nil
}

// unordered leaves out when things were written. The next move finds an order under which the state looks the same.
func (s State) unordered() State {
	return State{Entries: s.Entries, Marks: s.Marks, Hidden: s.Hidden, Colours: s.Colours, Faded: s.Faded}
}
