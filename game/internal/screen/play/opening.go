package play

import (
	"slices"

	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/intro"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

func (s *Screen) welcoming() bool { return !s.app.Progress.Welcomed }

// newToKind reports whether the game is yet to begin, and of a further kind that the player has never won.
func (s *Screen) newToKind() bool {
	kind := s.Puzzle().Kind()
	return kind != puzzle.Futoshiki && s.Untouched() && !slices.ContainsFunc(s.app.Statistics.Wins, func(win stats.Win) bool { return win.Kind == kind.String() })
}

// GiveWelcomeKeys lets Enter and Esc answer the welcome. Beside a puzzle that the player asked for, it takes no key.
func (s *Screen) GiveWelcomeKeys() { s.welcomeKeys = true }

// EndWelcome takes the welcome away for good.
func (s *Screen) EndWelcome() {
	if s.welcoming() {
		s.app.ChangeProgress(func(progress *store.Progress) { progress.Welcomed = true })
	}
}

func (s *Screen) welcomeNote(c *widget.Canvas) widget.Note {
	guide, skip := s.app.GuideAction(), widget.Action{Name: phrase.New("Not now"), Do: s.EndWelcome}
	guide.Keys = nil
	if s.welcomeKeys {
		guide.Keys, skip.Keys = widget.Keys("enter"), widget.Keys("esc")
	}
	note := widget.Note{Icon: icon.Learn, Title: phrase.Text("How to play"), Actions: []widget.Action{skip, guide}}
	kind := s.Puzzle().Kind()
	if kind != puzzle.Futoshiki { // which is all that the guide teaches
		note.Actions = nil
	}
	if c.Height < 800 && c.Layout != widget.Wide { // the picture would push the words out of sight
		note.Text = widget.Say(intro.Rules(kind))
	} else {
		note.Body = func(room *draw.Rect) { intro.DrawRules(c, room, kind) }
	}
	return note
}

// guided reports whether the game goes on from the guide.
func (s *Screen) guided() bool { return course.IsGuide(s.Puzzle()) }

// Replaces says what became of the game that a key, a paste or a link has just taken off the screen, and offers the way back.
func (s *Screen) Replaces(last *Screen) {
	switch {
	case s.flaw != nil: // which matters more
	case last.before != nil && s.app.Store.Same(last.before.Slot, s.Slot): // this is the way back
	case last.before != nil && last.Untouched():
		s.offerWayBack(*last.before)
	case !last.solved && (!last.Untouched() || !s.Chosen):
		s.offerWayBack(last.Saved)
	}
	s.passedNotice = last.passedNotice // one that came with this game is news
}

func (s *Screen) offerWayBack(game store.Saved) {
	text := phrase.New("Your last game is saved.")
	if game.Untouched() {
		text = phrase.New("You had made no move in your last game.")
	}
	back := widget.Action{Name: phrase.New("Go back"), Keys: widget.Keys("ctrl+z"), Do: func() { s.app.Resume(game) }}
	s.say("Another game", text).Actions = []widget.Action{back}
	s.before = &game
}
