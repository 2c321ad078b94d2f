package scan

import (
	"cmp"
	"context"
	"image"
	"math"
	"math/cmplx"
	"slices"
	"sort"

	"futoshiki/solver/scan/internal/gray"
)

// The sizes of board that are looked for.
const (
	leastSize  = 4
	sudokuSize = 9
)

// node is a box in a lattice, with its column and row and the steps to its neighbours.
type node struct {
	box
	index       image.Point
	right, down vec
}

// A lattice is boxes of like size at regular steps. The steps may change from
// box to box, as they do in perspective and on a curved page.
type lattice []node

// findBoards returns the boards that fit each lattice, the most prominent first.
func findBoards(ctx context.Context, photo photo) [][]board {
	const mostPlaces = 4
	var places [][]board
	picture := photo.light
	for _, l := range findLattices(ctx, append(findBoxes(ctx, picture), findBoxes(ctx, photo.tint)...)) {
		if boards := l.boards(ctx, picture); boards != nil {
			places = append(places, boards)
		}
	}
	middle := complex(float64(picture.Width)/2, float64(picture.Height)/2)
	prominence := func(b board) float64 { return b.width() - cmplx.Abs(b.middle()-middle)/2 }
	slices.SortStableFunc(places, func(a, b []board) int { return cmp.Compare(prominence(b[0]), prominence(a[0])) })
	return places[:min(len(places), mostPlaces)]
}

// findLattices grows a lattice from each box that is not yet in one, the
// squarest first. It returns those that are knit most closely.
func findLattices(ctx context.Context, boxes []box) []lattice {
	const mostLattices = 12
	const leastNodes, mostNodes = 10, 500                                                             // more is squared paper, or a tiled floor
	slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(real(a.centre), real(b.centre)) }) // for near
	seeds := slices.Clone(boxes)
	slices.SortFunc(seeds, func(a, b box) int { return cmp.Compare(a.flaw, b.flaw) })
	var lattices []lattice
	usedAtStep := map[box]float64{}
	for _, seed := range seeds {
		if ctx.Err() != nil {
			return nil
		}
		right, down := stepAlong(boxes, seed, seed.across), stepAlong(boxes, seed, seed.down)
		if alike(usedAtStep[seed], cmplx.Abs(right), 1.3) || !alike(cmplx.Abs(right/seed.across), cmplx.Abs(down/seed.down), 1.4) {
			continue
		}
		l := grow(ctx, boxes, node{seed, image.Point{}, right, down})
		if len(l) < leastNodes {
			continue
		}
		if len(l) <= mostNodes {
			lattices = append(lattices, l)
		}
		for i := 0; i < len(l) && ctx.Err() == nil; i++ {
			for _, twin := range near(boxes, l[i].centre, l[i].side/5, l[i].side) {
				usedAtStep[twin] = cmplx.Abs(l[i].right)
			}
		}
	}
	slices.SortStableFunc(lattices, func(a, b lattice) int { return b.neighbours() - a.neighbours() })
	var distinct []lattice
	for _, l := range lattices {
		if len(distinct) < mostLattices && !slices.ContainsFunc(distinct, l.repeats) {
			distinct = append(distinct, l)
		}
	}
	return distinct
}

// neighbours counts the pairs of boxes that lie side by side. A lattice of half
// the true step has as many boxes as the true one, but no such pairs.
func (l lattice) neighbours() int {
	present := make(map[image.Point]bool, len(l))
	for _, n := range l {
		present[n.index] = true
	}
	toward := func(step image.Point) int { return count(l, func(n node) bool { return present[n.index.Add(step)] }) }
	return toward(image.Pt(1, 0)) + toward(image.Pt(0, 1))
}

// repeats reports whether most of a lattice lies on the cells of another, as
// the outsides of boxes repeat their insides.
func (l lattice) repeats(other lattice) bool {
	return 3*count(l, other.covers) > 2*len(l)
}

// covers reports whether a box lies on one of the lattice's cells.
func (l lattice) covers(n node) bool {
	return slices.ContainsFunc(l, func(o node) bool {
		return dot(o.centre-n.centre, o.centre-n.centre) < cross(o.right, o.down)/2
	})
}

// near returns the boxes of about that side within a radius of a place.
func near(boxes []box, place vec, radius, side float64) []box {
	var found []box
	first := sort.Search(len(boxes), func(i int) bool { return real(boxes[i].centre) >= real(place)-radius })
	for _, b := range boxes[first:] {
		if real(b.centre) > real(place)+radius {
			break
		}
		if dot(b.centre-place, b.centre-place) < radius*radius && alike(b.side, side, 1.25) {
			found = append(found, b)
		}
	}
	return found
}

// stepAlong returns the step to the nearest like box along one of a box's sides, or 0.
func stepAlong(boxes []box, from box, side vec) vec {
	var best vec
	for _, b := range near(boxes, from.centre, 3.2*cmplx.Abs(side), from.side) {
		step := (b.centre - from.centre) / side
		if real(step) < 0 {
			step = -step
		}
		if real(step) > 0.9 && math.Abs(imag(step)) < 0.2*real(step) && (best == 0 || real(step) < real(best)) {
			best = step
		}
	}
	return best * side
}

// grow walks outward from a box, over any single box that is missing.
func grow(ctx context.Context, boxes []box, seed node) lattice {
	for range 3 { // until rows run as nearly as they can from left to right
		if real(seed.right)/cmplx.Abs(seed.right) < math.Abs(real(seed.down))/cmplx.Abs(seed.down) {
			seed.right, seed.down = seed.down, -seed.right
		}
	}
	l := lattice{seed}
	taken := map[image.Point]bool{{}: true}
	moves := []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {2, 0}, {-2, 0}, {0, 2}, {0, -2}}
	for i := 0; i < len(l) && ctx.Err() == nil; i++ {
		for _, move := range moves {
			if taken[l[i].index.Add(move)] {
				continue
			}
			// False boxes can lead the steps astray, and a row must not be taken twice.
			if next, ok := l[i].neighbour(boxes, move); ok && !l.covers(next) {
				l, taken[next.index] = append(l, next), true
			}
		}
	}
	return l
}

func (n node) neighbour(boxes []box, move image.Point) (node, bool) {
	expected := n.centre + times(n.right, float64(move.X)) + times(n.down, float64(move.Y))
	step := min(cmplx.Abs(n.right), cmplx.Abs(n.down))
	// The spaces between round boxes pass for boxes that stand on a corner.
	isAskew := func(b box) bool { return math.Cos(4*cmplx.Phase(b.across/n.right)) < -0.5 }
	found := slices.DeleteFunc(near(boxes, expected, 0.22*step, n.side), isAskew)
	if len(found) == 0 {
		return node{}, false
	}
	misfit := func(b box) float64 { return b.flaw + cmplx.Abs(b.centre-expected)/step }
	next := node{slices.MinFunc(found, func(a, b box) int { return cmp.Compare(misfit(a), misfit(b)) }), n.index.Add(move), n.right, n.down}
	isBetween := func(b box) bool { return b.flaw < 0.15 && cmplx.Abs(b.centre-next.centre) > 0.9*b.side }
	if slices.ContainsFunc(near(boxes, next.centre, 0.75*step, next.side), isBetween) {
		return node{}, false // it belongs to a finer grid nearby
	}
	// Half of the surprise is put down to a change of step, and half to chance.
	surprise := times(next.centre-expected, 0.5/float64(move.X+move.Y))
	if move.X != 0 {
		next.right += surprise
	} else {
		next.down += surprise
	}
	return next, true
}

// boards returns the square of the lattice that its boxes fill best, and any
// that they fill about as well, as when an edge is cut off.
func (l lattice) boards(ctx context.Context, picture gray.Picture) []board {
	var bounds image.Rectangle
	for _, n := range l {
		bounds = bounds.Union(image.Rectangle{n.index, n.index.Add(image.Pt(1, 1))})
	}
	type square struct {
		image.Rectangle
		boxes int
	}
	var squares []square
	for size := leastSize; size <= sudokuSize; size++ {
		for y := bounds.Min.Y - 1; y+size <= bounds.Max.Y+1; y++ {
			for x := bounds.Min.X - 1; x+size <= bounds.Max.X+1 && ctx.Err() == nil; x++ {
				r := image.Rect(x, y, x+size, y+size)
				if boxes := count(l, func(n node) bool { return n.index.In(r) }); 3*boxes > size*size {
					squares = append(squares, square{r, boxes})
				}
			}
		}
	}
	// A box that is missing weighs more than one that is there, which may be a stray.
	fill := func(s square) int { return 5*s.boxes - 3*s.Dx()*s.Dy() }
	slices.SortStableFunc(squares, func(a, b square) int { return fill(b) - fill(a) })
	var boards []board
	tries := 10
	bestSudoku := slices.IndexFunc(squares, func(s square) bool { return s.Dx() == sudokuSize })
	for _, s := range squares {
		// Blur and faint lines hide many of a Sudoku's boxes, and few of a Futoshiki's.
		likelyFutoshiki := fill(s) > max(fill(squares[0])-12, 0)
		likelySudoku := s.Dx() == sudokuSize && s.boxes >= squares[bestSudoku].boxes-4
		if !likelyFutoshiki && !likelySudoku || tries == 0 {
			continue
		}
		tries--
		b := layBoard(ctx, picture, l, s.Rectangle)
		if likelyFutoshiki && b.hasGaps() || likelySudoku && b.boxWidth > 0.7 {
			boards = append(boards, b)
		}
	}
	return boards
}
