package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"time"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// The rows in this file time single boards, beside CaDiCaL.

const (
	heavyBoards = 24
	// A heavy board takes the best teaching strategy past this many calls.
	heavyCalls = 300_000
	// heavyRepeats makes one board's time stand clear of the command's start-up.
	heavyRepeats = 200
	// peerSample random boards give CaDiCaL's mean, and check our verdicts.
	peerSample = 1000
	// retimed is how many of the slowest boards are timed again, since one reading of the clock may be unlucky.
	retimed = 50
	// allowedMeans is how many of CaDiCaL's mean runs the slowest board may take.
	allowedMeans = 50
	giveUpAfter  = time.Minute
)

var trueVariable = regexp.MustCompile(` ([1-9]\d*)`)

// satisfy has CaDiCaL solve, bars that solution, and has it solve again.
func (p program) satisfy(board *puzzle.Puzzle) (verdict solver.Verdict, cpu time.Duration) {
	var clauses strings.Builder
	writer, err := format.NewWriter(&clauses, format.CNF)
	stopOn(cmp.Or(err, writer.Write(board)))
	for ; verdict < solver.Multiple; verdict++ {
		result := p.run(clauses.String(), "-q", "-f") // -f allows more clauses than the header states
		cpu += max(result.cpu, 0)
		if result.exit == unsatisfiable {
			break
		}
		for _, match := range trueVariable.FindAllStringSubmatch(result.output, -1) {
			clauses.WriteString("-" + match[1] + " ")
		}
		clauses.WriteString("0\n")
	}
	return verdict, cpu
}

func (b *bench) checkHeavy(peer program) {
	if table, found := b.sample("heavy.tsv"); found {
		b.compareEach(peer, "`heavy.tsv`", table[1:])
	}
	b.compareEach(peer, "fresh heavy boards", strings.Fields(b.cached("heavy", b.freshHeavy)))
}

// freshHeavy draws 9×9 boards of 45 to 60 random signs, and keeps those on
// which a search by fewest candidates runs away.
func (b *bench) freshHeavy() string {
	random := rand.New(rand.NewPCG(b.seed, 0))
	var list []string
	for len(list) < heavyBoards {
		p := puzzletest.Recipe{Size: puzzle.MaxSize, Signs: 45 + random.IntN(16)}.Make(random)
		if _, err := solver.SearchUpTo(context.Background(), p, solver.Full, heavyCalls); err != nil {
			list = append(list, p.String())
		}
	}
	return strings.Join(list, "\n")
}

// compareEach prints a row for the mean, and one for the board where we lead least.
func (b *bench) compareEach(peer program, name string, records []string) {
	type times struct{ ours, theirs time.Duration }
	var total, closest times
	for i, record := range records {
		p, err := format.Parse(record)
		stopOn(err)
		verdict, theirs := peer.satisfy(p)
		ours := b.futoshiki.check(p.String(), heavyRepeats, verdict.String())
		total = times{total.ours + ours, total.theirs + theirs}
		if i == 0 || float64(ours)/float64(theirs) > float64(closest.ours)/float64(closest.theirs) {
			closest = times{ours, theirs}
		}
	}
	count := time.Duration(len(records))
	b.row("`check`, "+name, total.ours/count, "CaDiCaL", total.theirs/count, 10)
	b.row("… the closest board", closest.ours, "CaDiCaL", closest.theirs, 1)
}

type timedBoard struct {
	puzzle  *puzzle.Puzzle
	verdict solver.Verdict
	took    time.Duration
}

// badCases calls the library, since a command cannot time one board in a list.
func (b *bench) badCases(peer program) {
	random := rand.New(rand.NewPCG(b.seed, 1))
	all := make([]timedBoard, b.boards)
	for i := range all {
		all[i] = timedBoard{puzzle: puzzletest.AnyRecipe(random, puzzle.MaxSize).Make(random), took: giveUpAfter}
		all[i].time()
	}
	mean := peer.confirm(all[:min(peerSample, len(all))])
	slowest := all[:min(retimed, len(all))]
	for range 5 {
		for i := range slowest {
			slowest[i].time()
		}
		slices.SortFunc(all, func(a, b timedBoard) int { return cmp.Compare(b.took, a.took) })
	}
	peer.confirm(slowest)
	b.row(fmt.Sprintf("The slowest of %d random boards", len(all)), all[0].took, fmt.Sprintf("%d × CaDiCaL's mean,", allowedMeans), allowedMeans*mean, 1)
	fmt.Fprintf(b.out, "\nThe slowest board, whose verdict is %q:\n%v\n", all[0].verdict, all[0].puzzle)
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

// confirm has CaDiCaL check the verdicts, and returns its mean time.
func (p program) confirm(boards []timedBoard) (mean time.Duration) {
	for _, board := range boards {
		verdict, cpu := p.satisfy(board.puzzle)
		if verdict != board.verdict {
			log.Fatalf("%v: we say %v, and CaDiCaL %v", board.puzzle, board.verdict, verdict)
		}
		mean += cpu / time.Duration(len(boards))
	}
	return mean
}
