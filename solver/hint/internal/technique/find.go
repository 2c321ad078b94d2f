package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// Findings receives what the finders find.
type Findings struct {
	// List collects the deductions, for a hint to choose from.
	List []Deduction
	// AtOnce has each pattern applied to the board instead, and counted in
	// Applied. A grade needs no more.
	AtOnce  bool
	Applied int
}

func (f *Findings) add(d Deduction) { f.List = append(f.List, d) }

// offer passes on a pattern, if it removes anything.
func (f *Findings) offer(b *candidates.Board, d *Deduction) {
	open := d.Targets.Intersect(b.Open)
	switch {
	case b.DigitsIn(open)&d.Digits == 0:
	case f.AtOnce:
		f.Applied++
		for c := range open.All() {
			b.Remove(c, d.Digits)
		}
	default:
		f.add(*d)
	}
}

// FindEasy finds the uses of every technique up to OnlyPlace.
func FindEasy(b *candidates.Board, f *Findings) {
	for _, t := range [...]ID{Singleton, ForcedExtreme, NoPartner, OnlyPlace} {
		Find(b, t, b.Units, f)
	}
	FindChains(b, f)
}

// Find finds the uses of one technique that is no supposition. A pattern that
// lies within one unit is looked for only in the units given.
func Find(b *candidates.Board, t ID, units puzzle.UnitSet, f *Findings) {
	switch t {
	case Singleton:
		findSingletons(b, f)
	case BesideDigit:
		findPartnerless(b, b.Cells.Minus(b.Open), f)
	case NoPartner:
		findPartnerless(b, b.Cells, f)
	case ForcedExtreme:
		findForcedExtremes(b, f)
	case ExcludedExtreme, SignBounds, ChainOfSigns:
		findChainsNamed(b, t, f)
	case OnlyPlace:
		findOnlyPlaces(b, f)
	case Fork:
		findForks(b, f)
	case LockedCandidates:
		findLocked(b, f)
	case NakedPair, NakedTriple, NakedQuad, HiddenPair, HiddenTriple, HiddenQuad:
		findSets(b, t, units, f)
	case XWing, Swordfish, Jellyfish:
		findFish(b, t, false, f)
	case FinnedXWing, FinnedSwordfish, FinnedJellyfish:
		findFish(b, t, true, f)
	case Skyscraper, TwoStringKite:
		findStrings(b, t, f)
	case XYWing, XYZWing:
		findWings(b, t, f)
	case Squeeze:
		findSqueezes(b, f)
	case PointingSigns:
		findPointingSigns(b, f)
	case WWing:
		branchOnPlaces(b, t, 2, cellsWith(b, 2), f)
	case TightSign:
		findTightSigns(b, f)
	case LineCases:
		findCases(b, units, f)
	}
}
