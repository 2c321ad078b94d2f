package notation

import (
	"strings"

	"futoshiki/solver/format/internal/lines"
)

// detect tries every format on the rows from i on. It succeeds if those that
// fit agree on the puzzle.
func (in *input) detect(i int) (reading, *fault) {
	in.findMargin(i)
	var found reading
	var worst *fault
	for _, reader := range []struct {
		format Format
		read   func(int) (reading, *fault)
	}{
		{Line, in.readLoneDigit}, {Relations, in.readRelations}, {Comma, in.readComma}, {Counted, in.readCountedList},
		{Blocks, in.readBlocks}, {Grid, in.readGrid}, {Picture, in.readPicture},
	} {
		if in.from != "" && in.from != reader.format && (in.from != Sudoku || reader.format != Grid) {
			continue
		}
		r, f := reader.read(i)
		switch {
		case f != nil:
			worst = further(worst, f)
		case r.puzzle == nil:
		case r.format == Line && len(in.fields(r.next-1)) == 1:
			return r, nil // a list of 1×1 lines, though "1" and "0" are also one board in the comma format
		case found.puzzle == nil:
			found = r
		case !found.puzzle.Equal(r.puzzle):
			return reading{}, in.faultAt(in.skipGaps(i), "this can be read as %s or as %s: choose with --from", found.format, r.format)
		}
	}
	if worst != nil && worst.doubt && (found.puzzle == nil || found.format == Grid) {
		return reading{}, worst
	}
	if found.puzzle != nil {
		return found, nil
	}
	if sample := in.pictureText(i); in.from == "" && strings.Contains(sample, ".") {
		// A picture without signs, in a table that is no grid.
		if r, f := in.readAnyPicture(i, sample); f == nil {
			return r, nil
		}
	}
	first := in.skipGaps(i)
	if worst == nil && in.from != "" {
		worst = in.faultAt(first, "%s is not in the %s format", lines.Quote(in.at(first).text), in.from)
	}
	return reading{}, further(worst, in.faultAt(first, "%s is not the start of a puzzle", lines.Quote(in.at(first).text)))
}
