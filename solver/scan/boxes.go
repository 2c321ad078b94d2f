package scan

import (
	"cmp"
	"context"
	"math"
	"math/cmplx"
	"slices"

	"futoshiki/solver/scan/internal/gray"
)

// A vec is a place or a step, x + iy, with y downward.
type vec = complex128

func dot(a, b vec) float64   { return real(a)*real(b) + imag(a)*imag(b) }
func cross(a, b vec) float64 { return real(a)*imag(b) - imag(a)*real(b) }

func times(v vec, factor float64) vec { return complex(real(v)*factor, imag(v)*factor) }

// alike reports whether two sizes are within a factor of each other.
func alike(a, b, factor float64) bool { return a < b*factor && b < a*factor }

// box is a shape in the picture that may be a cell.
type box struct {
	centre, across, down vec
	side                 float64
	flaw                 float64 // 0 for a true parallelogram
}

// roundFlaw is the flaw of every round box.
const roundFlaw = 0.3

// findBoxes returns the boxes in a picture. No one scale or threshold
// suits both a faint blurred line and a sharp one on coarse paper, so it tries
// several, for dark ink and for light, and most cells are found many times.
func findBoxes(ctx context.Context, picture gray.Picture) []box {
	var boxes []box
	for scale := 1.0; scale == 1 || min(picture.Width, picture.Height) > 100; scale *= 2 {
		for _, lines := range ridges(ctx, picture.Blur(ctx, 1.2, 1.2)) {
			for _, threshold := range []float32{0.7, 3} {
				for _, region := range regions(ctx, lines, threshold) {
					if b, ok := boxOf(region, scale); ok && ctx.Err() == nil {
						boxes = append(boxes, b)
					}
				}
			}
		}
		half := gray.New(picture.Width/2, picture.Height/2)
		for y := 0; y < half.Height && ctx.Err() == nil; y++ {
			for x := range half.Width {
				half.Pix[y*half.Width+x] = picture.At(float64(2*x+1), float64(2*y+1))
			}
		}
		picture = half
	}
	return boxes
}

// ridges returns how much each pixel lies on a dark line, and on a light one:
// the sharpest bend in brightness, in any direction. Unlike a comparison with
// the mean nearby, it still sees a faint line where that meets a bold one.
func ridges(ctx context.Context, p gray.Picture) [2]gray.Picture {
	dark, light := gray.New(p.Width, p.Height), gray.New(p.Width, p.Height)
	for y := 0; y < p.Height && ctx.Err() == nil; y++ {
		above, row, below := p.Row(y-1), p.Row(y), p.Row(y+1)
		for x := 1; x < p.Width-1; x++ {
			xx, yy := row[x-1]+row[x+1]-2*row[x], above[x]+below[x]-2*row[x]
			xy := (above[x-1] + below[x+1] - above[x+1] - below[x-1]) / 4
			mean, spread := (xx+yy)/2, float32(math.Sqrt(float64((xx-yy)*(xx-yy)/4+xy*xy)))
			dark.Pix[y*p.Width+x], light.Pix[y*p.Width+x] = spread+mean, spread-mean
		}
	}
	return [2]gray.Picture{dark, light}
}

// span is the part of row y from left up to right.
type span struct{ y, left, right int32 }

// regions returns the connected regions on each side of the threshold, each as
// its outermost pixels in every row, so that a digit leaves no hole in its cell.
func regions(ctx context.Context, picture gray.Picture, threshold float32) [][]span {
	var runs []span
	var parents []int
	root := func(i int) int {
		for parents[i] != i {
			parents[i], i = parents[parents[i]], parents[i]
		}
		return i
	}
	for y, above := 0, 0; y < picture.Height && ctx.Err() == nil; y++ {
		row, last, first := picture.Row(y), picture.Row(y-1), len(runs)
		for x := 0; x < len(row); {
			left, paper := x, row[x] < threshold
			for x < len(row) && row[x] < threshold == paper {
				x++
			}
			runs, parents = append(runs, span{int32(y), int32(left), int32(x)}), append(parents, len(runs))
			for i := above; i < first && int(runs[i].left) < x; i++ {
				above = i
				if int(runs[i].right) > left && last[runs[i].left] < threshold == paper {
					a, b := root(i), root(len(runs)-1)
					parents[max(a, b)] = min(a, b)
				}
			}
		}
		above = first
	}
	found := make([][]span, len(runs)) // by root, so most stay empty
	for i, run := range runs {
		region := &found[root(i)]
		if last := len(*region) - 1; last >= 0 && (*region)[last].y == run.y {
			(*region)[last].right = run.right
		} else {
			*region = append(*region, run)
		}
	}
	return found
}

// boxOf finds a region's four corners, and accepts it if they make a rough
// square that it fills.
func boxOf(region []span, scale float64) (box, bool) {
	const leastSide = 8
	if len(region) < leastSide {
		return box{}, false
	}
	area, middle := 0.0, vec(0)
	outline := make([]vec, 0, 2*len(region))
	for _, s := range region {
		left, right := complex(float64(s.left), float64(s.y)+0.5), complex(float64(s.right), float64(s.y)+0.5)
		outline = append(outline, left, right)
		area += real(right - left)
		middle += times(left+right, real(right-left)/2)
	}
	middle = times(middle, 1/area)
	most := func(measure func(vec) float64) vec {
		return slices.MaxFunc(outline, func(p, q vec) int { return cmp.Compare(measure(p), measure(q)) })
	}
	a := most(func(p vec) float64 { return dot(p-middle, p-middle) })
	c := most(func(p vec) float64 { return dot(p-a, p-a) })
	b := most(func(p vec) float64 { return cross(p-a, c-a) })
	d := most(func(p vec) float64 { return cross(c-a, p-a) })
	across, down := (b-a+c-d)/2, (d-a+c-b)/2
	spanned, width, height := cross(across, down), cmplx.Abs(across), cmplx.Abs(down)
	side := math.Sqrt(spanned)
	flaw := cmplx.Abs(a+c-b-d)/side + math.Abs(area/spanned-1)
	if diameter := cmplx.Abs(c - a); alike(area, math.Pi/4*diameter*diameter, 1.2) {
		// A round box has no corners to show its turn, and is taken to be upright.
		side = math.Sqrt(area*4/math.Pi) * scale
		return box{times(middle, scale), complex(side, 0), complex(0, side), side, roundFlaw}, true
	}
	square := side >= leastSide && flaw < 0.4 && alike(width, height, 1.7) && spanned > 0.8*width*height
	return box{times(a+b+c+d, scale/4), times(across, scale), times(down, scale), side * scale, flaw}, square
}
