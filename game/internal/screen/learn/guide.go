package learn

import (
	"context"
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/solver"
	"futoshiki/solver/hint"
)

// ShowGuide opens the newcomer's guided puzzle.
func ShowGuide(a *shell.Shell) {
	a.ChangeProgress(func(progress *store.Progress) { progress.Welcomed = true })
	showLesson(a, course.Guide, 0)
}

func (s *lessonScreen) guided() bool { return s.chapter == course.Guide }

// loadCue prepares a lesson of the guide, on a board that holds the digits of the lessons before it.
func (s *lessonScreen) loadCue(ctx context.Context) (err error) {
	s.Puzzle = course.GuidePuzzle()
	s.solution, err = solver.Solve(ctx, s.Puzzle)
	if err != nil {
		return err
	}
	for _, earlier := range s.chapter.Cues[:s.index] {
		s.Entries[earlier.Cell] = s.solution[earlier.Cell]
	}
	asked := s.chapter.Cues[s.index].Cell
	s.selection.Only(asked)
	steps, err := hint.ForCell(ctx, s.Position, asked)
	s.answers, s.picked = []course.Answer{steps}, true
	return err
}

// advanceGuide goes to the next cell that is still empty. After the last, the board goes on as a game.
func (s *lessonScreen) advanceGuide() {
	if next := slices.IndexFunc(s.chapter.Cues, func(cue course.Cue) bool { return s.Entries[cue.Cell] == 0 }); next >= 0 {
		s.load(next, s.app.Canvas.Forget)
		return
	}
	game := store.NewGame(s.Puzzle)
	game.Become(gameplay.State{Entries: s.Entries})
	s.app.Resume(game)
}

// showCue picks out the cells and signs that decide the asked cell.
func (s *lessonScreen) showCue(look *draw.Look) {
	cue := s.chapter.Cues[s.index]
	for c := range cue.Evidence.All() {
		look.Cells[c].Evidence = true
	}
	involved := cue.Evidence.With(cue.Cell)
	for _, sign := range s.Puzzle.Signs() {
		if involved.Has(sign.Smaller) && involved.Has(sign.Larger) {
			look.MarkLink(sign.Smaller, sign.Larger, draw.LitLink)
		}
	}
}
