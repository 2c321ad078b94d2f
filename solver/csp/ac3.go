package csp

import "futoshiki/solver/puzzle"

// Revision is the revising of one arc that removed something: the digits of
// Cell that no digit of Other supports under the Constraint.
type Revision struct {
	// Number counts every revision from 1, also those that removed nothing.
	Number        int
	Cell, Other   puzzle.Cell
	Constraint    Binary
	Removed, Left puzzle.Digits
}

// Outcome is the record of a run of AC-3.
type Outcome struct {
	// Revised counts all revisions, and Removals lists those that had an effect.
	Revised  int
	Removals []Revision
	Domains  puzzle.Candidates
	// Consistent is false if the last removal emptied a domain, which ends the
	// run and proves that there is no solution.
	Consistent bool
}

type arc struct {
	cell, other puzzle.Cell
	constraint  Binary
}

// supported returns the digits of the arc's cell that some digit of the other allows.
func (a arc) supported(own, other puzzle.Digits) puzzle.Digits {
	switch {
	case a.constraint.Less && a.cell == a.constraint.A:
		return own.Below(other.Max())
	case a.constraint.Less:
		return own.Above(other.Min())
	case other.Len() == 1:
		return own &^ other
	}
	return own
}

// ArcConsistency runs AC-3. The queue is first in, first out, and starts with
// both arcs of each binary constraint, in order.
func (pr Problem) ArcConsistency() Outcome {
	var arcs []arc
	for _, b := range pr.Binary {
		arcs = append(arcs, arc{b.A, b.B, b}, arc{b.B, b.A, b})
	}
	var dependOn [puzzle.MaxCells][]int
	queue, queued := make([]int, len(arcs)), make([]bool, len(arcs))
	for i, a := range arcs {
		dependOn[a.other] = append(dependOn[a.other], i)
		queue[i], queued[i] = i, true
	}
	out := Outcome{Domains: pr.Domains()}
	for ; len(queue) > 0; queue = queue[1:] {
		a := arcs[queue[0]]
		queued[queue[0]] = false
		out.Revised++
		before := out.Domains[a.cell]
		left := a.supported(before, out.Domains[a.other])
		if left == before {
			continue
		}
		out.Domains[a.cell] = left
		out.Removals = append(out.Removals, Revision{out.Revised, a.cell, a.other, a.constraint, before &^ left, left})
		if left == 0 {
			return out
		}
		for _, i := range dependOn[a.cell] {
			if !queued[i] && arcs[i].constraint != a.constraint {
				queue, queued[i] = append(queue, i), true
			}
		}
	}
	out.Consistent = true
	return out
}
