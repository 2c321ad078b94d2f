package notation

import (
	"cmp"
	"slices"
	"strings"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/format/internal/oneline"
	"futoshiki/solver/puzzle"
)

const twoPictures phrase.Message = "the picture's spaces and blank lines can be read in two ways: write a dot in each empty cell"

// spacedLine is a line of a picture whose empty cells are spaces. Only the
// places of its characters show the board.
type spacedLine struct {
	at   int
	text string
}

func (l spacedLine) isFilled() bool { return !lines.ConsistsOf(l.text, pictureSpaces) }

// readSpaced returns nil where the rows are not such a picture.
func (in *input) readSpaced(i int, lay layout) (best *attempt) {
	var all []spacedLine
	top := in.skipGaps(i)
	for k := i; in.at(k).role >= blank; k++ {
		line := spacedLine{k, lay(in.at(k))}
		isTooLow := line.isFilled() && k > top+2*oneline.LongestRow
		if isTooLow || in.at(k).isList || !lines.ConsistsOf(line.text, pictureSpaces+"123456789"+lines.Signs) {
			return nil
		} else if in.at(k).role == rule || !in.isBare(k) || strings.ContainsAny(in.at(top).text, ",;\t") {
			all = append(all, line)
		}
	}
	first := slices.IndexFunc(all, spacedLine.isFilled)
	if first < 0 {
		return nil
	}
	// Where spaces pad every line to one width, those lines are the picture. Spare
	// columns are a margin, or spaces at the ends of the lines.
	width := len(all[first].text)
	padded := withoutEdges(slices.DeleteFunc(slices.Clone(all), func(l spacedLine) bool { return !l.isFilled() && len(l.text) != width }))
	if n := (len(padded) + 1) / 2; len(padded) > 2 && !slices.ContainsFunc(padded, func(l spacedLine) bool { return len(l.text) != width }) {
		for _, pitch := range []int{2, 4} {
			if spare := width - pitch*(n-1) - 1; spare > 1 && padded[0].text[0] == '|' { // a frame
				best = cmp.Or(in.place(padded, 0, n, spare/2, pitch), best)
			} else if spare >= 0 && (spare <= 1 || best == nil) {
				best = cmp.Or(either(in.place(padded, 0, n, 0, pitch), in.place(padded, 0, n, spare, pitch), twoPictures), best)
			}
		}
		if best != nil || all[first].text[width-1] == ' ' {
			return best
		}
	}
	// Otherwise the picture is the smallest board that holds it, unless its lines
	// are exactly those of a larger one. Two empty columns are more likely two pictures.
	for n := 2; n <= puzzle.MaxSize && best == nil; n++ {
		for _, pitch := range []int{2, 4} {
			reaches := func(l spacedLine) bool { return len(strings.TrimRight(l.text, " "))+pitch/2 > pitch*(n-2) }
			for top := max(first-2*n, 0); top <= first && slices.ContainsFunc(all, reaches); top++ {
				best = either(best, in.place(all, top, n, 0, pitch), twoPictures)
			}
			if best.ok() && len(all) > 2*n && in.place(all, 0, (len(all)+1)/2, 0, pitch) != nil {
				best.doubt(twoPictures)
			}
		}
	}
	return best
}

// withoutEdges drops the top and bottom of a frame.
func withoutEdges(all []spacedLine) []spacedLine {
	if len(all) > 3 && all[1].text[0] == '|' && all[0].text[0] != '|' && !all[0].isFilled() {
		return all[1 : len(all)-1]
	}
	return all
}

// place reads an n×n board from the line top on, with its cells pitch columns
// apart. It returns nil if some character has no place on that board.
func (in *input) place(all []spacedLine, top, n, margin, pitch int) *attempt {
	if n < 2 || n > puzzle.MaxSize || top+2*n-1 > len(all) {
		return nil
	}
	a, columns := in.begin(asPicture, all[top+2*n-2].at+1, n), make([]int, n)
	for col := range columns {
		columns[col] = margin + col*pitch
	}
	// Where the lines are just the picture's, a < or > on a line of signs can only stand for ^ or v.
	mayLieFlat := len(all) == 2*n-1 && !slices.ContainsFunc(all, func(l spacedLine) bool { return len(l.text) != len(all[0].text) })
	for k, l := range all {
		y := k - top
		for _, x := range lines.ColumnsOf(l.text, lines.Cells+lines.Signs) {
			isUpright := strings.IndexByte(uprightSigns, l.text[x]) >= 0 || mayLieFlat && y%2 == 1 && hasSigns(l.text[x:x+1])
			if !isUpright && hasSigns(l.text[x:x+1]) {
				x += pitch / 2
			}
			if y < 0 || y > 2*n-2 || isUpright != (y%2 == 1) || !slices.Contains(columns, x) {
				return nil
			}
		}
		if l.isFilled() && y%2 == 1 {
			a.readSignRow(l.at, l.text, columns, y/2)
		} else if y >= 0 && y <= 2*n-2 && y%2 == 0 {
			a.readCellRow(l.at, l.text, columns, y/2)
		}
	}
	if !a.ok() {
		return nil
	}
	return a.checkEnd(notPart)
}
