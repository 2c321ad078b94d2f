package trace

import (
	"fmt"
	"slices"
	"strings"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// enough is how many placements past a difference must fit a slip, unless the log ends
// where that search does. Fewer may fit by chance.
const enough = 8

// inquiry reads a log that has parted from its search, to find what explains all of it:
// another recipe, a slip in reading the board, or a habit.
type inquiry struct {
	others, slipped pack
	habits          habits
	past            int // placements after the one that differs
}

// newInquiry starts where the log parts from f. The log before that is f's own
// search, so it is run again rather than kept.
func newInquiry(f *follower, meant []solver.Recipe) *inquiry {
	q := &inquiry{habits: habits{puzzle: f.puzzle}}
	untried := slices.DeleteFunc(byRarity(), func(r solver.Recipe) bool { return slices.Contains(meant, r) })
	q.others = newPack(slip{puzzle: f.puzzle}, untried)
	for _, s := range slipsOn(f.puzzle) {
		q.slipped = append(q.slipped, newPack(s, meant)...)
	}
	again := newFollower(f.slip, f.recipe, f.tries)
	defer again.stop()
	for range f.accepted {
		q.read(entry{Placement: again.expected.Placement})
		again.advance()
	}
	q.past = -1
	return q
}

func (q *inquiry) read(e entry) {
	q.others.follow(e)
	q.slipped.follow(e)
	q.habits.note(e.Placement)
	q.past++
}

func (q *inquiry) stop() {
	if q != nil {
		q.others.stop()
		q.slipped.stop()
	}
}

// conclude adds to d what the whole log has shown.
func (q *inquiry) conclude(d *Difference) {
	for _, match := range q.others.matches() {
		d.Others = append(d.Others, match.recipe)
	}
	likely := slices.DeleteFunc(slices.Clone(q.slipped), func(f *follower) bool { return !f.ended() && q.past < enough })
	switch {
	case len(d.Others) > 0:
	case len(likely) > 0:
		recipe := slices.MinFunc(likely, func(a, b *follower) int { return rarity(a.recipe) - rarity(b.recipe) }).recipe
		var conditions []string
		for _, f := range likely {
			if f.recipe == recipe {
				conditions = append(conditions, f.condition)
			}
		}
		d.Cause = fmt.Sprintf("The whole log agrees with %v if %s.", recipe, strings.Join(slices.Compact(conditions), ", or if "))
	default:
		d.Cause = q.habits.cause(d.Recipe)
	}
}

// slip is a way to misread a puzzle, or to misprint its cells.
type slip struct {
	condition string
	puzzle    *puzzle.Puzzle // as the solver sees it
	swapsLog  bool           // it prints the column before the row
}

// slipsOn lists the common slips that make a difference on p, each once.
func slipsOn(p *puzzle.Puzzle) []slip {
	slips := []slip{{puzzle: p}}
	add := func(s slip) {
		if !slices.ContainsFunc(slips, func(t slip) bool { return t.swapsLog == s.swapsLog && t.puzzle.Equal(s.puzzle) }) {
			slips = append(slips, s)
		}
	}
	for _, which := range []string{"vertical", "horizontal", "all"} {
		dropped, reversed := p, p
		for _, s := range p.Signs() {
			if which == "all" || which == direction(s.Link()) {
				dropped, reversed = dropped.WithoutSign(s), reversed.WithSign(puzzle.Sign{Smaller: s.Larger, Larger: s.Smaller})
			}
		}
		add(slip{condition: which + " signs are ignored", puzzle: dropped})
		add(slip{condition: which + " signs are reversed", puzzle: reversed})
	}
	add(slip{"its rows and columns are swapped", p, true})
	add(slip{"the board is read with rows and columns swapped", transposed(p), false})
	if shape := p.Shape(); shape.BoxRows == shape.BoxCols { // other boxes have no mirror image
		add(slip{"cells are taken column by column, and not in reading order", transposed(p), true})
	}
	return slips[1:]
}

func swapped(c puzzle.Cell) puzzle.Cell { return puzzle.At(c.Col(), c.Row()) }

func transposed(p *puzzle.Puzzle) *puzzle.Puzzle {
	var givens puzzle.Grid
	for _, c := range p.Cells() {
		givens[swapped(c)] = uint8(p.Given(c))
	}
	links := p.Links()
	for i, link := range links {
		links[i].A, links[i].B = swapped(link.A), swapped(link.B)
	}
	mirrored, _ := puzzle.FromLinks(p.Kind(), p.Size(), givens, links) // what fits p fits its mirror image
	return mirrored
}
