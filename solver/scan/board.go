package scan

import (
	"context"
	"image"
	"math"
	"math/cmplx"
	"slices"

	"futoshiki/solver/scan/internal/gray"
)

// board maps places on a flat board to the picture. On the flat board, the
// centre of a cell is its column + i·row.
type board struct {
	size    int
	centres []vec
	// hidden marks the cells whose boxes were not found: a thumb or a glare may cover a clue.
	hidden []bool
	// inDoubt is set if the board may be part of a larger one, of another kind, or another way up.
	inDoubt bool
	// A box's width and height, as shares of the step between cells.
	boxWidth, boxHeight float64
	round               bool
}

// layBoard lays a board on a square of a lattice.
func layBoard(ctx context.Context, picture gray.Picture, l lattice, square image.Rectangle) board {
	size := square.Dx()
	l = slices.DeleteFunc(slices.Clone(l), func(n node) bool { return !n.index.In(square) })
	for i, n := range l {
		// A shadow or a sign may have joined a box, and moved its centre.
		if centre := slices.Concat(l[:i], l[i+1:]).centreOf(n.index); cmplx.Abs(centre-n.centre) > 0.08*cmplx.Abs(n.right) {
			l[i].centre = centre
		}
	}
	b := board{size: size, round: 2*count(l, func(n node) bool { return n.flaw == roundFlaw }) > len(l)}
	for i := range size * size {
		index := square.Min.Add(image.Pt(i%size, i/size))
		b.centres = append(b.centres, l.centreOf(index))
		b.hidden = append(b.hidden, !slices.ContainsFunc(l, func(n node) bool { return n.index == index }))
	}
	b.boxWidth, b.boxHeight = b.measureBox(ctx, picture, 1), b.measureBox(ctx, picture, 1i)
	return b
}

// centreOf places a cell by least squares, in which the nearest boxes weigh
// most. That follows perspective and folds, and fills in the missing boxes.
func (l lattice) centreOf(index image.Point) vec {
	var total, x, y, xx, xy, yy float64
	var centre, withX, withY vec
	for _, n := range l {
		dx, dy := float64(n.index.X-index.X), float64(n.index.Y-index.Y)
		far := 2 + dx*dx + dy*dy
		w := 1 / (far * far * far)
		total, x, y = total+w, x+w*dx, y+w*dy
		xx, xy, yy = xx+w*dx*dx, xy+w*dx*dy, yy+w*dy*dy
		centre, withX, withY = centre+times(n.centre, w), withX+times(n.centre, w*dx), withY+times(n.centre, w*dy)
	}
	// Cramer's rule, for the constant term alone.
	a, b, c := xx*yy-xy*xy, y*xy-x*yy, x*xy-y*xx
	return times(times(centre, a)+times(withX, b)+times(withY, c), 1/(total*a+x*b+y*c))
}

// at returns the place in the picture of a place on the flat board, or beyond it.
func (b *board) at(p vec) vec {
	col, row := min(max(int(real(p)), 0), b.size-2), min(max(int(imag(p)), 0), b.size-2)
	between := func(from, to vec, share float64) vec { return from + times(to-from, share) }
	corner := b.centres[row*b.size+col:]
	upper := between(corner[0], corner[1], real(p)-float64(col))
	lower := between(corner[b.size], corner[b.size+1], real(p)-float64(col))
	return between(upper, lower, imag(p)-float64(row))
}

func (b *board) cell(i int) vec { return complex(float64(i%b.size), float64(i/b.size)) }

func (b *board) middle() vec { return b.at(times(1+1i, float64(b.size-1)/2)) }

func (b *board) width() float64 {
	return cmplx.Abs(b.at(-0.5-0.5i)-b.at(times(1+1i, float64(b.size)-0.5))) / math.Sqrt2
}

// hasGaps reports whether there is room for signs between the boxes.
func (b *board) hasGaps() bool {
	return (b.boxWidth+b.boxHeight)/2 < 0.87 && alike(b.boxWidth, b.boxHeight, 1.4)
}

// turned returns the board with its right side on top.
func (b *board) turned() board {
	return board{b.size, quarterTurn(b.centres, b.size), quarterTurn(b.hidden, b.size), b.inDoubt, b.boxHeight, b.boxWidth, b.round}
}

// edge returns how sharply the brightness changes in most cells, at that
// distance to either side of their centres along an axis. A box's edge does so
// all along its length, which digits and marks do not.
func (b *board) edge(picture gray.Picture, axis vec, distance float64) float64 {
	change := func(outward vec, aside float64) float64 {
		changes := make([]float64, b.size*b.size)
		for i := range changes {
			from := b.cell(i) + times(outward, distance)*complex(1, aside)
			outer, inner := b.at(from+outward*0.015), b.at(from-outward*0.015)
			changes[i] = float64(picture.At(real(outer), imag(outer)) - picture.At(real(inner), imag(inner)))
		}
		return math.Abs(rank(changes, 0.4) + rank(changes, 0.6))
	}
	// A bevel is dark on one side and light on the other, so each side counts by itself.
	along := func(aside float64) float64 { return change(axis, aside) + change(-axis, aside) }
	if b.round {
		return along(0)
	}
	return min(along(-0.6), along(0), along(0.6))
}

// measureBox returns the boxes' extent along an axis: that of the first strong
// edge on the way out from their centres, or of the middle of an outline.
func (b *board) measureBox(ctx context.Context, picture gray.Picture, axis vec) float64 {
	const nearest, step = 0.16, 0.01
	edges := make([]float64, 35)
	for i := 0; i < len(edges) && ctx.Err() == nil; i++ {
		edges[i] = b.edge(picture, axis, nearest+step*float64(i))
	}
	i, strong := 0, 0.6*slices.Max(edges)
	for i < len(edges)-1 && (edges[i] < strong || edges[i+1] > edges[i]) {
		i++
	}
	middle := i
	for middle < len(edges)-1 && edges[middle+1] <= edges[middle] {
		middle++
	}
	if middle < i+9 && slices.Max(edges[middle:min(middle+7, len(edges))]) > strong {
		i = middle // the outline's outer edge follows
	}
	return 2 * (nearest + step*float64(i))
}

// cut returns a square of pixels that shows the part of the flat board with
// that centre and those sides. Each pixel is the mean of all that it covers.
func (b *board) cut(picture gray.Picture, centre, across, down vec, side int) gray.Picture {
	across, down = b.at(centre+across/2)-b.at(centre-across/2), b.at(centre+down/2)-b.at(centre-down/2)
	fine := min(1+int(0.6*max(cmplx.Abs(across), cmplx.Abs(down))/float64(side)), 6)
	corner, steps := b.at(centre)-across/2-down/2, float64(side*fine)
	patch := gray.New(side, side)
	for y := range side * fine {
		start, row := corner+times(down, (float64(y)+0.5)/steps), patch.Row(y/fine)
		for x := range side * fine {
			p := start + times(across, (float64(x)+0.5)/steps)
			row[x/fine] += picture.At(real(p), imag(p)) / float32(fine*fine)
		}
	}
	return patch
}

func (b *board) straighten(ctx context.Context, photo photo) *image.NRGBA {
	const side, margin = 640, 0.6
	return photo.flatten(ctx, side, func(p vec) vec {
		return b.at(times(p, (float64(b.size-1)+2*margin)/side) - margin - margin*1i)
	})
}
