// Package proof finds the cheapest argument for a goal, such as the next digit:
// a list of steps, each resting only on those before it.
package proof

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// Aim is a kind of goal.
type Aim uint8

// What a proof can end with.
const (
	FillAnyCell Aim = iota
	FillCell
	RemoveDigit
	Contradiction
)

// Goal is what a proof is for. FillCell has a Cell, and RemoveDigit a Digit too.
type Goal struct {
	Aim   Aim
	Cell  puzzle.Cell
	Digit puzzle.Digits
}

func (g Goal) metBy(d *technique.Deduction) bool {
	switch g.Aim {
	case FillAnyCell:
		return d.Effect == technique.Places
	case FillCell:
		return d.Effect == technique.Places && d.Target() == g.Cell
	case RemoveDigit:
		return d.Effect == technique.Removes && d.Takes(g.Cell)&g.Digit != 0
	}
	return d.Contradicts()
}

func (g Goal) removal() technique.Removal { return technique.Removal{Cell: g.Cell, Digits: g.Digit} }

// Prover answers questions about one position. What the fast solver knows tells
// it when to stop and where not to look; no step rests on that.
type Prover struct {
	// Board is where the next proof starts. The caller applies a proof's steps to it.
	Board *candidates.Board
	// Marks holds the player's pencil marks, which make the steps that they show free.
	Marks puzzle.Candidates
	// Trivial keeps the way to the next digit to the trivial techniques, which must
	// be enough. In Adjacent an easy way is often shorter, but the player chose a lower level.
	Trivial bool
	// Report is the fast solver's verdict on the position.
	Report solver.Report

	ctx    context.Context
	puzzle *puzzle.Puzzle
	// possible holds each cell's digits in the solutions seen so far. A cell in
	// settled has no others.
	possible puzzle.Candidates
	settled  puzzle.CellSet

	// effort counts the work on this proof. Once err is set, every search ends with nothing found.
	effort int
	err    error
	// All the searches share one count of traversals, as they share nodes, and one buffer.
	traversals int
	premises   []technique.Removal
}

// maxEffort is how many rounds of a search one proof may take on a puzzle that
// does not have exactly one solution. It is about a second's work.
const maxEffort = 30_000

// ErrTooLong means that a puzzle with several solutions, or none, has no short proof.
var ErrTooLong = errors.New("the proof is too long")

// New starts from the givens of p.
func New(ctx context.Context, p *puzzle.Puzzle) (*Prover, error) {
	report, err := solver.Check(ctx, p)
	if err != nil {
		return nil, err
	}
	board := candidates.New(p.Rules(), p.Givens())
	prover := &Prover{Board: &board, Report: report, ctx: ctx, puzzle: p}
	prover.addSolution(report.Solution)
	if report.Verdict == solver.Multiple {
		prover.addSolution(report.Other)
	} else {
		prover.settled = board.Cells
	}
	return prover, nil
}

// Prove returns the steps from the board to a goal or, if the position has no
// solution, to a contradiction. It may first take from the board what the
// pencil marks rightly lack.
func (p *Prover) Prove(goal Goal) ([]technique.Step, error) {
	if p.Report.Verdict == solver.None {
		goal = Goal{Aim: Contradiction}
	}
	p.effort, p.err = 0, nil
	steps, cost := p.cheapest(goal)
	if steps == nil {
		return nil, cmp.Or(p.err, ErrTooLong)
	}
	if unmarked := p.Board; len(steps) > 1 && goal.Aim != Contradiction && p.marksShowMore() {
		// Marks are proved only at the level that the proof needs anyhow. Above it a
		// lucky guess could be proved too, and the hint would explain nothing.
		hardest := slices.MaxFunc(steps, func(a, b technique.Step) int { return cmp.Compare(a.Technique, b.Technique) })
		p.Board = p.withProvenMarks(hardest.Technique.Level().Top())
		if marked, markedCost := p.cheapest(goal); marked != nil && markedCost < cost {
			steps = marked
		} else {
			p.Board = unmarked
		}
	}
	makeLinksWhole(p.Board, steps)
	return steps, p.ctx.Err()
}

// cheapest returns nil if it finds no proof.
func (p *Prover) cheapest(goal Goal) (steps []technique.Step, cost int) {
	first := p.newSearch(goal, 0)
	steps, cost = first.bestProof()
	supposed := slices.ContainsFunc(first.nodes, func(n node) bool { return n.Supposition != nil })
	if steps == nil || first.ceiling <= technique.FirstHard || first.ceiling > technique.LastHard || supposed {
		return steps, cost
	}
	// The rung that proved necessary may also do the work of several lower steps.
	if other, otherCost := p.newSearch(goal, first.ceiling).bestProof(); otherCost < cost {
		return other, otherCost
	}
	return steps, cost
}

// spend counts work done, and reports whether to go on.
func (p *Prover) spend(effort int) bool {
	p.effort += effort
	if p.effort > maxEffort && p.Report.Verdict != solver.Unique {
		p.err = cmp.Or(p.err, ErrTooLong)
	}
	p.err = cmp.Or(p.err, p.ctx.Err())
	return p.err == nil
}
