package searchview

import (
	"math"
	"slices"
	"strconv"

	"futoshiki/game/internal/render/draw"
	"futoshiki/solver/puzzle"
)

// heatMap paints the board with each cell shaded by its tries, and their number.
func (v *View) heatMap(board draw.Board, look draw.Look) {
	c, tries := v.c, v.cursor.Tries()
	most, counted := max(slices.Max(tries[:]), 1), board.CellSize >= smallestMarked
	cells := slices.DeleteFunc(v.Printed.Cells(), func(cell puzzle.Cell) bool { return v.cursor.Puzzle.Given(cell) != 0 })
	shaded := look
	for _, cell := range cells {
		// The root keeps the lukewarm cells apart from the cold.
		warmth := float32(math.Sqrt(float64(tries[cell]) / float64(most)))
		shaded.Cells[cell] = draw.CellLook{Ground: draw.Mix(c.Theme.Surface, c.Theme.Warning, warmth*0.45), Ink: c.Theme.Text, Ring: look.Cells[cell].Ring}
		if !counted {
			shaded.Cells[cell].Digit = look.Cells[cell].Digit
		}
	}
	c.Board(board, &shaded, c.Theme)
	if !counted {
		return
	}
	for _, cell := range cells {
		lower := board.Cell(cell)
		upper := lower.CutTop(lower.H*0.62, -lower.H*0.08)
		if digit := look.Cells[cell].Digit; digit != 0 {
			ink := draw.Mix(c.Theme.Text, shaded.Cells[cell].Ground, look.Cells[cell].Fade)
			c.Label(strconv.Itoa(digit), upper, draw.Style{Size: board.CellSize * 0.42, Weight: draw.Medium, Color: ink, Align: draw.Center})
		}
		if tries[cell] > 0 {
			size := min(max(board.CellSize*0.2, draw.LeastText), board.CellSize*0.33)
			c.Label("×"+Brief(tries[cell]), lower, draw.Style{Size: size, Weight: draw.Bold, Color: c.Theme.Text, Align: draw.Center})
		}
	}
}
