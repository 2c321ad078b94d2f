package hint

import (
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/internal/enum"
)

// Technique is one way to reason about a puzzle. A larger one is harder. Its
// methods give its name (String), its Level and a Lesson for a newcomer.
type Technique = technique.ID

// The ladder, from the easiest.
const (
	Singleton   = technique.Singleton
	BesideDigit = technique.BesideDigit

	ForcedExtreme   = technique.ForcedExtreme
	ExcludedExtreme = technique.ExcludedExtreme
	SignBounds      = technique.SignBounds
	ChainOfSigns    = technique.ChainOfSigns
	NoPartner       = technique.NoPartner
	OnlyPlace       = technique.OnlyPlace

	Fork             = technique.Fork
	LockedCandidates = technique.LockedCandidates
	NakedPair        = technique.NakedPair
	HiddenPair       = technique.HiddenPair
	NakedTriple      = technique.NakedTriple
	HiddenTriple     = technique.HiddenTriple
	NakedQuad        = technique.NakedQuad
	HiddenQuad       = technique.HiddenQuad

	XWing           = technique.XWing
	Squeeze         = technique.Squeeze
	PointingSigns   = technique.PointingSigns
	Skyscraper      = technique.Skyscraper
	TwoStringKite   = technique.TwoStringKite
	XYWing          = technique.XYWing
	Swordfish       = technique.Swordfish
	XYZWing         = technique.XYZWing
	WWing           = technique.WWing
	TightSign       = technique.TightSign
	FinnedXWing     = technique.FinnedXWing
	Jellyfish       = technique.Jellyfish
	FinnedSwordfish = technique.FinnedSwordfish
	FinnedJellyfish = technique.FinnedJellyfish
	LineCases       = technique.LineCases
	ForcingChain    = technique.ForcingChain
	Refutation      = technique.Refutation
)

// Level ranks techniques, and puzzles by the techniques that they need.
type Level = technique.Level

// The levels, from the easiest.
const (
	Trivial = technique.Trivial
	Easy    = technique.Easy
	Hard    = technique.Hard
	Expert  = technique.Expert
)

// Techniques lists the ladder from the easiest.
func Techniques() []Technique { return enum.UpTo(Refutation) }

// Levels lists the levels from the easiest.
func Levels() []Level { return enum.UpTo(Expert) }

// ParseTechnique reads a technique's name, such as "naked pair" or "Naked-Pair".
func ParseTechnique(name string) (Technique, error) {
	return enum.Parse(name, Techniques(), "%q is not a technique: choose from %s")
}

// ParseLevel reads a level's name, in either letter case.
func ParseLevel(name string) (Level, error) {
	return enum.Parse(name, Levels(), "%[1]q is not a level: choose trivial, easy, hard or expert")
}
