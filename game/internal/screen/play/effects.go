package play

import (
	"math"
	"slices"
	"time"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/puzzle"
)

// rippleStep is how long a ripple takes from one cell to the next.
const rippleStep = 30 * time.Millisecond

// effects is the motion that follows an entry: the digit settles, a clash shakes, and a finished line ripples.
type effects struct {
	since                      time.Duration
	origin                     puzzle.Cell
	settled, shaken, completed puzzle.CellSet
}

// showEntry selects a cell that has just been given a digit.
func (s *Screen) showEntry(c puzzle.Cell) {
	s.selection.Only(c)
	p, grid := s.Puzzle(), s.Grid()
	s.effects = effects{since: s.app.Canvas.Now(), origin: c, settled: puzzle.CellSetOf(c)}
	if clash := s.clashAt(c); clash != nil {
		s.shaken = puzzle.CellSetOf(clash.A, clash.B)
		return
	}
	unfinished := func(c puzzle.Cell) bool { return grid[c] == 0 || s.clashAt(c) != nil }
	for _, unit := range p.Units() {
		if cells := p.CellsOf(unit); !s.solved && slices.Contains(cells, c) && !slices.ContainsFunc(cells, unfinished) {
			s.completed = s.completed.Union(puzzle.CellSetOf(cells...))
		}
	}
}

func (e *effects) animate(c *widget.Canvas, look *draw.Look, p *puzzle.Puzzle) {
	for cell := range e.settled.All() {
		left := 1 - c.Progress(e.since, widget.Brief)
		look.Cells[cell].Swell = 0.3 * left * left
	}
	for cell := range e.shaken.All() {
		t := c.Progress(e.since, widget.Brief)
		look.Cells[cell].Shift = 0.09 * (1 - t) * sine(4*t)
	}
	for cell := range e.completed.All() {
		glow(c, look, p, cell, e.since+distance(cell, e.origin)*rippleStep)
	}
}

// glow flashes a cell green for a moment from start.
func glow(c *widget.Canvas, look *draw.Look, p *puzzle.Puzzle, cell puzzle.Cell, start time.Duration) {
	if t := c.Progress(start, widget.Brief); t > 0 && t < 1 {
		ground := c.Theme.Surface
		if p.Given(cell) != 0 {
			ground = c.Theme.Given
		}
		look.Cells[cell].Ground = draw.Mix(ground, c.Theme.Success, 0.3*sine(t))
		look.Cells[cell].Swell = 0.15 * sine(t)
	}
}

// sine takes half turns: it rises from 0 and is back there at 1.
func sine(t float32) float32 { return float32(math.Sin(math.Pi * float64(t))) }

// distance counts the steps from one cell to another.
func distance(a, b puzzle.Cell) time.Duration {
	return time.Duration(max(a.Row()-b.Row(), b.Row()-a.Row()) + max(a.Col()-b.Col(), b.Col()-a.Col()))
}
