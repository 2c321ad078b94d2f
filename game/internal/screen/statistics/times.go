package statistics

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
)

// mostPlotted is the number of bars that a phone can show apart.
const mostPlotted = 20

func drawTimes(c *widget.Canvas, room *draw.Rect, wins []stats.Win) {
	inner := room.Inset(8, 0)
	if len(wins) == 0 {
		c.Write(&inner, phrase.Text("Solve one of these, and its time shows here."), c.Body().In(c.Theme.Muted), 8)
	} else {
		drawTable(c, &inner, stats.Summarize(wins))
		drawPlot(c, inner.CutTop(layouts[c.Layout].plotHeight, 12), wins[max(len(wins)-mostPlotted, 0):])
		c.Write(&inner, phrase.Text("Latest times, oldest first. Hollow bars had help."), c.Small(), 4)
	}
	room.CutTop(inner.Y-room.Y, 0)
}

func drawTable(c *widget.Canvas, room *draw.Rect, summary stats.Summary) {
	line := func(name string, times stats.Times) []string {
		if times.Solved == 0 {
			return []string{name, "0", "–", "–"}
		}
		return []string{name, strconv.Itoa(times.Solved), words.Clock(times.Best), words.Clock(times.Median)}
	}
	texts := slices.Concat([]string{"", phrase.Text("column|Solved"), phrase.Text("Best"), phrase.Text("Median")}, line(phrase.Text("No help"), summary.Unaided), line(phrase.Text("With help"), summary.Helped))
	for i, place := range room.CutTop(78, 20).Grid(4, 3, 0) {
		style := c.Body()
		if i < 4 {
			style = c.Small()
		}
		if i%4 > 0 {
			style.Align, style.Weight = draw.Right, draw.Medium
		}
		c.Write(&place, texts[i], style, 0)
	}
}

// drawPlot has a bar for each win, against lines at round times.
func drawPlot(c *widget.Canvas, r draw.Rect, wins []stats.Win) {
	longest := slices.MaxFunc(wins, func(a, b stats.Win) int { return a.Seconds - b.Seconds }).Time()
	step := 15 * time.Second
	for step*4 < longest {
		step *= 2
	}
	whole := r
	top := max((longest+step-1)/step, 1) * step
	axis := r.CutLeft(c.Small().Width(words.Clock(top)), 8)
	for line := time.Duration(0); line <= top; line += step {
		y := r.Bottom() - r.H*float32(line)/float32(top)
		c.Text(words.Clock(line), draw.Pt(axis.Right(), y), c.Small().Aligned(draw.Right))
		c.Fill(draw.Rect{X: r.X, Y: y, W: r.W, H: 1}, 0, c.Theme.Border)
	}
	var spoken []string
	for i, bar := range r.Grid(max(len(wins), mostPlotted/2), 1, 4)[:len(wins)] {
		bar = bar.CutBottom(max(bar.H*float32(wins[i].Time())/float32(top), 5), 0)
		clock, outline := words.Clock(wins[i].Time()), float32(0)
		if !wins[i].Unaided() {
			clock, outline = phrase.Text("{time} with help", clock), 2
		}
		c.Outline(bar, 3, outline, c.Theme.Accent)
		spoken = append(spoken, clock)
	}
	c.Add(widget.Control{Role: widget.Text, Name: strings.Join(spoken, ", "), Rect: whole})
}
