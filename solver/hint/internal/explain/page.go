package explain

import (
	"slices"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// page writes one argument, a line at a time. The methods that draw add to the
// figure of the line that was written last.
type page struct {
	argument *argument.Argument
	// board is the state that the argument speaks of, and history how it came about.
	board   *candidates.Board
	history *History
	line    *argument.Line

	groups [puzzle.MaxCells]argument.Group
	// blockers gathers the filled cells that the lines have cited.
	blockers puzzle.CellSet
	// cited holds the cells whose colour stands for one supporting fact.
	cited puzzle.CellSet
}

// secondPart is the group of a pattern's other cells, such as its wings or its fin.
const secondPart = argument.Pattern + 1

func newPage(title string, b *candidates.Board, h *History) *page {
	return &page{argument: &argument.Argument{Title: capital(title)}, board: b, history: h}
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

// newGroup returns a group that no cell has yet.
func (p *page) newGroup() argument.Group {
	g := argument.Pattern
	for slices.Contains(p.groups[:], g) {
		g++
	}
	return g
}

// colourFact gives those of the cells that have no colour one of their own.
func (p *page) colourFact(cells puzzle.CellSet) {
	g := p.newGroup()
	for c := range cells.All() {
		if p.groups[c] == argument.None {
			p.groups[c], p.cited = g, p.cited.With(c)
		}
	}
}

// say adds a sentence, as for words, and tints the cells that it names.
func (p *page) say(template string, args ...any) {
	p.goOn(template, args...)
	p.line.Spans[0].Text = capital(p.line.Spans[0].Text)
}

// goOn adds a line that continues the sentence of the last.
func (p *page) goOn(template string, args ...any) {
	p.argument.Lines = append(p.argument.Lines, argument.Line{})
	p.write(&p.argument.Lines[len(p.argument.Lines)-1], p.words(template, args...))
	if len(p.argument.Lines) == 1 {
		p.drawDigitsPlacedSince()
	}
}

// mergeRepeats leaves out each line that repeats an earlier one, which takes over its figure.
func (p *page) mergeRepeats() {
	var lines []argument.Line
	for _, line := range p.argument.Lines {
		if i := slices.IndexFunc(lines, func(earlier argument.Line) bool { return earlier.String() == line.String() }); i >= 0 {
			lines[i].Figure = append(lines[i].Figure, line.Figure...)
		} else {
			lines = append(lines, line)
		}
	}
	p.argument.Lines = lines
}

func (p *page) write(line *argument.Line, text phrase) {
	p.line, line.Spans = line, p.coloured(text)
	p.tint(text.cells())
}

// coloured gives each cell of a phrase its group.
func (p *page) coloured(text phrase) []argument.Span {
	spans := slices.Clone(text)
	for i, span := range spans {
		if span.Group != argument.None {
			spans[i].Group = p.groupOf(span.Cell)
		}
	}
	return spans
}

// drawDigitsPlacedSince shows the digits that the argument's board has, and the
// player's has not.
func (p *page) drawDigitsPlacedSince() {
	for c := range p.history.placed.Minus(p.board.Open).All() {
		p.draw(argument.Mark{Kind: argument.Holds, Cell: c, Digits: p.board.Candidates[c]})
	}
}

func (p *page) draw(mark argument.Mark) { p.line.Figure = append(p.line.Figure, mark) }

func (p *page) tint(cells puzzle.CellSet) {
	for c := range cells.All() {
		p.draw(argument.Mark{Kind: argument.Tint, Group: p.groupOf(c), Cell: c})
	}
}

// drawUnits draws an Outline or a Band for each unit.
func (p *page) drawUnits(kind argument.Kind, units puzzle.UnitSet) {
	group := argument.None
	if kind == argument.Band {
		group = argument.Target
	}
	for u := range units.All() {
		p.draw(argument.Mark{Kind: kind, Group: group, Unit: u.Named()})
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

// drawBound shows the limit of a cell whose larger, or smaller, neighbour it bounds.
func (p *page) drawBound(c puzzle.Cell, s candidates.Side, limit puzzle.Digits) {
	switch cell := puzzle.CellSetOf(c); {
	case p.board.Candidates[c] == limit:
		p.drawCandidates(cell, limit)
	case s == candidates.Larger:
		p.drawDigits(argument.AtLeast, cell, limit)
	default:
		p.drawDigits(argument.AtMost, cell, limit)
	}
}

// drawLink draws a Ray or an Arrow, in the colour of the cell that it leaves.
func (p *page) drawLink(kind argument.Kind, from, to puzzle.Cell) {
	p.draw(argument.Mark{Kind: kind, Group: p.groupOf(from), Cell: from, To: to})
}

func (p *page) drawSigns(g argument.Group, signs ...puzzle.Sign) {
	for _, sign := range signs {
		p.draw(argument.Mark{Kind: argument.Sign, Group: g, Cell: sign.Smaller, To: sign.Larger})
	}
}
