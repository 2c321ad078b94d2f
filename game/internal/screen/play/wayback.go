package play

import (
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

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
	s.say("Another game", text)
	s.before = &game
	s.message.Actions = []widget.Action{{Name: phrase.Text("Go back"), Keys: widget.Keys("ctrl+z"), Do: func() { s.app.Resume(game) }}}
}
