package format

import (
	"slices"
	"strings"

	"futoshiki/solver/puzzle"
)

// sketch is a picture whose empty cells are spaces. Only the places of its
// characters show its size, and editors trim spaces and add blank lines.
type sketch struct {
	rows  []sketchRow
	gaps  [][]int // the widths of the blank lines before each row, and after the last
	next  int
	width int // shared by all rows, or 0
}

type sketchRow struct {
	at      int
	text    string
	upright bool
}

// gatherSketch finds nothing where the picture writes its cells out.
func (in *input) gatherSketch(i int, lay layout) (s sketch, found bool) {
	s.gaps = [][]int{nil}
	for ; in.at(i).isGap() || in.at(i).role == data; i++ {
		text, last := lay(in.at(i)), len(s.rows)
		if in.at(i).isGap() {
			s.gaps[last] = append(s.gaps[last], len(text))
			continue
		}
		upright, f := in.checkPictureRow(i, text)
		if f != nil || strings.ContainsAny(text, "0._") || last == longestRow {
			return s, false
		}
		if last == 0 {
			s.width = len(text)
		} else if len(text) != s.width {
			s.width = 0
		}
		s.rows, s.gaps = append(s.rows, sketchRow{i, text, upright}), append(s.gaps, nil)
	}
	s.next = i
	return s, len(s.rows) > 0
}

// readSpacedPicture returns neither a puzzle nor a fault for a picture of the other sort.
func (in *input) readSpacedPicture(i int, lay layout) (reading, *fault) {
	s, found := in.gatherSketch(i, lay)
	if !found {
		return reading{}, nil
	}
	if full, f := in.readDottedPicture(i, lay); f == nil && !s.isPaddedBeyond(full.puzzle.Size()) &&
		(in.skipGaps(full.next) == s.next || in.startsPuzzle(full.next)) {
		return reading{}, nil
	}
	var result reading
	var worst *fault
	indent := s.width + maxBytes
	for _, r := range s.rows {
		indent = min(indent, len(r.text)-len(strings.TrimLeft(r.text, " ")))
	}
	// A margin is believed only where the picture makes no sense without one.
	for _, margin := range []int{0, indent, indent - 1, indent - 2} {
		for _, pitch := range []int{2, 4} {
			r, f := in.readSketch(s, margin, pitch)
			worst = further(worst, f)
			if r.puzzle != nil && result.puzzle != nil && !r.puzzle.Equal(result.puzzle) {
				return reading{}, in.faultAt(s.rows[0].at, "the cells could be 2 or 4 columns apart: write a dot in each empty cell").reaching(maxRows)
			}
			if r.puzzle != nil {
				result = r
			}
		}
		if result.puzzle != nil {
			return result, in.checkEnd(s.next, "part of the picture above")
		}
		if worst != nil && worst.reach == maxRows {
			break
		}
	}
	return reading{}, further(worst, in.faultAt(s.rows[0].at, "the picture's cells and signs are not 2 or 4 columns apart").reaching(s.rows[0].at+1))
}

// isPaddedBeyond reports whether spaces fill every line out to a board larger than n.
func (s sketch) isPaddedBeyond(n int) bool {
	lines := len(s.rows)
	for _, gap := range s.gaps {
		for _, width := range gap {
			if width == s.width {
				lines++
			}
		}
	}
	return lines > 2*n && (s.width == lines || s.width == 2*lines-1)
}

// columnsNeeded returns 0 if a character is out of step with the pitch.
func (s sketch) columnsNeeded(margin, pitch int) (columns, topDigit int) {
	for _, r := range s.rows {
		for _, x := range columnsOf(r.text, pictureCells+sideSigns+uprightSigns) {
			b, offset := r.text[x], 0
			if b == '<' || b == '>' {
				offset = pitch / 2
			} else if b <= '9' {
				topDigit = max(topDigit, int(b-'0'))
			}
			if x < margin || (x-margin)%pitch != offset {
				return 0, 0
			}
			columns = max(columns, (x-margin+offset)/pitch+1)
		}
	}
	return columns, topDigit
}

// spareRows returns the rows of cells that the text shows, and for each gap
// the empty rows that it could also hold. Blank lines narrower than minWidth
// are not counted. A gap is regular if it has a line for every line of the board.
func (s sketch) spareRows(minWidth int) (shown int, spare []int, regular bool) {
	regular = true
	for k, gap := range s.gaps {
		lines := len(slices.DeleteFunc(slices.Clone(gap), func(width int) bool { return width < minWidth }))
		above, below := k == 0 || s.rows[k-1].upright, k == len(s.rows) || s.rows[k].upright
		if above == below {
			lines--
		}
		if above && below || !below {
			shown++
		}
		spare = append(spare, max(lines, 0)/2)
		regular = regular && (k == 0 || k == len(s.rows) || lines%2 == 0)
	}
	return shown, spare, regular
}

func sum(values []int) (total int) {
	for _, v := range values {
		total += v
	}
	return total
}

// measure finds the board's size, and the empty rows in each gap.
func (s sketch) measure(least, margin, pitch int) (n int, empty []int, problem string) {
	if n = (s.width-margin-1)/pitch + 1; s.width > 0 && len(s.rows) > 1 && n >= least {
		for _, minWidth := range []int{s.width, 0} {
			shown, spare, _ := s.spareRows(minWidth)
			if empty, possible, unique := share(spare, n-shown); n >= shown && possible && unique {
				return n, empty, ""
			}
		}
	}
	shown, spare, regular := s.spareRows(0)
	last := len(spare) - 1
	inner := spare[1:last]
	n = max(least, shown)
	if regular {
		n = max(n, min(shown+sum(inner), puzzle.MaxSize))
	}
	lines := len(s.rows)
	for _, gap := range s.gaps {
		lines += len(gap)
	}
	couldGrow := n < puzzle.MaxSize && shown+sum(spare) > n
	if couldGrow && (regular && lines == 2*(shown+sum(spare))-1 || !regular && shown+sum(inner) > n) {
		return n, nil, "its blank lines leave its size open"
	}
	offers, need := spare, n-shown
	if regular && need >= sum(inner) {
		offers, need = make([]int, len(spare)), need-sum(inner)
		offers[0], offers[last] = spare[0], spare[last]
	}
	empty, possible, unique := share(offers, need)
	if !possible {
		return 0, nil, ""
	}
	if !unique {
		return n, nil, "it is unclear which blank lines are its rows"
	}
	if need < n-shown {
		copy(empty[1:], inner)
	}
	return n, empty, ""
}

// readSketch returns neither a puzzle nor a fault if the pitch is wrong.
func (in *input) readSketch(s sketch, margin, pitch int) (reading, *fault) {
	needed, topDigit := s.columnsNeeded(margin, pitch)
	hasSigns := slices.ContainsFunc(s.rows, func(r sketchRow) bool { return strings.ContainsAny(r.text, sideSigns+uprightSigns) })
	if _, _, regular := s.spareRows(0); margin < 0 || needed == 0 || !hasSigns && in.from == "" && (!regular || len(s.rows) < 2) {
		return reading{}, nil
	}
	first := s.rows[0].at
	n, empty, problem := s.measure(max(needed, topDigit), margin, pitch)
	switch {
	case problem != "":
		return reading{}, in.faultAt(first, "the picture can be read in two ways, as %s: write a dot in each empty cell", problem).reaching(maxRows)
	case n == 0 || margin > 0 && n != needed:
		return reading{}, in.faultAt(first, "the picture is %d cells wide and its largest digit is %d, which does not fit its height", needed, topDigit).reaching(s.next)
	case !isSize(n):
		return reading{}, in.faultAt(first, "%w", sizeError(n)).reaching(s.next)
	}
	d, columns := draft{size: n}, make([]int, n)
	for col := range columns {
		columns[col] = margin + col*pitch
	}
	row := -1
	for k, r := range s.rows {
		if row += empty[k]; !r.upright || k == 0 || s.rows[k-1].upright {
			row++
		}
		read := in.readCellRow
		if r.upright {
			read = in.readUprightSigns
		}
		if f := read(r.at, r.text, columns, row, &d); f != nil {
			return reading{}, f
		}
	}
	return d.finish(Picture, s.next), nil
}
