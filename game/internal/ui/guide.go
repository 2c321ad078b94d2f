package ui

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/solver/puzzle"
)

// guideLine is the newcomer's first puzzle. It is a game like any other, but for its card.
const guideLine = "3-1-0-2----2-0-0-0->--4-0-2>0----0-0<0<0"

type guideStep struct {
	title, text string
	cell        puzzle.Cell
	digit       uint8
	evidence    []puzzle.Cell
}

func guideSteps() []guideStep {
	const a, b, c, d = 0, 1, 2, 3
	at := func(row, column int) puzzle.Cell { return puzzle.At(row, column-1) }
	return []guideStep{
		{"Each row has every digit", "Row A has 3, 1 and 2. Which of 1 to 4 is missing? Type it, or pick it on the pad below.",
			at(a, 3), 4, []puzzle.Cell{at(a, 1), at(a, 2), at(a, 4)}},
		{"So does each column", "Column 1 has 3, 2 and 4. One digit is left for D1.",
			at(d, 1), 1, []puzzle.Cell{at(a, 1), at(b, 1), at(c, 1)}},
		{"Signs point at the smaller", "This sign says that C4 is smaller than the 2 beside it. Only one digit is.",
			at(c, 4), 1, []puzzle.Cell{at(c, 3)}},
		{"Signs form chains", "Row D still needs 2, 3 and 4, and the signs say that they rise from left to right. What comes first?",
			at(d, 2), 2, []puzzle.Cell{at(d, 3), at(d, 4)}},
	}
}

func (a *App) guideButton() button {
	return button{label: "Try a guided 4×4", keys: keys("w"), do: func() {
		if a.play != nil {
			a.play.endWelcome()
		}
		a.open(mustParse(guideLine), "", "")
	}}
}

func (s *playScreen) guided() bool { return s.Puzzle().Size() == 4 && s.Puzzle().String() == guideLine }

// guideStep returns the first step not yet done, and its number from 1; or 0.
func (s *playScreen) guideStep() (guideStep, int) {
	if !s.guided() {
		return guideStep{}, 0
	}
	steps := guideSteps()
	i := slices.IndexFunc(steps, func(step guideStep) bool { return s.State().Entries[step.cell] != step.digit })
	return steps[max(i, 0)], i + 1
}

func (s *playScreen) followGuide() {
	if step, number := s.guideStep(); number > 0 && len(s.clashes) == 0 {
		s.selected = step.cell
	}
}

func (s *playScreen) guideCard() card {
	step, number := s.guideStep()
	if number == 0 {
		return card{kicker: "Guide", title: "The rest is yours", text: "Pick a cell with a click or the arrow keys. Pencil notes what a cell may hold, and Hint always has a next step."}
	}
	if entry := s.State().Entries[step.cell]; entry != 0 {
		step.text = fmt.Sprintf("Not %d. %s", entry, step.text)
	}
	return card{kicker: fmt.Sprintf("Guide · %d of %d", number, len(guideSteps())), title: step.title, text: step.text}
}

func (s *playScreen) showGuide(look *draw.Look) {
	step, number := s.guideStep()
	if number == 0 || s.tour != nil {
		return
	}
	involved := append(step.evidence, step.cell)
	for _, c := range s.Puzzle().Cells() {
		look.Cells[c].Ground, look.Cells[c].Evidence = draw.Color{}, slices.Contains(step.evidence, c)
	}
	for _, sign := range s.Puzzle().Signs() {
		if slices.Contains(involved, sign.Smaller) && slices.Contains(involved, sign.Larger) {
			look.Signs[sign] = draw.LitSign
		}
	}
}
