package main

import (
	"fmt"
	"log"
	"strconv"
	"strings"
	"time"
)

// oursPerPeers makes our list longer than the peer's, so that our start-up time
// is too small a part to matter.
const oursPerPeers = 20

// generate compares our arguments with Tatham's parameters, which end in his level.
func generate(name, parameters string, count int, args ...string) func(*bench) error {
	return func(b *bench) error {
		unequal, err := findUnequal()
		if err != nil {
			return err
		}
		theirs := unequal.run("", "--generate", strconv.Itoa(count), fmt.Sprintf("%s#%d", parameters, b.seed))
		ours := b.timeGenerate(count*oursPerPeers, args...)
		b.row("`generate`, "+name, ours, "sgt-unequal `"+parameters[len(parameters)-1:]+"`", theirs.each(count), 10)
		return nil
	}
}

func (b *bench) generateSudoku() error {
	qqwing, err := findQqwing()
	if err != nil {
		return err
	}
	const count = 150
	theirs := qqwing.run("", "--generate", strconv.Itoa(count), "--difficulty", "intermediate", "--one-line")
	ours := b.timeGenerate(count*oursPerPeers, "--sudoku", "--level", "hard")
	b.row("`generate`, hard Sudoku", ours, "qqwing", theirs.each(count), 10)
	return nil
}

func (b *bench) timeGenerate(count int, args ...string) time.Duration {
	common := []string{"generate", "--jobs", "1", "--count", strconv.Itoa(count), "--seed", fmt.Sprint(b.seed)}
	result := b.futoshiki.run("", append(common, args...)...)
	if made := strings.Count(result.output, "\n"); made != count {
		log.Fatalf("generate %v made %d puzzles, not %d", args, made, count)
	}
	return result.each(count)
}
