package replay

import (
	"cmp"
	"slices"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// The simple view is a show: a board, a few plain words, and two counts.

const tallyHeight, tallestPanel = 52, 470

func (s *Screen) drawShow(c *widget.Canvas, v *searchview.View) {
	w := c.Workspace(controlsHeight + tallyHeight + v.WordsHeight(5.5) + searchview.WordsPadding + 12)
	s.drawHeader(c, w.Header)
	v.Board(v.Fit(w.Board), widget.BoardInput{})
	panel := w.Panel.Inset(2, 0)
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
			offers = append(offers, s.action(name, icon.Icon{}, func() { s.raceInShow(rivals[0]) }))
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

func (s *Screen) raceInShow(rival solver.Strategy) {
	s.rival = rival
	s.Player.Race(rival)
	s.restart(s.strategy(0))
}

// drawShowChoice lists the seven in plain words.
func (s *recipeSheet) drawShowChoice(c *widget.Canvas, room *draw.Rect) {
	for i, strategy := range solver.Strategies() {
		option, about := s.option(strategy), searchview.Character[strategy].String()
		option.Keys = widget.Keys(input.DigitKey(i + 1))
		row, ground := room.CutTop(c.Small().Height(about, room.W-24)+36, 4), c.Theme.Sunken
		if option.On {
			ground = c.Theme.Selected
		}
		c.Fill(row, 12, c.Pressable(row, 12, widget.Option, option, ground))
		row = row.Inset(12, 6)
		c.Label(option.Name, row.CutTop(22, 0), c.Heading())
		c.Paragraph(about, row, c.Small())
	}
}
