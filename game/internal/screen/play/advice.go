package play

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/hintview"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/play"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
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
	mistake   *play.Review
	hintPages *hintview.Pages
	// accept is what Enter does with the mistake or the hint.
	accept *widget.Button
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

type stepFinder func(context.Context, hint.Position, play.Review) ([]hint.Step, error)

// unlessMistaken spares find where a wrong entry must be named first.
func unlessMistaken(find func(context.Context, hint.Position) ([]hint.Step, error)) stepFinder {
	return func(ctx context.Context, position hint.Position, review play.Review) ([]hint.Step, error) {
		if len(review.Wrong) > 0 {
			return nil, nil
		}
		return find(ctx, position)
	}
}

// think reviews the entries and then asks find for steps, from the position
// less its wrong entries. find is nil for a review alone.
func (s *Screen) think(find stepFinder, done func(finding, error)) {
	s.dismiss()
	s.EndWelcome()
	game, position := s.Game, s.position()
	s.thinking = shell.Background(s.app, func(ctx context.Context) (found finding, err error) {
		found.Review, err = game.Review(ctx)
		if find == nil || err != nil && !errors.Is(err, solver.ErrNoSolution) {
			return found, err
		}
		for _, c := range found.Wrong {
			position.Entries[c] = 0
		}
		found.steps, err = find(ctx, position, found.Review)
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

func (s *Screen) check() {
	s.think(nil, func(found finding, err error) {
		s.markWrong(found.Wrong)
		switch {
		case err != nil:
			s.say("No solution", "This puzzle has no solution, so no entry can be right.")
		case len(found.Wrong) > 0:
			s.showMistake(found.Review)
		case s.State().Entries == puzzle.Grid{}:
			s.say("Nothing to check yet", "Check compares your digits with the solution. It leaves pencil marks alone.")
		default:
			s.say("All correct so far", fmt.Sprintf("Every entry is right, with %s to go.", words.Count(s.Left(0), "cell")))
		}
	})
}

func (s *Screen) showMistake(review play.Review) {
	s.markWrong(review.Wrong)
	s.mistake, s.checked = &review, true
	s.accept = &widget.Button{Label: "Rewind", Do: func() {
		s.moved(s.Become(review.Sound))
		s.say("Rewound", "This is your last position that can be solved. Undo returns to where you were.")
	}}
}

func (s *Screen) askHint() {
	switch {
	case s.thinking.Running():
		s.queued = append(s.queued, s.askHint)
	case s.hintPages != nil:
		s.hintPages.More()
	default:
		s.think(unlessMistaken(hint.Next), func(found finding, err error) { s.showSteps("Hint", found, err) })
	}
}

// showSteps presents the way to a digit, unless a mistake must be named first.
func (s *Screen) showSteps(caption string, found finding, err error) {
	s.Hints++
	s.Save()
	if len(found.Wrong) > 0 {
		s.showMistake(found.Review)
		return
	}
	s.hintPages = hintview.New(caption, s.Grid(), found.steps, err)
	if err == nil {
		placed := 0
		for _, step := range found.steps {
			placed += len(step.Place)
		}
		s.accept = &widget.Button{Label: pick.If(placed > 1, fmt.Sprintf("Fill %d cells", placed), "Apply"), Do: func() { s.apply(found.steps) }}
	}
}

func (s *Screen) apply(steps []hint.Step) {
	if placed := steps[len(steps)-1].Place; len(placed) > 0 {
		s.selected = placed[0].Cell
	}
	s.moved(s.Follow(steps, s.app.Settings.Tidy))
}

func (s *Screen) acceptAdvice() {
	if s.thinking.Running() {
		s.queued = append(s.queued, s.acceptAdvice)
	} else if s.accept != nil {
		s.accept.Do()
	}
}

func (s *Screen) askAboutCell() {
	if s.mistake != nil && !slices.Contains(s.mistake.Wrong, s.selected) {
		s.selected = s.mistake.Wrong[0]
	}
	c := s.selected
	clash, clashes := play.ClashAt(s.clashes, c)
	switch digit := int(s.State().Entries[c]); {
	case s.Puzzle().Given(c) != 0:
		s.say("That digit is given", fmt.Sprintf("%v is part of the puzzle. Pick an empty cell to learn how to find its digit, or an entry to learn whether it is wrong.", c))
	case digit == 0:
		s.think(unlessMistaken(func(ctx context.Context, position hint.Position) ([]hint.Step, error) {
			return hint.ForCell(ctx, position, c)
		}), func(found finding, err error) {
			if s.showSteps("Finding "+c.String(), found, err); s.hintPages != nil {
				s.hintPages.SkipWhere()
			}
		})
	case clashes:
		s.say("That breaks a rule", clash.String())
		s.checked = true
	default:
		s.explainEntry(c, digit)
	}
}

func (s *Screen) explainEntry(c puzzle.Cell, digit int) {
	s.think(func(ctx context.Context, position hint.Position, _ play.Review) ([]hint.Step, error) {
		return hint.WhyNot(ctx, position, c, digit)
	}, func(found finding, err error) {
		s.Hints++
		s.Save()
		if errors.Is(err, hint.ErrPossible) {
			s.say("That entry is right", fmt.Sprintf("%v is %d in %s solution.", c, digit, pick.If(s.warning == nil, "the", "a")))
			return
		}
		grid := s.Grid()
		for _, wrong := range append(found.Wrong, c) {
			grid[wrong] = 0
		}
		s.wrong[c] = uint8(digit)
		s.hintPages = hintview.New(fmt.Sprintf("Why %v is not %d", c, digit), grid, found.steps, err)
		s.hintPages.TellAll()
		s.accept = &widget.Button{Label: "Erase it", Do: func() {
			next := s.State()
			next.Entries[c], next.Marks[c] = 0, next.Marks[c].Without(digit)
			s.moved(s.Become(next))
		}}
	})
}

func (s *Screen) adviceCard(theme *draw.Theme) (content widget.Card, ok bool) {
	dismiss := widget.Button{Label: "Dismiss", Keys: widget.Keys("esc"), Do: s.dismiss}
	switch {
	case s.thinking.Running():
		dismiss.Label = "Cancel"
		return widget.Card{Title: "Thinking…", Text: "This one takes the solver a moment.", Buttons: []widget.Button{dismiss}}, true
	case s.mistake != nil:
		content = s.faultCard(theme)
		content.Caption = "A mistake"
		content.Text += " Rewind to your last solvable position?"
		content.Buttons = []widget.Button{{Label: "Why?", ID: "why", Keys: widget.Keys("w"), Do: s.askAboutCell}}
	case s.hintPages != nil:
		content = s.hintPages.Card()
	default:
		return widget.Card{}, false
	}
	if s.accept != nil {
		content.Buttons = append(content.Buttons, widget.Button{Label: s.accept.Label, Keys: widget.Keys("enter"), Primary: true, Do: s.accept.Do})
	}
	content.Buttons = append(content.Buttons, dismiss)
	return content, true
}
