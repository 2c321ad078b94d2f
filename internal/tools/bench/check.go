package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"
)

// check times our command on a list written out several times, and makes sure
// that each puzzle gets the verdict expected.
func (b *bench) check(list string, repeats int, want string) (time.Duration, error) {
	futoshiki := b.futoshiki
	futoshiki.okExits = []int{1}
	count := len(strings.Fields(list)) * repeats
	result, err := futoshiki.run(strings.Repeat(list, repeats), "check", "--jobs", "1", "-")
	if err == nil && result.output != strings.Repeat(want+"\n", count) {
		err = fmt.Errorf("check did not answer %q for each of %.230s", want, list)
	}
	return result.each(count), err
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
		list, err := b.unequalList(work.parameters)
		if err != nil {
			return err
		}
		long := strings.Repeat(list, repeats)
		solving, err := unequal.run(long, "--print", "1x1", "--with-solutions")
		if err != nil {
			return err
		}
		printing, err := unequal.run(long, "--print", "1x1")
		if err != nil {
			return err
		}
		ours, err := b.check(list, 5*repeats, "unique")
		if err != nil {
			return err
		}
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
	theirs, err := qqwing.run(strings.Repeat(list, repeats), "--solve", "--count-solutions", "--one-line")
	if err != nil {
		return err
	}
	ours, err := b.check(list, 20*repeats, "unique")
	if err != nil {
		return err
	}
	b.row("`check`, Sudoku `top95.txt`", ours, "qqwing", theirs.each(len(puzzles)*repeats), 25)
	return nil
}

// jobs compares by the clock, so it needs two idle cores. It uses solve, whose
// lines differ, to see the order too.
func (b *bench) jobs() error {
	list, err := b.unequalList("9dx")
	if err != nil {
		return err
	}
	const repeats, rounds = 200, 5
	futoshiki, list := b.futoshiki, strings.Repeat(list, repeats)
	futoshiki.cores = 2
	var best [2]outcome
	for round := range rounds {
		for i := range best {
			result, err := futoshiki.run(list, "solve", "--jobs", fmt.Sprint(i+1), "-")
			if err != nil {
				return err
			}
			if round == 0 || result.wall < best[i].wall {
				best[i] = result
			}
			if result.output != best[0].output {
				return fmt.Errorf("--jobs %d changed the output", i+1)
			}
		}
	}
	const count = unequalPuzzles * repeats
	b.row("`solve --jobs 2`, by the clock", best[1].wall/count, "`--jobs 1`", best[0].wall/count, 1.8)
	return nil
}
