package scan

import (
	"cmp"
	"context"
	"math/cmplx"
	"slices"

	"futoshiki/solver/scan/internal/gray"
)

// boardsBetween looks for boards in the flattened part of the picture between
// the corners, which a finger places only roughly. Last comes the even grid
// that fits best, for a board whose boxes cannot be made out at all.
func boardsBetween(ctx context.Context, photo photo, corners Corners) [][]board {
	const side, margin = 700, 50
	project, ok := perspective(photo.light, corners)
	if !ok {
		return nil
	}
	toPicture := func(p vec) vec { return project((p - margin - margin*1i) / (side - 2*margin)) }
	flat := newPhoto(ctx, photo.flatten(ctx, side, toPicture))
	places := slices.DeleteFunc(findBoards(ctx, flat), func(boards []board) bool { return boards[0].width() < 0.7*side })
	for _, boards := range places {
		for _, b := range boards {
			for i, centre := range b.centres {
				b.centres[i] = toPicture(centre)
			}
		}
	}
	return append(places, []board{evenGrid(ctx, photo.light, project)})
}

// evenGrid returns the board, of any size and gap, whose boxes lie on the strongest edges.
func evenGrid(ctx context.Context, picture gray.Picture, project func(vec) vec) board {
	best, strongest := board{}, -1.0
	for size := leastSize; size <= sudokuSize; size++ {
		for share := 0.46; share < 0.95 && ctx.Err() == nil; share += 0.02 {
			b := board{size: size, hidden: make([]bool, size*size), boxWidth: share, boxHeight: share}
			for i := range size * size {
				b.centres = append(b.centres, project(times(b.cell(i)+times(1+1i, share/2), 1/(float64(size-1)+share))))
			}
			strength := b.edge(picture, 1, share/2) + b.edge(picture, 1i, share/2)
			if strength > strongest && (size == sudokuSize || b.hasGaps()) {
				best, strongest = b, strength
			}
		}
	}
	return best
}

// perspective returns the map from the unit square onto the corners, unless
// they are far off the picture or make no convex shape of some size.
func perspective(picture gray.Picture, corners Corners) (func(vec) vec, bool) {
	var q [4]vec
	for i, c := range corners {
		q[i] = complex(c.X*float64(picture.Width), c.Y*float64(picture.Height))
	}
	middle := (q[0] + q[1] + q[2] + q[3]) / 4
	slices.SortFunc(q[:], func(a, b vec) int { return cmp.Compare(cmplx.Phase(a-middle), cmplx.Phase(b-middle)) })
	for i, c := range corners {
		usable := cross(q[(i+1)%4]-q[i], q[(i+3)%4]-q[i]) > 400 && cmplx.Abs(complex(c.X-0.5, c.Y-0.5)) < 2
		if !usable {
			return nil, false
		}
	}
	skew, right, bottom := q[0]-q[1]+q[2]-q[3], q[1]-q[2], q[3]-q[2]
	g, h := cross(skew, bottom)/cross(right, bottom), cross(right, skew)/cross(right, bottom)
	across, down := times(q[1], 1+g)-q[0], times(q[3], 1+h)-q[0]
	return func(p vec) vec {
		return times(q[0]+times(across, real(p))+times(down, imag(p)), 1/max(1+g*real(p)+h*imag(p), 0.01))
	}, true
}
