package hint

import (
	"fmt"

	"futoshiki/solver/hint/internal/explain"
	"futoshiki/solver/hint/internal/technique"
)

// Technique is one way to reason about a puzzle. A larger one is harder.
type Technique uint8

// The ladder of techniques, from the easiest. The values are those of technique.ID.
const (
	Singleton Technique = iota

	ForcedExtreme
	ExcludedExtreme
	SignBounds
	ChainOfSigns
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
	XYWing
	Swordfish
	Jellyfish
	LineCases
	ForcingChain
	Refutation
)

// Techniques lists the ladder from the easiest.
func Techniques() []Technique {
	all := make([]Technique, Refutation+1)
	for i := range all {
		all[i] = Technique(i)
	}
	return all
}

// Level returns the level that the technique belongs to.
func (t Technique) Level() Level { return Level(technique.ID(t).Level()) }

// String returns the technique's name, such as "naked pair".
func (t Technique) String() string {
	if t > Refutation {
		return fmt.Sprintf("technique %d", uint8(t))
	}
	return explain.Name(technique.ID(t))
}

// Lesson teaches the technique to a newcomer, in a few sentences.
func (t Technique) Lesson() string {
	if t > Refutation {
		return ""
	}
	return explain.Lesson(technique.ID(t))
}
