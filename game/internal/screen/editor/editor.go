// Package editor is the screen on which a puzzle from paper is typed in, and judged as it grows.
package editor

import (
	"cmp"
	"context"
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/photo"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/verdict"
	"futoshiki/internal/phrase"
	"futoshiki/levels"
	"futoshiki/solver"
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
	// kind is the draft's, or will be once it has a sign.
	kind puzzle.Kind
	// dragged holds the cell that a drag has reached.
	dragged   puzzle.CellSet
	selection widget.Selection
	original

	judging *shell.Job
	judgement
	gaveUp error
	// message answers the last action, until the draft changes.
	message *widget.Note
}

type judgement struct {
	verdict verdict.Result
	// far says that so many solutions are left that the puzzle is plainly not all there.
	far bool
}

// nearlyThere is the most solutions that suggest a missing clue, and not a puzzle half typed.
const nearlyThere = 10

func judge(ctx context.Context, p *puzzle.Puzzle) (j judgement, err error) {
	j.verdict, err = verdict.Of(ctx, p)
	if err != nil || j.verdict.Verdict != solver.Multiple {
		return j, err
	}
	solutions, err := solver.Count(shell.Yielding(ctx), p, nearlyThere+1)
	j.far = solutions > nearlyThere
	return j, err
}

type edit struct {
	before, after *puzzle.Puzzle
	// original is as it was before, with its doubts.
	original original
}

// New opens the draft of that shape or, for nil, the latest.
func New(a *shell.Shell, shape *levels.Spec) *Screen {
	spec := a.CurrentSpec()
	s := &Screen{app: a}
	if latest := a.Drafts.Latest(); shape != nil {
		spec = *shape
	} else if latest != nil {
		spec.Kind, spec.Size = latest.Kind(), latest.Size()
	}
	s.reshape(spec.Kind, spec.Size)
	return s
}

// Title implements [shell.Screen].
func (s *Screen) Title() []string { return []string{phrase.Text("Editor")} }

// Leave implements [shell.Leaver].
func (s *Screen) Leave() { s.judging.Cancel() }

// Reload follows a draft that another window has typed on in.
func (s *Screen) Reload() {
	if !s.mending && !s.app.Drafts.Has(s.draft) {
		s.reshape(s.kind, s.draft.Size())
	}
}

// Load makes a puzzle from elsewhere a draft of its own.
func (s *Screen) Load(p *puzzle.Puzzle) {
	if !s.app.Drafts.Has(p) {
		s.edits = append(s.edits, edit{s.draft, p, s.original})
	}
	s.kind, s.original = p.Kind(), original{}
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

func (s *Screen) cleared() *puzzle.Puzzle { return blank(s.kind, s.draft.Size()) }

func (s *Screen) isBlank() bool { return s.draft.Equal(s.cleared()) }

func (s *Screen) reshape(kind puzzle.Kind, size int) {
	s.kind, s.original = kind, original{}
	s.show(append(s.app.Drafts.Of(kind, size), blank(kind, size))[0])
}

// sizesOf leaves out the one cell in which Adjacent could have no bar.
func sizesOf(kind puzzle.Kind) []int {
	return slices.DeleteFunc(kind.Sizes(), func(size int) bool { return size == 1 && kind != puzzle.Futoshiki })
}

// changeKind goes to the size of that kind's latest draft or, with none, keeps the size as far as it can.
func (s *Screen) changeKind(kind puzzle.Kind) {
	size := shell.Dealable(levels.Spec{Kind: kind, Size: s.draft.Size()}).Size
	if kind == puzzle.Sudoku {
		size = puzzle.MaxSize
	}
	for _, draft := range slices.Backward(s.app.Drafts.Lines) {
		if draft.Kind() == kind {
			size = draft.Size()
		}
	}
	s.reshape(kind, size)
}

func (s *Screen) show(p *puzzle.Puzzle) {
	if s.draft == nil || s.draft.Shape() != p.Shape() {
		s.selection.Only(0)
	}
	s.draft, s.message = p, nil
	if s.kind != puzzle.GreaterThan || p.Kind() != puzzle.Sudoku {
		s.kind = p.Kind()
	}
	s.judging.Cancel()
	s.judging = shell.Background(s.app, func(ctx context.Context) (judgement, error) { return judge(ctx, p) },
		func(j judgement, err error) { s.judgement, s.gaveUp = j, err })
}

// replace drops only the draft that was on show here, so another window's stays.
func (s *Screen) replace(old, p *puzzle.Puzzle) {
	s.app.ChangeDrafts(func(drafts *store.Drafts) {
		drafts.Remove(old)
		drafts.Put(p)
	})
	s.show(p)
}

// change is one step for undo, which may also leave the picture with fewer doubts, or drop it.
func (s *Screen) change(p *puzzle.Puzzle, next original) {
	if !p.Equal(s.draft) || next.picture != s.picture || len(next.doubts) != len(s.doubts) {
		s.edits = append(s.edits, edit{s.draft, p, s.original})
		s.replace(s.draft, p)
		s.showOriginal(next)
	}
}

func (s *Screen) undo() {
	last := s.edits[len(s.edits)-1]
	s.edits = s.edits[:len(s.edits)-1]
	s.replace(last.after, last.before)
	s.showOriginal(last.original)
}

// otherDrafts lists those of the same kind and size that have clues, in the order in which to go round them.
func (s *Screen) otherDrafts() []*puzzle.Puzzle {
	all := s.app.Drafts.Of(s.kind, s.draft.Size())
	if i := slices.IndexFunc(all, s.draft.Equal); i >= 0 {
		all = slices.Concat(all[i+1:], all[:i])
	}
	return slices.DeleteFunc(all, s.cleared().Equal)
}

func (s *Screen) play() {
	if s.picture != nil { // whoever brings a puzzle knows the rules, and on a small phone the welcome covers Hint
		s.app.ChangeProgress(func(progress *store.Progress) { progress.Welcomed = true })
	}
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
	givens, links := cluesOf(old)
	all := len(givens) + len(links)
	givens = slices.DeleteFunc(givens, func(c puzzle.Cell) bool { return p.Given(c) == old.Given(c) })
	links = slices.DeleteFunc(links, func(link puzzle.Link) bool { return p.Relation(link.A, link.B) == link.Relation })
	sameRules := p.Shape() == old.Shape() && p.Kind().Allows(puzzle.Bar) == old.Kind().Allows(puzzle.Bar)
	return sameRules && !p.Equal(old) && len(givens)+len(links) <= (all+1)/2
}

// cluesOf lists what has to be typed of a puzzle.
func cluesOf(p *puzzle.Puzzle) (givens []puzzle.Cell, links []puzzle.Link) {
	return slices.DeleteFunc(p.Cells(), func(c puzzle.Cell) bool { return p.Given(c) == 0 }),
		slices.DeleteFunc(p.Links(), func(link puzzle.Link) bool { return link.Relation == puzzle.NoBar })
}

func (s *Screen) write(digit int) {
	if here := s.selection.Cursor; digit <= s.draft.Size() {
		s.change(s.draft.WithGiven(here, digit), s.settled(photo.Place{here, here}))
	}
}

// link puts a sign between neighbours, or a bar in its place where the kind has those.
func (s *Screen) link(a, b puzzle.Cell, r puzzle.Relation) {
	if r != puzzle.Unlinked && s.kind == puzzle.Adjacent {
		r = puzzle.Bar
	}
	if s.kind != puzzle.Sudoku {
		s.change(s.draft.WithLink(puzzle.Link{A: a, B: b, Relation: r}), s.settled(photo.Between(a, b)))
	}
}

// cycleLink goes from no sign to "first is smaller", to "first is larger", and round again. A bar comes and goes.
func (s *Screen) cycleLink(first, second puzzle.Cell) {
	next := map[puzzle.Relation]puzzle.Relation{puzzle.Unlinked: puzzle.Less, puzzle.Less: puzzle.Greater, puzzle.NoBar: puzzle.Bar}
	s.link(first, second, next[s.draft.Relation(first, second)])
}

func (s *Screen) toggleLink(a, b puzzle.Cell, r puzzle.Relation) {
	if old := s.draft.Relation(a, b); old == r || old == puzzle.Bar {
		r = puzzle.Unlinked
	}
	s.link(a, b, r)
}

// dragTo draws a sign to each cell that a drag enters, from the larger one that it leaves.
func (s *Screen) dragTo(to puzzle.Cell) {
	from := s.dragged.First()
	rows, cols := cmp.Compare(to.Row(), from.Row()), cmp.Compare(to.Col(), from.Col())
	for from != to && rows*cols == 0 {
		next := puzzle.At(from.Row()+rows, from.Col()+cols)
		s.link(from, next, puzzle.Greater)
		from = next
	}
	s.dragged = puzzle.CellSetOf(to)
}
