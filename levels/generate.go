package levels

import (
	"context"
	"math/rand/v2"
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/generate"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

const (
	// signsPerGiven is the least that lets the signs carry a puzzle.
	signsPerGiven = 3
	// maxHardMoments bounds the expert steps in an expert puzzle's rating.
	maxHardMoments = 3
)

// Generate makes a puzzle with one solution, of exactly the level asked.
//
// A trivial puzzle has no signs, and about half its digits given. From easy
// up, a Futoshiki has fewer givens than rows, and at least three signs for
// each. An easy or hard puzzle has no clue that its level could do without. An
// expert one needs expert techniques a few times, and no nested refutation.
// Sudoku givens look the same after a half turn, and count as clues in pairs.
//
// Within a release, a seed gives the same puzzle on every platform.
func Generate(ctx context.Context, s Spec, seed uint64) (*puzzle.Puzzle, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	s = s.sized()
	// Each spec has its own stream, or a seed's levels would share a solution.
	stream := uint64(s.Kind)<<16 | uint64(s.Size)<<8 | uint64(s.Level)
	g := generator{ctx: ctx, Spec: s, random: rand.New(rand.NewPCG(stream, seed))}
	for {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if p, err := g.attempt(); p != nil || err != nil {
			return p, err
		}
	}
}

type generator struct {
	Spec
	ctx    context.Context
	random *rand.Rand
}

// attempt carves one full board, and returns nil if it does not suit.
func (g *generator) attempt() (*puzzle.Puzzle, error) {
	block := generate.NewBlock(g.random, g.Kind, g.Size)
	if g.Level == hint.Trivial {
		return block.Puzzle(g.generous(block))
	}
	if g.Level == hint.Expert {
		// The easy techniques are the quicker, so they do the rough work.
		return g.harden(block, block.Needed(block.Needed(block.Clues(g.random), hint.Easy), hint.Hard))
	}
	clues := block.Needed(block.Clues(g.random), g.Level)
	if !g.restsOnSigns(clues) || block.Finishes(clues, g.Level-1) {
		return nil, nil
	}
	return block.Puzzle(clues)
}

// generous takes away up to half of the givens, while singletons still finish.
func (g *generator) generous(block *generate.Block) []generate.Clue {
	clues := block.Givens(g.random)
	enough := len(clues) / 2
	for i := len(clues) - 1; i >= 0 && len(clues) > enough; i-- {
		last := len(clues) - 1
		if clues[i], clues[last] = clues[last], clues[i]; block.Finishes(clues[:last], hint.Trivial) {
			clues = clues[:last]
		}
	}
	return clues
}

func (g *generator) restsOnSigns(clues []generate.Clue) bool {
	givens, signs := generate.Count(clues)
	return g.Kind == puzzle.Sudoku || givens < g.Size && signs >= signsPerGiven*givens
}

// harden takes one more clue from a puzzle whose every clue the hard
// techniques need. That opens one gap, which a few expert steps often bridge.
func (g *generator) harden(block *generate.Block, clues []generate.Clue) (*puzzle.Puzzle, error) {
	fewer := make([]generate.Clue, 0, len(clues))
	for i := range generate.Shuffled(g.random, clues) {
		fewer = slices.Delete(append(fewer[:0], clues...), i, i+1)
		if !g.restsOnSigns(fewer) {
			continue
		}
		p, err := block.Puzzle(fewer)
		if err != nil {
			return nil, err
		}
		if suits, err := g.isFairExpert(p); err != nil {
			return nil, err
		} else if suits {
			return p, nil
		}
	}
	return nil, nil
}

func (g *generator) isFairExpert(p *puzzle.Puzzle) (bool, error) {
	if count, err := solver.Count(g.ctx, p, 2); count != 1 || err != nil {
		return false, err
	}
	rating, err := hint.Grade(g.ctx, p)
	return rating.Level == hint.Expert && !rating.Nested && rating.ExpertSteps <= maxHardMoments, err
}
