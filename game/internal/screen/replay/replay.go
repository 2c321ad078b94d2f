// Package replay is the screen on which the player watches the solver search.
package replay

import (
	"fmt"

	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/replay"
	"futoshiki/game/internal/shell"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Options says how a replay begins.
type Options struct {
	// Strategy is nil for the usual one; Versus, for no race.
	Strategy, Versus *solver.Strategy
	// Speed is in calls a second, or 0 for the usual speed.
	Speed float64
}

// Request says what a replay is of, and how it begins.
type Request struct {
	Options
	Puzzle *puzzle.Puzzle
	// Position is the puzzle with the player's entries as givens.
	Position *puzzle.Puzzle
	// Name is such as "Easy 5×5". It is asked each time, as a puzzle may still be being graded.
	Name func() string
}

// Screen shows a search, or a race of two. It never touches the game beneath it.
type Screen struct {
	app     *shell.Shell
	request Request
	Player  *replay.Player
	// strategies holds the one shown and its rival, which counts only while racing.
	strategies             [2]solver.Strategy
	racing, fromHere, heat bool

	clock
	// pointedLane and pointedStep name the node of a tree that is being pressed, if the step is not 0.
	pointedLane int
	pointedStep int64
}

// New returns a replay that is already playing.
func New(a *shell.Shell, request Request) shell.Screen {
	s := &Screen{app: a, request: request, racing: request.Versus != nil}
	s.strategies = [2]solver.Strategy{replay.DefaultStrategy, solver.Backtracking}
	if request.Strategy != nil {
		s.strategies[0] = *request.Strategy
	}
	if s.racing {
		s.strategies[1] = *request.Versus
	}
	s.begin(pick.If(request.Speed > 0, replay.Speed(request.Speed), replay.DefaultSpeed), true)
	return s
}

func (s *Screen) begin(speed replay.Speed, playing bool) {
	p := s.request.Puzzle
	if s.fromHere {
		p = s.request.Position
	}
	s.Player = replay.NewPlayer(p, s.strategies[:pick.If(s.racing, 2, 1)]...)
	s.Player.SetSpeed(speed)
	if playing {
		s.Player.Play()
	}
	s.clock = clock{}
	s.scout(sliceOfFrame)
	s.show()
}

// restart begins anew after a change of search. Only a pause in mid-search is kept.
func (s *Screen) restart() { s.begin(s.Player.Speed(), s.Player.Playing() || s.Player.AtEnd()) }

// Title implements [shell.Screen].
func (s *Screen) Title() []string {
	title := []string{s.request.Name(), "Replay"}
	if !s.Player.AtEnd() {
		return title
	}
	calls, _ := s.Player.Lanes[0].Total()
	count := fmt.Sprintf("%d %s", calls, pick.If(calls == 1, "call", "calls"))
	if s.racing {
		rival, _ := s.Player.Lanes[1].Total()
		count += fmt.Sprintf(" against %d", rival)
	}
	return append(title, count)
}

func nextStrategy(s solver.Strategy) solver.Strategy {
	all := solver.Strategies()
	return all[(int(s)+1)%len(all)]
}

func (s *Screen) choose(lane int, strategy solver.Strategy) {
	s.strategies[lane] = strategy
	s.restart()
}

func (s *Screen) toggleRace() {
	if s.racing = !s.racing; s.strategies[0] == s.strategies[1] {
		s.strategies[1] = pick.If(s.strategies[0] == solver.Backtracking, solver.MRV, solver.Backtracking)
	}
	s.restart()
}

func (s *Screen) toggleFromHere() {
	s.fromHere = !s.fromHere
	s.restart()
}
