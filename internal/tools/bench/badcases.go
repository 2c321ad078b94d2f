package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"time"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

const (
	// peerSample boards, evenly spread, give CaDiCaL's mean and check our verdicts.
	peerSample = 1000
	// retimed is how many of the slowest boards are timed again, since one reading of the clock may be unlucky.
	retimed = 50
	// allowedMeans is how many of CaDiCaL's mean runs the slowest board may take.
	allowedMeans = 50
	giveUpAfter  = time.Minute
)

type timedBoard struct {
	puzzle  *puzzle.Puzzle
	recipe  puzzletest.Recipe
	verdict solver.Verdict
	took    time.Duration
}

// badCases calls the library, since a command cannot time one board in a list.
func (b *bench) badCases() error {
	peer, err := findCadical()
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(b.seed, 1))
	all := make([]timedBoard, b.boards)
	var total time.Duration
	var verdicts [solver.Multiple + 1]int
	for i := range all {
		recipe := puzzletest.AnyRecipe(random, puzzle.MaxSize)
		all[i] = timedBoard{puzzle: recipe.Make(random), recipe: recipe, took: giveUpAfter}
		all[i].time()
		total += all[i].took
		verdicts[all[i].verdict]++
	}
	mean := peer.confirm(all, max(len(all)/peerSample, 1))
	slowest := slowestOf(all)
	peer.confirm(slowest, 1)
	worst := slowest[0]
	b.row(fmt.Sprintf("The slowest of %d random boards", len(all)), worst.took, fmt.Sprintf("%d × CaDiCaL's mean,", allowedMeans), allowedMeans*mean, 1)
	fmt.Fprintf(b.out, "\nOf the random boards, %d have no solution, %d one, and %d several. Our mean is %s, and CaDiCaL's %s.\n",
		verdicts[solver.None], verdicts[solver.Unique], verdicts[solver.Multiple], short(total/time.Duration(len(all))), short(mean))
	fmt.Fprintf(b.out, "The slowest, %+v, is %v:\n%v\n", worst.recipe, worst.verdict, worst.puzzle)
	return nil
}

// time keeps the board's best time so far.
func (t *timedBoard) time() {
	ctx, cancel := context.WithTimeout(context.Background(), giveUpAfter)
	defer cancel()
	start := time.Now()
	report, err := solver.Check(ctx, t.puzzle)
	t.verdict, t.took = report.Verdict, min(t.took, time.Since(start))
	if err != nil {
		log.Fatalf("%v: %v", t.puzzle, err)
	}
}

// slowestOf reorders the boards, and returns the slowest few from the slowest.
func slowestOf(all []timedBoard) []timedBoard {
	for range 4 {
		slices.SortFunc(all, func(a, b timedBoard) int { return cmp.Compare(b.took, a.took) })
		for i := range min(retimed, len(all)) {
			all[i].time()
		}
	}
	slices.SortFunc(all, func(a, b timedBoard) int { return cmp.Compare(b.took, a.took) })
	return all[:min(retimed, len(all))]
}

// confirm checks the verdict of one board in every step, and returns its mean time.
func (c cadical) confirm(all []timedBoard, step int) time.Duration {
	var total, runs time.Duration
	for i := 0; i < len(all); i += step {
		verdict, cpu := c.check(all[i].puzzle)
		if verdict != all[i].verdict {
			log.Fatalf("%v: we say %v, and CaDiCaL %v", all[i].puzzle, all[i].verdict, verdict)
		}
		total, runs = total+cpu, runs+1
	}
	return total / runs
}
