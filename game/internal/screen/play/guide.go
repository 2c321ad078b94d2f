package play

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/intro"
	"futoshiki/game/internal/widget"
)

func (s *Screen) guided() bool { return intro.IsGuide(s.Puzzle()) }

// guideStep returns the first step not yet done, and its number from 1; or 0.
func (s *Screen) guideStep() (intro.GuideStep, int) {
	if !s.guided() {
		return intro.GuideStep{}, 0
	}
	steps := intro.GuideSteps()
	i := slices.IndexFunc(steps, func(step intro.GuideStep) bool { return s.State().Entries[step.Cell] != step.Digit })
	return steps[max(i, 0)], i + 1
}

func (s *Screen) followGuide() {
	if step, number := s.guideStep(); number > 0 && len(s.clashes) == 0 {
		s.selected = step.Cell
	}
}

func (s *Screen) guideCard() widget.Card {
	step, number := s.guideStep()
	if number == 0 {
		return widget.Card{Caption: "Guide", Title: "The rest is yours", Text: "Pick a cell with a click or the arrow keys. Pencil notes what a cell may hold, and Hint always has a next step."}
	}
	if entry := s.State().Entries[step.Cell]; entry != 0 {
		step.Text = fmt.Sprintf("Not %d. %s", entry, step.Text)
	}
	return widget.Card{Caption: fmt.Sprintf("Guide · %d of %d", number, len(intro.GuideSteps())), Title: step.Title, Text: step.Text}
}

func (s *Screen) showGuide(look *draw.Look) {
	step, number := s.guideStep()
	if number == 0 || s.hintPages != nil {
		return
	}
	involved := append(step.Evidence, step.Cell)
	for _, c := range s.Puzzle().Cells() {
		look.Cells[c].Ground, look.Cells[c].Evidence = draw.Color{}, slices.Contains(step.Evidence, c)
	}
	for _, sign := range s.Puzzle().Signs() {
		if slices.Contains(involved, sign.Smaller) && slices.Contains(involved, sign.Larger) {
			look.Signs[sign] = draw.LitSign
		}
	}
}
