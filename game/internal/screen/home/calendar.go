package home

import (
	"time"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
)

// calendar is the sheet that shows a month of daily puzzles, and opens any that is not in the future.
type calendar struct {
	shell.Overlay
	app *shell.Shell
	// first is the first day of the month on show.
	first time.Time
}

func newCalendar(a *shell.Shell) *calendar {
	today := a.Today()
	return &calendar{app: a, first: today.AddDate(0, 0, 1-today.Day())}
}

func (s *calendar) Title() []string { return []string{phrase.Text("Daily puzzles")} }

var resultNames = [...]phrase.Message{stats.NotWon: "not won yet", stats.WonLate: "won late", stats.WonOnTime: "won on the day"}

func (s *calendar) Draw(c *widget.Canvas) {
	results := stats.Calendar(s.app.Statistics.Wins)
	c.Sheet(widget.Sheet{Title: phrase.Text("Daily puzzles"), Width: 420, Close: s.app.Back, Content: func(room *draw.Rect) {
		if c.Layout != widget.Sideways {
			s.drawMonthName(c, room)
			s.drawDays(c, room, results)
			drawKey(c, room)
			return
		}
		days := *room
		beside := days.CutLeft(room.W-7*widget.Target-24, 24)
		s.drawMonthName(c, &beside)
		drawKey(c, &beside)
		s.drawDays(c, &days, results)
		room.CutTop(max(beside.Y, days.Y)-room.Y, 0)
	}})
}

func (s *calendar) drawMonthName(c *widget.Canvas, room *draw.Rect) {
	row, next := room.CutTop(widget.Target, 0), s.first.AddDate(0, 1, 0)
	c.IconButton(row.CutLeft(widget.Target, 0).Center(), widget.Action{
		Name: phrase.New("Month before"), Icon: icon.Previous, Repeats: true, Keys: widget.Keys("<"), Do: func() { s.first = s.first.AddDate(0, -1, 0) },
	})
	c.IconButton(row.CutRight(widget.Target, 0).Center(), widget.Action{
		Name: phrase.New("Month after"), Icon: icon.Next, Repeats: true, Keys: widget.Keys(">"), Disabled: next.After(s.app.Today()), Do: func() { s.first = next },
	})
	name := words.Month(s.first)
	c.Label(name, row, draw.Style{Size: 16, Weight: draw.Medium, Color: c.Theme.Text, Align: draw.Center})
	c.Announce(name)
}

// drawDays always takes six weeks' room, so that the arrows stay under the finger from month to month.
func (s *calendar) drawDays(c *widget.Canvas, room *draw.Rect, results map[string]stats.Result) {
	const weeks = 6
	today, monday := s.app.Today(), s.first.AddDate(0, 0, -sinceMonday(s.first))
	for i, place := range room.CutTop(22, 0).Grid(7, 1, 0) {
		c.Label(words.Weekday(monday.AddDate(0, 0, i)), place, c.Small().Aligned(draw.Center))
	}
	for i, place := range room.CutTop(weeks*layouts[c.Layout].weekHeight, 0).Grid(7, weeks, 0) {
		day := monday.AddDate(0, 0, i)
		if day.Month() != s.first.Month() {
			continue
		}
		result, target := results[day.Format(time.DateOnly)], draw.Around(place.Center(), widget.Target, widget.Target)
		if !day.After(today) {
			open := widget.Action{Name: phrase.New("{date}, {result}", words.Date(day), resultNames[result]), ID: day.Format(time.DateOnly), Do: func() { s.app.OpenDaily(day) }}
			c.Fill(target, widget.Target/2, c.Pressable(target, widget.Target/2, widget.Button, open, draw.Color{}))
		}
		drawDay(c, place.Center(), 19, day, today, result, true)
	}
}

func drawKey(c *widget.Canvas, room *draw.Rect) {
	room.CutTop(6, 0)
	var row draw.Rect
	for _, result := range []stats.Result{stats.WonOnTime, stats.WonLate, stats.NotWon} {
		width := c.Small().Width(resultNames[result].String())
		if row.W < 24+width {
			row = room.CutTop(24, 6)
		}
		drawResult(c, row.CutLeft(20, 4).Center(), 10, result, 13, 0)
		c.Label(resultNames[result].String(), row.CutLeft(width, 12), c.Small().In(c.Theme.Text))
	}
	c.Write(room, phrase.Text("Pick any past day to play it. Only wins on the day make a streak."), c.Small(), 0)
}
