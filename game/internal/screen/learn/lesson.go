package learn

import (
	"context"
	"fmt"
	"slices"

	"futoshiki/assets"
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/hintview"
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
	selected  puzzle.Cell
	// miss answers a wrong try.
	miss      string
	hintPages *hintview.Pages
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
	tried := hint.Candidate{Cell: s.selected, Digit: digit}
	i := slices.IndexFunc(s.answers, func(step hint.Step) bool {
		return slices.Contains(step.Place, tried) || slices.Contains(step.Remove, tried)
	})
	if i < 0 {
		s.hintPages, s.miss = nil, fmt.Sprintf("This technique does not %s %v. Try again, or ask for a hint.",
			fmt.Sprintf(pick.If(s.places(), "put %d in", "take %d from"), digit), s.selected)
		s.app.PlaySound(assets.Clash)
		return
	}
	s.found, s.hintPages = true, hintview.New("Right", s.grid, s.answers[i:i+1], nil)
	s.hintPages.TellAll()
	s.hintPages.At = len(s.hintPages.Pages) - 1
	s.app.PlaySound(assets.Win)
	name := s.technique.String()
	s.app.ChangeProgress(func(progress *store.Progress) { progress.Learned = shell.Including(progress.Learned, name) })
}

func (s *lessonScreen) askHint() {
	if s.hintPages == nil {
		s.hintPages = hintview.New("Hint", s.grid, s.answers[:1], nil)
	} else {
		s.hintPages.More()
	}
}

func (s *lessonScreen) Draw(c *widget.Canvas) {
	t := c.BoardLayout()
	board := draw.FitBoard(s.puzzle, t.Board, true)
	c.Selection(board, &s.selected, nil)
	c.BindDigits("", s.try)
	c.Header(t.Header, "Lesson", words.Capital(s.technique.Level().String()))
	c.Button(t.Corner.CutRight(104, c.Gap), s.app.BackButton())

	footer := t.Panel.CutBottom(widget.TouchSize, c.Gap)
	if !s.found && (!c.Tall || !s.hintPages.Explaining()) {
		c.PlainPad(c.CutPad(&t.Panel, s.puzzle.Size()), s.try)
	}
	s.drawCards(c, t.Panel)
	last := int(s.technique) == len(hint.Techniques())-1
	c.Row(footer,
		widget.Button{Label: "Hint", Keys: widget.Keys("i", "?"), Disabled: s.found, Do: s.askHint},
		widget.Button{Label: "Another", Keys: widget.Keys("n"), Do: func() { s.load(s.technique, s.number+1, func() {}) }},
		widget.Button{Label: "Next", Keys: widget.Keys("enter"), Primary: s.found, Disabled: last, Do: func() { s.load(s.technique+1, 0, func() {}) }})

	look := draw.NewLook(s.puzzle, s.grid)
	for cell, candidates := range s.answers[0].Before {
		look.Cells[cell].Marks = pick.If(s.showsCandidates(), candidates, 0)
	}
	if !s.hintPages.Explaining() {
		look.ShowSelected(s.selected, c.Theme)
	}
	if s.hintPages != nil {
		s.hintPages.DrawBoard(c, board, look)
	} else {
		c.Board(board, look, c.Theme)
	}
}

func (s *lessonScreen) drawCards(c *widget.Canvas, room draw.Rect) {
	lesson := widget.Card{Title: words.Capital(s.technique.String()), Text: s.technique.Lesson()}
	task := widget.Card{Title: "Your turn", Text: pick.If(s.showsCandidates(), "The small digits are what each cell may still hold. ", "") + "Pick a cell, and type " +
		pick.If(s.places(), "the digit that this technique puts there.", "a digit that this technique rules out there.")}
	switch {
	case s.hintPages != nil:
		task = s.hintPages.Card()
		task.Buttons, task.Ink = nil, pick.If(s.found, c.Theme.Success, draw.Color{})
	case s.miss != "":
		task = widget.Card{Title: "Not that one", Text: s.miss, Ink: c.Theme.Warning}
	}
	switch {
	case !c.Tall:
		c.Card(room.CutTop(room.H*0.54, c.Gap), lesson)
		c.Card(room, task)
	case s.hintPages == nil && s.miss == "":
		lesson.Text += pick.If(s.places(), " Pick such a cell, and its digit.", " Pick a cell, and a digit that this rules out.")
		c.Card(room, lesson)
	default:
		c.Card(room, task)
	}
}
