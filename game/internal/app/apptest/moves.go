//go:build !js

package apptest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/ui/input"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// WinDaily wins the daily of a day of this month, such as "9 March".
func (p *Player) WinDaily(day string) {
	p.Press("n c")
	p.Click(day + ", not won yet")
	p.Solve(p.TypeIn)
}

// MoveTo selects a cell with the arrow keys.
func (p *Player) MoveTo(c puzzle.Cell) {
	p.Press(strings.Repeat("up left ", 8) + strings.Repeat("down ", c.Row()) + strings.Repeat("right ", c.Col()))
}

// HasEntries fails the test unless the open game has just those entries.
func (p *Player) HasEntries(want puzzle.Grid) {
	p.Helper()
	if got := p.Game().State().Entries; got != want {
		p.Fatalf("the entries are %v, want %v", got, want)
	}
}

// Solve enters the solution through write.
func (p *Player) Solve(write func(c puzzle.Cell, digit input.Key)) {
	board := p.Game().Puzzle()
	solution, err := solver.Solve(p.Context(), board)
	if err != nil {
		p.Fatal(err)
	}
	for _, c := range slices.DeleteFunc(board.Cells(), func(c puzzle.Cell) bool { return p.Game().Grid()[c] == solution[c] }) {
		write(c, input.DigitKey(int(solution[c])))
	}
}

// TypeIn enters a digit in a cell by keys.
func (p *Player) TypeIn(c puzzle.Cell, digit input.Key) {
	p.MoveTo(c)
	p.Press(string(digit))
}

// Parse reads a puzzle that is written in a test.
func Parse(line string) *puzzle.Puzzle {
	p, err := format.Parse(line)
	if err != nil {
		panic(err)
	}
	return p
}

// Only is a file of that one puzzle.
func Only(line string) []format.Entry { return []format.Entry{{Puzzle: Parse(line)}} }

// Five solves to 31254, 42513, 54132, 25341, 13425.
const Five = "0-0<0-0-0<<---0-0<0-0-0-<---0>0-0-0>0-----0-0-3-0>0--->-0-0<0-0-0"

// Cell returns the cell of that name.
func Cell(name string) puzzle.Cell {
	c, err := puzzle.ParseCell(name)
	if err != nil {
		panic(err)
	}
	return c
}

// Enter takes entries such as "A2=1 B2=2".
func (p *Player) Enter(entries string) {
	for entry := range strings.FieldsSeq(entries) {
		p.TypeIn(Cell(entry[:2]), input.Key(entry[3:]))
	}
}

// GridOf takes entries such as "A2=1 B2=2".
func GridOf(entries string) (grid puzzle.Grid) {
	for entry := range strings.FieldsSeq(entries) {
		grid[Cell(entry[:2])] = entry[3] - '0'
	}
	return grid
}

// Opening opens an embedded puzzle and presses keys. Size 0 is a Sudoku.
func Opening(size int, level hint.Level, keys string) func(*Player) {
	return func(p *Player) {
		spec := levels.Spec{Size: size, Level: level}
		if size == 0 {
			spec.Kind, spec.Size = puzzle.Sudoku, puzzle.MaxSize
		}
		p.App.Open(levels.Embedded(spec)[1])
		p.App.Invalidate()
		p.Press(keys)
	}
}

// WithHistory gives the player some weeks of wins and lessons, and a game that is a third done.
func WithHistory(keys string) func(*Player) {
	return func(p *Player) {
		for i := range 40 {
			day := p.Host.Time.AddDate(0, 0, -1-i/2)
			win := stats.Win{ID: fmt.Sprint(i), Date: day.Format(time.DateOnly), Kind: "futoshiki", Size: 5 + min(i%4, 1), Level: hint.Level(i % 3).String(), Seconds: 50 + i%3*140 + i*37%90, Hints: i % 7 / 5}
			if i < 6 && i%2 == 0 {
				win.Daily = win.Date
			}
			p.Shell.CountWin(win)
		}
		p.Shell.ChangeProgress(func(progress *store.Progress) {
			progress.Learned.Add("singleton", "forced minimum or maximum", "sign bounds")
		})
		p.Press("3")
		Opening(6, hint.Hard, strings.Repeat("i enter ", 10))(p)
		p.Game().Elapsed, p.Game().Hints = 252*time.Second, 0
		p.Press(keys)
	}
}

// Tiny solves to 312, 123, 231.
const Tiny = "0-0<0---0<2-0<--0-0-0"
