package hint_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

func draws(a *argument.Argument, kind argument.Kind) bool {
	return slices.ContainsFunc(a.Lines, func(line argument.Line) bool {
		return slices.ContainsFunc(line.Figure, func(m argument.Mark) bool { return m.Kind == kind })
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
		if stages[0].Lines[0].String() != crux.Look.String() || stages[1].Lines[0].String() != crux.Argument.Lines[0].String() {
			t.Fatalf("%v: the first stages are not about %q", asPuzzle(pos), crux.Text)
		}
		if draws(stages[0], argument.Answer) || draws(stages[1], argument.Answer) || !draws(stages[2], argument.Answer) {
			t.Fatalf("%v: the digit is not given by the last stage alone", asPuzzle(pos))
		}
		recalls := slices.ContainsFunc(stages[2].Lines, func(line argument.Line) bool {
			return line.Reason == crux.Argument && strings.Contains(strings.ToLower(line.String()), "we saw")
		})
		if crux.Argument != steps[len(steps)-1].Argument && !recalls {
			t.Fatalf("%v: the last stage does not recall the crux: %v", asPuzzle(pos), stages[2].Lines)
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

var sumsUp = regexp.MustCompile(`only one (digit is left|cell can take it)`)

func TestTheLastStageGivesItsReasonsInOrder(t *testing.T) {
	checked := 0
	forPositions(t, 12, func(_ maker, pos hint.Position, _ puzzle.Grid) {
		steps := must(hint.Next(t.Context(), pos))
		crux, lines := steps[hint.Crux(steps)].Argument, hint.Stages(steps)[2].Lines
		if crux == steps[len(steps)-1].Argument {
			return
		}
		checked++
		for i, line := range lines {
			if sumsUp.MatchString(line.String()) && i != 0 && i != len(lines)-2 {
				t.Fatalf("%v: %q stands among its reasons", asPuzzle(pos), line)
			}
			for _, m := range line.Figure {
				names := func(span argument.Span) bool { return span.Group != argument.None && span.Cell == m.Cell }
				named := slices.ContainsFunc(lines, func(l argument.Line) bool { return slices.ContainsFunc(l.Spans, names) })
				if line.Reason == crux && m.Kind == argument.Candidates && !named {
					t.Fatalf("%v: %q leaves candidates of %v unexplained", asPuzzle(pos), line, m.Cell)
				}
			}
		}
	})
	if checked < 20 {
		t.Errorf("only %d hints go on from their crux", checked)
	}
}

// forArguments visits all that the hints of some puzzles with many signs can open into.
func forArguments(t *testing.T, visit func(p *puzzle.Puzzle, a *argument.Argument)) {
	m := newMaker(t, 13)
	for range 30 {
		p, opened := m.puzzle(7, hint.Hard), map[*argument.Argument]bool{}
		for _, step := range must(hint.Walk(t.Context(), p)) {
			addOpened(step.Argument, opened)
		}
		for a := range opened {
			visit(p, a)
		}
	}
}

func TestABoundIsProvedBeforeItIsUsed(t *testing.T) {
	bound, used := regexp.MustCompile(`^([A-I]\d) is (at \w+ \d), since`), 0
	forArguments(t, func(p *puzzle.Puzzle, a *argument.Argument) {
		for i, line := range a.Lines {
			match := bound.FindStringSubmatch(line.String())
			if match == nil {
				continue
			}
			uses := func(l argument.Line) bool { return strings.Contains(l.String(), match[1]+", which is "+match[2]) }
			if slices.ContainsFunc(a.Lines[:i], uses) {
				t.Fatalf("%v: %q comes after a line that uses it", p, line)
			} else if slices.ContainsFunc(a.Lines[i:], uses) {
				used++
			}
		}
	})
	if used == 0 {
		t.Error("no line uses the bound of another")
	}
}

func TestAChainSaysWhyItPassesOverADigit(t *testing.T) {
	skip, skips := regexp.MustCompile(`(?:since .*[<>].* |er and )cannot be \d(?:(?:,| or) \d)*(..?)`), 0
	forArguments(t, func(p *puzzle.Puzzle, a *argument.Argument) {
		for _, line := range a.Lines {
			if match := skip.FindStringSubmatch(line.String()); match != nil {
				skips++
				if match[1] != " (" {
					t.Fatalf("%v: %q gives no reason", p, line)
				}
			}
		}
	})
	if skips == 0 {
		t.Error("no chain passes over a digit")
	}
}

// A bound that stands alone, or a pattern that is only named.
var groundless = regexp.MustCompile(`^(Then )?[A-I1-9, and]+ ((is|are) at (least|most) \d|cannot be [1-9, or]+ \([a-zA-Z -]+\))\.$`)

func TestFactsGiveTheirGroundsAndTheirClaims(t *testing.T) {
	forPositions(t, 12, func(_ maker, pos hint.Position, _ puzzle.Grid) {
		opened := map[*argument.Argument]bool{}
		for _, step := range must(hint.Next(t.Context(), pos)) {
			addOpened(step.Argument, opened)
		}
		for a := range opened {
			for _, line := range a.Lines {
				if line.Number > 0 {
					continue // A link opens into a step of its own.
				}
				if groundless.MatchString(line.String()) {
					t.Fatalf("%v: %q gives no grounds", asPuzzle(pos), line)
				}
				if line.Reason != nil && (line.Reason.Result != nil) != (line.Claim != nil) {
					t.Fatalf("%v: %q opens into a step without a claim, or the reverse", asPuzzle(pos), line)
				}
			}
		}
	})
}

func TestALinkShowsTheSupposedDigit(t *testing.T) {
	links := 0
	k := readExample("1 2 3 4 5\nA 15 12 . . .\nB 13 23 . . .")
	for _, step := range must(hint.Instances(t.Context(), k.p, k.cand, hint.ForcingChain)) {
		for _, link := range step.Argument.Lines[1 : len(step.Argument.Lines)-1] {
			links++
			if !draws(link.Reason, argument.Holds) {
				t.Fatalf("%q does not show the supposed digit", link)
			}
		}
	}
	if links == 0 {
		t.Error("there is no link")
	}
}

func TestFirstStageSaysWhenTheDigitsAloneDoNotShowThePattern(t *testing.T) {
	const advice = "First cross off what the signs rule out."
	for board, needsSigns := range map[string]bool{"0-0-0---1-0-0---0-0-1": false, "0<0-0---0-0-0---0-0-3": true} {
		steps := must(hint.ForCell(t.Context(), hint.Position{Puzzle: parse(t, board)}, puzzle.At(0, 1)))
		if where := steps[len(steps)-1].Look.String(); strings.HasSuffix(where, advice) != needsSigns {
			t.Errorf("%s: the first stage is %q", board, where)
		}
	}
}

func TestFirstStageNamesTheIdeaThatMatters(t *testing.T) {
	p := parse(t, "0<7>0-0-2-0<0-0-0--------<0-0<0-0-0-0-0-0-0>------<<0-0-0-0>0-0-9-0<0>--------0>0-0>0>0-0>0-0-0-----<->>0-0-0-2-0-0-0-0-0-<--<--->0-0<0-0-0>0-0-0<0<-<-<----0-0>0<0-0<0-0<0-0--<->----0-0-0-0-0-0-0-0-0>----<-->0-0>0-0-8>0-1-0-0")
	pos := positions(p, must(hint.Walk(t.Context(), p)))[5]
	steps := must(hint.Next(t.Context(), pos))
	crux := steps[hint.Crux(steps)]
	if steps[0].Technique.Level() != hint.Easy || crux.Technique.Level() < hint.Hard || hint.Stages(steps)[0].Lines[0].String() != crux.Look.String() {
		t.Errorf("the hint starts with %v, and its crux is %v", steps[0].Technique, crux.Technique)
	}
}
