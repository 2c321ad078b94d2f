// Package editor is the screen on which a puzzle from paper is typed in, and judged as it grows.
package editor

import (
	"context"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/verdict"
	"futoshiki/levels"
	"futoshiki/solver/puzzle"
)

// Screen is the editor. It keeps a draft for each size, and one for Sudoku.
type Screen struct {
	app   *shell.Shell
	draft *puzzle.Puzzle
	// earlier holds what undo goes back to, latest last.
	earlier []*puzzle.Puzzle
	// size is that of the Futoshiki draft, which Sudoku's switch returns to.
	size      int
	selection widget.Selection

	judging *shell.Job
	verdict verdict.Result
	gaveUp  error
	// message answers the last action, until the draft changes.
	message *widget.Note
}

// New opens the draft of that shape or, for nil, the latest.
func New(a *shell.Shell, shape *levels.Spec) *Screen {
	spec := a.CurrentSpec()
	s := &Screen{app: a, size: spec.Size}
	if latest := a.Drafts.Latest(); shape != nil {
		spec = *shape
	} else if latest != nil {
		spec.Kind, spec.Size = latest.Kind(), latest.Size()
	}
	s.reshape(spec.Kind, spec.Size)
	a.ChangeDrafts(func(drafts *store.Drafts) { drafts.Open = true })
	return s
}

// Title implements [shell.Screen].
func (s *Screen) Title() []string { return []string{"Editor"} }

// Leave implements [shell.Leaver].
func (s *Screen) Leave() {
	s.judging.Cancel()
	s.app.ChangeDrafts(func(drafts *store.Drafts) { drafts.Open = false })
}

// Load takes a puzzle from elsewhere as the draft, so that a slip in it can be mended.
func (s *Screen) Load(p *puzzle.Puzzle) {
	s.reshape(p.Kind(), p.Size())
	s.change(p)
}

func blank(kind puzzle.Kind, size int) *puzzle.Puzzle {
	p, err := puzzle.New(kind, size, puzzle.Grid{}, nil)
	if err != nil {
		panic(err) // the buttons offer no other size
	}
	return p
}

func (s *Screen) cleared() *puzzle.Puzzle { return blank(s.draft.Kind(), s.draft.Size()) }

func (s *Screen) isBlank() bool { return s.draft.Equal(s.cleared()) }

func (s *Screen) isSudoku() bool { return s.draft.Kind() == puzzle.Sudoku }

func (s *Screen) reshape(kind puzzle.Kind, size int) {
	s.show(append(s.app.Drafts.Of(kind, size), blank(kind, size))[0])
}

func (s *Screen) toggleSudoku() {
	if s.isSudoku() {
		s.reshape(puzzle.Futoshiki, s.size)
	} else {
		s.reshape(puzzle.Sudoku, puzzle.MaxSize)
	}
}

func (s *Screen) show(p *puzzle.Puzzle) {
	if s.draft == nil || s.draft.Size() != p.Size() || s.draft.Kind() != p.Kind() {
		s.selection.Only(0)
	}
	s.draft, s.message = p, nil
	if !s.isSudoku() {
		s.size = p.Size()
	}
	s.judging.Cancel()
	s.judging = shell.Background(s.app, func(ctx context.Context) (verdict.Result, error) { return verdict.Of(ctx, p) },
		func(v verdict.Result, err error) { s.verdict, s.gaveUp = v, err })
}

func (s *Screen) keep(p *puzzle.Puzzle) {
	old := s.draft
	s.app.ChangeDrafts(func(drafts *store.Drafts) {
		drafts.Remove(old)
		drafts.Put(p)
	})
	s.show(p)
}

func (s *Screen) change(p *puzzle.Puzzle) {
	if !p.Equal(s.draft) {
		s.earlier = append(s.earlier, s.draft)
		s.keep(p)
	}
}

func (s *Screen) undo() {
	last := len(s.earlier) - 1
	s.keep(s.earlier[last])
	s.earlier = s.earlier[:last]
}

func (s *Screen) play() {
	s.app.Open(s.draft)
	if !s.isBlank() { // what was typed is kept even with no move made
		game := s.app.CurrentGame()
		game.Chosen = true
		s.app.Writer.Save(*game)
	}
}

func (s *Screen) write(digit int) {
	if digit <= s.draft.Size() {
		s.change(s.draft.WithGiven(s.selection.Cursor, digit))
	}
}

// cycleSign goes from no sign to "first is smaller", to "first is larger", and round again.
func (s *Screen) cycleSign(first, second puzzle.Cell) {
	sign := puzzle.Sign{Smaller: first, Larger: second}
	if s.draft.Less(first, second) || s.draft.Less(second, first) {
		sign = puzzle.Sign{Smaller: second, Larger: first}
	}
	s.toggleSign(sign)
}

func (s *Screen) toggleSign(sign puzzle.Sign) {
	if s.draft.Less(sign.Smaller, sign.Larger) {
		s.change(s.draft.WithoutSign(sign))
	} else {
		s.change(s.draft.WithSign(sign))
	}
}
