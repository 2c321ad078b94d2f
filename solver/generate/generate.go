// Package generate makes a puzzle from a full board, by taking clues away for as
// long as a level's techniques can still finish it.
package generate

import (
	"math/rand/v2"

	"futoshiki/internal/boards"
	"futoshiki/solver/hint"
	"futoshiki/solver/internal/bitboard"
	"futoshiki/solver/puzzle"
)

// Clue is what is kept or taken as one: a sign, a given, or two givens that
// mirror each other in a Sudoku.
type Clue struct {
	// A sign says that a is smaller than b. A lone given has its cell in both.
	a, b   puzzle.Cell
	isSign bool
}

// Block is a random full board, ready to be carved.
type Block struct {
	kind     puzzle.Kind
	size     int
	solution puzzle.Grid
	digits   bitboard.Digits
}

// NewBlock draws a full board.
func NewBlock(random *rand.Rand, kind puzzle.Kind, size int) *Block {
	b := &Block{kind: kind, size: size, solution: boards.Solution(random, kind, size)}
	b.digits = bitboard.DigitsOf(&b.solution)
	return b
}

// Givens returns all the givens there could be, in random order.
func (b *Block) Givens(random *rand.Rand) []Clue {
	clues := make([]Clue, 0, 3*b.size*b.size)
	for row := range b.size {
		for col := range b.size {
			c := puzzle.At(row, col)
			if mirror := puzzle.MaxCells - 1 - c; b.kind != puzzle.Sudoku {
				clues = append(clues, Clue{a: c, b: c})
			} else if c <= mirror {
				clues = append(clues, Clue{a: c, b: mirror})
			}
		}
	}
	return Shuffled(random, clues)
}

// Clues returns the givens and then the signs. Those that come first are the
// first to go, which leaves the signs to carry the puzzle.
func (b *Block) Clues(random *rand.Rand) []Clue {
	clues := b.Givens(random)
	if givens := len(clues); b.kind == puzzle.Futoshiki {
		for _, sign := range boards.Signs(b.size, &b.solution) {
			clues = append(clues, Clue{sign.Smaller, sign.Larger, true})
		}
		Shuffled(random, clues[givens:])
	}
	return clues
}

// Shuffled shuffles the clues in place, and returns them.
func Shuffled(random *rand.Rand, clues []Clue) []Clue {
	random.Shuffle(len(clues), func(i, j int) { clues[i], clues[j] = clues[j], clues[i] })
	return clues
}

// Count returns how many of the clues are givens, and how many are signs.
func Count(clues []Clue) (givens, signs int) {
	for _, clue := range clues {
		if clue.isSign {
			signs++
		}
	}
	return len(clues) - signs, signs
}

// Puzzle returns the puzzle with those clues.
func (b *Block) Puzzle(clues []Clue) (*puzzle.Puzzle, error) {
	var givens puzzle.Grid
	signs := make([]puzzle.Sign, 0, 2*puzzle.MaxCells)
	for _, clue := range clues {
		if clue.isSign {
			signs = append(signs, puzzle.Sign{Smaller: clue.a, Larger: clue.b})
		} else {
			givens[clue.a], givens[clue.b] = b.solution[clue.a], b.solution[clue.b]
		}
	}
	return puzzle.New(b.kind, b.size, givens, signs)
}

// position is all that a level's techniques find from some of the clues.
type position struct {
	rules bitboard.Rules
	board bitboard.Board
}

func (b *Block) start() position {
	rules := bitboard.NewRules(b.kind, b.size)
	return position{rules, rules.Start(&puzzle.Grid{})}
}

// advance adds clues to a position, and reports whether that finishes it.
func (b *Block) advance(p *position, clues []Clue, level hint.Level) bool {
	var cells bitboard.Plane
	for _, clue := range clues {
		if clue.isSign {
			p.rules.AddSign(puzzle.Sign{Smaller: clue.a, Larger: clue.b})
		} else {
			cells = cells.Or(bitboard.PlaneOf(clue.a)).Or(bitboard.PlaneOf(clue.b))
		}
	}
	p.board.Give(cells, &b.digits)
	switch level {
	case hint.Trivial:
		p.rules.Singletons(&p.board)
	case hint.Easy:
		p.rules.Propagate(&p.board)
	default:
		p.rules.PropagateHard(&p.board, &b.digits)
	}
	return p.board.Open.Empty()
}

// Finishes reports whether the techniques up to a level, at most hard, solve
// the puzzle with those clues. It is hint.Finishes without the reasons.
func (b *Block) Finishes(clues []Clue, level hint.Level) bool {
	p := b.start()
	return b.advance(&p, clues, level)
}

// Needed takes away, from first to last, each clue that the techniques up to a
// level can finish without. It reuses the slice for those that are left.
func (b *Block) Needed(clues []Clue, level hint.Level) []Clue {
	p := b.start()
	if b.advance(&p, nil, level) {
		return nil
	}
	return b.needed(&p, clues, level)
}

// needed is Needed for a position, not yet finished, that holds all the other
// clues. It works by halves, so that the trials of neighbouring clues share
// nearly all their reasoning, and a half that adds nothing goes in one step.
func (b *Block) needed(p *position, clues []Clue, level hint.Level) []Clue {
	if len(clues) == 1 {
		return clues
	}
	first, second := clues[:len(clues)/2], clues[len(clues)/2:]
	if trial := *p; b.advance(&trial, second, level) {
		first = first[:0]
	} else {
		first = b.needed(&trial, first, level)
	}
	if len(first) > 0 && b.advance(p, first, level) {
		return first
	}
	return append(first, b.needed(p, second, level)...)
}
