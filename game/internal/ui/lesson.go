package ui

import (
	"context"
	"fmt"
	"slices"

	"futoshiki/assets"
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/store"
	"futoshiki/internal/prose"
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
	app       *App
	technique hint.Technique
	number    int
	selected  puzzle.Cell
	// miss answers a wrong try.
	miss  string
	tour  *tour
	found bool
}

func (a *App) showLesson(technique hint.Technique) {
	s := &lessonScreen{app: a}
	s.load(technique, 0, func() { a.show(s) })
}

func (s *lessonScreen) load(technique hint.Technique, number int, loaded func()) {
	find := func(ctx context.Context) (exercise, error) { return findExercise(ctx, technique, number) }
	await(s.app, "Setting up the lesson…", find, func(found exercise, err error) {
		if err != nil {
			s.app.notify(sentence(err))
			return
		}
		*s = lessonScreen{exercise: found, app: s.app, technique: technique, number: number}
		loaded()
	})
}

func (s *lessonScreen) title() []string {
	return []string{"Lesson", prose.Capital(s.technique.String())}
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
		s.tour, s.miss = nil, fmt.Sprintf("This technique does not %s %v. Try again, or ask for a hint.",
			fmt.Sprintf(either(s.places(), "put %d in", "take %d from"), digit), s.selected)
		s.app.sound(assets.Clash)
		return
	}
	s.found, s.tour = true, newTour("Right", s.grid, s.answers[i:i+1], nil)
	s.tour.tellAll()
	s.tour.at = len(s.tour.pages) - 1
	s.app.sound(assets.Win)
	name := s.technique.String()
	s.app.changeProgress(func(progress *store.Progress) { progress.Learned = including(progress.Learned, name) })
}

func (s *lessonScreen) askHint() {
	if s.tour == nil {
		s.tour = newTour("Hint", s.grid, s.answers[:1], nil)
	} else {
		s.tour.more()
	}
}

func (s *lessonScreen) draw(c *canvas) {
	t := c.table()
	board := draw.FitBoard(s.puzzle, t.board, true)
	c.selection(board, &s.selected, nil)
	c.typing("", s.try)
	c.header(t.header, "Lesson", prose.Capital(s.technique.Level().String()))
	c.button(t.corner.CutRight(104, c.gap), s.app.backButton())

	footer := t.panel.CutBottom(touchSize, c.gap)
	if !s.found && (!c.tall || !s.tour.explaining()) {
		c.plainPad(c.cutPad(&t.panel, s.puzzle.Size()), s.try)
	}
	s.drawCards(c, t.panel)
	last := int(s.technique) == len(hint.Techniques())-1
	c.row(footer,
		button{label: "Hint", keys: keys("i", "?"), disabled: s.found, do: s.askHint},
		button{label: "Another", keys: keys("n"), do: func() { s.load(s.technique, s.number+1, func() {}) }},
		button{label: "Next", keys: keys("enter"), primary: s.found, disabled: last, do: func() { s.load(s.technique+1, 0, func() {}) }})

	look := draw.NewLook(s.puzzle, s.grid)
	for cell, candidates := range s.answers[0].Before {
		look.Cells[cell].Marks = either(s.showsCandidates(), candidates, 0)
	}
	if !s.tour.explaining() {
		showSelected(look, s.selected, c.theme)
	}
	if s.tour != nil {
		s.tour.drawBoard(c, board, look)
	} else {
		c.Board(board, look, c.theme)
	}
}

func (s *lessonScreen) drawCards(c *canvas, room draw.Rect) {
	lesson := card{title: prose.Capital(s.technique.String()), text: s.technique.Lesson()}
	task := card{title: "Your turn", text: either(s.showsCandidates(), "The small digits are what each cell may still hold. ", "") + "Pick a cell, and type " +
		either(s.places(), "the digit that this technique puts there.", "a digit that this technique rules out there.")}
	switch {
	case s.tour != nil:
		task = s.tour.card()
		task.buttons, task.ink = nil, either(s.found, c.theme.Success, draw.Color{})
	case s.miss != "":
		task = card{title: "Not that one", text: s.miss, ink: c.theme.Warning}
	}
	switch {
	case !c.tall:
		c.card(room.CutTop(room.H*0.54, c.gap), lesson)
		c.card(room, task)
	case s.tour == nil && s.miss == "":
		lesson.text += either(s.places(), " Pick such a cell, and its digit.", " Pick a cell, and a digit that this rules out.")
		c.card(room, lesson)
	default:
		c.card(room, task)
	}
}
