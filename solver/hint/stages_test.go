package hint_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver/generate"
	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

func draws(a *argument.Argument, kind argument.Kind) bool {
	return slices.ContainsFunc(a.Lines, func(line argument.Line) bool {
		return slices.ContainsFunc(line.Figure, func(m argument.Mark) bool { return m.Kind == kind })
	})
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
		recalls := slices.ContainsFunc(stages[2].Lines, func(line argument.Line) bool { return strings.HasPrefix(line.String(), "We saw") })
		if crux.Argument != steps[len(steps)-1].Argument && !recalls {
			t.Fatalf("%v: the last stage does not recall the crux: %v", asPuzzle(pos), stages[2].Lines)
		}
		if idea := steps[len(steps)-1].Argument.Lines[0]; stages[2].Lines[0].String() != idea.String() {
			t.Fatalf("%v: the last stage does not start with its idea: %v", asPuzzle(pos), stages[2].Lines)
		}
		for _, stage := range stages {
			checkLines(t, stage.Lines, 3)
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

func TestTheLastStageSaysWhatADetourIsFor(t *testing.T) {
	p, detours := newMaker(t, 11).puzzle(7, hint.Expert), 0
	for steps, err := range hint.Hints(t.Context(), p) {
		if err != nil {
			t.Fatal(err)
		}
		lines := hint.Stages(steps)[2].Lines
		for i, line := range lines {
			if strings.HasSuffix(line.String(), "takes a detour.") {
				detours++
				if i == 0 || i+3 >= len(lines) {
					t.Errorf("the detour does not come between the idea and the fact that it serves: %v", lines)
				}
			}
		}
	}
	if detours == 0 {
		t.Error("no hint announces a detour")
	}
}

// eachPage visits all that a player can open in the hints of some puzzles.
func eachPage(t *testing.T, boards []*puzzle.Puzzle, visit func(*argument.Argument)) {
	seen := map[*argument.Argument]bool{nil: true}
	var open func(a *argument.Argument)
	open = func(a *argument.Argument) {
		if !seen[a] {
			seen[a] = true
			visit(a)
			for _, line := range a.Lines {
				open(line.Further())
			}
		}
	}
	for _, p := range boards {
		for pos := (hint.Position{Puzzle: p}); slices.ContainsFunc(p.Cells(), func(c puzzle.Cell) bool { return p.Given(c)+int(pos.Entries[c]) == 0 }); {
			steps := must(hint.Next(t.Context(), pos))
			stages, placed := hint.Stages(steps), steps[len(steps)-1].Place[0]
			open(stages[1])
			open(stages[2])
			pos.Entries[placed.Cell] = uint8(placed.Digit)
		}
	}
}

func TestABoundNamesItsReasonAndOpensOnlyIntoMore(t *testing.T) {
	bare, closed := regexp.MustCompile(`(^|\. )[A-I]\d is at (least|most)`), 0
	acrossASign := regexp.MustCompile(`^[A-I]\d is \d\. [A-I]\d is \w+ than [A-I]\d, so it is at \w+ \d\.$`)
	eachPage(t, slices.Concat(puzzletest.Using(hint.HiddenTriple), puzzletest.Using(hint.NakedQuad)), func(a *argument.Argument) {
		for _, line := range a.Lines {
			if bare.MatchString(line.String()) {
				t.Errorf("%q gives no reason", line)
			}
			if further := line.Further(); acrossASign.MatchString(line.String()) && further == nil {
				closed++
			} else if acrossASign.MatchString(line.String()) && further.Title == "Sign bounds" && !slices.ContainsFunc(further.Lines, opens) {
				t.Errorf("%q opens into %v", line, further.Lines)
			}
		}
	})
	if closed == 0 {
		t.Error("no bound was told whole")
	}
}

func opens(line argument.Line) bool { return line.Further() != nil }

func TestAFilledCellIsNotSaidToHaveSeveralDigitsLeft(t *testing.T) {
	several := regexp.MustCompile(`([A-I]\d) can only be \d(?:,| or) `)
	for seed := range uint64(30) {
		p := must(generate.Puzzle(t.Context(), rand.New(rand.NewPCG(seed, 0)), puzzle.Adjacent, 6, hint.Expert))
		k := newChecker(p)
		for _, s := range must(hint.Walk(t.Context(), p)) {
			for _, m := range several.FindAllStringSubmatch(s.Text, -1) {
				if k.grid[cellsNamed(m[1])[0]] != 0 {
					t.Errorf("%v: %s is filled by the time of %q", p, m[1], s.Text)
				}
			}
			k.apply(s.Place, s.Remove)
		}
	}
}
