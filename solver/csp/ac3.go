package csp

import (
	"iter"
	"strings"

	"futoshiki/solver/puzzle"
)

// Revision is the revising of one arc. It removes the digits of Cell that no
// digit of Other supports under the Constraint.
type Revision struct {
	// Number counts every revision from 1, also those that removed nothing.
	Number        int
	Cell, Other   puzzle.Cell
	Constraint    Binary
	Removed, Left puzzle.Digits
}

// Arc is a constraint as one of its two cells sees it.
type Arc struct {
	Cell, Other puzzle.Cell
	Constraint  Binary
}

// String writes the constraint with the arc's own cell first: "A2>A1", "A2!=A1" or "|A2-A1|=1".
func (a Arc) String() string {
	return strings.ReplaceAll(Binary{a.Cell, a.Other, a.relation()}.String(), " ", "")
}

// relation returns how the arc's cell must stand to the other.
func (a Arc) relation() puzzle.Relation {
	if a.Cell == a.Constraint.A {
		return a.Constraint.Relation
	}
	return a.Constraint.Relation.Reversed()
}

// supported returns the digits of the arc's cell that some digit of the other allows.
func (a Arc) supported(own, other puzzle.Digits) puzzle.Digits {
	if a.Constraint.OfUnit() && other.Len() == 1 {
		return own &^ other
	}
	return own & a.relation().Support(other)
}

// Arcs returns both arcs of each binary constraint, in order. They are the queue that AC-3 starts with.
func (pr Problem) Arcs() []Arc {
	var arcs []Arc
	for _, b := range pr.Binary {
		arcs = append(arcs, Arc{b.A, b.B, b}, Arc{b.B, b.A, b})
	}
	return arcs
}

// Revisions runs AC-3. It yields every revision, also those that remove nothing,
// with the queue as it is afterwards. The queue is first in, first out, and must not be changed.
// A revision that leaves no digit is the last, and proves that there is no solution.
func (pr Problem) Revisions() iter.Seq2[Revision, []Arc] {
	return func(yield func(Revision, []Arc) bool) {
		queue, domains := pr.Arcs(), pr.Domains()
		queued := map[Arc]bool{}
		var dependOn [puzzle.MaxCells][]Arc
		for _, a := range queue {
			dependOn[a.Other], queued[a] = append(dependOn[a.Other], a), true
		}
		for number := 1; len(queue) > 0; number++ {
			a := queue[0]
			queue, queued[a] = queue[1:], false
			left := a.supported(domains[a.Cell], domains[a.Other])
			removed := domains[a.Cell] &^ left
			domains[a.Cell] = left
			if removed != 0 && left != 0 {
				for _, again := range dependOn[a.Cell] {
					if !queued[again] && again.Constraint != a.Constraint {
						queue, queued[again] = append(queue, again), true
					}
				}
			}
			if !yield(Revision{number, a.Cell, a.Other, a.Constraint, removed, left}, queue) || left == 0 {
				return
			}
		}
	}
}
