// Package scan reads a Futoshiki or a Sudoku from a photo or a screenshot.
//
// It works in stages, a file to each: decode the picture, find the boxes in
// it, join them into a lattice, lay a board on the lattice, read each clue with
// its chances, and let the solver settle the doubts.
//
// Every stage polls the context about once a millisecond, and stops short when
// it ends. Read then discards what they returned.
package scan

import (
	"context"
	"image"

	"futoshiki/solver/puzzle"
)

// Reading is the likeliest puzzle that a picture shows.
type Reading struct {
	Puzzle *puzzle.Puzzle
	// Solutions is 0, 1, or 2 for more than one.
	Solutions int
	// Certain is set if the puzzle has one solution and no clue is in doubt.
	Certain bool
	// DoubtfulCells and DoubtfulSigns are the places, empty ones too, that a
	// person should compare with the picture. A sign's place is its two
	// cells, the left or upper one first. Both are in reading order.
	DoubtfulCells []puzzle.Cell
	DoubtfulSigns [][2]puzzle.Cell
	// Straightened is the board, square and upright, with a thin margin.
	Straightened *image.NRGBA
}

// Point is a place in the picture that Preview returns, from 0 to 1 across and down.
type Point struct{ X, Y float64 }

// Corners are the outer corners of a board, in any order.
type Corners [4]Point

// Read finds a puzzle in the bytes of a picture's file. Corners may be nil; if
// not, it looks between them, and always makes something of what is there
// unless they enclose nothing. Its error is a Refusal, or the context's.
func Read(ctx context.Context, data []byte, corners *Corners) (Reading, error) {
	picture, err := Preview(ctx, data)
	if err != nil {
		return Reading{}, err
	}
	photo := newPhoto(ctx, picture)
	var places [][]board
	if corners == nil {
		places = findBoards(ctx, photo)
	} else {
		places = boardsBetween(ctx, photo, *corners)
	}
	best, found := firstPuzzle(ctx, photo, places, corners != nil)
	var reading Reading
	if found {
		reading = best.reading()
		reading.Straightened = best.board.straighten(ctx, photo)
	}
	switch {
	case ctx.Err() != nil:
		return Reading{}, ctx.Err()
	case !found:
		return Reading{}, ErrNoPuzzle
	}
	return reading, nil
}

// firstPuzzle reads the places in turn until one holds a puzzle. A place may
// have several boards, where it is unclear which row or column is the last.
func firstPuzzle(ctx context.Context, photo photo, places [][]board, insist bool) (settled, bool) {
	for i, boards := range places {
		var best settled
		for _, b := range boards {
			seen := readBoard(ctx, photo, b)
			if !seen.isPuzzle() && (!insist || i < len(places)-1) {
				continue
			}
			if s := settle(ctx, seen); best.values == nil || s.cost < best.cost {
				best = s
			}
			if best.cost < plainReading {
				break
			}
		}
		if best.values != nil {
			return best, true
		}
	}
	return settled{}, false
}
