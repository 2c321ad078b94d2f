package ui

import (
	"context"
	"fmt"
	"slices"

	"futoshiki/game/internal/store"
)

// savesScreen lists the stored games, to resume or delete.
type savesScreen struct {
	app     *App
	games   []store.Saved
	gallery gallery
	// doomed is the game whose Delete was pressed once.
	doomed *store.Slot
}

func (a *App) showSaves() {
	if a.play != nil {
		a.play.saveClock()
	}
	list := func(context.Context) ([]store.Saved, error) {
		_ = a.writer.Flush() // a failure has its own notice
		return a.writer.Games(a.store.List), nil
	}
	await(a, "Reading the saved games…", list, func(games []store.Saved, _ error) {
		for i, game := range games {
			if a.play != nil && a.store.Same(game.Slot, a.play.Slot) {
				games[i] = a.play.Saved
			}
		}
		a.show(&savesScreen{app: a, games: games})
	})
}

func (s *savesScreen) title() []string { return []string{"Saved games"} }

func (s *savesScreen) draw(c *canvas) {
	room := s.app.page(c, "Saved games", counted(len(s.games), "game"), c.bounds.W)
	if len(s.games) == 0 {
		c.Paragraph("Every game that you play is saved here, move by move.", room, c.body())
		return
	}
	s.gallery.draw(c, room, len(s.games), s.tile)
}

func (s *savesScreen) tile(i int) tile {
	a, game := s.app, s.games[i]
	state := either(game.Solved(), "Solved", fmt.Sprintf("%d to go", game.Left(0)))
	t := tile{
		puzzle: game.Puzzle(), grid: game.Grid(), open: func() { a.resume(game) },
		name:   either(game.Daily != "", "Daily · ", "") + puzzleName(game.Puzzle(), game.Level),
		detail: fmt.Sprintf("%s · %s · %s", state, clock(game.Elapsed), game.Updated.In(a.host.Now().Location()).Format("2 Jan")),
		action: button{label: "Delete", do: func() { s.doomed = game.Slot }},
	}
	switch {
	case a.play != nil && game.Slot == a.play.Slot:
		t.action = button{label: "The open game", disabled: true}
	case game.Slot == s.doomed:
		t.action = button{label: "Delete for good?", primary: true, do: func() {
			a.writer.Delete(game.Slot)
			s.games = slices.Delete(s.games, i, i+1)
		}}
	}
	return t
}
