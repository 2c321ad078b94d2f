package fast

// A third is the three cells that a row shares with a box. A set of a band's
// thirds is nine bits, row*3+box.

// pairing is what follows from the thirds where a digit has places.
type pairing struct {
	// cells holds the thirds used by some way to give each row its own box.
	cells uint32
	// alone holds those of them that are the only one in their row.
	alone uint32
}

// columnFacts is what follows from the columns where a digit has places.
type columnFacts struct {
	// narrowBoxes holds the boxes whose places lie in one column.
	narrowBoxes uint32
	// elsewhere is what those columns leave to the other bands.
	elsewhere uint32
}

// bandLookups never changes.
type bandLookups struct {
	thirdsOf     [oneRow + 1]uint16 // by the cells of one row
	pairings     [oneRow + 1]pairing
	columns      [oneRow + 1]columnFacts
	afterPlacing [32]uint32 // a cell, and all outside its row and box
	columnOf     [32]uint32
}

const firstOfRows = 1 | 1<<9 | 1<<18

var bandTables = newBandLookups()

func newBandLookups() (t bandLookups) {
	for set := range uint32(oneRow + 1) {
		t.pairings[set] = pairingOf(set)
		t.columns[set].elsewhere = wholeBand
		for box := range 3 {
			columns := set & (7 << (3 * box))
			if columns == 0 {
				continue
			}
			t.thirdsOf[set] |= 1 << box
			if columns&(columns-1) == 0 {
				t.columns[set].narrowBoxes |= 7 * firstOfRows << (3 * box)
				t.columns[set].elsewhere &^= columns * firstOfRows
			}
		}
	}
	for i := range bandCells {
		row, box := uint32(oneRow)<<(i/9*9), uint32(7*firstOfRows)<<(i%9/3*3)
		t.afterPlacing[i] = wholeBand&^(row|box) | 1<<i
		t.columnOf[i] = firstOfRows << (i % 9)
	}
	return t
}

func pairingOf(thirds uint32) (p pairing) {
	for _, box := range [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		if thirds>>box[0]&(thirds>>(3+box[1]))&(thirds>>(6+box[2]))&1 != 0 {
			p.cells |= 7<<(3*box[0]) | 7<<(9+3*box[1]) | 7<<(18+3*box[2])
		}
	}
	for row := range 3 {
		if cells := p.cells >> (9 * row) & oneRow; cells == 7 || cells == 7<<3 || cells == 7<<6 {
			p.alone |= cells << (9 * row)
		}
	}
	return p
}
