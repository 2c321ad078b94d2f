package draw

import (
	"cmp"

	"futoshiki/solver/puzzle"
)

const digitNames = "0123456789"

func digitName(d int) string { return digitNames[d : d+1] }

// Board paints a board. Grounds come first and type after, since a graphics
// card takes a run of like shapes in one call.
func (l *List) Board(b Board, look *Look, theme *Theme) {
	cells := b.Puzzle.Cells()
	if b.Puzzle.Kind() == puzzle.Sudoku {
		l.boxLines(b, theme)
	}
	for _, c := range cells {
		l.cellGround(b, c, &look.Cells[c], theme)
	}
	for _, sign := range b.Puzzle.Signs() {
		l.sign(b, sign, look, theme)
	}
	for _, c := range cells {
		l.cellType(b, c, &look.Cells[c], theme)
	}
	l.lineLabels(b, theme)
	for _, c := range cells {
		l.cellOverlay(b, c, &look.Cells[c], theme)
	}
}

func (l *List) boxLines(b Board, theme *Theme) {
	width := max(b.CellSize*0.04, 0.5)
	for _, line := range []int{3, 6} {
		at := b.offset(line) - (b.gap+b.boxGap+width)/2
		l.Fill(Rect{b.Rect.X + at, b.Rect.Y, width, b.Rect.H}, 0, theme.Muted)
		l.Fill(Rect{b.Rect.X, b.Rect.Y + at, b.Rect.W, width}, 0, theme.Muted)
	}
}

func (l *List) lineLabels(b Board, theme *Theme) {
	if b.labelSize == 0 {
		return
	}
	style := Style{Size: b.labelSize, Color: theme.Muted, Align: Center}
	for i := range b.Puzzle.Size() {
		middle := b.offset(i) + b.CellSize/2
		l.Text("ABCDEFGHI"[i:i+1], Pt(b.Rect.X-b.labelSize, b.Rect.Y+middle), style)
		l.Text(digitName(i+1), Pt(b.Rect.X+middle, b.Rect.Y-b.labelSize), style)
	}
}

func groundOf(b Board, c puzzle.Cell, cell *CellLook, theme *Theme) Color {
	switch {
	case cell.Ground.A > 0:
		return cell.Ground
	case cell.Evidence:
		return theme.Evidence
	case b.Puzzle.Given(c) != 0:
		return theme.Given
	}
	return theme.Surface
}

func (l *List) cellGround(b Board, c puzzle.Cell, cell *CellLook, theme *Theme) {
	square := b.Cell(c)
	l.Fill(square, b.Radius(), groundOf(b, c, cell, theme))
	switch {
	case cell.Ring.A > 0:
		width := min(max(b.CellSize*0.05, 2.5), 4)
		l.Outline(square.Inset(-width/2, -width/2), b.Radius()+width/2, width, cell.Ring)
	case cell.Evidence:
		l.Outline(square, b.Radius(), 1.6, theme.Muted)
	default:
		l.Outline(square, b.Radius(), min(b.CellSize*0.03, 1.2), theme.Border)
	}
	if cell.Digit != 0 {
		if cell.Halo {
			l.Ring(square.Center(), b.CellSize*0.39, max(b.CellSize*0.025, 1.2), theme.Accent)
		}
		return
	}
	for d := range (cell.Lit &^ cell.Struck).All() {
		l.Disc(b.Mark(c, d), b.MarkSize()*0.58, theme.Accent)
	}
}

func (l *List) cellType(b Board, c puzzle.Cell, cell *CellLook, theme *Theme) {
	if cell.Digit != 0 {
		style := Style{Size: b.CellSize * 0.56, Color: cmp.Or(cell.Ink, theme.Accent), Align: Center}
		if b.Puzzle.Given(c) != 0 {
			style.Bold, style.Color = true, cmp.Or(cell.Ink, theme.Text)
		}
		style.Color = Mix(style.Color, groundOf(b, c, cell, theme), cell.Fade)
		l.Text(digitName(cell.Digit), b.Cell(c).Center(), style)
		return
	}
	for d := range (cell.Marks | cell.Struck | cell.Lit).All() {
		style := Style{Size: b.MarkSize(), Color: theme.Muted, Align: Center}
		switch {
		case cell.Struck.Has(d):
			style.Color = theme.Warning
		case cell.Lit.Has(d):
			style.Bold, style.Color = true, theme.OnAccent
		case cell.Stressed.Has(d):
			style.Bold, style.Color, style.Size = true, theme.Accent, style.Size*1.15
		}
		l.Text(digitName(d), b.Mark(c, d), style)
	}
}

func (l *List) cellOverlay(b Board, c puzzle.Cell, cell *CellLook, theme *Theme) {
	if cell.Digit == 0 {
		reach := Pt(0.42, -0.42).Mul(b.MarkSize())
		for d := range cell.Struck.All() {
			l.Line(max(b.MarkSize()*0.1, 1.2), theme.Warning, b.Mark(c, d).Sub(reach), b.Mark(c, d).Add(reach))
		}
	}
	square := b.Cell(c)
	radius := min(max(b.CellSize*0.14, 6), 11)
	l.Badge(cell.Badge, Pt(square.Right()-radius*0.2, square.Y+radius*0.2), radius, theme)
}

// Badge paints a badge by itself, as in a legend.
func (l *List) Badge(badge Badge, center Point, radius float32, theme *Theme) {
	style := Style{Size: radius * 1.55, Bold: true, Color: theme.OnAccent, Align: Center}
	switch badge {
	case ClashBadge:
		l.Disc(center, radius, theme.Warning)
		l.Text("!", center, style)
	case WrongBadge:
		l.Fill(Around(center, radius*1.8, radius*1.8), radius*0.2, theme.Text)
		l.Cross(center, radius*0.85, theme.Background)
	case GuessBadge:
		style.Color = theme.Text
		l.Disc(center, radius, theme.Surface)
		l.Ring(center, radius, 1.4, theme.Text)
		l.Text("?", center, style)
	}
}

func (l *List) sign(b Board, sign puzzle.Sign, look *Look, theme *Theme) {
	center := b.Between(sign.Smaller, sign.Larger)
	toSmaller := b.Cell(sign.Smaller).Center().Sub(center)
	height, width, ink := b.gap*0.72, b.gap*0.115, theme.Text
	smaller, larger := look.Cells[sign.Smaller].Digit, look.Cells[sign.Larger].Digit
	switch {
	case look.Signs[sign] == BrokenSign:
		l.Disc(center, b.gap*0.58, theme.Warning)
		height, ink = height*0.85, theme.OnAccent
	case look.Signs[sign] == LitSign:
		height, width, ink = height*1.15, width*1.6, theme.Accent
	case smaller != 0 && smaller < larger:
		ink = theme.Faded
	}
	l.Chevron(center, toSmaller, height, max(width, min(b.gap*0.16, 1.7)), ink)
}
