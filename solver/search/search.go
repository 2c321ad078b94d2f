// Package search is recursive backtracking, written to be read: start at
// solve, below. Three parts plug into it, and any of them can be your own.
//
//   - choose.go has the ways to choose the next cell;
//   - order.go has the orders in which to try its digits;
//   - prune.go has the ways to rule out candidates once a digit is placed.
//
// A candidate is a digit that a cell may still take. A unit is a row, a column
// or a Sudoku's box, and a cell's peers are the other cells of its units.
package search

import "futoshiki/solver/puzzle"

// solve is the recursion. Each digit is placed on a copy of the board, so
// there is nothing to undo when it fails.
func (s *Search) solve(board *Board) Status {
	switch {
	case !s.enter(board):
		return Paused
	case board.dead:
		return s.fail(board)
	case board.empty.Empty():
		return s.succeed(board)
	}
	cell := s.parts.Choose(board)
	digits := s.parts.Order(board, cell)
	s.tellChoice(board, cell, digits)
	for _, digit := range digits {
		next := s.place(board, cell, digit)
		if !s.parts.Prune(next) {
			s.refuse(next)
		} else if status := s.solve(next); status != Failed {
			return status
		}
	}
	return s.fail(board)
}

// Parts is all that differs from one strategy to another. For a paused search
// to resume, Order and Prune must depend on the board alone.
type Parts struct {
	// Choose returns the empty cell to fill next.
	Choose func(*Board) puzzle.Cell
	// Order returns the cell's candidates, in the order in which to try them.
	Order func(*Board, puzzle.Cell) []int
	// Prune removes candidates from the starting board, and from each board on
	// which a digit has just been placed. False refuses that digit its call.
	Prune func(*Board) bool
}

// The steps of the recursion. Each keeps its count, and tells the observer.

func (s *Search) enter(board *Board) bool {
	if s.counts.Calls >= s.lastCall {
		s.board = board
		return false
	}
	s.counts.Calls++
	s.counts.MaxDepth = max(s.counts.MaxDepth, board.depth)
	s.tell(Called, board)
	return true
}

func (s *Search) place(board *Board, cell puzzle.Cell, digit int) *Board {
	s.counts.Tries++
	s.triesAt[cell]++
	s.tried[board.tried] = Try{Cell: cell, Digit: uint8(digit), Depth: uint8(board.depth + 1), Call: s.counts.Calls + 1}
	board.tried++
	next := board.with(cell, digit)
	s.tell(Placed, next)
	return next
}

func (s *Search) refuse(board *Board) {
	s.tried[board.tried-1].Refused = true
	s.tell(Refused, board)
}

func (s *Search) fail(board *Board) Status {
	s.counts.Backtracks++
	s.tell(Backtracked, board)
	return Failed
}

func (s *Search) succeed(board *Board) Status {
	s.board = board
	s.tell(Finished, board)
	return Solved
}
