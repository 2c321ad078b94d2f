//go:build !js

package replay_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/screen/replay"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// A newcomer who only presses S reads what backtracking is, sees it happen, and is never told of a call.
func TestTheShowPlaysItselfToItsCard(t *testing.T) {
	p := apptest.Playing(t, replayFour)
	p.Press("s")
	s, read, seconds := p.App.Top().(*replay.Screen), "", 0
	for ; s.Player.Playing() && seconds <= 60; seconds++ {
		read += p.Text()
		p.Idle(1)
	}
	for _, want := range []string{"That is called backtracking", "No digit fits in", "rubs out its last guess", "was wrong. Finding that out took", "every guess holds"} {
		if !strings.Contains(read, want) {
			t.Errorf("the show never says %q", want)
		}
	}
	if seconds < 20 || seconds > 60 || regexp.MustCompile(`\bcalls?\b`).MatchString(read+p.Text()) {
		t.Errorf("it lasts %d seconds, and says: %s", seconds, read)
	}
	p.Sees("122 guesses", "Its costliest mistake was")
	p.Click("Race a smarter one")
	p.Idle(20)
	p.Sees("Forward checking wins with 39 guesses. Backtracking took 122")
}

func TestTheShowSaysWhenThereIsNoSolutionOrNothingToBackUpFrom(t *testing.T) {
	for line, want := range map[string]string{
		"0<0--0<0": "Every way to fill the board leads to a dead end.", "1-1--0-0": "can hold only one", "0<0<0---0<0-0<--0-0-0": "it never had to back up",
	} {
		p := apptest.Playing(t, apptest.Tiny)
		p.Shell.Watch(apptest.Parse(line))
		p.Idle(60)
		p.Sees(want, "Play again")
	}
}

func TestADeadEndThatIsSteppedToIsCounted(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("s right right")
	p.Sees("No digit fits in", "1 dead end")
}

func TestTheShowResumesFromAMoveAndTakesItsPaceBack(t *testing.T) {
	p := apptest.Playing(t, replayFour)
	p.Press("s right right space +")
	p.Idle(2)
	isAtStep(p, 9)
	p.Click("Auto")
	p.Idle(45)
	p.Sees("Solved", "its own pace")
	p.Click("Play again")
	p.Sees("That is called backtracking")
}

// Whatever is pressed during the show, it can be drawn, and left to itself it still ends.
func TestTheShowSurvivesAnyInput(t *testing.T) {
	keys := strings.Fields("space space left right up down home end + - a s e e v w y p")
	for seed := range uint64(8) {
		random, p := rand.New(rand.NewPCG(seed, 2)), apptest.Playing(t, replayFour)
		p.Window = apptest.Windows[seed%4]
		p.Press("s")
		s := p.App.Top().(*replay.Screen)
		for range 60 {
			p.Press(keys[random.IntN(len(keys))])
			if s.Simple() && random.IntN(3) == 0 {
				bar := p.Control("Place").Rect
				p.ClickAt(draw.Pt(bar.X+random.Float32()*bar.W, bar.Center().Y))
			}
			p.Wait(time.Duration(random.IntN(2000)) * time.Millisecond)
		}
		if !s.Simple() {
			p.Press("e")
		}
		p.Press("a home space")
		for range 60 {
			p.Wait(time.Second)
		}
		if !s.Player.Over() || s.Player.Playing() {
			t.Errorf("seed %d: after a minute, it shows %s", seed, p.Text())
		}
	}
}

func TestTheQuizHoldsStillAndScoresOnce(t *testing.T) {
	p, _ := watching(t, "0-0>0-0-->>0-0-0-0----0-0-0-0----0<0-0-0", solver.Recipe{Cells: solver.FewestCandidates, Digits: solver.LeastConstraining, Pruning: solver.PruneForward}.Strategy())
	p.Window = apptest.Phone
	p.Press("pagedown y")
	place := p.Control("By the rule").Rect
	p.ClickCell(puzzle.At(0, 0))
	p.Click("3", "3", "By the rule", "Free choice", "By the rule")
	p.Sees("1, 2, 3 and 4 would rule out 6, 6, 6 and 6 candidates elsewhere. A tie goes to the lowest digit.", "1 right, 1 wrong")
	if now := p.Control("By the rule").Rect; now != place {
		t.Errorf("a button moved from %v to %v", place, now)
	}
	p.Click("1", "Last question", "1")
	p.Sees("2 right, 1 wrong")
}

func TestTheCodeAndTheHelpOfASudokuHaveNoSigns(t *testing.T) {
	p, _ := watching(t, strings.Repeat("0", 81), solver.Full)
	p.SeesNo("sign")
	p.Press("f1")
	p.SeesNo("sign")
}

// No label of a tree touches another, or an edge, wherever the search is.
func TestTreeLabelsStandClear(t *testing.T) {
	for _, c := range []struct {
		board *puzzle.Puzzle
		keys  string
	}{
		{levels.Embedded(levels.Spec{Size: 6, Level: hint.Hard})[0], ""},
		{levels.Embedded(levels.Spec{Size: 9, Level: hint.Expert})[0], "v"},
	} {
		p := apptest.Playing(t, apptest.Tiny)
		watch(p, c.board, "mrv", replay.Options{Call: 1})
		p.Press(c.keys)
		for call := int64(5); call < 20_000; call = call*2 + 1 {
			p.App.Top().(*replay.Screen).Player.GoTo(call)
			p.App.Top().(*replay.Screen).Player.Tick(0, playback.Unlimited)
			for _, p.Window = range []draw.Point{apptest.Phone, apptest.Desktop} {
				p.Send()
				p.Audit()
			}
		}
	}
}
