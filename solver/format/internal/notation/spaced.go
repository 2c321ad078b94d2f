package notation

import (
	"strings"

	"futoshiki/solver/format/internal/lines"
)

// gatherSketch finds nothing where the picture writes its cells out.
func (in *input) gatherSketch(i int, lay layout) (s sketch, found bool) {
	s.gaps = [][]int{nil}
	inCells := strings.ContainsAny(in.at(in.skipGaps(i)).text, ",;")
	for ; in.at(i).isGap() || in.at(i).role == data; i++ {
		text, last := lay(in.at(i)), len(s.rows)
		if in.at(i).isGap() {
			if inCells || !strings.ContainsAny(in.at(i).text, ",;") {
				s.gaps[last] = append(s.gaps[last], len(text))
			}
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
	if full, f := in.readDottedPicture(i, lay); f == nil && s.paddedLines() <= 2*full.puzzle.Size() &&
		(in.skipGaps(full.next) == s.next || in.startsPuzzle(full.next)) {
		return reading{}, nil
	}
	if r, f := in.readPaddedSketch(s); r.puzzle != nil || f != nil {
		return r, f
	}
	var result reading
	var worst *fault
	indent := s.width + lines.MaxBytes
	for _, r := range s.rows {
		indent = min(indent, len(r.text)-len(strings.TrimLeft(r.text, " ")))
	}
	// A margin is believed only where the picture makes no sense without one.
	for _, margin := range []int{0, indent, indent - 1, indent - 2} {
		for _, pitch := range []int{2, 4} {
			r, f := in.readSketch(s, margin, pitch)
			worst = further(worst, f)
			if r.puzzle != nil && result.puzzle != nil && !r.puzzle.Equal(result.puzzle) {
				return reading{}, in.twoWays(s, "its cells could be 2 or 4 columns apart")
			}
			if r.puzzle != nil {
				result = r
			}
		}
		if worst != nil && worst.doubt {
			break
		}
		if result.puzzle != nil {
			return result, in.checkEnd(s.next, "part of the picture above")
		}
	}
	return reading{}, further(worst, in.faultAt(s.rows[0].at, "the picture's cells and signs are not 2 or 4 columns apart").reaching(s.rows[0].at+1))
}

// readPaddedSketch reads a picture that is still a whole rectangle of
// characters. It returns neither a puzzle nor a fault for any other.
func (in *input) readPaddedSketch(s sketch) (found reading, f *fault) {
	n := (s.paddedLines() + 1) / 2
	shown, empty, regular := s.spareRows(s.width)
	if n < 2 || !isSize(n) || !regular || shown+sum(empty) != n || s.paddedLines()%2 == 0 || in.from == "" && !s.hasSigns() && len(s.rows) == s.paddedLines() {
		return reading{}, nil
	}
	for _, exact := range []bool{true, false} {
		for _, pitch := range []int{2, 4} {
			// The spare columns are a margin, or spaces at the ends of the lines.
			spare := s.width - pitch*(n-1) - 1
			for _, margin := range []int{0, spare, spare - 1} {
				needed, _ := s.columnsNeeded(margin, pitch)
				if spare < 0 || margin < 0 || exact && (spare > 1 || margin > 0) || needed == 0 || needed > n {
					continue
				}
				r, f := in.fillSketch(s, n, empty, margin, pitch)
				if f != nil {
					return reading{}, f
				}
				if found.puzzle != nil && !found.puzzle.Equal(r.puzzle) {
					return reading{}, in.twoWays(s, "it is unclear where its columns are")
				}
				found = r
			}
		}
		if found.puzzle != nil {
			return found, in.checkEnd(s.next, "part of the picture above")
		}
	}
	return reading{}, nil
}

func (in *input) twoWays(s sketch, reason string) *fault {
	return in.faultAt(s.rows[0].at, "the picture can be read in two ways, as %s: write a dot in each empty cell", reason).inDoubt()
}

// readSketch returns neither a puzzle nor a fault if the pitch is wrong.
func (in *input) readSketch(s sketch, margin, pitch int) (reading, *fault) {
	needed, topDigit := s.columnsNeeded(margin, pitch)
	if _, _, regular := s.spareRows(0); margin < 0 || needed == 0 || !s.hasSigns() && in.from == "" && (!regular || len(s.rows) < 2) {
		return reading{}, nil
	}
	first := s.rows[0].at
	if k := s.missingLine(); k > 0 {
		return reading{}, in.faultAt(s.rows[k].at, "rows of cells and rows of ^ and v must take turns").reaching(s.next)
	}
	n, empty, problem := s.measure(max(needed, topDigit), margin, pitch)
	switch {
	case problem != "":
		return reading{}, in.twoWays(s, problem)
	case n == 0 || n > needed+1 || margin > 0 && n != needed: // two empty columns are more likely two pictures
		return reading{}, in.faultAt(first, "the picture is %d cells wide and its largest digit is %d, which does not fit its height", needed, topDigit).reaching(s.next)
	case s.paddedLines() >= 2*n:
		return reading{}, in.twoWays(s, "it has more lines than its width needs")
	case !isSize(n):
		return reading{}, in.faultAt(first, "%w", sizeError(n)).reaching(s.next)
	}
	return in.fillSketch(s, n, empty, margin, pitch)
}

// fillSketch reads the rows onto an n×n board, with so many empty rows before each.
func (in *input) fillSketch(s sketch, n int, empty []int, margin, pitch int) (reading, *fault) {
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
