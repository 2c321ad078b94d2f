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

func (b *bench) generate() error {
	unequal, err := findUnequal()
	if err != nil {
		return err
	}
	for _, work := range []struct {
		size, level, peerLevel string
		count                  int
	}{
		{"7", "easy", "e", 500}, {"7", "hard", "k", 250}, {"7", "expert", "x", 200},
		{"9", "easy", "e", 200}, {"9", "hard", "k", 100}, {"9", "expert", "x", 60},
	} {
		theirs := unequal.run("", "--generate", strconv.Itoa(work.count), fmt.Sprintf("%sd%s#%d", work.size, work.peerLevel, b.seed))
		ours := b.timeGenerate(work.count*oursPerPeers, "--size", work.size, "--level", work.level)
		b.row(fmt.Sprintf("`generate`, %s×%[1]s %s", work.size, work.level), ours, "sgt-unequal `"+work.peerLevel+"`", theirs.each(work.count), 10)
	}
	return nil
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
