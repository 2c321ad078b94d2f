package learn

import (
	"context"
	"fmt"
	"slices"

	"futoshiki/assets"
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/draw/icon"
	"futoshiki/game/internal/hintview"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/store"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// exercise is a position where a technique is the next step.
type exercise struct {
	puzzle *puzzle.Puzzle
	grid   puzzle.Grid
	// answers holds every use of the technique there, the walkthrough's own first.
	answers []hint.Step
}

// findExercise walks one of a technique's puzzles up to the technique's first use.
func findExercise(ctx context.Context, technique hint.Technique, number int) (exercise, error) {
	puzzles := levels.Lessons(technique)
	if len(puzzles) == 0 {
		return exercise{}, fmt.Errorf("there is no exercise for %v", technique)
	}
	p := puzzles[number%len(puzzles)]
	steps, err := hint.Walk(ctx, p)
	if err != nil {
		return exercise{}, err
	}
	grid := p.Givens()
	for _, step := range steps {
		if step.Technique == technique {
			others, err := hint.Instances(ctx, p, step.Before, technique)
			return exercise{p, grid, append([]hint.Step{step}, others...)}, err
		}
		for _, placed := range step.Place {
			grid[placed.Cell] = uint8(placed.Digit)
		}
	}
	return exercise{}, fmt.Errorf("the exercise for %v does not use it", technique)
}

// lessonScreen teaches a technique, and has the player find one use of it.
type lessonScreen struct {
	exercise
	app       *shell.Shell
	technique hint.Technique
	number    int
	selection widget.Selection
	// miss answers a wrong try.
	miss      string
	hintPages *hintview.View
	found     bool
}

// ShowLesson opens a technique's first exercise.
func ShowLesson(a *shell.Shell, technique hint.Technique) {
	s := &lessonScreen{app: a}
	s.load(technique, 0, func() { a.Show(s) })
}

func (s *lessonScreen) load(technique hint.Technique, number int, loaded func()) {
	find := func(ctx context.Context) (exercise, error) { return findExercise(ctx, technique, number) }
	shell.Await(s.app, "Setting up the lesson…", find, func(found exercise, err error) {
		if err != nil {
			s.app.Notify(words.Sentence(err))
			return
		}
		*s = lessonScreen{exercise: found, app: s.app, technique: technique, number: number}
		loaded()
	})
}

func (s *lessonScreen) Title() []string {
	return []string{"Lesson", words.Capital(s.technique.String())}
}

func (s *lessonScreen) places() bool { return len(s.answers[0].Place) > 0 }

// showsCandidates is false where they would be the answer.
func (s *lessonScreen) showsCandidates() bool { return s.technique != hint.Singleton }

func (s *lessonScreen) try(digit int) {
	if s.found || digit > s.puzzle.Size() {
		return
	}
	tried := hint.Candidate{Cell: s.selection.Cursor, Digit: digit}
	i := slices.IndexFunc(s.answers, func(step hint.Step) bool {
		return slices.Contains(step.Place, tried) || slices.Contains(step.Remove, tried)
	})
	if i < 0 {
		s.hintPages, s.miss = nil, fmt.Sprintf("This technique does not %s %v. Try again, or ask for a hint.",
			fmt.Sprintf(pick.If(s.places(), "put %d in", "take %d from"), digit), s.selection.Cursor)
		s.app.PlaySound(assets.Clash)
		return
	}
	s.found, s.hintPages = true, hintview.Told(s.grid, s.answers[i])
	s.app.PlaySound(assets.Win)
	name := s.technique.String()
	s.app.ChangeProgress(func(progress *store.Progress) { progress.Learned.Add(name) })
}

func (s *lessonScreen) askHint() {
	if s.hintPages == nil {
		s.hintPages = hintview.New(s.grid, s.answers[:1])
	} else {
		s.hintPages.More()
	}
}

func (s *lessonScreen) Draw(c *widget.Canvas) {
	size, ladder := s.puzzle.Size(), hint.Techniques()
	next := slices.Index(ladder, s.technique) + 1
	places := c.Workspace(widget.PadHeight(widget.PadRows(size, c.Bounds.W), widget.Target) + 170)
	c.BindArrows(&s.selection, size, false)
	c.BindDigits("Try a digit", "1–9", "", s.try)
	c.Header(places.Header, widget.Header{Lead: s.app.BackAction(), Title: "Lesson", Detail: words.Capital(s.technique.Level().String()), Tools: []widget.Action{
		{Name: "Hint", Icon: icon.Hint, Keys: widget.Keys("i", "?"), Disabled: s.found, Do: s.askHint},
		{Name: "Another", Icon: icon.Restart, Keys: widget.Keys("n"), Do: func() { s.load(s.technique, s.number+1, func() {}) }},
		{Name: "Next", Icon: icon.Forward, Keys: widget.Keys("enter"), Disabled: next == len(ladder), Do: func() { s.load(ladder[next], 0, func() {}) }},
	}})
	s.drawBoard(c, draw.FitBoard(s.puzzle, places.Board, true))
	room := places.Panel
	if rows := widget.PadRows(size, room.W); !s.found {
		c.Pad(room.CutBottom(widget.PadHeight(rows, widget.Target), 8), rows, widget.DigitKeys(size, s.try))
	}
	note := widget.Note{Icon: icon.Learn, Title: words.Capital(s.technique.String()), Text: widget.Say(s.technique.Lesson(),
		pick.If(s.places(), " Pick such a cell, and its digit. ", " Pick a cell, and a digit that this rules out. "), widget.Span{Text: s.miss, Bold: true})}
	if s.hintPages != nil {
		note = s.hintPages.Note(c)
		note.Title, note.Actions = pick.If(s.found, "Right", note.Title), nil
	}
	c.Note(room.CutTop(min(c.NoteHeight(note, room.W), room.H), 0), note)
}

func (s *lessonScreen) drawBoard(c *widget.Canvas, board draw.Board) {
	look := draw.NewLook(s.puzzle, s.grid)
	for cell, candidates := range s.answers[0].Before {
		look.Cells[cell].Marks = pick.If(s.showsCandidates(), candidates, 0)
	}
	s.selection.Show(look, c.Theme)
	if s.hintPages != nil {
		s.hintPages.DrawBoard(c, board, look)
	} else {
		c.Board(board, look, c.Theme)
	}
	c.BoardControl(board, look, widget.BoardInput{Pick: s.selection.Only, Selected: s.selection.Cells(), Pointer: func(event input.Event) {
		if cell, ok := board.CellAt(event.At); ok && event.Kind == input.PointerDown {
			s.selection.Only(cell)
		}
	}})
}
