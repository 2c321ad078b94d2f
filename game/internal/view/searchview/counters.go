package searchview

import (
	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/internal/phrase"
)

// counter is a number, and the label that goes with it.
type counter struct {
	count int64
	label phrase.Phrase
}

func (v *View) counters() []counter {
	calls, guesses, failures := v.Line.Calls, v.Line.Guesses(), v.Line.Backtracks
	if v.Beat != nil && v.scene() == playback.DeadEnd { // it counts from when it is on show
		failures = v.call.End().Backtracks
	}
	if v.Beat != nil {
		return []counter{{guesses, phrase.Count(guesses, "guess", "guesses")}, {failures, phrase.Count(failures, "dead end", "dead ends")}}
	}
	return []counter{
		{calls, phrase.Count(calls, "call", "calls")},
		{failures, phrase.Count(failures, "backtrack", "backtracks")},
		{int64(v.Line.Depth), phrase.New("after a number of levels|deep")},
	}
}

// Counters writes the counts along r, leaving out what does not fit.
func (v *View) Counters(r draw.Rect) {
	c := v.c
	number, label := draw.Style{Size: v.scaled(19), Weight: draw.Bold, Color: c.Theme.Text}, draw.Style{Size: v.scaled(14), Color: c.Theme.Muted}
	for _, counter := range v.counters() {
		text, noun := Number(counter.count), counter.label.String()
		if number.Width(text+" "+noun) > r.W {
			text = Brief(counter.count)
		}
		if number.Width(text)+5+label.Width(noun) > r.W {
			return
		}
		c.Label(text, r.CutLeft(number.Width(text), 5), number)
		c.Label(noun, r.CutLeft(label.Width(noun), 16).Moved(draw.Pt(0, 1.5)), label)
	}
}

// Tally fills r with the show's two counts, a card to each.
func (v *View) Tally(r draw.Rect) {
	c, inks := v.c, []draw.Color{v.c.Theme.Accent, v.c.Theme.Warning}
	for i, card := range r.Grid(2, 1, 8) {
		c.Card(card)
		card = draw.Around(card.Center(), card.W, 42)
		c.Label(Number(v.counters()[i].count), card.CutTop(25, 0), draw.Style{Size: 21, Weight: draw.Bold, Color: inks[i], Align: draw.Center})
		c.Label(v.counters()[i].label.String(), card, c.Small().Aligned(draw.Center))
	}
}
