// Package learn is the screens that teach the techniques.
package learn

import (
	"fmt"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/draw/icon"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
	"futoshiki/solver/hint"
)

// lessonsScreen lists the techniques in ladder order.
type lessonsScreen struct{ app *shell.Shell }

// NewLessons lists the lessons.
func NewLessons(a *shell.Shell) shell.Screen { return &lessonsScreen{a} }

func (s *lessonsScreen) Title() []string { return []string{"Lessons"} }

func (s *lessonsScreen) Draw(c *widget.Canvas) {
	passed := fmt.Sprintf("%d of %d passed", len(s.app.Progress.Learned), len(hint.Techniques()))
	c.Scroll("lessons", c.Page(widget.Header{Lead: s.app.BackAction(), Title: "Lessons", Detail: passed}, 560), func(room *draw.Rect) {
		for _, level := range hint.Levels() {
			c.Section(room, words.Capital(level.String()), func(room *draw.Rect) {
				for _, technique := range hint.Techniques() {
					if technique.Level() == level {
						c.MenuItem(room.CutTop(widget.Target, 0), widget.Action{
							Name: words.Capital(technique.String()), Icon: pick.If(s.app.Progress.Learned.Has(technique.String()), icon.Done, icon.Learn),
							Do: func() { ShowLesson(s.app, technique) },
						})
					}
				}
			})
		}
	})
}
