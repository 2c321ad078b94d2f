//go:build !js

package replay_test

import (
	"strings"
	"testing"

	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/screen/replay"
	"futoshiki/game/internal/words"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/trace"
)

// replaying opens a paused replay of an embedded puzzle, and presses keys. Size 0 is a Sudoku.
func replaying(size int, strategy string, call int64, keys string) func(*apptest.Player) {
	return func(p *apptest.Player) {
		spec := levels.Spec{Size: size, Level: hint.Expert}
		if size == 0 {
			spec.Kind, spec.Size = puzzle.Sudoku, puzzle.MaxSize
		}
		watch(p, levels.Embedded(spec)[1], strategy, replay.Options{Call: call})
		p.Press(keys)
	}
}

func watch(p *apptest.Player, board *puzzle.Puzzle, strategy string, options replay.Options) {
	s, err := solver.ParseStrategy(strategy)
	if err != nil {
		p.Fatal(err)
	}
	options.Strategy = &s
	p.App.Show(replay.New(p.Shell, replay.Request{Options: options, Puzzle: board, Position: board, Name: func() string { return words.PuzzleName(board, "expert") }}))
	p.App.Invalidate()
	p.AwaitJobs()
}

func inLab(keys string) func(*apptest.Player) {
	return func(p *apptest.Player) {
		p.App.Visit(shell.Lab)
		p.App.Invalidate()
		p.AwaitJobs()
		p.Press(keys)
	}
}

func lines(n int) string { return strings.Repeat("shift+right ", n) }

func againstLog(log string) func(*apptest.Player) {
	return func(p *apptest.Player) {
		report, err := trace.Compare(p.Context(), apptest.Parse(replay.LabPuzzle), strings.NewReader(log), solver.MRV.Recipe())
		if err != nil || report.Difference == nil {
			p.Fatal(report, err)
		}
		watch(p, apptest.Parse(replay.LabPuzzle), "mrv", replay.Options{Against: report.Difference})
	}
}

func TestEverySceneFitsAndCanBeWorked(t *testing.T) {
	apptest.AuditScenes(t, []apptest.Scene{
		{Name: "replay-simple", Keys: "s right right", Proof: "Show the code"},
		{Name: "replay-show-intro", Keys: "s space", Proof: "That is called backtracking"},
		{Name: "replay-show-end", Keys: "s c 4 end", Proof: "Race a simpler one"},
		{Name: "replay-show-choice", Keys: "s c", Proof: "never looks ahead"},
		{Name: "replay-show-race", Keys: "s end", Proof: "guesses. Backtracking took 15", Reach: func(p *apptest.Player) { p.Click("Race a smarter one"); p.Press("+ end") }},
		{Name: "replay-rival", Proof: "They differ in the order of cells and pruning.", Reach: inLab("v l")},
		{Name: "replay-lab", Proof: "The search starts", Reach: inLab("")},
		{Name: "replay-choice", Proof: "tie for the fewest candidates", Reach: inLab("right shift+left shift+right")},
		{Name: "replay-refusal", Proof: "So the 5 is refused", Reach: inLab("g 3 enter " + lines(5))},
		{Name: "replay-large", Proof: "Running:", Reach: replaying(5, "full", 4, "t "+lines(4))},
		{Name: "replay-9x9", Proof: "Running:", Reach: replaying(9, "degree/lcv/alldiff", 12, "shift+left shift+right")},
		{Name: "replay-deep", Proof: "has not returned", Reach: replaying(0, "reading/descending/none", 5000, "")},
		{Name: "replay-heat", Proof: "×", Reach: replaying(9, "backtracking", 20_000, "h")},
		{Name: "replay-solved", Proof: "Solved in 55 calls", Reach: inLab("end")},
		{Name: "replay-clash", Proof: "can hold only one", Reach: func(p *apptest.Player) { watch(p, apptest.Parse("1-1--0-0"), "mrv", replay.Options{Call: 1}) }},
		{Name: "replay-race", Proof: "Backtracking", Reach: replaying(6, "degree/descending/forward", 30, "v")},
		{Name: "replay-race-end", Proof: "wins with", Reach: inLab("v end")},
		{Name: "replay-recipe", Proof: "Use fewest/ascending/forward", Reach: inLab("c")},
		{Name: "replay-goto", Proof: "so this goes to its end", Reach: inLab("g 1 2 3 4")},
		{Name: "replay-menu", Proof: "Save as PDF", Reach: inLab("v o")},
		{Name: "replay-help", Proof: "A digit being tried", Reach: inLab("f1")},
		{Name: "replay-turn-cell", Proof: "Not quite", Reach: inLab("g 2 enter y down down down down right enter")},
		{Name: "replay-turn-digit", Proof: "Which digit", Reach: replaying(9, "mrv", 9, "y space")},
		{Name: "replay-turn-free", Proof: "55 calls in all", Reach: inLab("y f down right enter")},
		{Name: "replay-against", Proof: "Line 2 of the log", Reach: againstLog("D3=1\nE1=3\n")},
	})
}
