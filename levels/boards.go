package levels

import (
	"fmt"
	"strings"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// boards says where a technique can be a puzzle's hardest: the smallest size of
// Futoshiki, Sudoku, Greater-than Sudoku and Adjacent, or 0 for none.
type boards [puzzle.Adjacent + 1]int

// smallestWithSpares is the size below which one spare clue makes a technique needless.
const smallestWithSpares = 4

// boardsFor leaves out the sizes on which an easier technique always does the
// same work, and those on which the technique is too rare to find in seconds.
var boardsFor = map[hint.Technique]boards{
	hint.Singleton:   {1, 4, 4, 0},
	hint.BesideDigit: {0, 0, 0, 3},

	hint.ForcedExtreme:   {2, 0, 4, 0},
	hint.ExcludedExtreme: {3, 0, 4, 0},
	hint.SignBounds:      {4, 0, 4, 0},
	hint.ChainOfSigns:    {4, 0, 4, 0},
	hint.NoPartner:       {0, 0, 0, 4},
	hint.OnlyPlace:       {3, 6, 4, 5},

	hint.Fork:             {4, 0, 6, 0},
	hint.LockedCandidates: {0, 6, 6, 0},
	hint.NakedPair:        {4, 6, 6, 5},
	hint.HiddenPair:       {5, 8, 8, 6},
	hint.NakedTriple:      {6, 9, 8, 7},
	hint.HiddenTriple:     {7, 9, 8, 8},
	hint.NakedQuad:        {8, 0, 0, 0},
	hint.HiddenQuad:       {9, 0, 0, 0},

	hint.XWing:           {4, 9, 6, 5},
	hint.Squeeze:         {4, 0, 6, 0},
	hint.PointingSigns:   {4, 0, 6, 0},
	hint.Skyscraper:      {0, 6, 6, 0},
	hint.TwoStringKite:   {0, 9, 8, 0},
	hint.XYWing:          {4, 6, 8, 7},
	hint.Swordfish:       {6, 9, 0, 0},
	hint.XYZWing:         {0, 9, 0, 0},
	hint.WWing:           {4, 6, 8, 5},
	hint.TightSign:       {4, 0, 8, 0},
	hint.FinnedXWing:     {0, 9, 0, 0},
	hint.Jellyfish:       {8, 0, 0, 0},
	hint.FinnedSwordfish: {0, 9, 0, 0},
	hint.FinnedJellyfish: {0, 9, 0, 0},
	hint.LineCases:       {5, 0, 8, 5},
	hint.ForcingChain:    {5, 6, 8, 5},
	hint.Refutation:      {5, 9, 8, 5},
}

func (b boards) has(s Spec) bool { return b[s.Kind] > 0 && s.Size >= b[s.Kind] }

func (b boards) String() string {
	var choices []string
	for kind, noun := range [...]string{"a Futoshiki", "a Sudoku", "a Greater-than Sudoku", "an Adjacent puzzle"} {
		if b[kind] == puzzle.MaxSize {
			choices = append(choices, noun+" of size 9")
		} else if b[kind] > 0 {
			choices = append(choices, fmt.Sprintf("%s of size %d or more", noun, b[kind]))
		}
	}
	return strings.Join(choices, ", or ")
}
