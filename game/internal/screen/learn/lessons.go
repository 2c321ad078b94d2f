// Package learn holds the screens that teach: the help, the list of lessons, and a lesson.
package learn

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/widget"
	"futoshiki/solver/hint"
)

// lessonsScreen lists the techniques in ladder order.
type lessonsScreen struct{ app *shell.Shell }

// NewLessons returns the list of lessons.
func NewLessons(app *shell.Shell) shell.Screen { return &lessonsScreen{app} }

func (s *lessonsScreen) Title() []string { return []string{"Lessons"} }

func (s *lessonsScreen) learned(technique hint.Technique) bool {
	return slices.Contains(s.app.Progress.Learned, technique.String())
}

func (s *lessonsScreen) Draw(c *widget.Canvas) {
	a, all := s.app, hint.Techniques()
	passed := len(slices.DeleteFunc(slices.Clone(all), func(technique hint.Technique) bool { return !s.learned(technique) }))
	room := a.Page(c, "Lessons", fmt.Sprintf("%d of %d passed", passed, len(all)), widget.WideWidth)
	columns := pick.If(c.Tall, 3, 4)
	for _, level := range hint.Levels() {
		techniques := slices.DeleteFunc(slices.Clone(all), func(technique hint.Technique) bool { return technique.Level() != level })
		c.Caption(&room, level.String())
		rows := (len(techniques) + columns - 1) / columns
		places := room.CutTop(c.RowsHeight(rows), pick.If[float32](c.Tall, 6, 18)).Grid(columns, rows, c.Gap)
		for i, b := range a.LessonButtons(techniques) {
			drawLessonButton(c, places[i], b, s.learned(techniques[i]))
		}
	}
}

func drawLessonButton(c *widget.Canvas, r draw.Rect, b widget.Button, passed bool) {
	strong, _ := c.BlankButton(r, b)
	inner := r.Inset(pick.If[float32](c.Tall, 7, 12), 3)
	if passed {
		c.Tick(inner.CutRight(12, 3).Center(), 12, c.Theme.Success)
	}
	c.Middle(b.Label, inner, draw.Style{Size: pick.If[float32](c.Tall, 13.5, 15), Color: strong})
}
