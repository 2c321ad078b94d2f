package hint

import (
	"fmt"
	"slices"

	"futoshiki/solver/hint/internal/explain"
	"futoshiki/solver/hint/internal/technique"
)

// Technique is one way to reason about a puzzle. [Techniques] ranks them.
type Technique uint8

// The techniques. Up to Refutation, a larger one is harder.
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

// Further expert patterns, all easier than ForcingChain.
const (
	Squeeze Technique = Refutation + 1 + iota
	PointingSigns
	Skyscraper
	TwoStringKite
	XYZWing
	WWing
	TightSign
	FinnedXWing
	FinnedSwordfish
	FinnedJellyfish
)

// ladder holds the technique on each rung.
var ladder = [...]Technique{
	technique.Singleton:        Singleton,
	technique.ForcedExtreme:    ForcedExtreme,
	technique.ExcludedExtreme:  ExcludedExtreme,
	technique.SignBounds:       SignBounds,
	technique.ChainOfSigns:     ChainOfSigns,
	technique.OnlyPlace:        OnlyPlace,
	technique.Fork:             Fork,
	technique.LockedCandidates: LockedCandidates,
	technique.NakedPair:        NakedPair,
	technique.HiddenPair:       HiddenPair,
	technique.NakedTriple:      NakedTriple,
	technique.HiddenTriple:     HiddenTriple,
	technique.NakedQuad:        NakedQuad,
	technique.HiddenQuad:       HiddenQuad,
	technique.XWing:            XWing,
	technique.Squeeze:          Squeeze,
	technique.PointingSigns:    PointingSigns,
	technique.Skyscraper:       Skyscraper,
	technique.TwoStringKite:    TwoStringKite,
	technique.XYWing:           XYWing,
	technique.Swordfish:        Swordfish,
	technique.XYZWing:          XYZWing,
	technique.WWing:            WWing,
	technique.TightSign:        TightSign,
	technique.FinnedXWing:      FinnedXWing,
	technique.Jellyfish:        Jellyfish,
	technique.FinnedSwordfish:  FinnedSwordfish,
	technique.FinnedJellyfish:  FinnedJellyfish,
	technique.LineCases:        LineCases,
	technique.ForcingChain:     ForcingChain,
	technique.Refutation:       Refutation,
}

// Techniques lists the ladder from the easiest.
func Techniques() []Technique { return slices.Clone(ladder[:]) }

func (t Technique) exists() bool { return int(t) < len(ladder) }

// rung returns the technique's place on the ladder. An unknown one is past the top.
func (t Technique) rung() technique.ID {
	if !t.exists() {
		return technique.ID(t)
	}
	return technique.ID(slices.Index(ladder[:], t))
}

// Level returns the level that the technique belongs to.
func (t Technique) Level() Level { return Level(t.rung().Level()) }

// String returns the technique's name, such as "naked pair".
func (t Technique) String() string {
	if !t.exists() {
		return fmt.Sprintf("technique %d", uint8(t))
	}
	return explain.Name(t.rung())
}

// Lesson teaches the technique to a newcomer, in a few sentences.
func (t Technique) Lesson() string {
	if !t.exists() {
		return ""
	}
	return explain.Lesson(t.rung())
}
