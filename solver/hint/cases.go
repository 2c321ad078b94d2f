package hint

import (
	"fmt"
	"slices"
	"strings"

	"futoshiki/internal/prose"
)

// maxCases is as many ways to fill a line as a player can be asked to compare.
const maxCases = 4

// lineFiller lists the ways to fill one line that keep the signs along it.
type lineFiller struct {
	size int
	cand [stride]digits
	// Bit i says that cell i is larger, or smaller, than the one before it.
	rises, falls uint16

	count   int
	ways    [maxCases][stride]digits
	current [stride]digits
}

func (b *board) filler(u unit) lineFiller {
	line := lineFiller{size: b.size}
	back := left
	if u >= firstColumn {
		back = up
	}
	for i, c := range &unitCells[u] {
		line.cand[i] = b.cand[c]
		line.rises |= uint16(b.signs[larger][c]>>back&1) << i
		line.falls |= uint16(b.signs[smaller][c]>>back&1) << i
	}
	return line
}

// few fills ways, and reports whether there are at most maxCases of them.
func (l *lineFiller) few() bool {
	l.count = 0
	l.extend(0, 0)
	return l.count <= maxCases
}

func (l *lineFiller) extend(i int, used digits) {
	if i == l.size {
		if l.count < maxCases {
			l.ways[l.count] = l.current
		}
		l.count++
		return
	}
	options := l.cand[i] &^ used
	if l.rises>>i&1 != 0 {
		options &^= upToLowest(l.current[i-1])
	}
	if l.falls>>i&1 != 0 {
		options &= l.current[i-1] - 1
	}
	for ; options != 0 && l.count <= maxCases; options &= options - 1 {
		l.current[i] = options & -options
		l.extend(i+1, used|l.current[i])
	}
}

// used returns the digits that the ways put in cell i.
func (l *lineFiller) used(i int) (set digits) {
	for way := range l.count {
		set |= l.ways[way][i]
	}
	return set
}

// findCases finds digits that none of a line's few fillings uses. The path is
// the line, with the candidates that the fillings were drawn from.
func (b *board) findCases(units unitSet, f *findings) {
	for u := range units.all() {
		if u >= firstBox {
			return
		}
		line := b.filler(u)
		if line.rises|line.falls == 0 || !line.few() || line.count == 0 {
			continue
		}
		for i, c := range unitCells[u][:b.size] {
			for unused := range each(line.cand[i] &^ line.used(i)) {
				b.offer(f, &deduction{technique: LineCases, unit: u, targets: only(c), digits: unused,
					path: path{b.size, unitCells[u], line.cand}})
			}
		}
	}
}

// loosen gives the path back each candidate of start that the deduction can
// bear, so that it needs few earlier steps.
func (b *board) loosen(d *deduction, start *board) {
	line := b.filler(d.unit)
	at := slices.Index(d.path.cells[:], d.target())
	for i, c := range d.path.cells[:b.size] {
		for back := range each(start.cand[c] &^ line.cand[i]) {
			if line.cand[i] |= back; !line.few() || line.used(at)&d.digits != 0 {
				line.cand[i] &^= back
			}
		}
	}
	d.path.sets = line.cand
}

func (t *teller) tellCases(m *move, out *telling) {
	cells := unitCells[m.unit][:t.size]
	for i, c := range cells[1:] {
		if t.less(c, cells[i]) {
			out.addSign(c, smaller, cells[i])
		} else if t.less(cells[i], c) {
			out.addSign(c, larger, cells[i])
		}
	}
	line := t.filler(m.unit)
	line.few()
	var ways []string
	for _, way := range line.ways[:min(line.count, maxCases)] {
		var text []string
		for _, d := range way[:t.size] {
			text = append(text, fmt.Sprint(d.Min()))
		}
		ways = append(ways, strings.Join(text, "-"))
	}
	out.where = fmt.Sprintf("Look at %v. Its signs leave few ways to fill it.", m.unit)
	out.why = fmt.Sprintf("With its signs and the digits left, %v can be filled in only %s: %s%s.",
		m.unit, plural(len(ways), "one way", number(len(ways))+" ways"), [...]string{"", "from the top, "}[m.unit/stride], prose.Join(ways, "or"))
	if ways == nil {
		out.why = fmt.Sprintf("With its signs and the digits left, %v cannot be filled at all.", m.unit)
	}
}
