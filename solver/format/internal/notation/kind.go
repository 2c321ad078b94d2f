package notation

import (
	"cmp"
	"context"
	"regexp"
	"slices"

	"futoshiki/solver/format/internal/oneline"
	"futoshiki/solver/internal/fast"
	"futoshiki/solver/puzzle"
)

var (
	titleOfBoxes = regexp.MustCompile(`(?i)^\W*sudoku\W*$|(than|comparison|inequality)\W+sudoku`)
	titleOfBars  = regexp.MustCompile(`(?i)^\W*(adjacent|renzoku)( puzzle)?[\Wx\d]*$`)
)

// withRules makes a puzzle of the board that was read. Its kind is the one that
// the user or a marker names, or else the one that its walls and its title show.
func (l *list) withRules(a *attempt) (*puzzle.Puzzle, error) {
	p, walls := a.puzzle(), a.findWalls()
	named := cmp.Or(l.Kind, l.marked)
	if l.Kind == nil && titleOfBars.MatchString(l.title) {
		named = new(puzzle.Adjacent)
	}
	isNamed := func(kind puzzle.Kind) bool { return named != nil && *named == kind }
	if isNamed(puzzle.Adjacent) || walls.areIrregular {
		barred, err := puzzle.FromLinks(puzzle.Adjacent, a.size, a.givens, append(p.Links(), walls.bars...))
		if isNamed(puzzle.Adjacent) || err == nil && isUnique(barred) {
			return barred, err
		}
		return nil, errIrregularWalls
	}
	kind := puzzle.Futoshiki
	switch {
	case isNamed(puzzle.Futoshiki):
	case walls.boxRows > 0, isNamed(puzzle.GreaterThan), canHaveBoxes(a.size) && titleOfBoxes.MatchString(l.title):
		if err := oneline.CheckBoxes(a.size, walls.boxRows); err != nil {
			return nil, err
		}
		kind = puzzle.GreaterThan // which is a Sudoku if it has no signs
	case a.format == asGrid, a.format == asPicture:
		kind = KindOfRows(p, named)
	}
	return puzzle.FromLinks(kind, a.size, a.givens, p.Links())
}

// KindOfRows returns the kind that p is read as if no boxes are drawn, and the
// last marker, if there is one, names that kind.
func KindOfRows(p *puzzle.Puzzle, marked *puzzle.Kind) puzzle.Kind {
	switch {
	case marked != nil && *marked != puzzle.Sudoku:
		return *marked
	case !canHaveBoxes(p.Size()) || len(p.Links()) > 0:
		return puzzle.Futoshiki
	case marked != nil || p.Size() == puzzle.MaxSize:
		return puzzle.Sudoku
	}
	// A published puzzle has one solution, which shows the rules that it was made for.
	plain, _ := puzzle.New(puzzle.Futoshiki, p.Size(), p.Givens(), nil) // the givens are those of a puzzle
	boxed, _ := puzzle.New(puzzle.Sudoku, p.Size(), p.Givens(), nil)
	if !isUnique(plain) && isUnique(boxed) {
		return puzzle.Sudoku
	}
	return puzzle.Futoshiki
}

func canHaveBoxes(size int) bool { return slices.Contains(puzzle.Sudoku.Sizes(), size) }

// isUnique gives up far past what a published puzzle needs, since reading must not hang.
func isUnique(p *puzzle.Puzzle) bool {
	problem := fast.Problem{Shape: p.Shape(), Givens: p.Givens(), Links: p.Links(), MaxNodes: 200_000}
	result, err := problem.Count(context.Background(), 2)
	return err == nil && result.Count == 1
}
