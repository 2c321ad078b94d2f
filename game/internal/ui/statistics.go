package ui

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/stats"
	"futoshiki/game/internal/store"
	"futoshiki/levels"
	"futoshiki/solver/hint"
)

// statisticsScreen sums up the wins of one size and level at a time.
type statisticsScreen struct {
	app  *App
	wins []stats.Win
	spec levels.Spec
}

func (a *App) showStatistics() {
	await(a, "Reading the statistics…", func(context.Context) (store.Statistics, error) {
		_ = a.writer.Flush() // a failure has its own notice
		return store.Load[store.Statistics](a.store), nil
	}, func(all store.Statistics, _ error) { a.show(&statisticsScreen{a, all.Wins, a.currentSpec()}) })
}

func (s *statisticsScreen) title() []string { return []string{"Statistics"} }

func (s *statisticsScreen) winsAt(level hint.Level) []stats.Win {
	return slices.DeleteFunc(slices.Clone(s.wins), func(win stats.Win) bool {
		return win.Kind != s.spec.Kind.String() || win.Size != s.spec.Size || win.Level != level.String()
	})
}

func (s *statisticsScreen) draw(c *canvas) {
	today := s.app.host.Now()
	overall := fmt.Sprintf("%d solved in all · %s in a row", len(s.wins), counted(stats.Summarize(s.wins, today).Streak, "day"))
	room := s.app.page(c, "Statistics", overall, 760)
	c.section(&room, "Board", either(c.tall, 4, 7), shapeButtons(&s.spec, func() {})...)
	buttons := s.app.levelButtons(s.spec)
	for i, level := range hint.Levels() {
		buttons[i].label += fmt.Sprintf(" (%d)", len(s.winsAt(level)))
		buttons[i].on, buttons[i].do = level == s.spec.Level, func() { s.spec.Level = level }
	}
	c.section(&room, "Level", 4, buttons...)
	wins := s.winsAt(s.spec.Level)
	drawSummary(c, room.CutTop(140, c.gap*1.5), stats.Summarize(wins, today))
	room.H = min(room.H, 280)
	drawTimes(c, room, wins)
}

func drawSummary(c *canvas, r draw.Rect, summary stats.Summary) {
	c.panel(r)
	line := func(name string, times stats.Times) []string {
		if times.Solved == 0 {
			return []string{name, "0", "–", "–"}
		}
		return []string{name, strconv.Itoa(times.Solved), clock(times.Best), clock(times.Median)}
	}
	texts := slices.Concat([]string{"", "SOLVED", "BEST", "MEDIAN"}, line("No hints", summary.Unaided), line("With hints", summary.Hinted),
		[]string{"Streak", counted(summary.Streak, "day"), "", ""})
	for i, place := range r.Inset(16, 8).Grid(4, 4, 0) {
		style := either(i < 4, c.small(), c.body())
		if i%4 > 0 {
			style.Align, style.Bold = draw.Right, i >= 4
		}
		c.Label(texts[i], place, style)
	}
}

// drawTimes charts the latest wins: solid bars without hints, hollow ones with.
func drawTimes(c *canvas, r draw.Rect, wins []stats.Win) {
	const most = 20
	c.panel(r)
	inner := r.Inset(16, 12)
	if len(wins) == 0 {
		c.Label("Solve one of these, and its time shows here.", inner, draw.Style{Size: 15, Color: c.theme.Muted, Align: draw.Center})
		return
	}
	wins = wins[max(len(wins)-most, 0):]
	c.Label("Latest times, oldest first. Hollow bars had hints.", inner.CutTop(18, 14), c.small())
	longest := max(slices.MaxFunc(wins, func(a, b stats.Win) int { return a.Seconds - b.Seconds }).Seconds, 1)
	axis := inner.CutLeft(48, 6)
	for _, seconds := range []int{0, longest} {
		y := inner.Bottom() - inner.H*float32(seconds)/float32(longest)
		c.Text(clock(time.Duration(seconds)*time.Second), draw.Pt(axis.Right(), y), draw.Style{Size: 12, Color: c.theme.Muted, Align: draw.Right})
		c.Fill(draw.Rect{X: inner.X, Y: y, W: inner.W, H: 1}, 0, c.theme.Border)
	}
	for i, bar := range inner.Grid(most, 1, 4)[:len(wins)] {
		bar = bar.CutBottom(max(bar.H*float32(wins[i].Seconds)/float32(longest), 5), 0)
		c.Outline(bar, 2, either[float32](wins[i].Hints > 0, 2, 0), c.theme.Accent)
	}
}
