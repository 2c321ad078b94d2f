// Package replay is the screen on which the player watches the solver search,
// races two recipes, or takes the solver's part.
package replay

import (
	"cmp"
	"fmt"
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/playback"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/trace"
)

// LabPuzzle makes the usual strategy backtrack at its third call, and takes each of the seven fewer calls than the one before.
const LabPuzzle = "0-0-0-0-0>--->0-0>0-0-0->---0<0-4-0-0---<-0<0-0-0-0--<--0-0-2-0>0"

// Options says how a replay begins.
type Options struct {
	// Strategy is nil for the usual one; Versus, for no race.
	Strategy, Versus *solver.Strategy
	// Speed is in calls a second, or 0 for the usual speed.
	Speed float64
	// Call, if above 0, starts paused at that call.
	Call int64
	// Against starts paused where a student's log parts from the strategy.
	Against *trace.Difference
}

// Opening says how much a replay shows at first.
type Opening uint8

// The openings.
const (
	// Full plays, with the code and the tree.
	Full Opening = iota
	// Simple is the show: only the board and plain words, at its own pace.
	Simple
	// Lab is Full, but waits at the first line of the code.
	Lab
)

// Request says what a replay is of, and how it begins.
type Request struct {
	Options
	Opening Opening
	Puzzle  *puzzle.Puzzle
	// Position is the puzzle with the player's entries as givens.
	Position *puzzle.Puzzle
	// Name is such as "Easy 5×5". It is asked each time, as a puzzle may still be being graded.
	Name func() string
	// Embedded leaves out all that leads away from the replay.
	Embedded bool
}

// Screen shows a search, or a race of two. It never touches the game beneath it.
type Screen struct {
	app     *shell.Shell
	request Request
	Player  *playback.Player
	// rival is the strategy of the second lane, whenever there is a race.
	rival solver.Strategy
	// turn is set while the student plays the solver.
	turn *turn

	fromHere, heat, large bool
	// tapped is the ID of the node that a finger has asked about.
	tapped string

	pacing
}

// New opens a replay.
func New(a *shell.Shell, request Request) shell.Screen {
	s := &Screen{app: a, request: request, rival: solver.Backtracking, pacing: pacing{wanted: request.Call}}
	a.SawSolution(request.Puzzle)
	cast := []solver.Strategy{*cmp.Or(request.Strategy, &playback.DefaultStrategy)}
	if request.Opening == Simple && request.Strategy == nil {
		cast = solver.Strategies()
	}
	s.Player = playback.NewPlayer(request.Puzzle, cast[0])
	if request.Opening == Simple {
		s.Player.StartShow(cast[1:]...)
	}
	s.Player.SetSpeed(playback.Speed(request.Speed))
	if request.Versus != nil {
		s.rival = *request.Versus
		s.Player.Race(s.rival)
	}
	s.scout(sliceOfFrame)
	s.do(func() {
		switch {
		case request.Against != nil:
			s.goToParting()
		case request.Call > 0:
			s.Player.GoTo(request.Call)
		case request.Opening == Lab:
			s.Player.SetByLine(true)
			s.Player.GoTo(1)
		default:
			s.Player.Play()
		}
	})
	return s
}

// Simple reports whether the show is on, and not the lab.
func (s *Screen) Simple() bool { return s.Player.InShow() }

// Title implements [shell.Screen].
func (s *Screen) Title() []string {
	title := []string{s.request.Name(), phrase.Text("Replay")}
	if !s.Player.AtEnd() || s.turn != nil {
		return title
	}
	calls, _ := s.Player.Lanes[0].Total()
	// Scripts read these numbers, so their digits are not grouped.
	count := phrase.Count(calls, "{number} call", "{number} calls", fmt.Sprint(calls))
	if s.Player.Racing() {
		rival, _ := s.Player.Lanes[1].Total()
		count = phrase.Count(calls, "{number} call against {other}", "{number} calls against {other}", fmt.Sprint(calls), fmt.Sprint(rival))
	}
	return append(title, count.String())
}

func (s *Screen) strategy(lane int) solver.Strategy {
	if lane == 0 {
		return s.Player.Lanes[0].Strategy
	}
	return s.rival
}

// nextStrategy goes round the seven. Any other recipe leads to the first.
func nextStrategy(s solver.Strategy) solver.Strategy {
	all := solver.Strategies()
	at := slices.IndexFunc(all, func(other solver.Strategy) bool { return other.Recipe() == s.Recipe() })
	return all[(at+1)%len(all)]
}

// choose changes a lane's strategy. In the lab, a new rival joins at the same call. Any other change starts anew.
func (s *Screen) choose(lane int, strategy solver.Strategy) {
	if lane > 0 {
		s.endTurn()
		s.rival, s.scouting = strategy, 0
		s.Player.Race(strategy)
		strategy = s.strategy(0)
	}
	if lane == 0 || s.Simple() {
		s.restart(strategy)
	}
}

// restart begins another search. It plays, unless the lab was paused on its way.
func (s *Screen) restart(strategy solver.Strategy) {
	old, start := s.Player, s.request.Puzzle
	if s.fromHere {
		start = s.request.Position
	}
	p := playback.NewPlayer(start, strategy)
	p.SetSpeed(old.ChosenSpeed())
	if old.Racing() {
		p.Race(s.rival)
	}
	p.SetByLine(old.ByLine())
	if s.Simple() {
		p.StartShow()
	}
	p.GoTo(1)
	s.Player, s.pacing = p, pacing{}
	if s.turn != nil {
		s.takeTurn(s.turn.Free())
	} else if old.Playing() || old.AtEnd() || s.Simple() {
		p.Play()
	}
	s.scout(sliceOfFrame)
}

func (s *Screen) toggleRace() {
	if s.Player.Racing() {
		s.watch()
		return
	}
	rivals := []solver.Strategy{s.rival, solver.Backtracking, solver.MRV}
	other := slices.IndexFunc(rivals, func(rival solver.Strategy) bool { return rival.Recipe() != s.strategy(0).Recipe() })
	s.Player.EndShow()
	s.choose(1, rivals[other])
}

func (s *Screen) watch() {
	s.endTurn()
	if !s.Player.Racing() {
		return
	}
	s.Player.EndRace()
	if s.Simple() {
		s.Player.StartShow() // the script was the race's
	}
}

func (s *Screen) goToParting() {
	s.watch()
	s.Player.GoToDifference(s.request.Against)
}

// hasParting reports whether the search on show is the one that the log of Against was held against.
func (s *Screen) hasParting() bool {
	d := s.request.Against
	return d != nil && d.Recipe == s.strategy(0).Recipe() && !s.fromHere
}
