package library

import (
	"fmt"
	"path/filepath"

	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
	"futoshiki/solver/format"
)

// chooserScreen lists the puzzles of a file that holds many.
type chooserScreen struct {
	app     *shell.Shell
	puzzles []format.Entry
	gallery gallery
}

// NewChooser returns the screen that lists puzzles to choose from.
func NewChooser(app *shell.Shell, puzzles []format.Entry) shell.Screen {
	return &chooserScreen{app: app, puzzles: puzzles}
}

func (s *chooserScreen) Title() []string { return []string{"Choose a puzzle"} }

func (s *chooserScreen) Draw(c *widget.Canvas) {
	room := s.app.Page(c, "Choose a puzzle", words.Count(len(s.puzzles), "puzzle"), c.Bounds.W)
	s.gallery.draw(c, room, len(s.puzzles), func(i int) tile {
		p, file := s.puzzles[i].Puzzle, filepath.Base(s.puzzles[i].Name)
		name := fmt.Sprintf("Puzzle %d · %s", i+1, words.Shape(p.Kind(), p.Size()))
		return tile{puzzle: p, name: name, detail: pick.If(file == ".", "", file), open: func() { s.app.Open(p) }}
	})
}
