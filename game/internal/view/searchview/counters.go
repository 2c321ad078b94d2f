package searchview

import (
	"futoshiki/game/internal/render/draw"
	"futoshiki/internal/phrase"
)

// Counters writes the calls, backtracks and depth along r, leaving out what does not fit.
func (v *View) Counters(r draw.Rect) {
	c, line := v.c, v.Line
	number, name := draw.Style{Size: v.scaled(19), Weight: draw.Bold, Color: c.Theme.Text}, draw.Style{Size: v.scaled(14), Color: c.Theme.Muted}
	type counter struct {
		count int64
		name  phrase.Phrase
	}
	counters := []counter{
		{line.Calls, phrase.Count(line.Calls, "call", "calls")},
		{line.Backtracks, phrase.Count(line.Backtracks, "backtrack", "backtracks")},
		{int64(line.Depth), phrase.New("deep")},
	}
	if v.Beat != nil {
		counters = []counter{{line.Guesses(), phrase.Count(line.Guesses(), "guess", "guesses")}}
	}
	for _, counter := range counters {
		text, noun := Number(counter.count), counter.name.String()
		if number.Width(text+" "+noun) > r.W {
			text = Brief(counter.count)
		}
		if number.Width(text)+5+name.Width(noun) > r.W {
			return
		}
		c.Label(text, r.CutLeft(number.Width(text), 5), number)
		c.Label(noun, r.CutLeft(name.Width(noun), 16).Moved(draw.Pt(0, 1.5)), name)
	}
}
