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
	// foreign is set for a mark of another kind of puzzle, and for a digit in another ink than the signs.
	foreign bool
}

func (c clue) isDigit() bool { return c.cell == c.other }

func (c clue) likeliest() int { return slices.Index(c.chances, slices.Max(c.chances)) }

// sight is what a board seems to hold.
type sight struct {
	board  board
	sudoku bool
	clues  []clue
}

func readBoard(ctx context.Context, photo photo, b board) sight {
	s := readDigits(ctx, photo.light, b)
	if ctx.Err() != nil {
		return s
	}
	var signs []clue
	if b.hasGaps() {
		signs = readSigns(ctx, photo.light, s.board)
	}
	s.sudoku = b.size == sudokuSize && count(signs, isPlainlyThere) < 2
	if !s.sudoku {
		s.clues = append(s.clues, signs...)
	}
	compareInks(ctx, photo, s.board, s.clues)
	s.board.inDoubt = s.board.inDoubt || s.isOtherThanItSeems(ctx, photo.light)
	return s
}

func isPlainlyThere(c clue) bool { return slices.Max(c.chances[1:]) > 0.9 }

func count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// isPuzzle tells a puzzle from a crossword, a line of text or last week's solution.
func (s sight) isPuzzle() bool {
	likely := count(s.clues, func(c clue) bool { return slices.Max(c.chances[1:]) > 0.7 })
	unclear := count(s.clues, func(c clue) bool { return slices.Max(c.chances) < 0.6 })
	empty := count(s.clues, func(c clue) bool { return c.isDigit() && c.likeliest() == glyph.Blank })
	return likely > unclear && empty > 3 && (likely >= 10 || likely >= 2 && !s.sudoku)
}

// readDigits reads the board at the turn at which it shows the most digits.
// With none, the picture's own way up wins.
func readDigits(ctx context.Context, picture gray.Picture, b board) sight {
	width, height := b.boxWidth, b.boxHeight
	if b.size == sudokuSize && width > 0.82 {
		width, height = 0.93, 0.93 // blur hides where a Sudoku's lines end
	}
	var patches []gray.Picture
	for i := 0; i < b.size*b.size && ctx.Err() == nil; i++ {
		patches = append(patches, b.cut(picture, b.cell(i), complex(width*glyph.CellSpan, 0), complex(0, height*glyph.CellSpan), glyph.Side))
	}
	darkenInk(ctx, patches, glyph.Side/5, 0.25) // the cursor's cell may be inverted
	var boards [4]board
	var shown [4][][]float64
	digits := []float64{0.5, 0, 0, 0}
	cells := make([][]float64, b.size*b.size)
	for turn := range digits {
		for i := range cells {
			if ctx.Err() != nil {
				return sight{board: b}
			}
			if turn == 0 || cells[i][glyph.Blank] < 0.99 {
				cells[i] = glyph.InCell(patches[i])
			}
			digits[turn] += math.Pow(slices.Max(cells[i][1:b.size+1]), 3)
			patches[i].Pix = quarterTurn(patches[i].Pix, glyph.Side)
		}
		boards[turn], shown[turn] = b, cells
		b, cells, patches = b.turned(), quarterTurn(cells, b.size), quarterTurn(patches, b.size)
	}
	best := slices.Index(digits, slices.Max(digits))
	if count(digits, func(n float64) bool { return n > digits[best]-0.3 }) > 1 {
		boards[best].inDoubt = true // a lone 1 or 8 reads as well upside down
	}
	return sight{board: boards[best], clues: digitClues(shown[best], b.size)}
}

// quarterTurn returns a square of values with its right side on top.
func quarterTurn[T any](square []T, side int) []T {
	turned := make([]T, len(square))
	for i := range turned {
		turned[i] = square[i%side*side+side-1-i/side]
	}
	return turned
}

// digitClues weighs what each cell shows against the whole board. Pen is no
// given, and is likelier in one cell if it is seen in others.
func digitClues(cells [][]float64, size int) []clue {
	penWeight := 0.05
	if slices.ContainsFunc(cells, func(shown []float64) bool { return shown[glyph.Pen] > 0.97 }) {
		penWeight = 10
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
		normalize(chances)
		clues[i] = clue{cell: i, other: i, chances: chances}
	}
	return clues
}

func readSigns(ctx context.Context, picture gray.Picture, b board) []clue {
	var clues []clue
	var patches []gray.Picture
	for i := 0; i < b.size*b.size && ctx.Err() == nil; i++ {
		for _, other := range []int{i + 1, i + b.size} {
			if step := b.cell(other) - b.cell(i); other < b.size*b.size && real(step) >= 0 {
				clues = append(clues, clue{cell: i, other: other, chances: []float64{1, 0, 0}})
				patches = append(patches, b.cutGap(picture, b.cell(i), step))
			}
		}
	}
	darkenInk(ctx, patches, glyph.Side/3, 2)
	for i := 0; i < len(clues) && ctx.Err() == nil; i++ {
		shown := glyph.InGap(patches[i])
		clues[i].chances, clues[i].foreign = shown[:glyph.Bar], shown[glyph.Bar] > 0.7
		shown[glyph.Blank] = 2*shown[glyph.Blank] + shown[glyph.Bar] // puzzles have more empty gaps than the network saw
		normalize(clues[i].chances)
	}
	return clues
}

// cutGap returns the patch of the gap that lies a step from a cell.
func (b *board) cutGap(picture gray.Picture, cell, step vec) gray.Picture {
	length, breadth := b.boxWidth, b.boxHeight
	if real(step) == 0 {
		length, breadth = breadth, length
	}
	return b.cut(picture, cell+step/2, times(step, 1-length+2*glyph.GapOverlap*length), times(step*1i, breadth), glyph.Side)
}

func sum(values []float64) float64 {
	total := 0.0
	for _, v := range values {
		total += v
	}
	return total
}

func normalize(chances []float64) {
	total := sum(chances)
	for i := range chances {
		chances[i] /= total
	}
}
