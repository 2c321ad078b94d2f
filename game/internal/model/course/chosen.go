package course

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

//go:generate go run ./choose

// chosenList has a line for each lesson and each whole puzzle: its key, its
// board, and then any marks, as a group of digits for each empty cell.
//
//go:embed chosen.txt
var chosenList string

var chosen = sync.OnceValue(func() map[string]hint.Position {
	positions := map[string]hint.Position{}
	for line := range strings.Lines(chosenList) {
		fields := strings.Fields(line)
		p, err := format.Parse(fields[1])
		if err != nil {
			panic(err) // a test reads every line
		}
		position, empty := hint.Position{Puzzle: p}, EmptyCells(p)
		for i, digits := range fields[2:] {
			for _, digit := range digits {
				position.Marks[empty[i]] |= puzzle.DigitsOf(int(digit - '0'))
			}
		}
		positions[fields[0]] = position
	}
	return positions
})

// EmptyCells lists the cells with no given, in reading order.
func EmptyCells(p *puzzle.Puzzle) []puzzle.Cell {
	return slices.DeleteFunc(p.Cells(), func(c puzzle.Cell) bool { return p.Given(c) != 0 })
}

// Position returns a lesson's board. All its digits are givens.
func (ch *Chapter) Position(i int) hint.Position { return chosen()[ch.LessonKey(i)] }

// Puzzle returns one of the chapter's whole puzzles.
func (ch *Chapter) Puzzle(i int) *puzzle.Puzzle { return chosen()[ch.PuzzleKey(i)].Puzzle }

// Find returns the chapter and the PuzzleKey of a puzzle, or nil if it is none of the course's.
func Find(p *puzzle.Puzzle) (chapter *Chapter, key string) {
	for _, ch := range Chapters {
		for i, goal := range ch.Goals {
			if goal.Size == p.Size() && ch.Puzzle(i).Equal(p) {
				return ch, ch.PuzzleKey(i)
			}
		}
	}
	return nil, ""
}
