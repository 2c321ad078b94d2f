package library

import (
	"context"
	"fmt"
	"path/filepath"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/solver/format"
)

// collectionScreen lists the puzzles of a file that holds many.
type collectionScreen struct {
	app     *shell.Shell
	puzzles []format.Entry
}

// ShowCollection lists puzzles to choose from, and keeps the list for another day.
func ShowCollection(a *shell.Shell, puzzles []format.Entry) {
	changeCollection(a, func(collection *store.Collection) { collection.Replace(puzzles) })
	show(a, puzzles)
}

// ReopenCollection shows the kept list if it was on show when the game last ended.
func ReopenCollection(a *shell.Shell) {
	if collection := store.Load[store.Collection](a.Store); collection.Open {
		show(a, collection.Entries())
	}
}

func showStoredCollection(a *shell.Shell) {
	shell.Await(a, phrase.Text("Reading the list…"), func(context.Context) ([]format.Entry, error) {
		collection := store.Current[store.Collection](a.Writer)
		return collection.Entries(), nil
	}, func(puzzles []format.Entry, _ error) { show(a, puzzles) })
}

func show(a *shell.Shell, puzzles []format.Entry) {
	a.Show(&collectionScreen{a, puzzles})
	changeCollection(a, func(collection *store.Collection) { collection.Open = true })
}

func changeCollection(a *shell.Shell, change func(*store.Collection)) {
	store.Change(a.Writer, nil, change)
}

func (s *collectionScreen) Leave() {
	changeCollection(s.app, func(collection *store.Collection) { collection.Open = false })
}

func (s *collectionScreen) Title() []string { return []string{phrase.Text("Choose a puzzle")} }

func (s *collectionScreen) Draw(c *widget.Canvas) {
	room := c.Page(widget.Header{Lead: s.app.BackAction(), Title: phrase.Text("Choose a puzzle"), Detail: phrase.Count(len(s.puzzles), "{count} puzzle", "{count} puzzles").String()}, 1100)
	if len(s.puzzles) == 0 {
		c.Write(&room, phrase.Text("Open a file that holds many puzzles, and its list is kept here."), c.Body(), 0)
		return
	}
	// A name from one file is said once, where it has room to wrap.
	first, last := s.puzzles[0].Name, s.puzzles[len(s.puzzles)-1].Name
	if first == last && first != "" {
		c.Write(&room, phrase.Text("From {file}", filepath.Base(first)), c.Small(), 10)
	}
	drawGallery(c, room, len(s.puzzles), func(i int) tile {
		p := s.puzzles[i].Puzzle
		t := tile{open: widget.Action{Name: phrase.New("Puzzle {number}", i+1), ID: fmt.Sprint("puzzle ", i), Do: func() { s.app.Open(p) }}, puzzle: p, detail: words.Shape(p.Kind(), p.Size())}
		if first != last {
			t.detail += " · " + filepath.Base(s.puzzles[i].Name)
		}
		return t
	})
}
