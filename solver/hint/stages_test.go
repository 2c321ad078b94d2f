package hint_test

import (
	"slices"
	"testing"

	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

func givesDigit(a *argument.Argument) bool {
	return slices.ContainsFunc(a.Lines, func(line argument.Line) bool {
		return slices.ContainsFunc(line.Figure, func(m argument.Mark) bool { return m.Kind == argument.Answer })
	})
}

// addOpened adds the argument, and all that its lines open into.
func addOpened(a *argument.Argument, opened map[*argument.Argument]bool) {
	if a != nil && !opened[a] {
		opened[a] = true
		for _, line := range a.Lines {
			addOpened(line.Reason, opened)
		}
	}
}

func TestStagesLeadFromTheCruxToTheDigit(t *testing.T) {
	forPositions(t, 12, func(_ maker, pos hint.Position, _ puzzle.Grid) {
		steps := must(hint.Next(t.Context(), pos))
		crux, stages := steps[hint.Crux(steps)], hint.Stages(steps)
		if stages[0].Lines[0].String() != crux.Where || stages[1].Lines[0].String() != crux.Argument.Lines[0].String() {
			t.Fatalf("%v: the first stages are not about %q", asPuzzle(pos), crux.Text)
		}
		if givesDigit(stages[0]) || givesDigit(stages[1]) || !givesDigit(stages[2]) {
			t.Fatalf("%v: the digit is not given by the last stage alone", asPuzzle(pos))
		}
		opened := map[*argument.Argument]bool{steps[len(steps)-1].Argument: true, crux.Argument: true}
		for _, stage := range stages {
			checkLines(t, stage.Lines, 3)
			for _, line := range stage.Lines {
				addOpened(line.Reason, opened)
			}
		}
		for _, s := range steps {
			if s.Technique.Level() > crux.Technique.Level() || !opened[s.Argument] {
				t.Fatalf("%v: %q is harder than the crux, or no line opens into it", asPuzzle(pos), s.Text)
			}
		}
	})
}

func TestFirstStageNamesTheIdeaThatMatters(t *testing.T) {
	p := parse(t, "0<7>0-0-2-0<0-0-0--------<0-0<0-0-0-0-0-0-0>------<<0-0-0-0>0-0-9-0<0>--------0>0-0>0>0-0>0-0-0-----<->>0-0-0-2-0-0-0-0-0-<--<--->0-0<0-0-0>0-0-0<0<-<-<----0-0>0<0-0<0-0<0-0--<->----0-0-0-0-0-0-0-0-0>----<-->0-0>0-0-8>0-1-0-0")
	pos := positions(p, must(hint.Walk(t.Context(), p)))[5]
	steps := must(hint.Next(t.Context(), pos))
	crux := steps[hint.Crux(steps)]
	if steps[0].Technique.Level() != hint.Easy || crux.Technique.Level() < hint.Hard || hint.Stages(steps)[0].Lines[0].String() != crux.Where {
		t.Errorf("the hint starts with %v, and its crux is %v", steps[0].Technique, crux.Technique)
	}
}
