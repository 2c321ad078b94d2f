package notation

import (
	"slices"

	"futoshiki/solver/format/internal/lines"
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

// paddedLines counts the lines that spaces fill out to the width of the rest.
func (s sketch) paddedLines() int {
	if s.width == 0 {
		return 0
	}
	count := len(s.rows)
	for _, gap := range s.gaps {
		for _, width := range gap {
			if width == s.width {
				count++
			}
		}
	}
	return count
}

func (s sketch) hasSigns() bool {
	return slices.ContainsFunc(s.rows, func(r sketchRow) bool { return hasSigns(r.text) })
}

// columnsNeeded returns 0 if a character is out of step with the pitch.
func (s sketch) columnsNeeded(margin, pitch int) (columns, topDigit int) {
	for _, r := range s.rows {
		for _, x := range lines.ColumnsOf(r.text, pictureCells+sideSigns+uprightSigns) {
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
		count := len(slices.DeleteFunc(slices.Clone(gap), func(width int) bool { return width < minWidth }))
		above, below := k == 0 || s.rows[k-1].upright, k == len(s.rows) || s.rows[k].upright
		if above == below {
			count--
		}
		if above && below || !below {
			shown++
		}
		spare = append(spare, max(count, 0)/2)
		regular = regular && (k == 0 || k == len(s.rows) || count%2 == 0)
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
	count := len(s.rows)
	for _, gap := range s.gaps {
		count += len(gap)
	}
	couldGrow := n < puzzle.MaxSize && shown+sum(spare) > n
	if couldGrow && (regular && count == 2*(shown+sum(spare))-1 || !regular && shown+sum(inner) > n) {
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

// missingLine finds a row that directly follows one of its own sort in a
// picture that has kept its blank lines, or returns 0.
func (s sketch) missingLine() int {
	keptBlanks := slices.ContainsFunc(s.gaps[1:len(s.rows)], func(gap []int) bool { return len(gap) > 0 })
	for k := 1; k < len(s.rows) && keptBlanks; k++ {
		if len(s.gaps[k]) == 0 && s.rows[k].upright == s.rows[k-1].upright {
			return k
		}
	}
	return 0
}
