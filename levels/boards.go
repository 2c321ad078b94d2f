package levels

import (
	"fmt"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// boards says where a technique can be a puzzle's hardest.
type boards struct {
	// from is the smallest size of Futoshiki, or 0 for none.
	from   int
	sudoku bool
}

// smallestWithSpares is the size below which one spare clue makes a technique needless.
const smallestWithSpares = 4

// boardsFor leaves out the sizes on which an easier technique always does the
// same work, and those on which the technique is too rare to find in seconds.
var boardsFor = map[hint.Technique]boards{
	hint.Singleton: {1, true},

	hint.ForcedExtreme:   {2, false},
	hint.ExcludedExtreme: {3, false},
	hint.SignBounds:      {4, false},
	hint.ChainOfSigns:    {4, false},
	hint.OnlyPlace:       {3, true},

	hint.Fork:             {4, false},
	hint.LockedCandidates: {0, true},
	hint.NakedPair:        {4, true},
	hint.HiddenPair:       {5, true},
	hint.NakedTriple:      {6, true},
	hint.HiddenTriple:     {7, true},
	hint.NakedQuad:        {8, false},
	hint.HiddenQuad:       {9, false},

	hint.XWing:           {4, true},
	hint.Squeeze:         {4, false},
	hint.PointingSigns:   {4, false},
	hint.Skyscraper:      {0, true},
	hint.TwoStringKite:   {0, true},
	hint.XYWing:          {4, true},
	hint.Swordfish:       {6, true},
	hint.XYZWing:         {0, true},
	hint.WWing:           {4, true},
	hint.TightSign:       {4, false},
	hint.FinnedXWing:     {0, true},
	hint.Jellyfish:       {8, false},
	hint.FinnedSwordfish: {0, true},
	hint.FinnedJellyfish: {0, true},
	hint.LineCases:       {5, false},
	hint.ForcingChain:    {5, true},
	hint.Refutation:      {5, true},
}

func (b boards) has(s Spec) bool {
	if s.Kind == puzzle.Sudoku {
		return b.sudoku
	}
	return b.from > 0 && s.Size >= b.from
}

func (b boards) String() string {
	sizes := fmt.Sprintf("a Futoshiki of size %d or more", b.from)
	switch {
	case b.from == 0:
		return "a Sudoku"
	case b.sudoku:
		return sizes + ", or a Sudoku"
	}
	return sizes
}
