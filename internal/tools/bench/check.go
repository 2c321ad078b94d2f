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

// checkUnequal compares on Tatham's own boards, made with those parameters.
func checkUnequal(name, parameters string, target float64) func(*bench) error {
	return func(b *bench) error {
		unequal, err := findUnequal()
		if err != nil {
			return err
		}
		const repeats, count = 20, 20 * unequalPuzzles
		list := b.unequalList(unequal, parameters)
		long := strings.Repeat(list, repeats)
		solving := unequal.run(long, "--print", "1x1", "--with-solutions")
		printing := unequal.run(long, "--print", "1x1")
		ours := b.check(list, 5*repeats, "unique")
		b.row("`check`, "+name, ours, "sgt-unequal", solving.each(count)-printing.each(count), target)
		return nil
	}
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
