// Package library holds the screens that list things: saved games, statistics, and the puzzles of a file.
package library

import (
	"context"
	"fmt"
	"slices"

	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/store"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
)

// savesScreen lists the stored games, to resume or delete.
type savesScreen struct {
	app     *shell.Shell
	games   []store.Saved
	gallery gallery
	// confirming is the game whose Delete was pressed once.
	confirming *store.Slot
}

// ShowSaves reads the saved games, and then lists them.
func ShowSaves(a *shell.Shell) {
	list := func(context.Context) ([]store.Saved, error) {
		_ = a.Writer.Flush() // a failure has its own notice
		return a.Writer.Games(a.Store.List), nil
	}
	shell.Await(a, "Reading the saved games…", list, func(games []store.Saved, _ error) {
		for i, game := range games {
			if open := a.CurrentGame(); open != nil && a.Store.Same(game.Slot, open.Slot) {
				games[i] = *open
			}
		}
		a.Show(&savesScreen{app: a, games: games})
	})
}

func (s *savesScreen) Title() []string { return []string{"Saved games"} }

func (s *savesScreen) Draw(c *widget.Canvas) {
	room := s.app.Page(c, "Saved games", words.Count(len(s.games), "game"), c.Bounds.W)
	if len(s.games) == 0 {
		c.Paragraph("Every game that you play is saved here, move by move.", room, c.Body())
		return
	}
	s.gallery.draw(c, room, len(s.games), s.tile)
}

func (s *savesScreen) tile(i int) tile {
	a, game := s.app, s.games[i]
	state := pick.If(game.Solved(), "Solved", fmt.Sprintf("%d to go", game.Left(0)))
	t := tile{
		puzzle: game.Puzzle(), grid: game.Grid(), open: func() { a.Resume(game) },
		name:   pick.If(game.Daily != "", "Daily · ", "") + words.PuzzleName(game.Puzzle(), game.Level),
		detail: fmt.Sprintf("%s · %s · %s", state, words.Clock(game.Elapsed), game.Updated.In(a.Host.Now().Location()).Format("2 Jan")),
		action: widget.Button{Label: "Delete", Do: func() { s.confirming = game.Slot }},
	}
	switch open := a.CurrentGame(); {
	case open != nil && game.Slot == open.Slot:
		t.action = widget.Button{Label: "The open game", Disabled: true}
	case game.Slot == s.confirming:
		t.action = widget.Button{Label: "Delete for good?", Primary: true, Do: func() {
			a.Writer.Delete(game.Slot)
			s.games = slices.Delete(s.games, i, i+1)
		}}
	}
	return t
}
