package main

import (
	"errors"
	"strings"
	"time"

	"futoshiki/solver/format"
)

// heavyRepeats makes one board's time stand clear of the command's start-up.
const heavyRepeats = 200

func (b *bench) checkHeavy() error {
	peer, err := findCadical()
	if err != nil {
		return err
	}
	if table, err := b.sample("heavy.tsv"); errors.Is(err, errAbsent) {
		b.skip("`check`, `heavy.tsv`", err)
	} else if err != nil {
		return err
	} else if err := b.compareEach(peer, "`heavy.tsv`", firstColumn(table)); err != nil {
		return err
	}
	fresh, err := b.cached("heavy", b.freshHeavy)
	if err != nil {
		return err
	}
	return b.compareEach(peer, "fresh heavy boards", strings.Fields(fresh))
}

func firstColumn(table string) (column []string) {
	for _, row := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
		field, _, _ := strings.Cut(row, "\t")
		column = append(column, field)
	}
	return column
}

// compareEach prints a row for the mean, and one for the board where we lead least.
func (b *bench) compareEach(peer cadical, name string, lines []string) error {
	type times struct{ ours, theirs time.Duration }
	var total, closest times
	for i, line := range lines {
		p, err := format.Parse(line)
		if err != nil {
			return err
		}
		verdict, theirs, err := peer.check(p)
		if err != nil {
			return err
		}
		ours, err := b.check(line+"\n", heavyRepeats, verdict.String())
		if err != nil {
			return err
		}
		total = times{total.ours + ours, total.theirs + theirs}
		if i == 0 || float64(ours)/float64(theirs) > float64(closest.ours)/float64(closest.theirs) {
			closest = times{ours, theirs}
		}
	}
	count := time.Duration(len(lines))
	b.row("`check`, "+name, total.ours/count, "CaDiCaL", total.theirs/count, 10)
	b.row("… the closest board", closest.ours, "CaDiCaL", closest.theirs, 1)
	return nil
}
