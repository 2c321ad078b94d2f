package main

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	"futoshiki/internal/puzzletest"
)

const hardestBoards = 12

// hints walks the hardest boards with this command and with the first release's.
func (b *bench) hints() error {
	released, err := findProgram(b.released, "a build of the first release, given with -released")
	if err != nil {
		return err
	}
	list, err := b.cached("hardest", b.freshHardest)
	if err != nil {
		return err
	}
	var ourTotal, theirTotal, ourClosest, theirClosest time.Duration
	for board := range strings.Lines(list) {
		ours, err := b.futoshiki.run(board, "hint", "--all")
		if err != nil {
			return err
		}
		theirs, err := released.run(board, "hint", "--all")
		if err != nil {
			return err
		}
		ourTotal, theirTotal = ourTotal+ours.cpu, theirTotal+theirs.cpu
		if ourClosest == 0 || float64(theirs.cpu)/float64(ours.cpu) < float64(theirClosest)/float64(ourClosest) {
			ourClosest, theirClosest = ours.cpu, theirs.cpu
		}
	}
	b.row("`hint --all`, the hardest 9×9 boards", ourTotal/hardestBoards, "first release", theirTotal/hardestBoards, 5)
	b.row("… the closest board", ourClosest, "first release", theirClosest, 1)
	return nil
}

func (b *bench) freshHardest() (string, error) {
	random := rand.New(rand.NewPCG(b.seed, 4))
	var list strings.Builder
	for range hardestBoards {
		p, err := puzzletest.Nested(context.Background(), random, 9)
		if err != nil {
			return "", err
		}
		list.WriteString(p.String() + "\n")
	}
	return list.String(), nil
}
