package ui

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/internal/prose"
	"futoshiki/solver/hint"
)

// lessonsScreen lists the techniques in ladder order.
type lessonsScreen struct{ app *App }

func (s *lessonsScreen) title() []string { return []string{"Lessons"} }

func (a *App) learned(technique hint.Technique) bool {
	return slices.Contains(a.progress.Learned, technique.String())
}

func (a *App) lessonButtons(techniques []hint.Technique) []button {
	var buttons []button
	for _, technique := range techniques {
		buttons = append(buttons, button{label: prose.Capital(technique.String()), do: func() { a.showLesson(technique) }})
	}
	return buttons
}

func (s *lessonsScreen) draw(c *canvas) {
	a, all := s.app, hint.Techniques()
	passed := len(slices.DeleteFunc(slices.Clone(all), func(technique hint.Technique) bool { return !a.learned(technique) }))
	room := a.page(c, "Lessons", fmt.Sprintf("%d of %d passed", passed, len(all)), wideWidth)
	columns := either(c.tall, 3, 4)
	for _, level := range hint.Levels() {
		techniques := slices.DeleteFunc(slices.Clone(all), func(technique hint.Technique) bool { return technique.Level() != level })
		c.caption(&room, level.String())
		rows := (len(techniques) + columns - 1) / columns
		places := room.CutTop(c.rows(rows), either[float32](c.tall, 6, 18)).Grid(columns, rows, c.gap)
		for i, b := range a.lessonButtons(techniques) {
			drawLessonButton(c, places[i], b, a.learned(techniques[i]))
		}
	}
}

func drawLessonButton(c *canvas, r draw.Rect, b button, passed bool) {
	strong, _ := c.blank(r, b)
	inner := r.Inset(either[float32](c.tall, 7, 12), 3)
	if passed {
		c.Tick(inner.CutRight(12, 3).Center(), 12, c.theme.Success)
	}
	c.Middle(b.label, inner, draw.Style{Size: either[float32](c.tall, 13.5, 15), Color: strong})
}
