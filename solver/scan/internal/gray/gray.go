// Package gray holds pictures of brightness alone, in floating point, so that
// a faint line survives being blurred and sampled.
package gray

import (
	"context"
	"math"
)

// Picture has its pixels row by row, from 0 for black to 255 for white.
type Picture struct {
	Width, Height int
	Pix           []float32
}

// New returns a black picture.
func New(width, height int) Picture {
	return Picture{width, height, make([]float32, width*height)}
}

// Row returns a row of pixels, or the nearest one if y is off the picture.
func (p Picture) Row(y int) []float32 {
	y = min(max(y, 0), p.Height-1)
	return p.Pix[y*p.Width:][:p.Width]
}

// At interpolates between pixels, whose centres lie at halves. The edge
// repeats beyond the picture.
func (p Picture) At(x, y float64) float32 {
	left, top := math.Floor(x-0.5), math.Floor(y-0.5)
	across, down := float32(x-0.5-left), float32(y-0.5-top)
	x0, x1 := min(max(int(left), 0), p.Width-1), min(max(int(left)+1, 0), p.Width-1)
	upper, lower := p.Row(int(top)), p.Row(int(top)+1)
	above := upper[x0] + (upper[x1]-upper[x0])*across
	below := lower[x0] + (lower[x1]-lower[x0])*across
	return above + (below-above)*down
}

// Blur returns a Gaussian blur, with a standard deviation in pixels for each
// axis. It is left unfinished if the context ends.
func (p Picture) Blur(ctx context.Context, across, down float64) Picture {
	blurred := New(p.Width, p.Height)
	horizontal, vertical := bell(across), bell(down)
	margin := len(horizontal) / 2
	padded := make([]float32, p.Width+2*margin)
	for y := 0; y < p.Height && ctx.Err() == nil; y++ {
		clear(padded)
		for i, weight := range vertical {
			AddScaled(padded[margin:], p.Row(y+i-len(vertical)/2), weight)
		}
		for i := range margin {
			padded[i], padded[margin+p.Width+i] = padded[margin], padded[margin+p.Width-1]
		}
		for i, weight := range horizontal {
			AddScaled(blurred.Row(y), padded[i:][:p.Width], weight)
		}
	}
	return blurred
}

func bell(deviation float64) []float32 {
	radius := int(2.5*deviation + 0.5)
	weights, sum := make([]float32, 2*radius+1), float32(0)
	for i := range weights {
		distance := float64(i-radius) / deviation
		weights[i] = float32(math.Exp(-distance * distance / 2))
		sum += weights[i]
	}
	for i := range weights {
		weights[i] /= sum
	}
	return weights
}

// AddScaled adds a multiple of each value to the sum at the same index.
func AddScaled(sums, values []float32, factor float32) {
	sums = sums[:len(values)]
	for i, value := range values {
		sums[i] += value * factor
	}
}

// Median returns the middle one of some pixels, rounded down to a whole number.
func Median(pixels []float32) float32 {
	var counts [256]int
	for _, v := range pixels {
		counts[min(max(int(v), 0), 255)]++
	}
	median := 0
	for seen := counts[0]; seen <= len(pixels)/2; seen += counts[median] {
		median++
	}
	return float32(median)
}
