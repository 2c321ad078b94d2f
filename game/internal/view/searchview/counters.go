package searchview

import (
	"github.com/dustin/go-humanize"

	"futoshiki/game/internal/render/draw"
)

// Counters writes the calls, backtracks and depth along r, leaving out what does not fit.
func (v *View) Counters(r draw.Rect) {
	c, line := v.c, v.Line
	number, name := draw.Style{Size: v.scaled(19), Weight: draw.Bold, Color: c.Theme.Text}, draw.Style{Size: v.scaled(14), Color: c.Theme.Muted}
	for _, counter := range []struct {
		count int64
		name  string
	}{
		{line.Calls, nounFor(line.Calls, "call")},
		{line.Backtracks, nounFor(line.Backtracks, "backtrack")},
		{int64(line.Depth), "deep"},
	} {
		text := humanize.Comma(counter.count)
		if number.Width(text+" "+counter.name) > r.W {
			text = Brief(counter.count)
		}
		if number.Width(text)+5+name.Width(counter.name) > r.W {
			return
		}
		c.Label(text, r.CutLeft(number.Width(text), 5), number)
		c.Label(counter.name, r.CutLeft(name.Width(counter.name), 16).Moved(draw.Pt(0, 1.5)), name)
	}
}
