package trace

import (
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// ruleSet holds kinds of rule. A student's solver has a check for each.
type ruleSet uint8

const (
	rows ruleSet = 1 << iota // the units, in the order of puzzle.UnitKind
	columns
	boxes
	horizontalLinks
	verticalLinks
	givens
	links = horizontalLinks | verticalLinks
)

// constraint is what a digit in one cell asks of a peer.
type constraint struct {
	peer        puzzle.Cell
	units, link ruleSet
	relation    puzzle.Relation // of the peer to the cell
}

type constraints [puzzle.MaxCells][]constraint

func constraintsOf(p *puzzle.Puzzle) (all constraints) {
	layout := p.Shape().Layout()
	for c := range layout.Cells.All() {
		for peer := range layout.Peers[c].All() {
			k := constraint{peer: peer, relation: p.Relation(peer, c)}
			for unit := range (layout.UnitsOf[c] & layout.UnitsOf[peer]).All() {
				k.units |= rows << unit.Named().Kind
			}
			if k.relation != puzzle.Unlinked {
				k.link = verticalLinks
				if peer.Row() == c.Row() {
					k.link = horizontalLinks
				}
			}
			all[c] = append(all[c], k)
		}
	}
	return all
}

func last(path []Step) Step { return path[len(path)-1] }

func depthOf(path []Step, c puzzle.Cell) int {
	return slices.IndexFunc(path, func(s Step) bool { return s.Cell == c })
}

func gridOf(p *puzzle.Puzzle, path []Step) puzzle.Grid {
	grid := p.Givens()
	for _, step := range path {
		grid[step.Cell] = uint8(step.Digit)
	}
	return grid
}

// whyIllegal names a rule that the path's last digit breaks or, with no path, that the givens do.
func whyIllegal(p *puzzle.Puzzle, path []Step) string {
	if len(path) > 0 && p.Given(last(path).Cell) != 0 {
		return phrase.Text("{placement} writes over a given. In a log of numbers, rows and columns count from 0.", last(path).Placement)
	}
	for _, clash := range p.Clashes(gridOf(p, path)) {
		switch {
		case clash.Rule == puzzle.NoRoom:
		case len(path) == 0:
			return phrase.Text("The givens break a rule, so the search never starts: {clash}", clash)
		case clash.A == last(path).Cell || clash.B == last(path).Cell:
			return phrase.Text("{placement} breaks a rule: {clash}", last(path).Placement, clash)
		}
	}
	return ""
}
