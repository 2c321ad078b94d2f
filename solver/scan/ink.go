package scan

import (
	"cmp"
	"context"
	"math"
	"math/cmplx"
	"slices"

	"futoshiki/solver/scan/internal/glyph"
	"futoshiki/solver/scan/internal/gray"
)

// darkenInk inverts the patches whose ink is lighter than their paper. Ink is
// what stands out inside the margin. A patch goes with the rest unless it has
// more than that share of the most ink.
func darkenInk(ctx context.Context, patches []gray.Picture, margin int, share float64) {
	skews, overall, most := make([]float64, len(patches)), 0.0, 0.0
	for i := 0; i < len(patches) && ctx.Err() == nil; i++ {
		var inner []float32
		for y := margin; y < glyph.Side-margin; y++ {
			inner = append(inner, patches[i].Row(y)[margin:glyph.Side-margin]...)
		}
		skews[i] = moment(inner, 3) + moment(patches[i].Pix, 3)/50 // the borders decide on an empty board
		overall, most = overall+skews[i], max(most, math.Abs(skews[i]))
	}
	for i, patch := range patches {
		if skews[i]+math.Copysign(share*most, overall) > 0 {
			invert(patch)
		}
	}
}

func invert(patch gray.Picture) {
	for i, v := range patch.Pix {
		patch.Pix[i] = 255 - v
	}
}

// moment returns the mean of a power of the pixels' differences from the paper.
func moment(pixels []float32, power int) float64 {
	paper, total := gray.Median(pixels), 0.0
	for _, v := range pixels {
		term := 1.0
		for range power {
			term *= float64(v - paper)
		}
		total += term
	}
	return total / float64(len(pixels))
}

// ink is how far a clue stands out from its paper, and in what colour.
type ink struct {
	*clue
	strength float64
	hue      vec
}

func inkOf(photo photo, b board, c *clue) ink {
	width, height := 0.7*b.boxWidth, 0.7*b.boxHeight
	if !c.isDigit() {
		width, height = 0.8*(1-b.boxWidth), 0.8*(1-b.boxHeight)
	}
	cut := func(picture gray.Picture) gray.Picture {
		return b.cut(picture, (b.cell(c.cell)+b.cell(c.other))/2, complex(width, 0), complex(0, height), glyph.Side/2)
	}
	isLight := moment(cut(photo.light).Pix, 3) > 0
	var depth [3]float64
	for i, colour := range photo.colours {
		patch := cut(colour)
		if isLight {
			invert(patch)
		}
		// The fourth power minds the ink's depth more than its amount.
		depth[i] = math.Pow(moment(patch.Pix, 4), 0.25) / float64(max(gray.Median(patch.Pix), slices.Max(patch.Pix)*0.8)+10)
	}
	total := sum(depth[:])
	return ink{c, total, complex(depth[0]/total, depth[2]/total)}
}

// compareInks holds each cell's ink against that of the boldest digits. A digit
// in another colour, or far paler, is likely a player's. And a cell that seems
// empty, with next to no ink, is surely so.
func compareInks(ctx context.Context, photo photo, b board, clues []clue) {
	var digits, empty, signs []ink
	for i, c := range clues {
		switch {
		case c.chances[glyph.Blank] > 0.999 || ctx.Err() != nil:
		case c.isDigit() && c.likeliest() == glyph.Blank:
			empty = append(empty, inkOf(photo, b, &clues[i]))
		case c.isDigit():
			digits = append(digits, inkOf(photo, b, &clues[i]))
		case isPlainlyThere(c):
			signs = append(signs, inkOf(photo, b, &clues[i]))
		}
	}
	if digits == nil {
		return
	}
	slices.SortFunc(digits, func(a, b ink) int { return cmp.Compare(b.strength, a.strength) })
	printed := digits[len(digits)/6]
	for _, k := range empty {
		if k.strength < 0.2*printed.strength {
			k.chances[glyph.Blank] *= 100
			normalize(k.chances)
		}
	}
	apart := func(k ink) float64 { return cmplx.Abs(k.hue - printed.hue) }
	slices.SortFunc(digits, func(a, b ink) int { return cmp.Compare(apart(a), apart(b)) })
	usual := apart(digits[len(digits)/4]) // a camera gives one ink many colours
	unlike := func(k ink) bool { return apart(k) > min(0.1+4*usual, 0.16) }
	for _, k := range digits {
		k.foreign = 2*count(signs, unlike) > len(signs)
		if k.strength < 0.35*printed.strength || unlike(k) {
			k.chances[glyph.Blank] += 1.5
			normalize(k.chances)
		}
	}
}
