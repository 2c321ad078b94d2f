package gameplay

import (
	"slices"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Each action below is one move, and reports whether it changed anything.

// Enter writes a digit.
func (g *Game) Enter(c puzzle.Cell, digit int, tidy Tidy) bool {
	if digit < 1 || digit > g.puzzle.Size() || int(g.State().Entries[c]) == digit {
		return false
	}
	next := g.next()
	next.enter(g.puzzle, c, digit, tidy)
	return g.Become(next)
}

// ClashAt returns a clash in which the digit of that cell has a part, or nil.
func ClashAt(clashes []puzzle.Clash, c puzzle.Cell) *puzzle.Clash {
	for i, clash := range clashes {
		if clash.A == c && clash.DigitA != 0 || clash.B == c && clash.DigitB != 0 {
			return &clashes[i]
		}
	}
	return nil
}

// MarksIn returns the marks that any of the cells shows.
func (g *Game) MarksIn(cells []puzzle.Cell) (marks puzzle.Digits) {
	for _, c := range g.emptyAmong(cells) {
		marks |= g.states[g.position].Marks[c]
	}
	return marks
}

// ToggleMark takes a digit out of the cells if any of them shows it, and
// otherwise pencils it into those that are empty.
func (g *Game) ToggleMark(cells []puzzle.Cell, digit int) bool {
	if digit < 1 || digit > g.puzzle.Size() {
		return false
	}
	next, shown := g.State(), g.MarksIn(cells).Has(digit)
	for _, c := range g.emptyAmong(cells) {
		if shown {
			next.unmark(c, digit)
		} else {
			next.mark(c, digit)
		}
	}
	return g.Become(next)
}

func (g *Game) emptyAmong(cells []puzzle.Cell) []puzzle.Cell {
	grid := g.Grid()
	return slices.DeleteFunc(slices.Clone(cells), func(c puzzle.Cell) bool { return grid[c] != 0 })
}

// ToggleColour gives the cells a colour from 1 to Colours or, if they all have
// it, takes it from them. Colour 0 clears them. Givens can be coloured too.
func (g *Game) ToggleColour(cells []puzzle.Cell, colour int) bool {
	if colour < 0 || colour > Colours {
		return false
	}
	next := g.State()
	if !slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return int(next.Colours[c]) != colour }) {
		colour = 0
	}
	for _, c := range cells {
		next.Colours[c] = uint8(colour)
	}
	return g.Become(next)
}

// ToggleFaded fades the signs or bars or, if they are all faded, brings them back.
func (g *Game) ToggleFaded(links []puzzle.Link) bool {
	next := g.State()
	fade := slices.ContainsFunc(links, func(link puzzle.Link) bool { return !next.IsFaded(link) })
	for _, link := range links {
		c, side := sideOf(link)
		next.Faded[c] &^= side
		if fade {
			next.Faded[c] |= side
		}
	}
	return g.Become(next)
}

// Erase clears one layer of the cells: their entries or, if there are none,
// their marks or, if there are none of those either, their colours.
func (g *Game) Erase(cells []puzzle.Cell, tidy Tidy) bool {
	next := g.State()
	switch {
	case slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return next.Entries[c] != 0 }):
		next = g.next()
		next.erase(g.puzzle, cells, tidy)
	case slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return next.Marks[c] != 0 }):
		next.clearMarks(cells)
	default:
		return g.ToggleColour(cells, 0)
	}
	return g.Become(next)
}

// RuleOut erases an entry that was shown to be wrong, and its mark with it.
func (g *Game) RuleOut(c puzzle.Cell, tidy Tidy) bool {
	next := g.next()
	if next.Entries[c] == 0 {
		return false
	}
	next.unmark(c, int(next.Entries[c]))
	next.erase(g.puzzle, []puzzle.Cell{c}, tidy)
	return g.Become(next)
}

// FillMarks marks the possible digits of every empty cell. A cell that has
// marks only loses the impossible ones, since the player ruled the others out.
func (g *Game) FillMarks(tidy Tidy) bool {
	next := g.next()
	next.fill(g.puzzle, g.puzzle.Cells(), tidy)
	return g.Become(next)
}

// Bare lists the empty cells that show no mark, although the board leaves them a digit.
func (g *Game) Bare(tidy Tidy) []puzzle.Cell {
	marks, possible := g.State().Marks, tidy.possible(g.puzzle, g.Grid())
	return slices.DeleteFunc(g.emptyAmong(g.puzzle.Cells()), func(c puzzle.Cell) bool { return marks[c] != 0 || possible[c] == 0 })
}

// RefillMarks marks the possible digits of the cells afresh, whatever was ruled out there.
func (g *Game) RefillMarks(cells []puzzle.Cell, tidy Tidy) bool {
	next, empty := g.next(), g.emptyAmong(cells)
	next.clearMarks(empty)
	next.fill(g.puzzle, empty, tidy)
	return g.Become(next)
}

// Restart clears the board; like any move, it can be undone.
func (g *Game) Restart() bool { return g.Become(State{}) }

// Follow applies the steps of a hint. Removals go from the marks that the
// player has, for good. What a hard step found is pencilled in even where
// there are no marks, lest the next hint have to prove it again.
func (g *Game) Follow(steps []hint.Step, tidy Tidy) bool { return g.follow(steps, hint.Hard, tidy) }

// FollowOne makes one step of a hint. What it leaves a cell is always pencilled
// in, or else an easy step would show nothing.
func (g *Game) FollowOne(step hint.Step, tidy Tidy) bool {
	return g.follow([]hint.Step{step}, hint.Trivial, tidy)
}

func (g *Game) follow(steps []hint.Step, pencilFrom hint.Level, tidy Tidy) bool {
	next := g.next()
	for _, step := range steps {
		left := step.Before
		for _, gone := range step.Remove {
			left[gone.Cell] = left[gone.Cell].Without(gone.Digit)
		}
		for _, gone := range step.Remove {
			c := gone.Cell
			worthKeeping := next.Marks[c] != 0 || step.Technique.Level() >= pencilFrom
			next.unmark(c, gone.Digit)
			if next.Marks[c] == 0 && worthKeeping && g.puzzle.Given(c) == 0 {
				next.Marks[c], next.Hidden[c] = left[c], next.Hidden[c]&^left[c]
			}
		}
		for _, placed := range step.Place {
			next.enter(g.puzzle, placed.Cell, placed.Digit, tidy)
		}
	}
	return g.Become(next)
}
