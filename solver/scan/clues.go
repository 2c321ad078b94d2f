package scan

import (
	"context"
	"math"
	"slices"

	"futoshiki/solver/scan/internal/glyph"
	"futoshiki/solver/scan/internal/gray"
)

// clue is a place where a digit or a sign may be, with the chance of each
// value. The value 0 is for nothing there.
type clue struct {
	cell, other int // cells in reading order; the same for a digit
	chances     []float64
}

func (c clue) likeliest() int { return slices.Index(c.chances, slices.Max(c.chances)) }

// sight is what a board seems to hold. Its cells come first among the clues.
type sight struct {
	board  board
	sudoku bool
	clues  []clue
}

// readBoard reads the digits, turns the board so that they stand upright, and reads the signs.
func readBoard(ctx context.Context, picture gray.Picture, b board) sight {
	if !b.hasGaps() {
		b.boxWidth, b.boxHeight = 0.93, 0.93 // blur hides where a Sudoku's lines end
	}
	b, cells := readUpright(ctx, picture, b)
	s := sight{board: b, clues: digitClues(cells, b.size)}
	var signs []clue
	if b.hasGaps() {
		signs = readSigns(ctx, picture, b)
	}
	s.sudoku = b.size == sudokuSize && count(signs, isPlainlyThere) < 2
	if !s.sudoku {
		s.clues = append(s.clues, signs...)
	}
	return s
}

func isPlainlyThere(c clue) bool { return slices.Max(c.chances[1:]) > 0.9 }

func count(clues []clue, test func(clue) bool) int {
	n := 0
	for _, c := range clues {
		if test(c) {
			n++
		}
	}
	return n
}

// isPuzzle tells a puzzle from a crossword, a line of text or last week's solution.
func (s sight) isPuzzle() bool {
	plain := count(s.clues, isPlainlyThere)
	unclear := count(s.clues, func(c clue) bool { return slices.Max(c.chances) < 0.6 })
	empty := count(s.clues, func(c clue) bool { return c.cell == c.other && c.likeliest() == glyph.Blank })
	if s.sudoku {
		return plain >= 10 && plain > unclear && empty > 3
	}
	return plain >= 2 && plain > unclear && empty > 3
}

// readUpright returns the board at the turn at which its digits read best, and
// what each cell then shows. With no digits, the picture's own way up wins.
func readUpright(ctx context.Context, picture gray.Picture, b board) (board, [][]float64) {
	const turnCost = 4
	patches := make([]gray.Picture, 0, b.size*b.size)
	for i := 0; i < cap(patches) && ctx.Err() == nil; i++ {
		patches = append(patches, b.cut(picture, b.cell(i), complex(b.boxWidth*glyph.CellSpan, 0), complex(0, b.boxHeight*glyph.CellSpan), glyph.Side))
	}
	darkenInk(patches, glyph.Side/5)
	var best board
	var bestCells [][]float64
	cells, leastCost := make([][]float64, b.size*b.size), math.Inf(1)
	for turn := range 4 {
		cost := float64(min(turn, 1) * turnCost)
		for i := range cells {
			if ctx.Err() != nil {
				return b, nil
			}
			if turn == 0 || cells[i][glyph.Blank] < 0.999 {
				cells[i] = glyph.InCell(patches[i])
			}
			cost -= math.Log(slices.Max(cells[i][:b.size+1]) + cells[i][glyph.Pen]/2 + 0.002)
		}
		if cost < leastCost {
			best, bestCells, leastCost = b, cells, cost
		}
		b, cells, patches = b.turned(), quarterTurn(cells, b.size), quarterTurn(patches, b.size)
		for i := range patches {
			patches[i].Pix = quarterTurn(patches[i].Pix, glyph.Side)
		}
	}
	return best, bestCells
}

// quarterTurn returns a square of values with its right side on top.
func quarterTurn[T any](square []T, side int) []T {
	turned := make([]T, len(square))
	for i := range turned {
		turned[i] = square[i%side*side+side-1-i/side]
	}
	return turned
}

// darkenInk inverts the patches whose ink is lighter than their paper. Ink is
// what stands out inside the margin, and an empty patch goes with the rest.
func darkenInk(patches []gray.Picture, margin int) {
	skews, overall := make([]float32, len(patches)), float32(0)
	for i, patch := range patches {
		var inner []float32
		for y := margin; y < glyph.Side-margin; y++ {
			inner = append(inner, patch.Row(y)[margin:glyph.Side-margin]...)
		}
		skews[i] = skew(inner)
		overall += (skews[i] + skew(patch.Pix)/50) / float32(len(patches))
	}
	for i, patch := range patches {
		if skews[i]+overall/2 > 0 {
			for j, v := range patch.Pix {
				patch.Pix[j] = 255 - v
			}
		}
	}
}

// skew is positive if a few values stand out above the rest, and negative if below.
func skew(values []float32) float32 {
	paper, sum := gray.Median(values), float32(0)
	for _, v := range values {
		sum += (v - paper) * (v - paper) * (v - paper)
	}
	return sum / float32(len(values))
}

// digitClues weighs what each cell shows against the whole board. Pen is no
// given, and is likelier in one cell if it is seen in others.
func digitClues(cells [][]float64, size int) []clue {
	penWeight := 0.02
	if slices.ContainsFunc(cells, func(shown []float64) bool { return shown[glyph.Pen] > 0.97 }) {
		penWeight = 3
	}
	clues := make([]clue, len(cells))
	for i, shown := range cells {
		chances := slices.Clone(shown[:size+1])
		chances[glyph.Blank] += penWeight * shown[glyph.Pen]
		if penWeight > 1 {
			chances[glyph.Blank] += 0.05 // a neat hand passes for print
		}
		// What cannot be on this board could be anything.
		misfit := 0.1*shown[glyph.Turned] + sum(shown[size+1:glyph.Pen])
		for value := range chances {
			chances[value] += misfit / float64(len(chances))
		}
		clues[i] = clue{i, i, normalized(chances)}
	}
	return clues
}

// readSigns reads each gap as it is and mirrored, and takes the mean.
func readSigns(ctx context.Context, picture gray.Picture, b board) []clue {
	var clues []clue
	var patches []gray.Picture
	add := func(cell, other int, length, breadth float64) {
		step := b.cell(other) - b.cell(cell)
		across, down := times(step, 1-length+2*glyph.GapOverlap*length), times(step*1i, breadth)
		clues = append(clues, clue{cell, other, make([]float64, glyph.GapClasses)})
		patches = append(patches, b.cut(picture, b.cell(cell)+step/2, across, down, glyph.Side))
	}
	for i := 0; i < b.size*b.size && ctx.Err() == nil; i++ {
		if i%b.size < b.size-1 {
			add(i, i+1, b.boxWidth, b.boxHeight)
		}
		if i/b.size < b.size-1 {
			add(i, i+b.size, b.boxHeight, b.boxWidth)
		}
	}
	darkenInk(patches, glyph.Side/3)
	for i := 0; i < len(clues) && ctx.Err() == nil; i++ {
		plain := glyph.InGap(patches[i])
		slices.Reverse(patches[i].Pix)
		mirrored := glyph.InGap(patches[i])
		mirrored[glyph.Less], mirrored[glyph.Greater] = mirrored[glyph.Greater], mirrored[glyph.Less]
		for value := range plain {
			clues[i].chances[value] = (plain[value] + mirrored[value]) / 2
		}
	}
	return clues
}

func sum(values []float64) float64 {
	total := 0.0
	for _, v := range values {
		total += v
	}
	return total
}

func normalized(chances []float64) []float64 {
	total := sum(chances)
	for i := range chances {
		chances[i] /= total
	}
	return chances
}
