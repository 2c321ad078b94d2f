package home

import (
	"strconv"
	"time"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
)

func (s *Screen) drawDaily(c *widget.Canvas, r draw.Rect) {
	today, wins := s.app.Today(), s.app.Statistics.Wins
	results := stats.Calendar(wins)
	c.Tile(r, widget.Action{Name: phrase.New("Daily puzzle"), Keys: widget.Keys("d"), Do: func() { s.app.OpenDaily(today) }}, c.Theme.Surface)

	m := layouts[c.Layout]
	inner := r.Inset(m.cardPadding, m.dailyPadding)
	top := inner.CutTop(m.dailyHeading, 0)
	calendar := widget.Action{Name: phrase.New("Calendar"), Icon: icon.Calendar, Keys: widget.Keys("c"), Do: func() { s.app.Show(newCalendar(s.app)) }}
	if c.Layout == widget.Wide {
		width := c.ButtonWidth(calendar, widget.Quiet)
		c.Button(draw.Rect{X: r.Right() - width - 10, Y: r.Bottom() - widget.Target - 6, W: width, H: widget.Target}, calendar, widget.Quiet)
	} else {
		c.IconButton(top.CutRight(30, 10).Center(), calendar)
	}
	if streak := stats.DailyStreak(wins, today).Current; streak > 0 {
		text, style := phrase.Count(streak, "{count} day", "{count} days").String(), draw.Style{Size: 16, Weight: draw.Bold, Color: c.Theme.Text}
		c.Label(text, top.CutRight(style.Width(text), 4), style)
		c.Icon(icon.Flame, top.CutRight(24, 4).Center(), 24, c.Theme.Warning)
	}
	c.Caption(&top, phrase.Text("Daily · {day}", words.Date(today)), 1)
	heading := c.Heading()
	if c.Layout == widget.Wide {
		heading = c.Title()
		text, ink := phrase.Text("Play today’s puzzle"), c.Theme.Accent
		if results[today.Format(time.DateOnly)] != stats.NotWon {
			text, ink = phrase.Text("Won. Tomorrow: {puzzle}", shell.DailyName(today.AddDate(0, 0, 1))), c.Theme.Success
		}
		c.Label(text, inner.CutBottom(24, 0), draw.Style{Size: 16, Weight: draw.Medium, Color: ink})
	}
	c.Write(&top, shell.DailyName(today), heading, 0)
	drawWeek(c, draw.Around(inner.Center(), inner.W, min(inner.H, 60)), today, results)
}

func sinceMonday(day time.Time) int { return (int(day.Weekday()) + 6) % 7 }

// drawWeek shows Monday to Sunday, with a tick for each day that is won.
func drawWeek(c *widget.Canvas, r draw.Rect, today time.Time, results map[string]stats.Result) {
	monday := today.AddDate(0, 0, -sinceMonday(today))
	radius := min((r.H-20)/2, 19)
	for i, place := range r.Grid(7, 1, (r.W-14*radius)/6) {
		day := monday.AddDate(0, 0, i)
		c.Label(words.Weekday(day), place.CutTop(18, 2), c.Small().Aligned(draw.Center))
		drawDay(c, place.Center(), radius, day, today, results[day.Format(time.DateOnly)], false)
	}
}

// drawDay has a tick in place of the number of a day that is won or, in a month, under it.
func drawDay(c *widget.Canvas, center draw.Point, radius float32, day, today time.Time, result stats.Result, inMonth bool) {
	style := draw.Style{Size: 14, Color: c.Theme.Muted, Align: draw.Center}
	switch {
	case result != stats.NotWon && !inMonth:
		drawResult(c, center, radius, result, 19, 0)
		return
	case result != stats.NotWon:
		drawResult(c, center, radius, result, 13, 10)
		style.Weight, style.Color, center.Y = draw.Bold, c.Theme.Hues[draw.Green].Ink, center.Y-4
	case day.Equal(today):
		c.Ring(center, radius, 2, c.Theme.Accent)
		style.Weight, style.Color = draw.Bold, c.Theme.Accent
	case day.Before(today):
		drawResult(c, center, radius, result, 0, 0)
	}
	c.Text(strconv.Itoa(day.Day()), center, style)
}

// drawResult paints a day's disc. That of a win has a tick of that size, lowered by drop.
func drawResult(c *widget.Canvas, center draw.Point, radius float32, result stats.Result, tick, drop float32) {
	green := c.Theme.Hues[draw.Green]
	switch result {
	case stats.NotWon:
		c.Disc(center, radius, c.Theme.Sunken)
		return
	case stats.WonLate:
		c.DashedRing(center, radius-1, radius*0.08, green.Ink)
	case stats.WonOnTime:
		c.Disc(center, radius, green.Ground)
	}
	c.Icon(icon.Tick, center.Add(draw.Pt(0, drop)), tick, green.Ink)
}
