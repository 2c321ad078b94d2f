package scan

import (
	"context"
	"math"
	"slices"

	"futoshiki/solver/scan/internal/glyph"
	"futoshiki/solver/scan/internal/gray"
)

// isOtherThanItSeems looks for what the solver cannot catch: part of a Futoshiki
// may have one solution, and so may the digits of a jigsaw Sudoku.
func (s sight) isOtherThanItSeems(ctx context.Context, picture gray.Picture) bool {
	sides := []board{s.board}
	for i := range 3 {
		sides = append(sides, sides[i].turned())
	}
	if s.sudoku {
		return sides[0].hasUnevenLines(picture) && sides[1].hasUnevenLines(picture)
	}
	return slices.ContainsFunc(sides, func(b board) bool { return b.goesOnAbove(ctx, picture) })
}

// goesOnAbove reports whether a Futoshiki's top row has the corners of more
// boxes above it, or a sign if the picture ends before those would be.
func (b *board) goesOnAbove(ctx context.Context, picture gray.Picture) bool {
	var likeness, inks []float64
	var gaps []gray.Picture
	for i := range b.size {
		corners, across := b.cell(i)+complex(0.5, b.boxHeight/2-0.08), complex(1-0.7*b.boxWidth, 0)
		likeness = append(likeness, correlation(b.cut(picture, corners, across, 0.25i, 8), b.cut(picture, corners-1i, across, 0.25i, 8)))
		inks = append(inks, moment(b.cut(picture, b.cell(i)-0.55i, 0.5, 0.2i, 8).Pix, 2))
		gaps = append(gaps, b.cutGap(picture, b.cell(i), -1i))
	}
	next := b.at(complex(float64(b.size-1)/2, b.boxHeight/2-1.05))
	if min(real(next), imag(next), float64(picture.Width)-real(next), float64(picture.Height)-imag(next)) > 0 {
		return rank(likeness, 0.4) > 0.6
	}
	darkenInk(ctx, gaps, glyph.Side/3, 2)
	isSign := func(gap gray.Picture) bool { return slices.Max(glyph.InGap(gap)[glyph.Less:glyph.Bar]) > 0.99 }
	isLabelled := rank(inks, 0.3) > 0.1*slices.Max(inks) // labels stand by every column, and signs do not
	return !isLabelled && slices.ContainsFunc(gaps, isSign)
}

// correlation is 1 for patches whose rows rise and fall alike. A frame, which
// runs along the rows, counts for nothing.
func correlation(a, b gray.Picture) float64 {
	xx, xy, yy := 10.0, 0.0, 10.0 // some grain, so that blank patches are unlike
	for i := range a.Pix {
		first, last := i-i%a.Width, i-i%a.Width+a.Width-1
		x, y := float64(a.Pix[i]-(a.Pix[first]+a.Pix[last])/2), float64(b.Pix[i]-(b.Pix[first]+b.Pix[last])/2)
		xx, xy, yy = xx+x*x, xy+x*y, yy+y*y
	}
	return xy / math.Sqrt(xx*yy)
}

// hasUnevenLines reports whether the lines between a Sudoku's rows often change
// in weight from one cell to the next, as those of a jigsaw do.
func (b *board) hasUnevenLines(picture gray.Picture) bool {
	const side = 9
	var weights, changes []float64
	for i := range b.size * (b.size - 1) {
		patch, weight := b.cut(picture, b.cell(i)+0.5i, 0.5, 0.36i, side), 0.0
		for j, v := range patch.Pix {
			paper := (patch.Row(0)[j%side] + patch.Row(side - 1)[j%side]) / 2
			weight += float64(v - paper)
		}
		weights = append(weights, math.Abs(weight))
		if i%b.size > 0 {
			changes = append(changes, math.Abs(weights[i]-weights[i-1]))
		}
	}
	return rank(changes, 0.8) > 0.4*rank(weights, 0.9)
}

// rank returns the value that has that share of the others below it.
func rank(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)))]
}
