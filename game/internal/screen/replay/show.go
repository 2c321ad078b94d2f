package replay

import (
	"cmp"
	"slices"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// The simple view is a show: a board, a few plain words, and two counts.

const tallyHeight, tallestPanel, aboutHeight = 52, 470, 110

func (s *Screen) drawShow(c *widget.Canvas, v *searchview.View) {
	w := c.Workspace(controlsHeight + tallyHeight + v.WordsHeight(5.5) + searchview.WordsPadding + 12)
	s.drawHeader(c, w.Header)
	v.Board(v.Fit(w.Board), widget.BoardInput{})
	panel := w.Panel.Inset(2, 0)
	if panel.H > tallestPanel+aboutHeight && !s.Player.Casting() { // a name such as "Full" tells a newcomer nothing
		about := panel.CutBottom(panel.H-tallestPanel-20, 0).Inset(4, 0)
		c.Caption(&about, searchview.Title(v.Strategy), 4)
		c.Write(&about, searchview.Character[v.Strategy].String(), c.Body().In(c.Theme.Muted), 0)
	}
	panel.H = min(panel.H, tallestPanel)
	s.drawControls(c, &panel)
	v.Tally(panel.CutTop(tallyHeight, 8))
	panel.H -= 4
	if s.Player.Over() {
		s.drawOffers(c, &panel)
	}
	v.WordsCard(panel, s.words(c, v))
}

// drawOffers cuts the last card's buttons off the foot of room.
func (s *Screen) drawOffers(c *widget.Canvas, room *draw.Rect) {
	simpler, smarter := neighbours(s.request.Puzzle, s.strategy(0))
	var offers []widget.Action
	offer := func(name phrase.Message, rivals []solver.Strategy) {
		if len(rivals) > 0 {
			offers = append(offers, s.action(name, icon.Icon{}, func() { s.choose(1, rivals[0]) }))
		}
	}
	offer("Race a simpler one", simpler)
	offer("Race a smarter one", smarter)
	for i, place := range room.CutBottom(widget.Target, 8).Grid(len(offers), 1, 6) {
		c.Button(place, offers[i], widget.Tonal)
	}
}

// neighbours lists those of the seven that are simpler than a strategy, and smarter, each from the nearest.
// It leaves out singletons, which is off the ladder on which each adds one thing to the last.
func neighbours(p *puzzle.Puzzle, own solver.Strategy) (simpler, smarter []solver.Strategy) {
	mine := own.Recipe()
	for _, other := range solver.Strategies() {
		r := other.Recipe()
		switch order := cmp.Or(cmp.Compare(r.Pruning, mine.Pruning), cmp.Compare(r.Cells, mine.Cells)); {
		case other == solver.Singletons, other == solver.Bounds && len(p.Links()) == 0:
		case order < 0:
			simpler = slices.Insert(simpler, 0, other)
		case order > 0:
			smarter = append(smarter, other)
		}
	}
	return simpler, smarter
}
