package learn

import (
	"context"
	"slices"

	"futoshiki/assets"
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/hintview"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// lessonScreen is a chapter's worked example, or a position in which the player finds the technique.
type lessonScreen struct {
	course.Lesson
	// Position has as entries the true digits that the player has added.
	hint.Position
	app      *shell.Shell
	chapter  *course.Chapter
	index    int
	answers  []course.Answer
	solution puzzle.Grid

	// selection counts only once the player, or a hint, has picked a cell.
	selection widget.Selection
	picked    bool
	// reply answers the last try, unless that finished the lesson.
	reply *reply
	// view is the example, a hint or, once found, the player's own answer.
	view  *hintview.View
	found bool
}

func showLesson(a *shell.Shell, chapter *course.Chapter, index int) {
	s := &lessonScreen{app: a, chapter: chapter}
	s.load(index, func() { a.Show(s) })
}

// Reopen shows the lesson that has that key, over its chapter, and reports whether there is one.
func Reopen(a *shell.Shell, key string) bool {
	for _, chapter := range slices.Concat(course.Chapters, []*course.Chapter{course.Guide}) {
		for i := range chapter.Lessons {
			if chapter.LessonKey(i) != key {
				continue
			}
			if chapter != course.Guide {
				a.Show(NewChapter(a, chapter))
			}
			showLesson(a, chapter, i)
			return true
		}
	}
	return false
}

// Leave implements [shell.Leaver].
func (s *lessonScreen) Leave() {
	s.app.ChangeProgress(func(progress *store.Progress) { progress.Lesson = "" })
}

func (s *lessonScreen) load(index int, loaded func()) {
	fresh := lessonScreen{Lesson: s.chapter.Lessons[index], app: s.app, chapter: s.chapter, index: index}
	prepare := fresh.loadPosition
	if s.guided() {
		prepare, fresh.Entries = fresh.loadCue, s.Entries
	}
	work := func(ctx context.Context) (*lessonScreen, error) { return &fresh, prepare(ctx) }
	shell.Await(s.app, phrase.Text("Setting up the lesson."), work, func(ready *lessonScreen, err error) {
		if err != nil {
			s.app.ReportFailure(words.Sentence(err))
			return
		}
		*s = *ready
		key := s.chapter.LessonKey(index)
		s.app.ChangeProgress(func(progress *store.Progress) { progress.Lesson = key })
		loaded()
	})
}

func (s *lessonScreen) loadPosition(ctx context.Context) (err error) {
	s.Position = s.chapter.Position(s.index)
	s.solution, err = solver.Solve(ctx, s.Puzzle)
	if err != nil {
		return err
	}
	s.answers, err = s.Answers(ctx, s.Position)
	return err
}

// grid returns the givens with the player's digits.
func (s *lessonScreen) grid() puzzle.Grid {
	grid := s.Puzzle.Givens()
	for c, entry := range s.Entries {
		grid[c] += entry
	}
	return grid
}

func (s *lessonScreen) name() string {
	if s.guided() {
		return phrase.Text("{number} of {all}", s.index+1, len(s.chapter.Lessons))
	}
	return lessonName(s.index)
}

func (s *lessonScreen) Title() []string {
	return []string{phrase.Text("Learn"), s.chapter.Name.String(), s.name()}
}

func (s *lessonScreen) isExample() bool { return s.index == 0 && !s.guided() }

// asking reports whether the player is to try a digit.
func (s *lessonScreen) asking() bool { return !s.isExample() && !s.found }

func (s *lessonScreen) markDone() {
	key := s.chapter.LessonKey(s.index)
	s.app.ChangeProgress(func(progress *store.Progress) {
		// Whoever takes a lesson has no more need of the welcome.
		progress.Welcomed = true
		progress.Course.Add(key)
	})
}

func (s *lessonScreen) next() {
	s.markDone()
	if s.index == len(s.chapter.Lessons)-1 {
		s.app.Back()
		return
	}
	s.load(s.index+1, s.app.Canvas.Forget)
}

// explain opens the example or a hint. It picks the cell that the figure rings, so that the next digit goes there.
func (s *lessonScreen) explain() {
	s.view, s.reply = hintview.New(s.grid(), s.answers[0]), nil
	if s.isExample() {
		return
	}
	if !s.picked || !s.answers[0].Touches(s.selection.Cursor) {
		s.pick(s.askedCell())
	}
}

// askedCell is where the hint leads.
func (s *lessonScreen) askedCell() puzzle.Cell { return s.answers[0].Changes()[0].Cell }

// pick selects a cell. A hint that is about another cell gives way.
func (s *lessonScreen) pick(c puzzle.Cell) {
	if !s.asking() {
		return
	}
	s.selection.Only(c)
	s.picked, s.reply = true, nil
	if !s.answers[0].Touches(c) {
		s.view = nil
	}
}

func (s *lessonScreen) try(digit int) {
	if digit > s.Puzzle.Size() {
		return
	}
	tried := hint.Candidate{Cell: s.selection.Cursor, Digit: digit}
	i := slices.IndexFunc(s.answers, func(answer course.Answer) bool { return slices.Contains(answer.Changes(), tried) })
	if i < 0 || !s.picked {
		s.replyTo(tried)
		return
	}
	if s.Places() {
		s.Entries[tried.Cell] = uint8(digit)
	}
	if s.guided() {
		s.app.PlaySound(assets.Tap)
		s.advanceGuide()
		return
	}
	s.found, s.reply, s.view = true, nil, hintview.Told(s.grid(), s.answers[i]...)
	s.app.PlaySound(assets.Win)
	s.app.Canvas.SetFocus("") // so that Enter goes on
	s.markDone()
}
