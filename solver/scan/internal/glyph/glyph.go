// Package glyph tells what a small patch of a board shows: which digit in a
// cell, or which sign in the gap between two cells. Its weights are made by
// make weights.
package glyph

import (
	_ "embed"
	"slices"
	"sync"

	"futoshiki/solver/scan/internal/gray"
)

// A patch is a square of Side pixels, dark on light. That of a cell spans
// CellSpan times its box. That of a gap has the first box on its left and the
// second on its right, is as high as they are, and takes in GapOverlap of each.
const (
	Side       = 32
	CellSpan   = 1.2
	GapOverlap = 0.2
)

// What a cell may show, beside the printed digits 1 to 9.
const (
	Blank       = 0
	Pen         = 10 // a digit written by hand
	Turned      = 11 // a printed digit that is not upright
	CellClasses = 12
)

// What a gap may show, beside Blank.
const (
	Less       = 1
	Greater    = 2
	Bar        = 3 // or the border of a Sudoku's box: a clue of another kind of puzzle
	GapClasses = 4
)

var (
	//go:embed digits.weights
	digitWeights []byte
	//go:embed signs.weights
	signWeights []byte

	digits = sync.OnceValue(func() Network { return NewNetwork(CellClasses).load(digitWeights) })
	signs  = sync.OnceValue(func() Network { return NewNetwork(GapClasses).load(signWeights) })
)

// InCell returns the chance of each thing that a cell may show.
func InCell(patch gray.Picture) []float64 { return Chances(digits().Run(Ink(patch))) }

// InGap returns the chance of each thing that a gap may show.
func InGap(patch gray.Picture) []float64 { return Chances(signs().Run(Ink(patch))) }

// Ink evens out lighting and contrast: it makes the paper 0, and the ink at most 2.
func Ink(patch gray.Picture) []float32 {
	const leastContrast = 12 // or the grain of an empty patch would pass for ink
	paper := gray.Median(patch.Pix)
	contrast := max(slices.Max(patch.Pix)-slices.Min(patch.Pix), leastContrast)
	ink := make([]float32, len(patch.Pix))
	for i, v := range patch.Pix {
		ink[i] = 2 * (paper - v) / contrast
	}
	return ink
}
