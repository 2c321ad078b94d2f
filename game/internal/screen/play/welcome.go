package play

import (
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/intro"
)

func (s *Screen) welcoming() bool { return !s.app.Progress.Welcomed }

// GiveWelcomeKeys lets Enter and Esc answer the welcome. Beside a puzzle that the player asked for, it takes no key.
func (s *Screen) GiveWelcomeKeys() { s.welcomeKeys = true }

// EndWelcome takes the welcome away for good.
func (s *Screen) EndWelcome() {
	if s.welcoming() {
		s.app.ChangeProgress(func(progress *store.Progress) { progress.Welcomed = true })
	}
}

func (s *Screen) welcomeNote(c *widget.Canvas) widget.Note {
	guide, skip := s.app.GuideAction(), widget.Action{Name: "Not now", Do: s.EndWelcome}
	guide.Keys = nil
	if s.welcomeKeys {
		guide.Keys, skip.Keys = widget.Keys("enter"), widget.Keys("esc")
	}
	return widget.Note{
		Icon: icon.Learn, Title: "How to play", Actions: []widget.Action{skip, guide},
		Body: func(room *draw.Rect) {
			if c.Height < 720 && c.Layout != widget.Wide { // the picture would push the words out of sight
				c.Write(room, intro.Rules, c.Body(), 0)
			} else {
				intro.DrawRules(c, room)
			}
		},
	}
}

// guided reports whether the game goes on from the guide.
func (s *Screen) guided() bool { return course.IsGuide(s.Puzzle()) }
