package play

import (
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/intro"
	"futoshiki/internal/phrase"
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
	guide, skip := s.app.GuideAction(), widget.Action{Name: phrase.Text("Not now"), Do: s.EndWelcome}
	guide.Keys = nil
	if s.welcomeKeys {
		guide.Keys, skip.Keys = widget.Keys("enter"), widget.Keys("esc")
	}
	note := widget.Note{Icon: icon.Learn, Title: phrase.Text("How to play"), Actions: []widget.Action{skip, guide}}
	if c.Height < 800 && c.Layout != widget.Wide { // the picture would push the words out of sight
		note.Text = widget.Say(intro.Rules)
	} else {
		note.Body = func(room *draw.Rect) { intro.DrawRules(c, room) }
	}
	return note
}

// guided reports whether the game goes on from the guide.
func (s *Screen) guided() bool { return course.IsGuide(s.Puzzle()) }
