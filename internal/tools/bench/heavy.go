package main

import (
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
	if table, err := b.sample("heavy.tsv"); err != nil {
		b.skip("`check`, `heavy.tsv`", err)
	} else {
		b.compareEach(peer, "`heavy.tsv`", firstColumn(table))
	}
	b.compareEach(peer, "fresh heavy boards", strings.Fields(b.cached("heavy", b.freshHeavy)))
	return nil
}

func firstColumn(table string) (column []string) {
	for _, row := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
		field, _, _ := strings.Cut(row, "\t")
		column = append(column, field)
	}
	return column
}

// compareEach prints a row for the mean, and one for the board where we lead least.
func (b *bench) compareEach(peer cadical, name string, lines []string) {
	type times struct{ ours, theirs time.Duration }
	var total, closest times
	for i, line := range lines {
		p, err := format.Parse(line)
		stopOn(err)
		verdict, theirs := peer.check(p)
		ours := b.check(line+"\n", heavyRepeats, verdict.String())
		total = times{total.ours + ours, total.theirs + theirs}
		if i == 0 || float64(ours)/float64(theirs) > float64(closest.ours)/float64(closest.theirs) {
			closest = times{ours, theirs}
		}
	}
	count := time.Duration(len(lines))
	b.row("`check`, "+name, total.ours/count, "CaDiCaL", total.theirs/count, 10)
	b.row("… the closest board", closest.ours, "CaDiCaL", closest.theirs, 1)
}
