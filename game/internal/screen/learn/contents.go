// Package learn is the screens of the course: its contents, a chapter, and a lesson.
package learn

import (
	"cmp"
	"slices"
	"strconv"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// contents lists the chapters. None is locked.
type contents struct{ app *shell.Shell }

// NewContents lists the chapters of the course.
func NewContents(a *shell.Shell) shell.Screen { return &contents{a} }

func (s *contents) Title() []string { return []string{phrase.Text("Learn")} }

func (*contents) Place() shell.Place { return shell.Course }

func (s *contents) Help(*draw.Theme) shell.Help {
	return shell.Help{Rules: true, About: phrase.Text("Each chapter shows one idea, and lets you find it three times. Take them in any order.")}
}

func (s *contents) Draw(c *widget.Canvas) {
	left := slices.DeleteFunc(slices.Clone(course.Chapters), func(chapter *course.Chapter) bool { return chapter.Passed(&s.app.Progress) })
	passed, next := len(course.Chapters)-len(left), cmp.Or(left...)
	header := widget.Header{Lead: s.app.BackAction(), Title: phrase.Text("Learn"), Detail: phrase.Text("{passed} of {all} passed", passed, len(course.Chapters))}
	room := c.Page(header, metrics[c.Layout].contentsWidth)
	var onward widget.Action
	if next != nil {
		onward = widget.Action{Name: phrase.New("Next: {chapter}", next.Name), Do: func() { s.app.Show(NewChapter(s.app, next)) }}
		if passed == 0 {
			onward.Name = phrase.New("Start: {chapter}", next.Name)
		}
	}
	drawPage(c, "contents", room, onward, func(room *draw.Rect) {
		columns := min(max(int(room.W/320), 1), 3)
		rows := (len(course.Chapters) + columns - 1) / columns
		height := metrics[c.Layout].tileHeight
		places := room.CutTop(float32(rows)*(height+c.Gap)-c.Gap, 4).Grid(columns, rows, c.Gap)
		for i, chapter := range course.Chapters {
			s.drawChapter(c, places[i], chapter, chapter == next)
		}
	})
}

// drawPage scrolls content over the page's primary action, if it has one.
func drawPage(c *widget.Canvas, id string, room draw.Rect, onward widget.Action, content widget.Content) {
	if onward.Do == nil {
		c.Scroll(id, room, content)
		return
	}
	foot := room.CutBottom(metrics[c.Layout].footHeight, metrics[c.Layout].footGap)
	c.Scroll(id, room, content)
	onward.ID, onward.Icon, onward.Keys = "onward", icon.Forward, widget.Keys("enter")
	c.Button(draw.Around(foot.Center(), min(foot.W, 400), foot.H), onward, widget.Primary)
}

func (s *contents) drawChapter(c *widget.Canvas, r draw.Rect, chapter *course.Chapter, isNext bool) {
	passed, hue := chapter.Passed(&s.app.Progress), shell.LevelHue(c.Theme, chapter.Level())
	name := phrase.New("Chapter {number}: {chapter}", chapter.Number(), chapter.Name)
	if passed {
		name = phrase.New("Chapter {number}: {chapter}, passed", chapter.Number(), chapter.Name)
	}
	c.Tile(r, widget.Action{Name: name, ID: chapter.ID, Do: func() { s.app.Show(NewChapter(s.app, chapter)) }}, c.Theme.Surface)
	if isNext {
		c.Outline(r, widget.Radius, 2, c.Theme.Accent)
	}
	inner := r.Inset(metrics[c.Layout].tilePadding, 0)
	badge := inner.CutLeft(44, 12).Center()
	if passed {
		c.Disc(badge, 22, hue.Ink)
		c.Icon(icon.Tick, badge, 26, c.Theme.OnAccent)
	} else {
		c.Disc(badge, 22, hue.Ground)
		c.Text(strconv.Itoa(chapter.Number()), badge, draw.Style{Size: 19, Weight: draw.Bold, Color: hue.Ink, Align: draw.Center})
	}
	blurb := c.Small()
	if c.Layout == widget.Wide {
		blurb = c.Body().In(c.Theme.Muted)
	}
	text := draw.Around(inner.Center(), inner.W, 26+blurb.Height(chapter.Blurb.String(), inner.W))
	c.Label(chapter.Name.String(), text.CutTop(26, 0), c.Heading())
	c.Paragraph(chapter.Blurb.String(), text, blurb)
}
