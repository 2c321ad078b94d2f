// Package statistics is the screen that sums up the player's wins.
package statistics

import (
	"slices"
	"strconv"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// metrics are the measures of the screen in one layout.
type metrics struct{ pageWidth, totalHeight, totalPadding, rowHeight, plotHeight float32 }

var layouts = [...]metrics{
	widget.Wide:     {pageWidth: 1040, totalHeight: 92, totalPadding: 20, rowHeight: 48, plotHeight: 250},
	widget.Upright:  {pageWidth: 560, totalHeight: 96, totalPadding: 6, rowHeight: widget.Target, plotHeight: 130},
	widget.Sideways: {pageWidth: 900, totalHeight: 84, totalPadding: 12, rowHeight: widget.Target, plotHeight: 150},
}

type screen struct {
	app *shell.Shell
	// chosen is the size and level whose times are plotted.
	chosen levels.Spec
	style  levels.Style
}

// New opens the statistics on what was last won or, failing that, on what would be dealt next.
func New(a *shell.Shell) shell.Screen {
	for _, win := range slices.Backward(a.Statistics.Wins) {
		kind, kindErr := puzzle.ParseKind(win.Kind)
		level, levelErr := hint.ParseLevel(win.Level)
		if kindErr == nil && levelErr == nil && slices.Contains(shell.Sizes(kind), win.Size) {
			return &screen{a, levels.Spec{Kind: kind, Size: win.Size, Level: level}, win.Style}
		}
	}
	return &screen{a, a.CurrentSpec(), a.Progress.Choice.Style}
}

func (s *screen) Title() []string { return []string{phrase.Text("Statistics")} }

func (*screen) Place() shell.Place { return shell.Statistics }

func (s *screen) choose(spec levels.Spec) { s.chosen = spec }

func (s *screen) categoryOf(spec levels.Spec) stats.Category {
	return stats.Category{Kind: spec.Kind.String(), Size: spec.Size, Level: spec.Level.String(), Style: s.style}
}

func (s *screen) changeKind(kind puzzle.Kind) {
	s.chosen.Kind = kind
	s.chosen = shell.Dealable(s.chosen)
}

func (s *screen) Draw(c *widget.Canvas) {
	room := c.Page(widget.Header{Lead: s.app.BackAction(), Title: phrase.Text("Statistics")}, layouts[c.Layout].pageWidth)
	c.Bind(shell.SizeActions(s.chosen, false, s.choose)...)
	c.Bind(shell.LevelActions(s.chosen, s.choose)...)
	wins := stats.ByCategory(s.app.Statistics.Wins)
	overview := func(room *draw.Rect) {
		c.Section(room, phrase.Text("Wins and best times"), func(room *draw.Rect) { s.drawOverview(c, room, wins) })
	}
	times := func(room *draw.Rect) {
		name := words.Name(s.chosen.Kind, s.chosen.Size, s.chosen.Level.String())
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
	wins := s.app.Statistics.Wins
	daily := stats.DailyStreak(wins, s.app.Today())
	totals := []struct {
		figure       int
		meaning, top string
	}{
		{len(wins), phrase.Count(len(wins), "under a number|solved in all", "under a number|solved in all").String(), phrase.Text("{number} with no help", stats.Summarize(wins).Unaided.Solved)},
		{daily.Current, phrase.Count(daily.Current, "under a number|daily in a row", "under a number|dailies in a row").String(), phrase.Text("streak|longest {number}", daily.Longest)},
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
	restyle := func(style levels.Style) { s.style = style }
	c.DropDowns(new(room.CutTop(widget.Target, 4)), s.app.KindAction(c, s.chosen.Kind, s.changeKind), s.app.StyleAction(c, s.style, restyle))
	heads := room.CutTop(22, 2)
	heads.CutLeft(names, 0)
	for level, place := range heads.Grid(len(all), 1, 4) {
		c.Label(words.Level(all[level].String()), place, c.Small().Aligned(draw.Center))
	}
	others := len(slices.DeleteFunc(slices.Clone(s.app.Statistics.Wins), func(win stats.Win) bool { return win.Style != s.style || win.Kind != s.chosen.Kind.String() }))
	for _, size := range shell.Sizes(s.chosen.Kind) {
		spec := levels.Spec{Kind: s.chosen.Kind, Size: size}
		row := room.CutTop(layouts[c.Layout].rowHeight, 4)
		c.Label(words.Size(size), row.CutLeft(names, 0).Inset(8, 0), draw.Style{Size: 14, Weight: draw.Medium, Color: c.Theme.Text})
		for level, place := range row.Grid(len(all), 1, 4) {
			spec.Level = all[level]
			s.drawRecord(c, place, spec, stats.Summarize(wins[s.categoryOf(spec)]))
			others -= len(wins[s.categoryOf(spec)])
		}
	}
	if others > 0 {
		text := phrase.Count(others, "And {count} win of smaller or ungraded puzzles.", "And {count} wins of smaller or ungraded puzzles.").String()
		c.Write(new(room.CutTop(c.Small().Height(text, room.W-16)+4, 0).Inset(8, 2)), text, c.Small(), 0)
	}
}

func (s *screen) drawRecord(c *widget.Canvas, r draw.Rect, spec levels.Spec, record stats.Summary) {
	name := phrase.Count(record.All.Solved, "{puzzle}, {count} solved", "{puzzle}, {count} solved", words.Name(spec.Kind, spec.Size, spec.Level.String()))
	action, hue := widget.Action{Name: name, ID: spec.String(), On: spec == s.chosen, Do: func() { s.choose(spec) }}, shell.LevelHue(c.Theme, spec.Level)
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
