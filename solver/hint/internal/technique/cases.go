package technique

import (
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// maxCases is as many ways to fill a line as a player can be asked to compare.
const maxCases = 4

// findCases finds digits that none of the base line's few fillings uses. The
// Path is the line, with the candidates that the fillings were drawn from.
func findCases(b *candidates.Board, units puzzle.UnitSet, f *Findings) {
	if b.Linked.Empty() {
		return
	}
	for u := range (units & allLines).All() {
		line := newLineFiller(b, u)
		if line.links == [puzzle.MaxSize]puzzle.Relation{} {
			continue
		}
		for _, gone := range line.unused() {
			f.offer(b, &Deduction{Technique: LineCases, Base: 1 << u, Targets: puzzle.CellSetOf(gone.Cell), Digits: gone.Digits, Path: line.Path})
		}
	}
}

// wholeCases removes from the whole line what none of its cases uses.
func (s *Step) wholeCases(b *candidates.Board) Step {
	// The looser premises that the step came with still serve for its own parts.
	whole, line := *s, newLineFiller(b, s.Unit())
	premises := line.appendOtherDigits(nil)
	for _, gone := range line.unused() {
		if !slices.ContainsFunc(s.Parts, func(part Part) bool { return part.Removal == gone }) {
			whole.Parts = append(whole.Parts, Part{gone, premises})
		}
	}
	return whole
}

// Cases lists the few ways to fill a line, each as a digit for each position.
func Cases(b *candidates.Board, u puzzle.UnitID) [][puzzle.MaxSize]puzzle.Digits {
	line := newLineFiller(b, u)
	line.hasFewCases()
	return line.cases[:min(line.count, maxCases)]
}

// Loosen gives the path of a use of LineCases back each candidate of an
// earlier board that it can bear, so that it rests on few steps since then.
func (d *Deduction) Loosen(b, earlier *candidates.Board) {
	if d.Technique != LineCases {
		return
	}
	line := newLineFiller(b, d.Unit())
	target := slices.Index(d.Path.Cells[:], d.Target())
	for i, c := range d.Path.Cells[:b.Size] {
		for back := range candidates.Each(earlier.Candidates[c] &^ line.Sets[i]) {
			line.Sets[i] |= back
			if !line.hasFewCases() || line.used(target)&d.Digits != 0 {
				line.Sets[i] &^= back
			}
		}
	}
	d.Path.Sets = line.Sets
}

// lineFiller lists the ways to fill one line, its Path, that keep the links along it.
type lineFiller struct {
	Path
	// links holds how each cell stands to the one before it.
	links [puzzle.MaxSize]puzzle.Relation

	count   int
	cases   [maxCases]table
	current table
}

func newLineFiller(b *candidates.Board, u puzzle.UnitID) (line lineFiller) {
	for i, c := range b.Members[u][:b.Size] {
		line.add(c, b.Candidates[c])
		if i > 0 {
			line.links[i] = b.Relation(c, line.Cells[i-1])
		}
	}
	return line
}

// hasFewCases lists the cases, and reports whether there are at most maxCases.
func (l *lineFiller) hasFewCases() bool {
	l.count = 0
	l.fillFrom(0, 0)
	return l.count <= maxCases
}

func (l *lineFiller) fillFrom(i int, used puzzle.Digits) {
	if i == l.Len {
		if l.count < maxCases {
			l.cases[l.count] = l.current
		}
		l.count++
		return
	}
	options := l.Sets[i] &^ used
	if i > 0 {
		options &= l.links[i].Support(l.current[i-1])
	}
	for ; options != 0 && l.count <= maxCases; options = candidates.AboveLowest(options) {
		l.current[i] = candidates.Lowest(options)
		l.fillFrom(i+1, used|l.current[i])
	}
}

// used returns the digits that the cases put in cell i.
func (l *lineFiller) used(i int) (set puzzle.Digits) {
	for n := range l.count {
		set |= l.cases[n][i]
	}
	return set
}

// unused returns the candidates that no case uses, if there are a few cases.
func (l *lineFiller) unused() (all []Removal) {
	if !l.hasFewCases() || l.count == 0 {
		return nil
	}
	for i, c := range l.Cells[:l.Len] {
		for d := range candidates.Each(l.Sets[i] &^ l.used(i)) {
			all = append(all, Removal{c, d})
		}
	}
	return all
}
