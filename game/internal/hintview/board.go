package hintview

import (
	"errors"
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/widget"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// DrawBoard paints the board with the page's argument laid over look.
func (t *Pages) DrawBoard(c *widget.Canvas, board draw.Board, look *draw.Look) {
	page := t.current()
	if page.kind == wherePage {
		step := &t.steps[0]
		for _, cell := range slices.Concat(step.Evidence, changedCells(step.Place, step.Remove)) {
			look.Cells[cell].Evidence, look.Cells[cell].Ground = true, c.Theme.Evidence
		}
		c.Board(board, look, c.Theme)
		return
	}
	t.showEarlierSteps(look, page.step)
	switch page.kind {
	case stoppedPage:
		t.showStopped(look, board.Puzzle, c.Theme)
	case linkPage:
		showLinks(look, board.Puzzle, &t.steps[page.step], page.link, c.Theme)
	default:
		showStep(look, &t.steps[page.step], page.kind == resultPage, c.Theme)
	}
	c.Board(board, look, c.Theme)
	if page.kind == linkPage {
		drawLinkArrows(c, board, t.steps[page.step].Links[:page.link+1])
	}
}

func changedCells(changes ...[]hint.Candidate) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, change := range slices.Concat(changes...) {
		if !slices.Contains(cells, change.Cell) {
			cells = append(cells, change.Cell)
		}
	}
	return cells
}

// foreseenFade pales a digit that a hint has found but the player has not accepted.
const foreseenFade = 0.2

func (t *Pages) showEarlierSteps(look *draw.Look, count int) {
	for c, digit := range t.grid {
		look.Cells[c].Digit = int(digit)
	}
	for _, step := range t.steps[:count] {
		for _, placed := range step.Place {
			look.Cells[placed.Cell].Digit, look.Cells[placed.Cell].Fade = placed.Digit, foreseenFade
		}
		for _, gone := range step.Remove {
			look.Cells[gone.Cell].Marks = look.Cells[gone.Cell].Marks.Without(gone.Digit)
		}
	}
}

// showEvidence shows the solver's candidates in place of the player's marks, which may be wrong.
func showEvidence(look *draw.Look, cells []puzzle.Cell, signs []puzzle.Sign, candidates *puzzle.Candidates) {
	for _, c := range cells {
		look.Cells[c].Evidence, look.Cells[c].Marks = true, candidates[c]
	}
	for _, sign := range signs {
		look.Signs[sign] = draw.LitSign
	}
}

func showStep(look *draw.Look, step *hint.Step, concluded bool, theme *draw.Theme) {
	showEvidence(look, step.Evidence, step.Signs, &step.Before)
	for _, c := range changedCells(step.Place, step.Remove) {
		cell := &look.Cells[c]
		cell.Ring, cell.Ground, cell.Marks = theme.Accent, theme.Selected, step.Before[c]
		if !concluded && cell.Marks.Len() == 1 {
			cell.Marks = 0 // it would give the result away
		}
	}
	if !concluded {
		return
	}
	for _, gone := range step.Remove {
		look.Cells[gone.Cell].Struck = look.Cells[gone.Cell].Struck.With(gone.Digit)
	}
	for _, placed := range step.Place {
		look.Cells[placed.Cell].Digit = placed.Digit
	}
}

// showLinks shows a chain as far as one link: what is supposed so far, the
// candidates that this has cost, and that link's own reason.
func showLinks(look *draw.Look, p *puzzle.Puzzle, step *hint.Step, current int, theme *draw.Theme) {
	for _, c := range slices.Concat(step.Evidence, changedCells(step.Remove, step.Place)) {
		look.Cells[c].Marks = step.Before[c]
	}
	strike := func(c puzzle.Cell, digit int) {
		if cell := &look.Cells[c]; cell.Marks.Has(digit) {
			cell.Marks, cell.Struck = cell.Marks.Without(digit), cell.Struck.With(digit)
		}
	}
	for _, link := range step.Links[:current+1] {
		for _, gone := range link.Remove {
			strike(gone.Cell, gone.Digit)
		}
		for _, placed := range link.Place {
			look.Cells[placed.Cell].Digit, look.Cells[placed.Cell].Badge = placed.Digit, draw.GuessBadge
			for _, peer := range p.Peers(placed.Cell) {
				if slices.Contains(step.Evidence, peer) {
					strike(peer, placed.Digit)
				}
			}
		}
	}
	link := step.Links[current]
	for _, c := range link.Evidence {
		look.Cells[c].Evidence = true
	}
	showEvidence(look, nil, link.Signs, nil)
	if len(link.Place)+len(link.Remove) == 0 { // the contradiction
		open := slices.DeleteFunc(slices.Clone(link.Evidence), func(c puzzle.Cell) bool { return look.Cells[c].Digit != 0 })
		look.ShowConflict(open, link.Signs, theme)
	}
	for _, c := range changedCells(link.Place, link.Remove) {
		cell := &look.Cells[c]
		cell.Ring, cell.Ground = theme.Accent, theme.Selected
		if cell.Marks == 0 && cell.Digit == 0 {
			cell.Ring, cell.Ground, cell.Badge = theme.Warning, theme.Alert, draw.ClashBadge
		}
	}
}

// drawLinkArrows joins each link to the latest earlier one that it rests on.
func drawLinkArrows(c *widget.Canvas, board draw.Board, links []hint.Link) {
	var touched []puzzle.Cell
	for i, link := range links {
		targets := changedCells(link.Place, link.Remove)
		ink, width := c.Theme.Accent, max(board.CellSize*0.035, 2)
		if i < len(links)-1 {
			ink, width = c.Theme.Faded, width*0.6
		}
		for _, from := range slices.Backward(touched) {
			if !slices.Contains(link.Evidence, from) || slices.Contains(targets, from) {
				continue
			}
			for _, to := range targets {
				drawCellArrow(c, board, from, to, width, ink)
			}
			break
		}
		touched = append(touched, targets...)
	}
}

// drawCellArrow keeps a straight arrow to the cells' edges, clear of digits, badges and signs.
func drawCellArrow(c *widget.Canvas, board draw.Board, from, to puzzle.Cell, width float32, ink draw.Color) {
	start, end := board.Cell(from).Center(), board.Cell(to).Center()
	along := end.Sub(start).Direction().Mul(board.CellSize * 0.3)
	var aside draw.Point
	switch {
	case from.Row() == to.Row():
		aside.Y = board.CellSize * 0.42
	case from.Col() == to.Col():
		aside.X = -board.CellSize * 0.42
	default:
		along = along.Mul(1.6)
	}
	c.Arrow(start.Add(along).Add(aside), end.Sub(along).Add(aside), width, ink)
}

func (t *Pages) showStopped(look *draw.Look, p *puzzle.Puzzle, theme *draw.Theme) {
	if contradiction, ok := errors.AsType[*hint.ContradictionError](t.stopped); ok {
		cells := contradiction.Cells
		look.ShowConflict(cells, nil, theme)
		showEvidence(look, nil, slices.DeleteFunc(p.Signs(), func(sign puzzle.Sign) bool {
			return !slices.Contains(cells, sign.Smaller) || !slices.Contains(cells, sign.Larger)
		}), nil)
		if n := len(t.steps); n > 0 {
			left := t.steps[n-1].Before
			for _, gone := range t.steps[n-1].Remove {
				left[gone.Cell] = left[gone.Cell].Without(gone.Digit)
			}
			showEvidence(look, cells, nil, &left)
		}
	}
	if stuck, ok := errors.AsType[*hint.StuckError](t.stopped); ok {
		look.ShowUndecided(stuck.Cell, puzzle.DigitsOf(stuck.Digits[:]...))
	}
}
