package notation

// role is what a line is for, as far as the line alone shows.
type role uint8

const (
	end     role = iota // past the last line
	marker              // "# futoshiki" or "# sudoku"
	oneLine             // a whole puzzle, good or bad
	title               // words above a puzzle
	label               // words inside one, such as "Signs:"
	keyword             // START: or REL:
	blank               // nothing, or lines.Separators alone
	rule                // a ruled line
	data                // digits and signs
)

// row is a cleaned line.
type row struct {
	role role
	line int
	// text keeps the columns of the line. Of a marker or keyword it is the word.
	text string
	// fields are the row's values, "" where one is empty.
	fields []string
	// index is the 3 of "sudoku[3]=[…]".
	index string
	// whole and problem are the outcome of a oneLine row.
	whole   reading
	problem error
}

// ends reports whether no puzzle can reach across the row.
func (r *row) ends() bool { return r.role <= oneLine }

func (r *row) isGap() bool { return r.role == blank || r.role == rule }
