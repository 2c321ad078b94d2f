// Package editor is the screen on which a puzzle from paper is typed in, and judged as it grows.
package editor

import (
	"context"
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/verdict"
	"futoshiki/levels"
	"futoshiki/solver/puzzle"
)

// Screen is the editor. It opens on the latest draft of a size, and only typing changes a draft.
type Screen struct {
	app   *shell.Shell
	draft *puzzle.Puzzle
	// edits holds what undo takes back, latest last.
	edits []edit
	// mending says that the editor was opened on the game's puzzle, and borrowed that this was no draft.
	mending, borrowed bool
	// size is that of the Futoshiki draft, which Sudoku's switch returns to.
	size      int
	selection widget.Selection

	judging *shell.Job
	verdict verdict.Result
	gaveUp  error
	// message answers the last action, until the draft changes.
	message *widget.Note
}

type edit struct{ before, after *puzzle.Puzzle }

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
	return s
}

// Title implements [shell.Screen].
func (s *Screen) Title() []string { return []string{"Editor"} }

// Leave implements [shell.Leaver].
func (s *Screen) Leave() { s.judging.Cancel() }

// Reload follows a draft that another window has typed on in.
func (s *Screen) Reload() {
	if !s.mending && !s.app.Drafts.Has(s.draft) {
		s.reshape(s.draft.Kind(), s.draft.Size())
	}
}

// Load makes a puzzle from elsewhere a draft of its own.
func (s *Screen) Load(p *puzzle.Puzzle) {
	if !s.app.Drafts.Has(p) {
		s.edits = append(s.edits, edit{s.draft, p})
	}
	s.replace(p, p)
}

// Mend shows the open game's puzzle, so that a slip in it can be put right.
func (s *Screen) Mend(p *puzzle.Puzzle) {
	s.mending, s.borrowed = true, !s.app.Drafts.Has(p)
	s.show(p)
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

// replace drops only the draft that was on show here, so another window's stays.
func (s *Screen) replace(old, p *puzzle.Puzzle) {
	s.app.ChangeDrafts(func(drafts *store.Drafts) {
		drafts.Remove(old)
		drafts.Put(p)
	})
	s.show(p)
}

func (s *Screen) change(p *puzzle.Puzzle) {
	if !p.Equal(s.draft) {
		s.edits = append(s.edits, edit{s.draft, p})
		s.replace(s.draft, p)
	}
}

func (s *Screen) undo() {
	last := s.edits[len(s.edits)-1]
	s.edits = s.edits[:len(s.edits)-1]
	s.replace(last.after, last.before)
}

// otherDrafts lists those of the same kind and size that have clues, in the order in which to go round them.
func (s *Screen) otherDrafts() []*puzzle.Puzzle {
	all := s.app.Drafts.Of(s.draft.Kind(), s.draft.Size())
	if i := slices.IndexFunc(all, s.draft.Equal); i >= 0 {
		all = slices.Concat(all[i+1:], all[:i])
	}
	return slices.DeleteFunc(all, s.cleared().Equal)
}

func (s *Screen) play() {
	game, p := s.app.CurrentGame(), s.draft
	if game == nil || game.Solved() || !s.mending && game.Level != "" || !corrects(p, game.Puzzle()) {
		s.app.Open(p)
		return
	}
	if s.borrowed { // it lives on as the game
		s.app.ChangeDrafts(func(drafts *store.Drafts) { drafts.Remove(p) })
	}
	s.app.Mend(p)
}

// corrects reports whether p is an old puzzle with changes, and not another one: about half of the old clues stand.
func corrects(p, old *puzzle.Puzzle) bool {
	if p.Equal(old) || p.Kind() != old.Kind() || p.Size() != old.Size() {
		return false
	}
	clues, lost := len(old.Signs()), 0
	for _, sign := range old.Signs() {
		if !p.Less(sign.Smaller, sign.Larger) {
			lost++
		}
	}
	for _, c := range old.Cells() {
		clues += min(old.Given(c), 1)
		if old.Given(c) != 0 && p.Given(c) != old.Given(c) {
			lost++
		}
	}
	return lost <= (clues+1)/2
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
