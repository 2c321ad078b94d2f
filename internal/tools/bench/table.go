package main

import (
	"fmt"
	"time"
)

// row prints how many times faster we are, and notes a missed target.
func (b *bench) row(work string, ours time.Duration, peer string, theirs time.Duration, target float64) {
	ratio, result := float64(theirs)/float64(ours), "met"
	if ours <= 0 || ratio < target {
		result, b.missed = "MISSED", true
	}
	fmt.Fprintf(b.out, "| %s | %s | %s %s | %.3g | %g | %s |\n", work, short(ours), peer, short(theirs), ratio, target, result)
}

func (b *bench) skip(work string, why error) {
	fmt.Fprintf(b.out, "| %s | | | | | skipped: %v |\n", work, why)
}

// short keeps three figures.
func short(d time.Duration) string {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit).String()
}
