package library

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
)

// savesScreen lists the stored games, to resume or delete.
type savesScreen struct {
	app *shell.Shell
	// games is the store's index, once listed is set. Only those that come into sight are read.
	games   []store.Saved
	listed  bool
	listing *shell.Job
	// deleted holds the slots of games that keep their places while their deletion can be undone.
	deleted []*store.Slot
}

// ShowSaves lists the saved games.
func ShowSaves(a *shell.Shell) {
	s := &savesScreen{app: a}
	a.Show(s)
	s.Reload()
}

func (s *savesScreen) Title() []string { return []string{phrase.Text("Saved games")} }

func (*savesScreen) Place() shell.Place { return shell.Saves }

// Reload lists what another window has stored. A deleted game stays for its Undo, unless that window kept it alive.
func (s *savesScreen) Reload() {
	s.listing.Cancel()
	s.listing = shell.Background(s.app, s.app.SavedGames, func(games []store.Saved, _ error) {
		for i, old := range s.games {
			if !s.isDeleted(old) {
				continue
			}
			if slices.ContainsFunc(games, func(game store.Saved) bool { return s.app.Store.Same(game.Slot, old.Slot) }) {
				s.deleted = slices.DeleteFunc(s.deleted, func(slot *store.Slot) bool { return slot == old.Slot })
			} else {
				games = slices.Insert(games, min(i, len(games)), old)
			}
		}
		s.games, s.listed = games, true
	})
}

func (s *savesScreen) isDeleted(game store.Saved) bool { return slices.Contains(s.deleted, game.Slot) }

func (s *savesScreen) Draw(c *widget.Canvas) {
	fromFile := widget.Action{Name: phrase.New("Puzzles of the last file"), Icon: icon.Folder, Keys: widget.Keys("f"), Do: func() { showStoredCollection(s.app) }}
	header := widget.Header{Lead: s.app.BackAction(), Title: phrase.Text("Saved games"), Detail: phrase.Text("Reading…"), Tools: []widget.Action{fromFile}}
	if s.listed {
		header.Detail = phrase.Count(len(s.games)-len(s.deleted), "{count} game", "{count} games").String()
	}
	room := c.Page(header, 1100)
	c.Bind(widget.Action{Name: phrase.New("Undo a deletion"), Keys: widget.Keys("ctrl+z"), Disabled: len(s.deleted) == 0, Do: func() { s.restore(s.deleted[len(s.deleted)-1]) }})
	if len(s.games) > 0 {
		drawGallery(c, room, len(s.games), s.tile)
	} else if s.listed {
		c.Write(&room, phrase.Text("Every game that you play is saved here, move by move."), c.Body(), 0)
	}
}

func (s *savesScreen) tile(i int) tile {
	a := s.app
	game, ok := a.Store.Read(s.games[i])
	if !ok {
		return tile{}
	}
	s.games[i] = game
	open := a.CurrentGame()
	isOpen := open != nil && a.Store.Same(game.Slot, open.Slot)
	when := words.Moment(game.Updated.In(a.Host.Now().Location()))
	if isOpen {
		game, when = *open, phrase.Text("Open now")
	}
	state := phrase.Count(game.EmptyCells(), "{count} to go", "{count} to go").String()
	if game.Solved() {
		state = phrase.Text("Solved")
	}
	if game.Daily != "" {
		when = phrase.Text("Daily of {day}", words.Day(game.Daily))
	}
	t := tile{
		open:   widget.Action{Name: phrase.Plain(words.PuzzleName(game.Puzzle(), game.Level)), ID: fmt.Sprint("game ", i), Do: func() { a.Resume(game) }},
		puzzle: game.Puzzle(), grid: game.Grid(), detail: state + " · " + words.Clock(game.Elapsed) + "\n" + when,
	}
	// Delete and Undo share an ID, so that the focus stays on the tile.
	switch id := fmt.Sprint("delete ", i); {
	case s.isDeleted(game):
		t.undo = widget.Action{Name: phrase.New("Undo"), ID: id, Icon: icon.Undo, Do: func() { s.restore(game.Slot) }}
	case !isOpen:
		t.aside = widget.Action{Name: phrase.New("Delete"), ID: id, Icon: icon.Delete, Do: func() {
			a.Writer.Delete(game.Slot)
			s.deleted = append(s.deleted, game.Slot)
		}}
	}
	return t
}

func (s *savesScreen) restore(slot *store.Slot) {
	s.app.Writer.Restore(s.games[slices.IndexFunc(s.games, func(game store.Saved) bool { return game.Slot == slot })])
	s.deleted = slices.DeleteFunc(s.deleted, func(deleted *store.Slot) bool { return deleted == slot })
}
