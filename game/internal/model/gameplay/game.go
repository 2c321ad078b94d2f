// Package gameplay keeps one game: the player's moves, undo, and what the rules
// and the solver say of the position.
package gameplay

import (
	"errors"
	"fmt"
	"slices"

	"futoshiki/solver/puzzle"
)

// Game is a puzzle with its history. No method changes what the slices
// already hold, so a copy of the struct is a snapshot for another goroutine.
type Game struct {
	puzzle *puzzle.Puzzle
	moves  []Move
	// states[i] is the state after i moves.
	states   []State
	position int
}

// New starts a game.
func New(p *puzzle.Puzzle) Game { return Game{puzzle: p, states: []State{{}}} }

// Restore rebuilds a game from what History gave, checking all of it.
func Restore(p *puzzle.Puzzle, moves []Move, position int) (Game, error) {
	g := New(p)
	g.states = slices.Grow(g.states, len(moves))
	for i, move := range moves {
		if err := g.apply(move); err != nil {
			return Game{}, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	if position < 0 || position > len(moves) {
		return Game{}, fmt.Errorf("the undo position %d is outside its %d moves", position, len(moves))
	}
	g.position = position
	return g, nil
}

// apply is the only way that a move enters a game.
func (g *Game) apply(move Move) error {
	if len(move) == 0 {
		return errors.New("it changes nothing")
	}
	next := g.State()
	if err := next.Apply(g.puzzle, move); err != nil {
		return err
	}
	if g.CanRedo() {
		g.moves, g.states = slices.Clip(g.moves[:g.position]), slices.Clip(g.states[:g.position+1])
	}
	g.moves, g.states = append(g.moves, move), append(g.states, next)
	g.position++
	return nil
}

// Become makes the move that leads to a state, and reports whether there was one.
func (g *Game) Become(next State) bool { return g.apply(Diff(g.State(), next)) == nil }

// Fit returns one of the game's states as it stands on a mended puzzle. New givens take the
// place of what was written there, and marks that only the faulty clues ruled out come back.
func (g *Game) Fit(state State, p *puzzle.Puzzle, tidy Tidy) State {
	state = state.ordered()
	before, now := tidy.possible(g.puzzle, g.puzzle.Givens()), tidy.possible(p, p.Givens())
	for c := range now {
		if state.Marks[c]|state.Hidden[c] != 0 {
			state.Marks[c] |= now[c] &^ before[c]
		}
	}
	givens := slices.DeleteFunc(p.Cells(), func(c puzzle.Cell) bool { return p.Given(c) == 0 })
	state.clearMarks(givens)
	state.erase(p, givens, tidy)
	return state
}

// On returns the game as played on a mended puzzle, with the moves that are in effect.
func (g *Game) On(p *puzzle.Puzzle, tidy Tidy) Game {
	mended := New(p)
	for _, state := range g.states[:g.position+1] {
		mended.Become(g.Fit(state, p, tidy))
	}
	return mended
}

// Puzzle returns what is being played.
func (g *Game) Puzzle() *puzzle.Puzzle { return g.puzzle }

// History returns every move, undone ones too, and how many are in effect.
func (g *Game) History() (moves []Move, position int) { return g.moves, g.position }

// Untouched reports whether no move was ever made.
func (g *Game) Untouched() bool { return len(g.moves) == 0 }

// State returns what the player has written.
func (g *Game) State() State { return g.states[g.position] }

// Grid returns the givens and the entries together.
func (g *Game) Grid() puzzle.Grid { return withGivens(g.puzzle, g.State().Entries) }

func withGivens(p *puzzle.Puzzle, entries puzzle.Grid) puzzle.Grid {
	for c, given := range p.Givens() {
		entries[c] = max(entries[c], given)
	}
	return entries
}

// Solved judges by the rules, so any solution of the puzzle wins.
func (g *Game) Solved() bool { return g.puzzle.SolvedBy(g.Grid()) }

// Missing returns how many more of a digit the board needs.
func (g *Game) Missing(digit int) int { return g.puzzle.Size() - g.count(digit) }

// EmptyCells counts the cells that have no digit.
func (g *Game) EmptyCells() int { return g.count(0) }

func (g *Game) count(digit int) int {
	grid := g.Grid()
	return len(slices.DeleteFunc(g.puzzle.Cells(), func(c puzzle.Cell) bool { return int(grid[c]) != digit }))
}

// CanUndo reports whether a move is in effect.
func (g *Game) CanUndo() bool { return g.position > 0 }

// CanRedo reports whether a move is undone.
func (g *Game) CanRedo() bool { return g.position < len(g.moves) }

// Undo takes back a move, if there is one.
func (g *Game) Undo() bool {
	possible := g.CanUndo()
	g.position = max(g.position-1, 0)
	return possible
}

// Redo makes an undone move again, if there is one.
func (g *Game) Redo() bool {
	possible := g.CanRedo()
	g.position = min(g.position+1, len(g.moves))
	return possible
}
