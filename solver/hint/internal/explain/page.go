package explain

import (
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// page writes one argument, a line at a time. The methods that add or draw
// work on the line that was begun last.
type page struct {
	argument *argument.Argument
	// board is the state that the argument speaks of, and history how it came about.
	board   *candidates.Board
	history *History
	line    *argument.Line

	groups [puzzle.MaxCells]argument.Group
	// blocker is the group of the digits on the board, and of the cells that they block.
	blocker argument.Group
}

func newPage(title string, b *candidates.Board, h *History) *page {
	return &page{argument: &argument.Argument{Title: title}, board: b, history: h, blocker: argument.Blocker}
}

// reasonAbout starts the page that a line about those cells opens into.
func (p *page) reasonAbout(title phrase.Message, cells puzzle.CellSet) *page {
	why := newPage(title.String(), p.board, p.history)
	why.colour(argument.Target, cells)
	return why
}

// colour puts those of the cells in a group that have none yet. A cell that is
// named or drawn without one joins the pattern.
func (p *page) colour(g argument.Group, cells puzzle.CellSet) {
	for c := range cells.All() {
		if p.groups[c] == argument.None {
			p.groups[c] = g
		}
	}
}

func (p *page) groupOf(c puzzle.Cell) argument.Group {
	p.colour(argument.Pattern, puzzle.CellSetOf(c))
	return p.groups[c]
}

// say begins a line, with any sentences.
func (p *page) say(texts ...phrase.Phrase) {
	p.argument.Lines = append(p.argument.Lines, argument.Line{})
	p.line = &p.argument.Lines[len(p.argument.Lines)-1]
	if len(p.argument.Lines) == 1 {
		p.drawDigitsPlacedSince()
	}
	p.add(texts...)
}

// add writes further sentences, and tints the cells that they name.
func (p *page) add(texts ...phrase.Phrase) {
	for _, text := range texts {
		p.line.Spans = joined(p.line.Spans, p.coloured(spans(text)))
	}
}

func (p *page) coloured(text []argument.Span) []argument.Span {
	text = slices.Clone(text)
	for i, span := range text {
		if span.Group != argument.None {
			text[i].Group = p.groupOf(span.Cell)
			p.tint(puzzle.CellSetOf(span.Cell))
		}
	}
	return text
}

// drawDigitsPlacedSince shows the digits that the argument's board has, and the player's has not.
func (p *page) drawDigitsPlacedSince() {
	for c := range p.history.placed.Minus(p.board.Open).All() {
		p.draw(argument.Mark{Kind: argument.Holds, Cell: c, Digits: p.board.Candidates[c]})
	}
}

func (p *page) draw(mark argument.Mark) { p.line.Figure = append(p.line.Figure, mark) }

func (p *page) tint(cells puzzle.CellSet) { p.drawDigits(argument.Tint, cells, 0) }

func (p *page) outline(units puzzle.UnitSet) {
	for u := range units.All() {
		p.draw(argument.Mark{Kind: argument.Outline, Unit: u.Named()})
	}
}

func (p *page) band(units puzzle.UnitSet) {
	for u := range units.All() {
		p.draw(argument.Mark{Kind: argument.Band, Group: argument.Target, Unit: u.Named()})
	}
}

// drawDigits draws a mark with digits, such as Struck, in each of the cells.
func (p *page) drawDigits(kind argument.Kind, cells puzzle.CellSet, set puzzle.Digits) {
	for c := range cells.All() {
		p.draw(argument.Mark{Kind: kind, Group: p.groupOf(c), Cell: c, Digits: set})
	}
}

// drawCandidates shows which of those digits each of the empty cells may hold.
func (p *page) drawCandidates(cells puzzle.CellSet, set puzzle.Digits) {
	for c := range p.board.Holding(cells.Intersect(p.board.Open), set).All() {
		all := p.board.Candidates[c]
		p.draw(argument.Mark{Kind: argument.Candidates, Group: p.groupOf(c), Cell: c, Digits: all & set, Among: all})
	}
}

// drawBound shows that an empty cell is at least, or on the smaller side at most, that limit.
func (p *page) drawBound(c puzzle.Cell, s candidates.Side, limit puzzle.Digits) {
	if p.board.Open.Has(c) && limit != 0 && p.board.Digits&beyond(s, limit) != 0 {
		kinds := [...]argument.Kind{candidates.Larger: argument.AtLeast, candidates.Smaller: argument.AtMost}
		p.drawDigits(kinds[s], puzzle.CellSetOf(c), limit)
	}
}

// drawRay is in the colour of the cell that it leaves.
func (p *page) drawRay(from, to puzzle.Cell) {
	p.draw(argument.Mark{Kind: argument.Ray, Group: p.groupOf(from), Cell: from, To: to})
}

// drawRays draws a ray from each of some cells to each of the others.
func (p *page) drawRays(from, to puzzle.CellSet) {
	for source := range from.All() {
		for c := range to.All() {
			p.drawRay(source, c)
		}
	}
}

// drawLink lights the sign between two neighbours, or the bar, or the lack of one.
func (p *page) drawLink(c, other puzzle.Cell) {
	p.draw(argument.Mark{Kind: argument.Link, Group: argument.Pattern, Cell: c, To: other})
}
