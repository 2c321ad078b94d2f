package learn

import (
	"context"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/hintview"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// reviewScreen steps through a puzzle as a person would solve it, a digit at a time.
type reviewScreen struct {
	app    *shell.Shell
	puzzle *puzzle.Puzzle
	moves  []move
	// at is the move on show, and crux the one with the hardest step.
	at, crux int
	view     *hintview.View
}

// move is the steps that lead from a board to its next digit.
type move struct {
	before puzzle.Grid
	steps  []hint.Step
}

// ShowReview opens the review of a puzzle on its crux.
func ShowReview(a *shell.Shell, p *puzzle.Puzzle) {
	walk := func(ctx context.Context) ([]hint.Step, error) { return hint.Walk(ctx, p) }
	shell.Await(a, phrase.Text("Working through the puzzle…"), walk, func(steps []hint.Step, err error) {
		s := &reviewScreen{app: a, puzzle: p}
		s.divide(steps)
		if err != nil {
			a.ReportFailure(words.Sentence(err))
		}
		if len(s.moves) > 0 {
			s.goTo(s.crux)
			a.Show(s)
		}
	})
}

// divide cuts the steps into moves. Of equally hard steps, the first is the crux, as the board is emptiest there.
func (s *reviewScreen) divide(steps []hint.Step) {
	grid, first, crux := s.puzzle.Givens(), 0, hint.Crux(steps)
	for i, step := range steps {
		if i <= crux && step.Technique == steps[crux].Technique {
			s.crux, crux = len(s.moves), i
		}
		if len(step.Place) > 0 {
			s.moves, first = append(s.moves, move{grid, steps[first : i+1]}), i+1
			grid[step.Place[0].Cell] = uint8(step.Place[0].Digit)
		}
	}
	s.crux = min(s.crux, len(s.moves)-1)
}

func (s *reviewScreen) goTo(at int) {
	s.at, s.view = at, hintview.Told(s.moves[at].before, s.moves[at].steps...)
}

func (s *reviewScreen) Title() []string { return []string{phrase.Text("Review")} }

func (s *reviewScreen) Draw(c *widget.Canvas) {
	places := c.Workspace(widget.Target + 270)
	detail := phrase.Text("digit {number} of {all}", s.at+1, len(s.moves))
	c.Header(places.Header, widget.Header{Lead: s.app.BackAction(), Title: phrase.Text("Review"), Detail: detail})
	board, look := draw.FitBoard(s.puzzle, places.Board, true), draw.NewLook(s.puzzle, s.moves[s.at].before)
	room := places.Panel
	tools := room.CutBottom(48, 6)
	s.view.Room = room // the board shows the figure of the card's page
	s.view.DrawBoard(c, board, look)
	c.BoardControl(board, look, widget.BoardInput{})

	step := func(name phrase.Message, picture icon.Icon, key input.Key, to int) widget.Action {
		return widget.Action{Name: phrase.New(name), Icon: picture, Keys: widget.Keys(key), Repeats: key == "<" || key == ">", Disabled: to < 0 || to >= len(s.moves) || to == s.at, Do: func() { s.goTo(to) }}
	}
	c.Tools(tools, step("go to the|Start", icon.First, "s", 0), step("Previous digit", icon.Previous, "<", s.at-1),
		step("Next digit", icon.Next, ">", s.at+1), step("Crux", icon.Star, "c", s.crux))
	note := s.view.Note(c)
	c.Note(room.CutTop(min(max(c.NoteHeight(note, room.W), 260), room.H), 0), note)
}
