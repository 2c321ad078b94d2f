package play

import (
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// puzzleActions are the menu's ways to take the puzzle elsewhere.
func (s *Screen) puzzleActions() []widget.Action {
	a, p := s.app, s.Puzzle()
	actions := []widget.Action{
		{Name: phrase.New("Print"), Icon: icon.Print, Keys: widget.Keys("ctrl+p"), Do: func() {
			a.Print(p, s.Level, func(where string) { s.say("Ready to print", where) })
		}},
		{Name: phrase.New("Edit the puzzle"), Icon: icon.Editor, Do: func() { a.Edit(p, nil) }},
		{Name: phrase.New("Copy the puzzle"), Icon: icon.Copy, Keys: widget.Keys("ctrl+c"), Do: func() {
			a.Copy(p.String(), func() { s.say("Copied", phrase.New("The puzzle is on the clipboard, as one line.")) })
		}},
		{Name: phrase.New("Copy my position"), Icon: icon.Copy, Keys: widget.Keys("y"), Disabled: !s.CanUndo(), Do: func() {
			// To a command, the position is a comment.
			a.Copy(p.String()+" # position="+s.State().Code(), func() {
				s.say("Copied", phrase.New("Whoever pastes it into the game gets this puzzle, with your digits and marks."))
			})
		}},
		a.PasteAction(),
		a.OpenFileAction(),
	}
	link := a.Host.Link(p.String())
	if link == "" {
		return actions
	}
	if s.flaw != nil && p.Kind() == puzzle.Sudoku {
		link += "&" // or a small one would pass for the first digits of a larger
	}
	send, bare := a.Copy, widget.Action{Name: phrase.New("Copy link"), ID: "link", Icon: icon.Link, Keys: widget.Keys("u")}
	if a.Canvas.Touch {
		send, bare.Name, bare.Icon = a.Share, phrase.New("Share a link"), icon.Share
	}
	bare.Do = func() {
		send(link, func() { s.say("Link copied", phrase.New("Whoever opens it gets this puzzle, without your entries.")) })
	}
	return append(actions, bare, widget.Action{Name: phrase.New("Link to my position"), Icon: bare.Icon, Disabled: !s.CanUndo(), Do: func() {
		send(link+"&position="+s.State().Code(), func() {
			s.say("Link copied", phrase.New("Whoever opens it gets this puzzle, with your digits and marks."))
		})
	}})
}
