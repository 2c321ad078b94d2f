//go:build !js

package app

import (
	"strings"

	"futoshiki/game/internal/screen/replay"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/trace"
)

// replaying opens a paused replay of an embedded puzzle, and presses keys. Size 0 is a Sudoku.
func replaying(size int, strategy string, call int64, keys string) func(*player) {
	return func(p *player) {
		spec := levels.Spec{Size: size, Level: hint.Expert}
		if size == 0 {
			spec.Kind, spec.Size = puzzle.Sudoku, puzzle.MaxSize
		}
		p.watch(levels.Embedded(spec)[1], strategy, ReplayOptions{Call: call})
		p.press(keys)
	}
}

func (p *player) watch(board *puzzle.Puzzle, strategy string, options ReplayOptions) {
	s, err := solver.ParseStrategy(strategy)
	if err != nil {
		p.Fatal(err)
	}
	options.Strategy = &s
	p.app.watchPuzzle(board, options, replay.Full)
	p.app.stale = true
	p.awaitJobs()
}

func inLab(keys string) func(*player) {
	return func(p *player) {
		p.app.ShowLab()
		p.app.stale = true
		p.awaitJobs()
		p.press(keys)
	}
}

func lines(n int) string { return strings.Repeat("shift+right ", n) }

func againstLog(log string) func(*player) {
	return func(p *player) {
		report, err := trace.Compare(p.Context(), parse(labPuzzle), strings.NewReader(log), solver.MRV.Recipe())
		if err != nil || report.Difference == nil {
			p.Fatal(report, err)
		}
		p.watch(parse(labPuzzle), "mrv", ReplayOptions{Against: report.Difference})
	}
}

func init() {
	scenes = append(scenes, []scene{
		{name: "replay-simple", keys: "s right right", proof: "Show the code"},
		{name: "replay-lab", proof: "The search starts", reach: inLab("")},
		{name: "replay-choice", proof: "tie for the fewest candidates", reach: inLab("right shift+left shift+right")},
		{name: "replay-refusal", proof: "so the 5 is refused", reach: inLab("g 3 enter " + lines(5))},
		{name: "replay-large", proof: "Running:", reach: replaying(5, "full", 4, "t "+lines(4))},
		{name: "replay-9x9", proof: "Running:", reach: replaying(9, "degree/lcv/alldiff", 12, "shift+left shift+right")},
		{name: "replay-deep", proof: "levels hidden", reach: replaying(0, "reading/descending/none", 5000, "")},
		{name: "replay-heat", proof: "×", reach: replaying(9, "backtracking", 20_000, "h")},
		{name: "replay-solved", proof: "Solved in 55 calls", reach: inLab("end")},
		{name: "replay-clash", proof: "can hold only one", reach: func(p *player) { p.watch(parse("1-1--0-0"), "mrv", ReplayOptions{Call: 1}) }},
		{name: "replay-race", proof: "Backtracking", reach: replaying(6, "degree/descending/forward", 30, "v")},
		{name: "replay-race-end", proof: "wins with", reach: inLab("v end")},
		{name: "replay-recipe", proof: "Use fewest/ascending/forward", reach: inLab("c")},
		{name: "replay-goto", proof: "so this goes to its end", reach: inLab("g 1 2 3 4")},
		{name: "replay-menu", proof: "Save as PDF", reach: inLab("v o")},
		{name: "replay-help", proof: "A digit being tried", reach: inLab("f1")},
		{name: "replay-turn-cell", proof: "Not quite", reach: inLab("g 2 enter y down down down down right enter")},
		{name: "replay-turn-digit", proof: "Which digit", reach: replaying(9, "mrv", 9, "y space")},
		{name: "replay-turn-free", proof: "55 calls in all", reach: inLab("y f down right enter")},
		{name: "replay-against", proof: "Line 2 of the log", reach: againstLog("D3=1\nE1=3\n")},
	}...)
}
