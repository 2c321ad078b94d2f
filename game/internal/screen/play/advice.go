package play

import (
	"context"
	"errors"
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/hintview"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// advice is the game's answer to what the player did last. At most one of its forms is in use.
type advice struct {
	thinking *shell.Job
	// queued holds what the player pressed while the solver was thinking.
	queued []func()
	// mistake names wrong entries, which come before any hint. It shows clashes even with checking off.
	mistake *gameplay.Review
	hint    *hintview.View
	message *widget.Note
	// asking says that the message asks how much of a hint to show.
	asking bool
	// accept is what Enter does with the mistake or the hint.
	accept widget.Action
	// crossedOff holds the steps of the hint that have been applied one by one.
	crossedOff []*argument.Argument
}

// Advising reports whether a hint, or a mistake that came before it, is on show.
func (s *Screen) Advising() bool { return s.hint != nil || s.mistake != nil || s.asking }

// Dismiss closes any advice or message.
func (s *Screen) Dismiss() {
	s.thinking.Cancel()
	s.advice = advice{}
}

// finding is a review of the entries, and the steps found after it.
type finding struct {
	gameplay.Review
	steps []hint.Step
}

type stepFinder func(context.Context, gameplay.Review) ([]hint.Step, error)

// unlessMistaken spares find where a wrong entry must be named first.
func unlessMistaken(find func(context.Context, hint.Position) ([]hint.Step, error)) stepFinder {
	return func(ctx context.Context, review gameplay.Review) ([]hint.Step, error) {
		if len(review.Wrong) > 0 {
			return nil, nil
		}
		return find(ctx, review.Position)
	}
}

// think reviews the entries and then asks find for steps. find is nil for a review alone.
func (s *Screen) think(find stepFinder, done func(finding, error)) {
	s.Dismiss()
	s.EndWelcome()
	s.passedNotice = s.app.Notice()
	game := s.Game
	s.thinking = shell.Background(s.app, func(ctx context.Context) (found finding, err error) {
		found.Review, err = game.Review(ctx)
		if find == nil || err != nil && !errors.Is(err, solver.ErrNoSolution) {
			return found, err
		}
		found.steps, err = find(ctx, found.Review)
		return found, err
	}, func(found finding, err error) {
		queued := s.queued
		s.queued = nil
		done(found, err)
		for _, action := range queued {
			action()
		}
	})
}

func (s *Screen) askHint() {
	switch {
	case s.thinking.Running():
		s.queued = append(s.queued, s.askHint)
	case s.hint != nil:
		s.passedNotice = s.app.Notice()
		s.hint.More()
	default:
		s.think(unlessMistaken(hint.Next), func(found finding, err error) { s.showSteps("", found, err) })
	}
}

// showSteps presents the way to a digit, unless a mistake must be named first.
// about is the cell that was asked about, or "" for the next digit.
func (s *Screen) showSteps(about string, found finding, err error) {
	s.countHint(about, found.steps)
	if len(found.Wrong) > 0 {
		s.showMistake(found.Review)
		return
	}
	if err != nil {
		s.hint = hintview.Stopped(s.Puzzle(), s.Grid(), found.steps, err)
		return
	}
	s.hint = hintview.New(s.Grid(), found.steps)
	placed := found.steps[len(found.steps)-1].Place[0]
	s.hint.Lesson = s.app.Teach
	// The pad writes where the hint points.
	if c, ok := s.hint.Pointed(); ok && about == "" {
		s.selection.Only(c)
	}
	s.hint.Concluded = func() { s.selection.Only(placed.Cell) }
	count := len(placements(found.steps))
	name := phrase.Text("Place the {digit}", placed.Digit)
	if count > 1 {
		name = phrase.Count(count, "Place {count} digit", "Place {count} digits").String()
	}
	s.offer(name, func() {
		s.moved(s.Follow(found.steps, s.app.Settings.Tidying()))
		s.showEntry(placed.Cell)
	})
}

func (s *Screen) offer(name string, do func()) {
	s.accept = widget.Action{Name: phrase.Plain(name), ID: "accept", Keys: widget.Keys("enter"), Do: do}
}

// countHint also marks the puzzle, so that another game of it sets no record either.
func (s *Screen) countHint(about string, steps []hint.Step) {
	s.CountHint(about, steps)
	s.Save()
	s.app.SawSolution(s.Puzzle())
}

// applyStep makes one step of the hint. The hint stays open, unless that places a digit.
func (s *Screen) applyStep(step hint.Step) {
	advice := s.advice
	s.moved(s.FollowOne(step, s.app.Settings.Tidying()))
	if len(step.Place) > 0 {
		s.showEntry(step.Place[0].Cell)
		return
	}
	s.advice = advice
	s.crossedOff = append(s.crossedOff, step.Argument)
}

func (s *Screen) acceptAdvice() {
	if s.thinking.Running() {
		s.queued = append(s.queued, s.acceptAdvice)
	} else if s.accept.Do != nil {
		s.accept.Do()
	}
}

func (s *Screen) askAboutCell() {
	if wrong := s.wrongCells(); len(wrong) > 0 && s.wrong[s.selection.Cursor] == 0 {
		s.selection.Only(wrong[0])
	}
	c := s.selection.Cursor
	switch digit := int(s.State().Entries[c]); {
	case s.Puzzle().Given(c) != 0:
		s.say("That digit is given", phrase.New("{cell} is part of the puzzle. Pick an empty cell to learn how to find its digit, or an entry to learn whether it is wrong.", c))
	case digit == 0:
		s.think(unlessMistaken(func(ctx context.Context, position hint.Position) ([]hint.Step, error) {
			return hint.ForCell(ctx, position, c)
		}), func(found finding, err error) { s.offerWayTo(c, found, err) })
	default:
		s.explainEntry(c, digit)
	}
}

// offerWayTo asks first where the way to a cell gives other digits away before its own.
func (s *Screen) offerWayTo(c puzzle.Cell, found finding, err error) {
	show := func() {
		s.message, s.asking = nil, false
		s.showSteps(c.String(), found, err)
		if s.hint != nil {
			s.hint.Caption = phrase.Text("Finding {cell}", c)
			s.hint.More() // the player has said where to look
		}
	}
	placed := placements(found.steps)
	if err != nil || len(placed) < 2 {
		show()
		return
	}
	first := placed[0].Cell
	note := s.say("A long way off", phrase.Count(len(placed)-1, "{cell} needs {count} other digit first. It goes in {first}.",
		"{cell} needs {count} other digits first. The next one goes in {first}.", c, first))
	s.asking, note.Icon = true, icon.Hint
	note.Actions = []widget.Action{
		{Name: phrase.New("Show all"), ID: "show all", Do: show},
		{Name: phrase.New("About {cell}", first), ID: "accept", Keys: widget.Keys("enter"), Do: func() {
			s.selection.Only(first)
			s.askAboutCell()
		}},
	}
}

func placements(steps []hint.Step) (placed []hint.Candidate) {
	for _, step := range steps {
		placed = append(placed, step.Place...)
	}
	return placed
}

func (s *Screen) explainEntry(c puzzle.Cell, digit int) {
	s.think(func(ctx context.Context, review gameplay.Review) ([]hint.Step, error) {
		return hint.WhyNot(ctx, review.Position, c, digit)
	}, func(found finding, err error) {
		s.countHint(c.String(), found.steps)
		s.markWrong(found.Wrong)
		if errors.Is(err, hint.ErrPossible) {
			s.sayEntryIsRight(c, digit, found.Review)
			return
		}
		grid := s.Grid()
		for _, wrong := range append(found.Wrong, c) {
			grid[wrong] = 0
		}
		s.wrong[c] = uint8(digit)
		if err != nil {
			s.hint = hintview.Stopped(s.Puzzle(), grid, found.steps, err)
		} else {
			s.hint = hintview.Told(grid, found.steps...)
		}
		s.hint.Caption = phrase.Text("Why {cell} is not {digit}", c, digit)
		s.offer(phrase.Text("Erase the {digit}", digit), func() { s.moved(s.RuleOut(c, s.app.Settings.Tidying())) })
	})
}

func (s *Screen) hintNote(c *widget.Canvas) widget.Note {
	note := s.hint.Note(c)
	note.Close = s.Dismiss
	if !s.hint.Explaining() && s.Puzzle().Given(s.selection.Cursor) == 0 {
		about := s.aboutAction()
		about.ID, about.Name, about.Icon = "about", phrase.New("About {cell}", s.selection.Cursor), icon.Icon{}
		note.Actions = slices.Insert(note.Actions, 0, about)
	}
	if step, ok := s.hint.Step(); ok && s.wrong == (puzzle.Grid{}) {
		one := widget.Action{Name: phrase.New("Apply this step"), Keys: widget.Keys("shift+enter"), Do: func() { s.applyStep(step) }}
		c.Bind(one)
		if len(step.Remove) > 0 && s.hint.Shows(step) {
			one.ID, one.Name = "one step", phrase.New("Cross off")
			if slices.Contains(s.crossedOff, step.Argument) {
				one.Name, one.Disabled = phrase.New("crossed off|Done"), true
			}
			note.Actions = slices.Insert(note.Actions, 0, one)
		}
	}
	if s.accept.Do != nil && s.hint.Last() {
		note.Actions = append(note.Actions, s.accept)
	} else {
		c.Bind(s.accept)
	}
	return note
}
