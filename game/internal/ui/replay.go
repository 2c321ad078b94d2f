package ui

import (
	"fmt"

	"futoshiki/game/internal/replay"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// replayRequest says what a replay is of, and how it begins.
type replayRequest struct {
	ReplayOptions
	puzzle *puzzle.Puzzle
	// position is the puzzle with the player's entries as givens.
	position *puzzle.Puzzle
	// name is such as "Easy 5×5". It is asked each time, as a puzzle may still be being graded.
	name func() string
}

// replayScreen shows a search, or a race of two. It never touches the game beneath it.
type replayScreen struct {
	app     *App
	request replayRequest
	player  *replay.Player
	// strategies holds the one shown and its rival, which counts only while racing.
	strategies             [2]solver.Strategy
	racing, fromHere, heat bool

	replayClock
	// pointedLane and pointedStep name the node of a tree that is being pressed, if the step is not 0.
	pointedLane int
	pointedStep int64
}

func newReplayScreen(a *App, request replayRequest) screen {
	s := &replayScreen{app: a, request: request, racing: request.Versus != nil}
	s.strategies = [2]solver.Strategy{replay.DefaultStrategy, solver.Backtracking}
	if request.Strategy != nil {
		s.strategies[0] = *request.Strategy
	}
	if s.racing {
		s.strategies[1] = *request.Versus
	}
	s.begin(either(request.Speed > 0, replay.Speed(request.Speed), replay.DefaultSpeed), true)
	return s
}

func (s *replayScreen) begin(speed replay.Speed, playing bool) {
	p := s.request.puzzle
	if s.fromHere {
		p = s.request.position
	}
	s.player = replay.NewPlayer(p, s.strategies[:either(s.racing, 2, 1)]...)
	s.player.SetSpeed(speed)
	if playing {
		s.player.Play()
	}
	s.replayClock = replayClock{}
	s.scout(sliceOfFrame)
	s.show()
}

// restart begins anew after a change of search. Only a pause in mid-search is kept.
func (s *replayScreen) restart() { s.begin(s.player.Speed(), s.player.Playing() || s.player.AtEnd()) }

func (s *replayScreen) title() []string {
	title := []string{s.request.name(), "Replay"}
	if !s.player.AtEnd() {
		return title
	}
	calls, _ := s.player.Lanes[0].Total()
	count := fmt.Sprintf("%d %s", calls, either(calls == 1, "call", "calls"))
	if s.racing {
		rival, _ := s.player.Lanes[1].Total()
		count += fmt.Sprintf(" against %d", rival)
	}
	return append(title, count)
}

func nextStrategy(s solver.Strategy) solver.Strategy {
	all := solver.Strategies()
	return all[(int(s)+1)%len(all)]
}

func (s *replayScreen) choose(lane int, strategy solver.Strategy) {
	s.strategies[lane] = strategy
	s.restart()
}

func (s *replayScreen) toggleRace() {
	if s.racing = !s.racing; s.strategies[0] == s.strategies[1] {
		s.strategies[1] = either(s.strategies[0] == solver.Backtracking, solver.MRV, solver.Backtracking)
	}
	s.restart()
}

func (s *replayScreen) toggleFromHere() {
	s.fromHere = !s.fromHere
	s.restart()
}
