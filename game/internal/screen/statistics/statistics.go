// Package statistics is the screen that sums up the player's wins.
package statistics

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/levels"
	"futoshiki/solver/hint"
)

// metrics are the measures of the screen in one layout.
type metrics struct{ pageWidth, totalHeight, totalPadding, rowHeight, plotHeight float32 }

var layouts = [...]metrics{
	widget.Wide:     {pageWidth: 1040, totalHeight: 92, totalPadding: 20, rowHeight: 48, plotHeight: 250},
	widget.Upright:  {pageWidth: 560, totalHeight: 112, totalPadding: 6, rowHeight: widget.Target, plotHeight: 130},
	widget.Sideways: {pageWidth: 900, totalHeight: 84, totalPadding: 12, rowHeight: widget.Target, plotHeight: 150},
}

type screen struct {
	app *shell.Shell
	// chosen is the size and level whose times are plotted.
	chosen levels.Spec
	style  stats.Style
}

// New opens the statistics on the open game's size, level and style.
func New(a *shell.Shell) shell.Screen {
	s := &screen{a, a.CurrentSpec(), a.Progress.Choice.Style}
	if game := a.CurrentGame(); game != nil {
		s.style = game.Style
	}
	return s
}

func (s *screen) Title() []string { return []string{"Statistics"} }

func (*screen) Place() shell.Place { return shell.Statistics }

func (s *screen) choose(spec levels.Spec) { s.chosen = spec }

func (s *screen) categoryOf(spec levels.Spec) stats.Category {
	return stats.Category{Kind: spec.Kind.String(), Size: spec.Size, Level: spec.Level.String(), Style: s.style}
}

var styleNames = map[stats.Style]phrase.Message{stats.Gentle: "Gentle", stats.Standard: "Standard"}

func (s *screen) styleActions() (actions []widget.Action) {
	for _, style := range stats.Styles() {
		actions = append(actions, widget.Action{Name: styleNames[style].String(), On: style == s.style, Do: func() { s.style = style }})
	}
	return actions
}

func (s *screen) Draw(c *widget.Canvas) {
	room := c.Page(widget.Header{Lead: s.app.BackAction(), Title: "Statistics"}, layouts[c.Layout].pageWidth)
	c.Bind(shell.ShapeActions(s.chosen, false, s.choose)...)
	c.Bind(shell.LevelActions(s.chosen, s.choose)...)
	wins := stats.ByCategory(s.app.Statistics.Wins)
	overview := func(room *draw.Rect) {
		c.Section(room, "Wins and best times", func(room *draw.Rect) { s.drawOverview(c, room, wins) })
	}
	times := func(room *draw.Rect) {
		name := words.Capital(s.chosen.Level.String()) + " " + words.Shape(s.chosen.Kind, s.chosen.Size)
		c.Section(room, shell.Styled(name, s.style), func(room *draw.Rect) { drawTimes(c, room, wins[s.categoryOf(s.chosen)]) })
	}
	c.Scroll("statistics", room, func(room *draw.Rect) {
		s.drawTotals(c, room)
		if room.W < 700 {
			times(room)
			overview(room)
			return
		}
		columns := room.Grid(2, 1, c.Gap)
		overview(&columns[0])
		times(&columns[1])
		room.CutTop(max(columns[0].Y, columns[1].Y)-room.Y-c.Gap+2, 0)
	})
}

func (s *screen) drawTotals(c *widget.Canvas, room *draw.Rect) {
	wins, today := s.app.Statistics.Wins, s.app.Today()
	played, daily := stats.PlayStreak(wins, today), stats.DailyStreak(wins, today)
	totals := []struct {
		figure       int
		meaning, top string
	}{
		{len(wins), "solved in all", phrase.Text("{number} with no help", stats.Summarize(wins).Unaided.Solved)},
		{played.Current, english.PluralWord(played.Current, "day in a row with any win", "days in a row with any win"), fmt.Sprint("longest ", played.Longest)},
		{daily.Current, english.PluralWord(daily.Current, "daily in a row, won on the day", "dailies in a row, won on the day"), fmt.Sprint("longest ", daily.Longest)},
	}
	for i, place := range room.CutTop(layouts[c.Layout].totalHeight, c.Gap).Grid(len(totals), 1, c.Gap) {
		c.Card(place)
		inner, figure := place.Inset(layouts[c.Layout].totalPadding, 8), draw.Style{Size: 34, Weight: draw.Bold, Color: c.Theme.Accent}
		text, number := c.Body(), strconv.Itoa(totals[i].figure)
		if c.Layout == widget.Upright {
			figure.Size, figure.Align, text = 28, draw.Center, c.Small().In(c.Theme.Text).Aligned(draw.Center)
			c.Label(number, inner.CutTop(38, 0), figure)
		} else {
			c.Label(number, inner.CutLeft(figure.Width(number), 14), figure)
			inner.CutTop((inner.H-text.Height(totals[i].meaning, inner.W)-18)/2, 0)
		}
		inner.CutTop(c.Paragraph(totals[i].meaning, inner, text), 0)
		c.Paragraph(totals[i].top, inner, c.Small().Aligned(text.Align))
		c.Add(widget.Control{Role: widget.Text, Name: number + " " + totals[i].meaning + ", " + totals[i].top, Rect: place})
	}
}

// drawOverview has a row for each size, and a column for each level. Each cell chooses the plot.
func (s *screen) drawOverview(c *widget.Canvas, room *draw.Rect, wins map[stats.Category][]stats.Win) {
	const names = 64
	all := hint.Levels()
	c.Segments("style", room.CutTop(widget.Target, 8), s.styleActions()...)
	heads := room.CutTop(22, 2)
	heads.CutLeft(names, 0)
	for level, place := range heads.Grid(len(all), 1, 4) {
		c.Label(words.Capital(all[level].String()), place, c.Small().Aligned(draw.Center))
	}
	others := len(slices.DeleteFunc(slices.Clone(s.app.Statistics.Wins), func(win stats.Win) bool { return win.Style != s.style }))
	for _, spec := range shell.Shapes(s.chosen) {
		row := room.CutTop(layouts[c.Layout].rowHeight, 4)
		c.Label(words.Shape(spec.Kind, spec.Size), row.CutLeft(names, 0).Inset(8, 0), draw.Style{Size: 14, Weight: draw.Medium, Color: c.Theme.Text})
		for level, place := range row.Grid(len(all), 1, 4) {
			spec.Level = all[level]
			s.drawRecord(c, place, spec, stats.Summarize(wins[s.categoryOf(spec)]))
			others -= len(wins[s.categoryOf(spec)])
		}
	}
	if others > 0 {
		text := fmt.Sprintf("And %s of smaller or ungraded puzzles.", words.Count(others, "win"))
		c.Write(new(room.CutTop(c.Small().Height(text, room.W-16)+4, 0).Inset(8, 2)), text, c.Small(), 0)
	}
}

func (s *screen) drawRecord(c *widget.Canvas, r draw.Rect, spec levels.Spec, record stats.Summary) {
	name := fmt.Sprintf("%s %s, %d solved", words.Capital(spec.Level.String()), words.Shape(spec.Kind, spec.Size), record.All.Solved)
	action, hue := widget.Action{Name: name, On: spec == s.chosen, Do: func() { s.choose(spec) }}, shell.LevelHue(c.Theme, spec.Level)
	if record.All.Solved == 0 {
		hue.Ground = c.Theme.Background
	}
	c.Fill(r, 10, c.Pressable(r, 10, widget.Option, action, hue.Ground))
	if action.On {
		c.Outline(r, 10, 2.5, c.Theme.Accent)
	}
	count, small := draw.Style{Size: 16, Weight: draw.Bold, Color: hue.Ink, Align: draw.Center}, c.Small().In(c.Theme.Text).Aligned(draw.Center)
	switch {
	case record.All.Solved == 0:
		c.Label("–", r, small.In(c.Theme.Muted))
	case record.Unaided.Solved == 0:
		c.Label(strconv.Itoa(record.All.Solved), r, count)
	default:
		c.Text(strconv.Itoa(record.All.Solved), r.Center().Add(draw.Pt(0, -8)), count)
		c.Text(words.Clock(record.Unaided.Best), r.Center().Add(draw.Pt(0, 10)), small)
	}
}
