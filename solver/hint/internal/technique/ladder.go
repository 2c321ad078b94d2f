// Package technique finds the uses of each technique on a board, a family of
// techniques to a file. A use is a [Deduction]: facts, with no words.
package technique

import "fmt"

// ID names a technique by its rung on the ladder. A larger one is harder.
type ID uint8

// The ladder, from the easiest.
const (
	Singleton ID = iota
	BesideDigit

	ForcedExtreme
	ExcludedExtreme
	SignBounds
	ChainOfSigns
	NoPartner
	OnlyPlace

	Fork
	LockedCandidates
	NakedPair
	HiddenPair
	NakedTriple
	HiddenTriple
	NakedQuad
	HiddenQuad

	XWing
	Squeeze
	PointingSigns
	Skyscraper
	TwoStringKite
	XYWing
	Swordfish
	XYZWing
	WWing
	TightSign
	FinnedXWing
	Jellyfish
	FinnedSwordfish
	FinnedJellyfish
	LineCases

	ForcingChain
	Refutation
)

// The patterns are the rungs between the easy techniques and the suppositions.
const (
	FirstHard          = Fork
	LastHard           = HiddenQuad
	FirstExpertPattern = XWing
	LastExpertPattern  = LineCases
)

// Level is a run of rungs.
type Level uint8

// The levels, from the easiest.
const (
	Trivial Level = iota
	Easy
	Hard
	Expert
)

// Level returns the level that the technique belongs to.
func (t ID) Level() Level {
	switch {
	case t <= BesideDigit:
		return Trivial
	case t < FirstHard:
		return Easy
	case t <= LastHard:
		return Hard
	}
	return Expert
}

// Top returns the hardest technique of the level.
func (l Level) Top() ID { return [...]ID{BesideDigit, OnlyPlace, LastHard, Refutation}[l] }

// String returns "trivial", "easy", "hard" or "expert".
func (l Level) String() string {
	if l > Expert {
		return fmt.Sprintf("level %d", uint8(l))
	}
	return [...]string{"trivial", "easy", "hard", "expert"}[l]
}
