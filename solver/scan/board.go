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
	centres [sudokuSize][sudokuSize]vec
	// A box's width and height, as shares of the step between cells.
	boxWidth, boxHeight float64
}

// layBoard puts each cell where a plane through the boxes near it would. That
// follows perspective and folds, and fills in the cells that were not found.
func layBoard(ctx context.Context, picture gray.Picture, nodes lattice, corner image.Point, size int) board {
	b := board{size: size}
	for cell := range size * size {
		var total float64
		var offset, centre, withX, withY, square, norm vec
		for _, n := range nodes {
			d := complex(float64(n.index.X-corner.X-cell%size), float64(n.index.Y-corner.Y-cell/size))
			weight := math.Pow(1+dot(d, d), -3)
			total += weight
			offset, centre = offset+times(d, weight), centre+times(n.centre, weight)
			withX, withY = withX+times(n.centre, weight*real(d)), withY+times(n.centre, weight*imag(d))
			square, norm = square+times(d*d, weight), norm+complex(weight*dot(d, d), 0)
		}
		offset, centre = times(offset, 1/total), times(centre, 1/total)
		x, y := real(offset), imag(offset)
		withX, withY = times(withX, 1/total)-times(centre, x), times(withY, 1/total)-times(centre, y)
		xx, yy, xy := real(norm+square)/2/total-x*x, real(norm-square)/2/total-y*y, imag(square)/2/total-x*y
		right, down := times(withX, yy)-times(withY, xy), times(withY, xx)-times(withX, xy)
		b.centres[cell/size][cell%size] = centre - times(times(right, x)+times(down, y), 1/(xx*yy-xy*xy))
	}
	b.boxWidth, b.boxHeight = b.measureBox(ctx, picture, 1), b.measureBox(ctx, picture, 1i)
	return b
}

// at returns the place in the picture of a place on the flat board, or beyond it.
func (b *board) at(p vec) vec {
	col, row := min(max(int(real(p)), 0), b.size-2), min(max(int(imag(p)), 0), b.size-2)
	between := func(from, to vec, share float64) vec { return from + times(to-from, share) }
	upper := between(b.centres[row][col], b.centres[row][col+1], real(p)-float64(col))
	lower := between(b.centres[row+1][col], b.centres[row+1][col+1], real(p)-float64(col))
	return between(upper, lower, imag(p)-float64(row))
}

func (b *board) cell(i int) vec { return complex(float64(i%b.size), float64(i/b.size)) }

func (b *board) middle() vec { return b.at(times(1+1i, float64(b.size-1)/2)) }

func (b *board) width() float64 {
	return cmplx.Abs(b.at(-0.5-0.5i)-b.at(times(1+1i, float64(b.size)-0.5))) / math.Sqrt2
}

// hasGaps reports whether there is room for signs between the boxes.
func (b *board) hasGaps() bool { return max(b.boxWidth, b.boxHeight) < 0.86 }

// turned returns the board with its right side on top.
func (b *board) turned() board {
	t := board{size: b.size, boxWidth: b.boxHeight, boxHeight: b.boxWidth}
	for i := range b.size * b.size {
		t.centres[i/b.size][i%b.size] = b.centres[i%b.size][b.size-1-i/b.size]
	}
	return t
}

// edge returns how sharply the brightness changes in most cells, at that
// distance to either side of their centres along an axis.
func (b *board) edge(picture gray.Picture, axis vec, distance float64) float64 {
	var changes []float32
	for i := range 2 * b.size * b.size {
		outward := times(axis, float64(i%2*2-1))
		outer, inner := b.at(b.cell(i/2)+times(outward, distance+0.015)), b.at(b.cell(i/2)+times(outward, distance-0.015))
		changes = append(changes, picture.At(real(outer), imag(outer))-picture.At(real(inner), imag(inner)))
	}
	slices.Sort(changes)
	return math.Abs(float64(changes[len(changes)/4] + changes[len(changes)/2] + changes[len(changes)*3/4]))
}

// measureBox returns the boxes' extent along an axis: that of the first strong
// edge on the way out from their centres.
func (b *board) measureBox(ctx context.Context, picture gray.Picture, axis vec) float64 {
	const nearest, step = 0.2, 0.01
	edges := make([]float64, 31)
	for i := 0; i < len(edges) && ctx.Err() == nil; i++ {
		edges[i] = b.edge(picture, axis, nearest+step*float64(i))
	}
	i, strong := 0, 0.6*slices.Max(edges)
	for i < len(edges)-1 && (edges[i] < strong || edges[i+1] > edges[i]) {
		i++
	}
	return 2 * (nearest + step*float64(i))
}

// cut returns a square of pixels that shows the part of the flat board with
// that centre and those sides. Each pixel is the mean of all that it covers.
func (b *board) cut(picture gray.Picture, centre, across, down vec, side int) gray.Picture {
	across, down = b.at(centre+across/2)-b.at(centre-across/2), b.at(centre+down/2)-b.at(centre-down/2)
	fine := min(int(max(cmplx.Abs(across), cmplx.Abs(down))/float64(side)+0.7), 6)
	fine = max(fine, 1)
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
	flat := image.NewNRGBA(image.Rect(0, 0, side, side))
	scale := (float64(b.size-1) + 2*margin) / side
	for y := 0; y < side && ctx.Err() == nil; y++ {
		for x := range side {
			p := b.at(complex((float64(x)+0.5)*scale-margin, (float64(y)+0.5)*scale-margin))
			pixel := flat.Pix[flat.PixOffset(x, y):]
			for channel, colour := range photo.colours {
				pixel[channel] = uint8(colour.At(real(p), imag(p)))
			}
			pixel[3] = 255
		}
	}
	return flat
}
