package searchview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// A cell smaller than smallestMarked has no room for candidates, nor a board
// smaller than smallestLabelled for the names of its lines.
const (
	smallestMarked   = 22
	smallestLabelled = 180
)

// Fit returns where the board goes in an area.
func (v *View) Fit(area draw.Rect) draw.Board {
	return draw.FitBoard(v.Printed, area, min(area.W, area.H) >= smallestLabelled)
}

// Board draws the board, as a control that takes that input.
func (v *View) Board(board draw.Board, in widget.BoardInput) {
	c, look := v.c, *v.look
	for cell := range in.Selected.All() {
		look.Cells[cell].Ring = c.Theme.Text
	}
	v.settleDigit(&look)
	for i := range look.Cells {
		if cell := &look.Cells[i]; v.Heat || board.CellSize < smallestMarked {
			cell.Marks, cell.Struck, cell.Lit = 0, 0, 0
		}
	}
	if v.Heat {
		v.heatMap(board, look)
	} else {
		v.beams(board)
		c.Board(board, &look, c.Theme)
		v.cornerTags(board)
	}
	if v.Against != nil {
		v.bothMoves(board)
	}
	c.BoardControl(board, &look, in)
}

// beams lights, from behind the cells, the units along which a cause strikes.
func (v *View) beams(board draw.Board) {
	line, cause := v.Line, v.Line.Cause
	if line.Action != playback.Prune || !v.ByLine || v.Blur > 0 {
		return
	}
	ground := v.c.Theme.Evidence
	if cause.Rule == search.Taken && line.Trying() { // it comes from the chosen cell
		ground = v.c.Theme.Selected
	}
	losers, _ := line.StruckCells()
	shown, reach := v.c.Appear(fmt.Sprint("beam ", line.Tries, cause)), min(board.CellSize*0.08, 6)
	for _, unit := range v.Printed.Units() {
		members := puzzle.CellSetOf(v.Printed.CellsOf(unit)...)
		fromPeer := (cause.Rule == search.Taken || cause.Rule == search.Reserved) && members.Has(cause.Cell) && !members.Intersect(losers).Empty()
		if fromPeer || cause.Rule > search.Reserved && unit == cause.Unit {
			band := board.Unit(unit)
			band.H++ // for the shadows
			v.c.Fill(band.Inset(-reach, -reach), board.Radius()+reach, draw.Translucent(ground, shown))
		}
	}
}

// settleDigit eases in the digit that has just been placed.
func (v *View) settleDigit(look *draw.Look) {
	cell := v.Line.LastPlaced()
	switch line := v.Line; {
	case line.Action == playback.Try:
		cell = line.Choice.Cell
	case v.ByLine || v.Blur > 0 || line.Depth == 0 || line.Action == playback.Fail && line.Choice != nil || line.Action == playback.TakeBack:
		return
	}
	left := 1 - v.c.Appear(fmt.Sprint("digit ", v.Strategy, v.Line.Tries))
	look.Cells[cell].Fade, look.Cells[cell].Swell = left*0.6, left*0.2
}

// cornerTags pins on cells the counts that were compared, the digits that were just taken back, or a sign that they wait.
func (v *View) cornerTags(board draw.Board) {
	theme, comparison := v.c.Theme, v.Line.Comparison
	if v.mistake != nil {
		comparison = v.mistake.Comparison
	}
	switch {
	case v.Blur > 0 || v.Beat != nil || board.CellSize < smallestMarked:
	case !v.ByLine:
		for _, line := range playback.Select(v.call.Before, playback.TakeBack) {
			center, radius := v.cornerTag(board, line.Choice.Cell, line.Digit, theme.AlertHue())
			reach := draw.Pt(0.6, -0.6).Mul(radius)
			v.c.Line(1, theme.Warning, center.Sub(reach), center.Add(reach))
		}
	case comparison != nil:
		for c := range comparison.Cells.All() {
			hue := draw.Hue{Ground: theme.Given, Ink: theme.Text}
			if comparison.Best.Has(c) {
				hue = draw.Hue{Ground: theme.Accent, Ink: theme.OnAccent}
			}
			v.cornerTag(board, c, int(comparison.Counts[c]), hue)
		}
	default:
		for _, cause := range v.waiting {
			if center, radius := corner(board, cause.Cell); v.Line.Empty.Has(cause.Cell) {
				v.c.Disc(center, radius, theme.Hues[waitingHue].Ink)
				v.c.Icon(icon.Wait, center, radius*1.45, theme.OnAccent)
			}
		}
	}
}

// waitingHue is the colour of a cell in the queue of a pruning.
const waitingHue = draw.Teal

func corner(board draw.Board, c puzzle.Cell) (center draw.Point, radius float32) {
	square, radius := board.Cell(c), min(max(board.CellSize*0.16, 5.5), 12)
	return draw.Pt(square.X+radius*0.1, square.Y+radius*0.1), radius
}

func (v *View) cornerTag(board draw.Board, c puzzle.Cell, number int, hue draw.Hue) (center draw.Point, radius float32) {
	center, radius = corner(board, c)
	v.c.Disc(center, radius, hue.Ground)
	v.c.Text(strconv.Itoa(number), center, draw.Style{Size: radius * 1.35, Weight: draw.Bold, Color: hue.Ink, Align: draw.Center})
	return center, radius
}

// bothMoves labels the search's move over its cell, and the log's move under its own.
func (v *View) bothMoves(board draw.Board) {
	theme, d := v.c.Theme, v.Against
	label := func(text string, at draw.Point, ground draw.Color) {
		style := draw.Style{Size: draw.LeastText, Weight: draw.Bold, Color: theme.OnAccent, Align: draw.Center}
		pill := draw.Around(at, style.Width(text)+12, 19)
		pill.X = max(min(pill.X, board.Reach().Right()-pill.W), board.Reach().X)
		v.c.Fill(pill, pill.H/2, ground)
		v.c.Label(text, pill, style)
	}
	if square := board.Cell(d.Expected.Cell); d.Expected.Digit != 0 {
		label(phrase.Text("search: {digit}", d.Expected.Digit), draw.Pt(square.Center().X, square.Y-2), theme.Accent)
	}
	if square := board.Cell(d.Got.Cell); v.Printed.Contains(d.Got.Cell) {
		label(phrase.Text("log: {digit}", d.Got.Digit), draw.Pt(square.Center().X, square.Bottom()+2), theme.Hues[logHue].Ink)
	}
}

// hueOf is the colour that a cell has on the board, for its chip.
func (v *View) hueOf(c puzzle.Cell) draw.Hue {
	switch theme, cell := v.c.Theme, &v.look.Cells[c]; {
	case cell.Ground.A > 0:
		return draw.Hue{Ground: cell.Ground, Ink: cmp.Or(cell.Ring, cell.Ink)}
	case cell.Evidence:
		return theme.Hues[draw.Amber]
	case v.Line.Empty.Has(c) && slices.ContainsFunc(v.waiting, func(cause search.Cause) bool { return cause.Cell == c }):
		return theme.Hues[waitingHue]
	case cell.Halo:
		return theme.AccentHue()
	default:
		return draw.Hue{Ground: theme.Given, Ink: theme.Text}
	}
}
