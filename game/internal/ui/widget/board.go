package widget

import (
	"fmt"
	"slices"
	"strings"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// BoardInput says what a board does with the pointer and with a screen reader. All of it is optional.
type BoardInput struct {
	Pointer func(input.Event)
	// Hold follows Pointer if the press lasts, and stays where it began.
	Hold func()
	// Pick is a screen reader's press on a cell.
	Pick     func(puzzle.Cell)
	Selected puzzle.CellSet
	// Writes says that a press on a cell does more than select it, so that a double tap must count once.
	Writes bool
}

// BoardControl makes a board that has just been painted a control, and rings the cell whose chip is touched.
func (c *Canvas) BoardControl(board draw.Board, look *draw.Look, in BoardInput) {
	c.Add(Control{
		ID: fmt.Sprint("board ", board.Rect.X, board.Rect.Y), Role: Grid, Name: phrase.Text("Board"), Rect: board.Reach(), Pointer: in.Pointer, Hold: in.Hold,
		Repeats: !in.Writes, cellAt: board.CellAt, Cells: func() [][]Control { return cellControls(board, look, in) },
	})
	if c.byChip {
		for cell := range c.pointed.All() {
			c.Outline(board.Cell(cell).Inset(-5, -5), board.Radius()+5, 3, c.Theme.Text)
		}
	}
}

// Thumbnail paints a small board as a picture, with cells of that ground.
func (c *Canvas) Thumbnail(r draw.Rect, p *puzzle.Puzzle, grid puzzle.Grid, ground draw.Color) {
	look := draw.NewLook(p, grid)
	look.Flat = ground
	c.Board(draw.FitBoard(p, r, false), look, c.Theme)
	c.Add(Control{Role: Picture, Rect: r})
}

func cellControls(board draw.Board, look *draw.Look, in BoardInput) [][]Control {
	rows := make([][]Control, board.Puzzle.Size())
	for _, cell := range board.Puzzle.Cells() {
		control := Control{
			ID: cell.String(), Role: GridCell, Name: cell.String(), Value: describeCell(board.Puzzle, cell, &look.Cells[cell]),
			On: in.Selected.Has(cell), Rect: board.Cell(cell),
		}
		if in.Pick != nil {
			control.Press = func() { in.Pick(cell) }
		}
		rows[cell.Row()] = append(rows[cell.Row()], control)
	}
	return rows
}

var (
	badgeMeanings = map[draw.Badge]phrase.Message{draw.ClashBadge: "breaks a rule", draw.WrongBadge: "wrong", draw.GuessBadge: "supposed"}
	linkMeanings  = map[puzzle.Relation]phrase.Message{puzzle.Less: "less than {cell}", puzzle.Greater: "greater than {cell}", puzzle.Bar: "bar to {cell}"}
)

// describeCell puts a cell's look into words, such as "empty, marks 2 3, less than A2".
func describeCell(p *puzzle.Puzzle, c puzzle.Cell, look *draw.CellLook) string {
	facts := []string{describeDigits(p.Given(c) != 0, look)}
	for _, peer := range p.Peers(c) {
		if meaning, linked := linkMeanings[p.Relation(c, peer)]; linked {
			facts = append(facts, phrase.Text(meaning, peer))
		}
	}
	for id := range p.Shape().Layout().UnitsOf[c].All() {
		if unit := id.Named(); unit.Kind == puzzle.Box {
			facts = append(facts, unit.String())
		}
	}
	if look.Colour > 0 {
		facts = append(facts, draw.HueNames[look.Colour-1].String())
	}
	if look.Badge != draw.NoBadge {
		facts = append(facts, badgeMeanings[look.Badge].String())
	}
	return strings.Join(facts, ", ")
}

func describeDigits(given bool, look *draw.CellLook) string {
	switch {
	case given:
		return phrase.Text("given {digit}", look.Digit)
	case look.Refused:
		return phrase.Text("not {digit}", look.Digit)
	case look.Proposed:
		return phrase.Text("{digit} proposed", look.Digit)
	case look.Digit != 0:
		return fmt.Sprint(look.Digit)
	case look.Marks != 0:
		return phrase.Text("empty, marks {digits}", strings.Trim(fmt.Sprint(slices.Collect(look.Marks.All())), "[]"))
	}
	return phrase.Text("empty")
}
