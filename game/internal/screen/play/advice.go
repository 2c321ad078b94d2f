package play

import (
	"context"
	"errors"
	"fmt"

	"futoshiki/game/internal/draw/icon"
	"futoshiki/game/internal/hintview"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/play"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/widget"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// advice is the solver's help on a game. At most one of its forms is in use.
type advice struct {
	thinking *shell.Job
	// queued holds what the player pressed while the solver was thinking.
	queued []func()
	// mistake names wrong entries, which come before any hint.
	mistake *play.Review
	pages   *hintview.Pages
	// accept is what Enter does with the mistake or the pages.
	accept widget.Action
}

func (s *Screen) dismiss() {
	s.thinking.Cancel()
	s.advice, s.message, s.checked = advice{}, nil, false
}

// finding is a review of the entries, and the steps found after it.
type finding struct {
	play.Review
	steps []hint.Step
}

type stepFinder func(context.Context, play.Review) ([]hint.Step, error)

// unlessMistaken spares find where a wrong entry must be named first.
func unlessMistaken(find func(context.Context, hint.Position) ([]hint.Step, error)) stepFinder {
	return func(ctx context.Context, review play.Review) ([]hint.Step, error) {
		if len(review.Wrong) > 0 {
			return nil, nil
		}
		return find(ctx, review.Position)
	}
}

// think reviews the entries and then asks find for steps. find is nil for a review alone.
func (s *Screen) think(find stepFinder, done func(finding, error)) {
	s.dismiss()
	s.EndWelcome()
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
	case s.pages != nil:
		s.pages.More()
	default:
		s.think(unlessMistaken(hint.Next), func(found finding, err error) { s.showSteps("", found, err) })
	}
}

// showSteps presents the way to a digit, unless a mistake must be named first.
// about is the cell that was asked about, or "" for the next digit.
func (s *Screen) showSteps(about string, found finding, err error) {
	s.CountHint(about, found.steps)
	s.Save()
	if len(found.Wrong) > 0 {
		s.showMistake(found.Review)
		return
	}
	s.pages = hintview.New(pick.If(about == "", "Hint", "Finding "+about), s.Grid(), found.steps, err)
	if err == nil {
		s.accept = widget.Action{Name: "Apply", Do: func() { s.apply(found.steps) }}
	}
}

func (s *Screen) apply(steps []hint.Step) {
	s.moved(s.Follow(steps, s.app.Settings.Tidying()))
	if placed := steps[len(steps)-1].Place; len(placed) > 0 {
		s.selection.Only(placed[0].Cell)
		s.showEntry(placed[0].Cell)
	}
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
		s.say("That digit is given", c, " is part of the puzzle. Pick an empty cell to learn how to find its digit, or an entry to learn whether it is wrong.")
	case digit == 0:
		s.think(unlessMistaken(func(ctx context.Context, position hint.Position) ([]hint.Step, error) {
			return hint.ForCell(ctx, position, c)
		}), func(found finding, err error) {
			if s.showSteps(c.String(), found, err); s.pages != nil {
				s.pages.SkipWhere()
			}
		})
	default:
		s.explainEntry(c, digit)
	}
}

func (s *Screen) explainEntry(c puzzle.Cell, digit int) {
	s.think(func(ctx context.Context, review play.Review) ([]hint.Step, error) {
		return hint.WhyNot(ctx, review.Position, c, digit)
	}, func(found finding, err error) {
		s.CountHint(c.String(), found.steps)
		s.Save()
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
		s.pages = hintview.New(fmt.Sprintf("Why %v is not %d", c, digit), grid, found.steps, err)
		s.pages.TellAll()
		s.accept = widget.Action{Name: fmt.Sprint("Erase the ", digit), Do: func() { s.moved(s.RuleOut(c, s.app.Settings.Tidying())) }}
	})
}

func (s *Screen) adviceNote(c *widget.Canvas) (note widget.Note, ok bool) {
	accept := s.accept
	accept.Keys = widget.Keys("enter")
	switch {
	case s.thinking.Running():
		note = widget.Note{Icon: icon.Wait, Title: "Thinking…", Text: widget.Say("This one takes the solver a moment.")}
	case s.mistake != nil:
		note = s.faultNote(c.Theme)
		note.Actions = []widget.Action{s.rewindAction(), accept}
	case s.pages != nil:
		note = s.pages.Note(c)
		if !s.pages.Explaining() {
			about := s.aboutAction()
			about.Icon = icon.Icon{}
			note.Actions = append([]widget.Action{about}, note.Actions...)
		}
		if accept.Do != nil && s.pages.Last() {
			note.Actions = append(note.Actions, accept)
		} else if accept.Do != nil {
			c.Bind(accept)
		}
	default:
		return note, false
	}
	note.Close = s.dismiss
	return note, true
}
