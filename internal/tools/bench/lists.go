package main

import (
	"fmt"
	"log"
	"strings"
	"time"
)

// The rows in this file time whole lists of puzzles.

const (
	unequal        = "sgt-unequal"
	unequalPuzzles = 300
	// oursPerPeers makes our list longer than the peer's, so that our start-up time
	// is too small a part to matter.
	oursPerPeers = 20
)

// check times futoshiki on a list written out several times, and makes sure
// that each puzzle gets the verdict expected.
func (p program) check(list string, repeats int, want string) time.Duration {
	count := len(strings.Fields(list)) * repeats
	result := p.run(strings.Repeat(list+"\n", repeats), "check", "--jobs", "1", "-")
	if result.output != strings.Repeat(want+"\n", count) {
		log.Fatalf("check did not answer %q for each of %.230s", want, list)
	}
	return result.each(count)
}

// unequalList returns game IDs for Tatham's parameters, such as 9dx.
func (b *bench) unequalList(peer program, parameters string) string {
	return b.cached(parameters, func() string { return b.unequalGenerate(peer, parameters, unequalPuzzles).output })
}

func (b *bench) unequalGenerate(peer program, parameters string, count int) outcome {
	return peer.run("", "--generate", fmt.Sprint(count), fmt.Sprintf("%s#%d", parameters, b.seed))
}

// checkUnequal compares on Tatham's own boards, made with those parameters.
func checkUnequal(name, parameters string, target float64) func(*bench, program) {
	return func(b *bench, peer program) {
		const repeats, count = 20, 20 * unequalPuzzles
		list := b.unequalList(peer, parameters)
		solving := peer.run(strings.Repeat(list, repeats), "--print", "1x1", "--with-solutions")
		printing := peer.run(strings.Repeat(list, repeats), "--print", "1x1")
		b.row("`check`, "+name, b.futoshiki.check(list, 5*repeats, "unique"), unequal, solving.each(count)-printing.each(count), target)
	}
}

func (b *bench) checkSudoku(peer program) {
	const repeats = 30
	if puzzles, found := b.sample("sudoku/top95.txt"); found {
		list := strings.Join(puzzles, "\n")
		theirs := peer.run(strings.Repeat(list+"\n", repeats), "--solve", "--count-solutions", "--one-line")
		b.row("`check`, Sudoku `top95.txt`", b.futoshiki.check(list, oursPerPeers*repeats, "unique"), "qqwing", theirs.each(len(puzzles)*repeats), 25)
	}
}

// againstEarlier holds the fast engine to its gain on the release before, and the teaching search to its speed there.
func (b *bench) againstEarlier(peer program) {
	// The margins are narrow, so the two take turns, and each keeps its best time.
	compare := func(work string, target float64, measure func(program) time.Duration) {
		ours, theirs := time.Hour, time.Hour
		for range 5 {
			ours, theirs = min(ours, measure(b.futoshiki)), min(theirs, measure(peer))
		}
		b.row(work, ours, "the release before,", theirs, target)
	}
	if puzzles, found := b.sample("sudoku/top95.txt"); found {
		compare("`check`, Sudoku `top95.txt`", 1.2, func(p program) time.Duration { return p.check(strings.Join(puzzles, "\n"), 300, "unique") })
	}
	const count = 30
	list := b.generate(count, "--size=6", "--level=hard").output
	for _, strategy := range []string{"backtracking", "mrv", "full"} {
		repeats := map[string]int{"backtracking": 1, "mrv": 2, "full": 200}[strategy] // so that each takes about as long
		compare("`solve --strategy "+strategy+"`, hard 6×6", 1/1.3, func(p program) time.Duration {
			return p.run(strings.Repeat(list, repeats), "solve", "--jobs", "1", "--strategy", strategy, "-").each(count * repeats)
		})
	}
}

// generate compares our arguments with Tatham's parameters, which end in his level.
func generate(name, parameters string, count int, args ...string) func(*bench, program) {
	return func(b *bench, peer program) {
		theirs, ours := b.unequalGenerate(peer, parameters, count), b.generate(count*oursPerPeers, args...)
		b.row("`generate`, "+name, ours.each(count*oursPerPeers), unequal+" `"+parameters[len(parameters)-1:]+"`", theirs.each(count), 10)
	}
}

func (b *bench) generateSudoku(peer program) {
	const count = 150
	theirs := peer.run("", "--generate", fmt.Sprint(count), "--difficulty", "intermediate", "--one-line")
	ours := b.generate(count*oursPerPeers, "--sudoku", "--level", "hard")
	b.row("`generate`, hard Sudoku", ours.each(count*oursPerPeers), "qqwing", theirs.each(count), 10)
}

func (b *bench) generate(count int, args ...string) outcome {
	common := []string{"generate", "--jobs", "1", "--count", fmt.Sprint(count), "--seed", fmt.Sprint(b.seed)}
	result := b.futoshiki.run("", append(common, args...)...)
	if made := strings.Count(result.output, "\n"); made != count {
		log.Fatalf("generate %v made %d puzzles, not %d", args, made, count)
	}
	return result
}

// jobs compares by the clock, so it needs two idle cores. It uses solve, whose
// lines differ, to see the order too.
func (b *bench) jobs(peer program) {
	const repeats, rounds, count = 200, 5, 200 * unequalPuzzles
	futoshiki, list := b.futoshiki, strings.Repeat(b.unequalList(peer, "9dx"), repeats)
	futoshiki.cores = 2
	bestOne, bestTwo := time.Hour, time.Hour
	for range rounds {
		one, two := futoshiki.run(list, "solve", "--jobs", "1", "-"), futoshiki.run(list, "solve", "--jobs", "2", "-")
		if one.output != two.output {
			log.Fatal("--jobs 2 changed the output")
		}
		bestOne, bestTwo = min(bestOne, one.wall), min(bestTwo, two.wall)
	}
	b.row("`solve --jobs 2`, by the clock", bestTwo/count, "`--jobs 1`", bestOne/count, 1.8)
}
