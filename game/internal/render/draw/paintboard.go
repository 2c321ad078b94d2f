package draw

import (
	"cmp"
	"math"

	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/solver/puzzle"
)

// HueShapes gives each hue a shape, for those who see no colour.
var HueShapes = [HueCount]icon.Icon{Teal: icon.Disc, Amber: icon.Star, Violet: icon.Bolt, Green: icon.Triangle, Pink: icon.Heart, Slate: icon.Square}

func digitName(d int) string { return "0123456789"[d : d+1] }

// boardPainter holds what every part of a board's picture needs.
type boardPainter struct {
	*List
	board Board
	look  *Look
	theme *Theme
}

// Board paints a board. All the cells are filled before any text is set, since a graphics
// card takes a run of like shapes in one call.
func (l *List) Board(b Board, look *Look, theme *Theme) { l.BoardWith(b, look, theme, func() {}) }

// BoardWith is Board, and calls between to paint what lies over the cells but under their digits and signs.
func (l *List) BoardWith(b Board, look *Look, theme *Theme, between func()) {
	p := boardPainter{l, b, look, theme}
	l.BoxLines(b, max(b.CellSize*0.04, 0.5), theme.Muted)
	p.each(p.ground)
	p.each(p.rings)
	between()
	for _, link := range b.Puzzle.Links() {
		p.link(link)
	}
	p.each(p.digits)
	p.lineNames()
	p.each(p.strokes)
	p.each(p.pins)
}

func (p boardPainter) each(paint func(puzzle.Cell)) {
	for _, c := range p.board.Puzzle.Cells() {
		paint(c)
	}
}

func (p boardPainter) lineNames() {
	b := p.board
	if b.margin == 0 {
		return
	}
	style, away := Style{Size: LeastText, Color: p.theme.Muted, Align: Center}, b.margin*0.66
	for i := range b.Puzzle.Size() {
		middle := b.Cell(puzzle.At(i, i)).Center()
		p.CellName("ABCDEFGHI"[i:i+1], Pt(b.Rect.X-away, middle.Y), style)
		p.Text(digitName(i+1), Pt(middle.X, b.Rect.Y-away), style)
	}
}

// square and mark are the board's places, after any Shift of the cell.
func (p boardPainter) square(c puzzle.Cell) Rect {
	return p.board.Cell(c).Moved(Pt(p.look.Cells[c].Shift*p.board.CellSize, 0))
}

func (p boardPainter) mark(c puzzle.Cell, digit int) Point {
	return p.square(c).Center().Add(p.board.slot(digit))
}

func (p boardPainter) isGiven(c puzzle.Cell) bool { return p.board.Puzzle.Given(c) != 0 }

func (p boardPainter) groundColor(c puzzle.Cell) Color {
	switch cell := &p.look.Cells[c]; {
	case cell.Ground.A > 0:
		return cell.Ground
	case cell.Evidence:
		return p.theme.Evidence
	case cell.Colour > 0:
		return p.theme.Hues[cell.Colour-1].Ground
	case p.look.Flat.A > 0:
		return p.look.Flat
	case p.isGiven(c):
		return p.theme.Given
	}
	return p.theme.Surface
}

// ground raises the cells that can be written in, and leaves the givens flat.
func (p boardPainter) ground(c puzzle.Cell) {
	square, radius := p.square(c), p.board.Radius()
	if p.look.Flat.A == 0 && !p.isGiven(c) {
		p.Fill(square.Moved(Pt(0, min(p.board.gap*0.45, 2))), radius, p.theme.Shadow)
	}
	p.Fill(square, radius, p.groundColor(c))
	edge := p.theme.CellEdge
	if p.board.crowded() && p.look.Cells[c].Digit == 0 && p.look.Cells[c].Marks != 0 {
		edge = cmp.Or(edge, p.theme.Border) // or the marks of neighbours would run together
	}
	p.Outline(square, radius, min(p.board.CellSize*0.03, 1.2), edge)
}

func (p boardPainter) rings(c puzzle.Cell) {
	cell, square, size := &p.look.Cells[c], p.square(c), p.board.CellSize
	switch {
	case cell.Ring.A > 0 && p.board.crowded():
		p.Outline(square.Inset(-2, -2), p.board.Radius()+2, 2.5, cell.Ring)
	case cell.Ring.A > 0:
		width := min(max(size*0.04, 2.5), 3.5)
		p.Outline(square.Inset(-width/2, -width/2), p.board.Radius()+width/2, width, cell.Ring)
	case cell.Evidence:
		p.Outline(square, p.board.Radius(), 1.5, cmp.Or(cell.Ink, p.theme.Hues[Amber].Ink))
	}
	switch {
	case cell.Digit == 0:
		for d := range (cell.Lit &^ cell.Struck).All() {
			p.Disc(p.mark(c, d), p.board.MarkSize()*0.58, p.theme.Accent)
		}
	case cell.Proposed:
		p.DashedRing(square.Center(), size*0.38, max(size*0.022, 1.2), p.digitInk(c))
	case cell.Halo:
		p.Disc(square.Center(), size*0.39, p.theme.Selected)
		p.Ring(square.Center(), size*0.39, max(size*0.018, 1.2), p.theme.Accent)
	}
}

func (p boardPainter) digitInk(c puzzle.Cell) Color {
	if p.isGiven(c) {
		return cmp.Or(p.look.Cells[c].Ink, p.theme.Text)
	}
	return cmp.Or(p.look.Cells[c].Ink, p.theme.Accent)
}

// digitSize makes a refused digit smaller, so that it is not taken for an entry.
func (p boardPainter) digitSize(cell *CellLook) float32 {
	switch size := p.board.CellSize; {
	case size < 30:
		return size * 0.7
	case cell.Refused:
		return max(size*0.42, 17)
	default:
		return size * 0.58
	}
}

func (p boardPainter) digits(c puzzle.Cell) {
	cell := &p.look.Cells[c]
	if cell.Digit != 0 {
		size := p.digitSize(cell)
		// Whole steps, since each size of type must be rendered anew.
		size += float32(math.Round(float64(size * cell.Swell)))
		style := Style{Size: size, Weight: Medium, Color: Mix(p.digitInk(c), p.groundColor(c), cell.Fade), Align: Center}
		if p.isGiven(c) {
			style.Weight = Bold
		}
		p.Text(digitName(cell.Digit), p.square(c).Center(), style)
		return
	}
	for d := range (cell.Marks | cell.Struck | cell.Lit).All() {
		style := Style{Size: p.board.MarkSize(), Color: cmp.Or(cell.MarkInk, p.theme.Muted), Align: Center}
		switch {
		case cell.Struck.Has(d):
			style.Weight, style.Color = Medium, cmp.Or(cell.Ink, p.theme.Warning)
		case cell.Lit.Has(d):
			style.Weight, style.Color = Bold, p.theme.OnAccent
		case cell.Stressed.Has(d):
			style.Weight, style.Color = Bold, cmp.Or(cell.Ink, p.theme.Accent)
		}
		p.Text(digitName(d), p.mark(c, d), style)
	}
}

// strokes strikes through what is refused.
func (p boardPainter) strokes(c puzzle.Cell) {
	strike := func(center Point, size float32, ink Color) {
		reach := Pt(0.4, -0.4).Mul(size)
		p.Line(max(size*0.08, 1.2), ink, center.Sub(reach), center.Add(reach))
	}
	switch cell := &p.look.Cells[c]; {
	case cell.Digit == 0:
		for d := range cell.Struck.All() {
			strike(p.mark(c, d), p.board.MarkSize(), cmp.Or(cell.Ink, p.theme.Warning))
		}
	case cell.Refused:
		strike(p.square(c).Center(), p.digitSize(cell), p.digitInk(c))
	}
}

// pins puts the shape of the cell's colour on one corner, and its badge on the other.
func (p boardPainter) pins(c puzzle.Cell) {
	cell, square := &p.look.Cells[c], p.square(c)
	radius := min(max(p.board.CellSize*0.13, 6), 11)
	if cell.Colour > 0 && p.look.Flat.A == 0 {
		hue, small := p.theme.Hues[cell.Colour-1], radius*0.85
		center := Pt(square.X+small*0.3, square.Y+small*0.3)
		if _, rows := p.board.markSlots(); rows == 2 && square.W >= 64 { // there is room inside, above the marks
			small = max(square.W*0.085, 5.4)
			center = Pt(square.X+small*1.35, square.Y+small*1.2)
		} else {
			p.Disc(center, small, hue.Ground)
		}
		p.Icon(HueShapes[cell.Colour-1], center, small*1.6, hue.Ink)
	}
	p.Badge(cell.Badge, Pt(square.Right()-radius*0.25, square.Y+radius*0.25), radius, p.theme)
}

// Badge paints a badge by itself.
func (l *List) Badge(badge Badge, center Point, radius float32, theme *Theme) {
	style := Style{Size: radius * 1.55, Weight: Bold, Color: theme.OnAccent, Align: Center}
	switch badge {
	case ClashBadge:
		l.Disc(center, radius, theme.Warning)
		l.Text("!", center, style)
	case WrongBadge:
		l.Fill(Around(center, radius*1.8, radius*1.8), radius*0.3, theme.Text)
		l.Cross(center, radius*0.8, theme.Background)
	case GuessBadge:
		l.Disc(center, radius, theme.Surface)
		l.Ring(center, radius, 1.4, theme.Text)
		l.Text("?", center, style.In(theme.Text))
	}
}

// LoneCell paints the first cell of a puzzle by itself in a square, as in a legend.
func (l *List) LoneCell(p *puzzle.Puzzle, square Rect, cell CellLook, theme *Theme) {
	board := Board{Puzzle: p, Rect: square, CellSize: square.W, gap: square.W / 4}
	painter := boardPainter{l, board, &Look{Cells: [puzzle.MaxCells]CellLook{cell}}, theme}
	for _, paint := range []func(puzzle.Cell){painter.ground, painter.rings, painter.digits, painter.strokes, painter.pins} {
		paint(0)
	}
}
