package main

import (
	"fmt"
	"log"
	"path/filepath"
	"strings"
	"time"
)

// check times our command on a list written out several times, and makes sure
// that each puzzle gets the verdict expected.
func (b *bench) check(list string, repeats int, want string) time.Duration {
	futoshiki := b.futoshiki
	futoshiki.okExits = []int{1}
	count := len(strings.Fields(list)) * repeats
	result := futoshiki.run(strings.Repeat(list, repeats), "check", "--jobs", "1", "-")
	if result.output != strings.Repeat(want+"\n", count) {
		log.Fatalf("check did not answer %q for each of %.230s", want, list)
	}
	return result.each(count)
}

func (b *bench) checkUnequal() error {
	unequal, err := findUnequal()
	if err != nil {
		return err
	}
	const repeats = 20
	for _, work := range []struct {
		name, parameters string
		target           float64
	}{{"`check`, 9×9 at Tatham's `x`", "9dx", 10}, {"`check`, 7×7 at Tatham's `r`", "7dr", 40}} {
		list := b.unequalList(unequal, work.parameters)
		long := strings.Repeat(list, repeats)
		solving := unequal.run(long, "--print", "1x1", "--with-solutions")
		printing := unequal.run(long, "--print", "1x1")
		ours := b.check(list, 5*repeats, "unique")
		count := unequalPuzzles * repeats
		b.row(work.name, ours, "sgt-unequal", solving.each(count)-printing.each(count), work.target)
	}
	return nil
}

func (b *bench) checkSudoku() error {
	qqwing, err := findQqwing()
	if err != nil {
		return err
	}
	list, err := b.sample(filepath.Join("sudoku", "top95.txt"))
	if err != nil {
		return err
	}
	const repeats = 30
	puzzles := strings.Fields(list)
	list = strings.Join(puzzles, "\n") + "\n"
	theirs := qqwing.run(strings.Repeat(list, repeats), "--solve", "--count-solutions", "--one-line")
	ours := b.check(list, 20*repeats, "unique")
	b.row("`check`, Sudoku `top95.txt`", ours, "qqwing", theirs.each(len(puzzles)*repeats), 25)
	return nil
}

// jobs compares by the clock, so it needs two idle cores. It uses solve, whose
// lines differ, to see the order too.
func (b *bench) jobs() error {
	unequal, err := findUnequal()
	if err != nil {
		return err
	}
	const repeats, rounds = 200, 5
	futoshiki, list := b.futoshiki, strings.Repeat(b.unequalList(unequal, "9dx"), repeats)
	futoshiki.cores = 2
	var best [2]outcome
	for round := range rounds {
		for i := range best {
			result := futoshiki.run(list, "solve", "--jobs", fmt.Sprint(i+1), "-")
			if round == 0 || result.wall < best[i].wall {
				best[i] = result
			}
			if result.output != best[0].output {
				log.Fatalf("--jobs %d changed the output", i+1)
			}
		}
	}
	const count = unequalPuzzles * repeats
	b.row("`solve --jobs 2`, by the clock", best[1].wall/count, "`--jobs 1`", best[0].wall/count, 1.8)
	return nil
}
