package library

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/stats"
	"futoshiki/game/internal/store"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
	"futoshiki/levels"
	"futoshiki/solver/hint"
)

// statisticsScreen sums up the wins of one size and level at a time.
type statisticsScreen struct {
	app  *shell.Shell
	wins []stats.Win
	spec levels.Spec
}

// ShowStatistics reads the wins, and then sums them up.
func ShowStatistics(a *shell.Shell) {
	shell.Await(a, "Reading the statistics…", func(context.Context) (store.Statistics, error) {
		_ = a.Writer.Flush() // a failure has its own notice
		return store.Load[store.Statistics](a.Store), nil
	}, func(all store.Statistics, _ error) { a.Show(&statisticsScreen{a, all.Wins, a.CurrentSpec()}) })
}

func (s *statisticsScreen) Title() []string { return []string{"Statistics"} }

func (s *statisticsScreen) winsAt(level hint.Level) []stats.Win {
	return slices.DeleteFunc(slices.Clone(s.wins), func(win stats.Win) bool {
		return win.Kind != s.spec.Kind.String() || win.Size != s.spec.Size || win.Level != level.String()
	})
}

func (s *statisticsScreen) Draw(c *widget.Canvas) {
	today := s.app.Host.Now()
	overall := fmt.Sprintf("%d solved in all · %s in a row", len(s.wins), words.Count(stats.Summarize(s.wins, today).Streak, "day"))
	room := s.app.Page(c, "Statistics", overall, 760)
	c.Section(&room, "Board", pick.If(c.Tall, 4, 7), shell.ShapeButtons(&s.spec, func() {})...)
	buttons := s.app.LevelButtons(s.spec)
	for i, level := range hint.Levels() {
		buttons[i].Label += fmt.Sprintf(" (%d)", len(s.winsAt(level)))
		buttons[i].On, buttons[i].Do = level == s.spec.Level, func() { s.spec.Level = level }
	}
	c.Section(&room, "Level", 4, buttons...)
	wins := s.winsAt(s.spec.Level)
	drawSummary(c, room.CutTop(140, c.Gap*1.5), stats.Summarize(wins, today))
	room.H = min(room.H, 280)
	drawTimes(c, room, wins)
}

func drawSummary(c *widget.Canvas, r draw.Rect, summary stats.Summary) {
	c.Panel(r)
	line := func(name string, times stats.Times) []string {
		if times.Solved == 0 {
			return []string{name, "0", "–", "–"}
		}
		return []string{name, strconv.Itoa(times.Solved), words.Clock(times.Best), words.Clock(times.Median)}
	}
	texts := slices.Concat([]string{"", "SOLVED", "BEST", "MEDIAN"}, line("No hints", summary.Unaided), line("With hints", summary.Hinted),
		[]string{"Streak", words.Count(summary.Streak, "day"), "", ""})
	for i, place := range r.Inset(16, 8).Grid(4, 4, 0) {
		style := pick.If(i < 4, c.Small(), c.Body())
		if i%4 > 0 {
			style.Align, style.Bold = draw.Right, i >= 4
		}
		c.Label(texts[i], place, style)
	}
}

// drawTimes charts the latest wins: solid bars without hints, hollow ones with.
func drawTimes(c *widget.Canvas, r draw.Rect, wins []stats.Win) {
	const most = 20
	c.Panel(r)
	inner := r.Inset(16, 12)
	if len(wins) == 0 {
		c.Label("Solve one of these, and its time shows here.", inner, draw.Style{Size: 15, Color: c.Theme.Muted, Align: draw.Center})
		return
	}
	wins = wins[max(len(wins)-most, 0):]
	c.Label("Latest times, oldest first. Hollow bars had hints.", inner.CutTop(18, 14), c.Small())
	longest := max(slices.MaxFunc(wins, func(a, b stats.Win) int { return a.Seconds - b.Seconds }).Seconds, 1)
	axis := inner.CutLeft(48, 6)
	for _, seconds := range []int{0, longest} {
		y := inner.Bottom() - inner.H*float32(seconds)/float32(longest)
		c.Text(words.Clock(time.Duration(seconds)*time.Second), draw.Pt(axis.Right(), y), draw.Style{Size: 12, Color: c.Theme.Muted, Align: draw.Right})
		c.Fill(draw.Rect{X: inner.X, Y: y, W: inner.W, H: 1}, 0, c.Theme.Border)
	}
	for i, bar := range inner.Grid(most, 1, 4)[:len(wins)] {
		bar = bar.CutBottom(max(bar.H*float32(wins[i].Seconds)/float32(longest), 5), 0)
		c.Outline(bar, 2, pick.If[float32](wins[i].Hints > 0, 2, 0), c.Theme.Accent)
	}
}
