package levels

import (
	_ "embed"
	"strings"
	"time"

	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// dailyList is frozen: no tool rewrites it, and a test pins it. Each line is a
// level and a puzzle, for one day of 52 weeks that start on a Monday.
//
//go:embed daily.txt
var dailyList string

const (
	secondsInDay = 24 * 60 * 60
	firstMonday  = 4 // in days from 1 January 1970

	// A symmetry is any mix of these. None changes what a technique can find.
	mirrorRows    = 1
	mirrorColumns = 2
	transpose     = 4
	reverseDigits = 8
	symmetries    = 16
)

// Daily returns the puzzle for a date, the same for everyone and in every
// release. The week starts easy on Monday and ends with an expert on Sunday.
// No puzzle returns within 15 years.
func Daily(year int, month time.Month, day int) (*puzzle.Puzzle, hint.Level) {
	lines := strings.Split(strings.TrimSpace(dailyList), "\n")
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsInDay - firstMonday
	cycle := int64(len(lines) * symmetries)
	index := int((days%cycle + cycle) % cycle)
	round, line := index/len(lines), index%len(lines)

	name, text, _ := strings.Cut(lines[line], " ")
	p := must(format.Parse(text))
	// 13 is odd, so 16 rounds meet all 16 symmetries; and it has three bits set, so
	// a puzzle looks quite different from one round to the next.
	return transformed(p, (round*13+line)%symmetries), must(hint.ParseLevel(name))
}

func transformed(p *puzzle.Puzzle, symmetry int) *puzzle.Puzzle {
	n := p.Size()
	move := func(c puzzle.Cell) puzzle.Cell {
		row, col := c.Row(), c.Col()
		if symmetry&mirrorRows != 0 {
			row = n - 1 - row
		}
		if symmetry&mirrorColumns != 0 {
			col = n - 1 - col
		}
		if symmetry&transpose != 0 {
			row, col = col, row
		}
		return puzzle.At(row, col)
	}
	var givens puzzle.Grid
	for _, c := range p.Cells() {
		d := p.Given(c)
		if d != 0 && symmetry&reverseDigits != 0 {
			d = n + 1 - d
		}
		givens[move(c)] = uint8(d)
	}
	signs := p.Signs()
	for i, sign := range signs {
		if symmetry&reverseDigits != 0 {
			sign.Smaller, sign.Larger = sign.Larger, sign.Smaller
		}
		signs[i] = puzzle.Sign{Smaller: move(sign.Smaller), Larger: move(sign.Larger)}
	}
	return must(puzzle.New(p.Kind(), n, givens, signs))
}

// must is for the frozen list, whose every line a test reads.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
