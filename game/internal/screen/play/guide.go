package play

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/intro"
	"futoshiki/solver/puzzle"
)

func (s *Screen) welcoming() bool { return !s.app.Progress.Welcomed }

// GiveWelcomeKeys lets Enter and Esc answer the welcome. Beside a puzzle that the player asked for, it takes no key.
func (s *Screen) GiveWelcomeKeys() { s.welcomeKeys = true }

// EndWelcome takes the welcome away for good.
func (s *Screen) EndWelcome() {
	if s.welcoming() {
		s.app.ChangeProgress(func(progress *store.Progress) { progress.Welcomed = true })
	}
}

func (s *Screen) welcomeNote(c *widget.Canvas) widget.Note {
	guide, skip := s.app.GuideAction(), widget.Action{Name: "Not now", Do: s.EndWelcome}
	if guide.Keys = nil; s.welcomeKeys {
		guide.Keys, skip.Keys = widget.Keys("enter"), widget.Keys("esc")
	}
	return widget.Note{
		Icon: icon.Learn, Title: "How to play", Actions: []widget.Action{skip, guide},
		Body: func(room *draw.Rect) {
			if c.Height < 720 && c.Layout != widget.Wide { // the picture would push the words out of sight
				c.Write(room, intro.Rules, c.Body(), 0)
			} else {
				intro.DrawRules(c, room)
			}
		},
	}
}

func (s *Screen) guided() bool { return intro.IsGuide(s.Puzzle()) }

// guideStep returns the index of the guide's first step that is not done.
func (s *Screen) guideStep() (step int, guiding bool) {
	if !s.guided() {
		return 0, false
	}
	step = slices.IndexFunc(intro.GuideSteps(), func(step intro.GuideStep) bool { return s.State().Entries[step.Cell] != step.Digit })
	return step, step >= 0
}

func (s *Screen) guideIsDone() bool {
	_, guiding := s.guideStep()
	return s.guided() && !guiding
}

func (s *Screen) selectGuideCell() {
	if step, guiding := s.guideStep(); guiding {
		s.selection.Only(intro.GuideSteps()[step].Cell)
	}
}

// advanceGuide goes on after the entry that a step asked for. Any other move leaves the selection to the player.
func (s *Screen) advanceGuide(entered puzzle.Cell) {
	if !s.guided() {
		return
	}
	steps := intro.GuideSteps()
	done := slices.IndexFunc(steps, func(step intro.GuideStep) bool {
		return step.Cell == entered && step.Digit == s.State().Entries[entered]
	})
	if next, _ := s.guideStep(); done >= 0 && next > done {
		s.selectGuideCell()
	}
}

func (s *Screen) guideNote(index int) widget.Note {
	steps := intro.GuideSteps()
	step := steps[index]
	if entry := s.State().Entries[step.Cell]; entry != 0 {
		step.Text = widget.Say("Not ", entry, ". ", step.Text)
	}
	return widget.Note{Icon: icon.Learn, Title: fmt.Sprintf("%d of %d: %s", index+1, len(steps), step.Title), Text: step.Text}
}

func (s *Screen) showGuide(look *draw.Look, theme *draw.Theme) {
	index, guiding := s.guideStep()
	if !guiding {
		return
	}
	step := intro.GuideSteps()[index]
	look.Cells[step.Cell].Ground = theme.Selected
	for _, c := range step.Evidence {
		look.Cells[c].Evidence = true
	}
	involved := puzzle.CellSetOf(step.Evidence...).With(step.Cell)
	for _, sign := range s.Puzzle().Signs() {
		if involved.Has(sign.Smaller) && involved.Has(sign.Larger) {
			look.Signs[sign] = draw.LitSign
		}
	}
}
