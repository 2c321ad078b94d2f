package picture

import (
	"math"
	"slices"
	"strconv"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/replay"
	"futoshiki/solver/puzzle"
)

// heatMap paints the board with each cell shaded by its tries, and their number.
func (lane *Lane) heatMap(l *draw.List, board draw.Board, look *draw.Look) {
	theme, tries := lane.Theme, lane.cursor.Tries()
	most := max(slices.Max(tries[:]), 1)
	counted := board.CellSize >= smallestMarked
	cells := slices.DeleteFunc(lane.Printed.Cells(), func(c puzzle.Cell) bool { return lane.Event.Puzzle.Given(c) != 0 })
	digits := *look
	for _, c := range cells {
		cell := &look.Cells[c]
		// The root keeps the lukewarm cells apart from the cold.
		warmth := float32(math.Sqrt(float64(tries[c]) / float64(most)))
		cell.Ground, cell.Ink, cell.Halo = draw.Mix(theme.Surface, theme.Warning, warmth*0.45), theme.Text, false
		if cell.Evidence = false; counted {
			cell.Digit = 0
		}
	}
	l.Board(board, look, theme)
	if !counted {
		return
	}
	for _, c := range cells {
		square := board.Cell(c)
		upper := square.CutTop(square.H*0.62, -square.H*0.08)
		if cell := digits.Cells[c]; cell.Digit != 0 {
			ink := draw.Mix(theme.Text, look.Cells[c].Ground, cell.Fade)
			l.Label(strconv.Itoa(cell.Digit), upper, draw.Style{Size: board.CellSize * 0.4, Color: ink, Align: draw.Center})
		}
		if tries[c] > 0 {
			style := draw.Style{Size: max(board.CellSize*0.2, 10), Weight: draw.Bold, Color: theme.Text, Align: draw.Center}
			l.Label("×"+replay.Brief(tries[c]), square.Inset(1, 0), style)
		}
	}
}
