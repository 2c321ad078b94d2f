package puzzle

// Relation is what a link says of one cell's digit and its neighbour's.
type Relation uint8

// The relations. Less and Greater are the two ends of one sign.
const (
	Unlinked Relation = iota
	Less
	Greater
	Bar   // they differ by one
	NoBar // they do not

	relationCount
)

// Holds reports whether the digit a stands in this relation to b.
// It is the one place that says what a link means.
func (r Relation) Holds(a, b int) bool {
	switch r {
	case Less:
		return a < b
	case Greater:
		return a > b
	case Bar:
		return a-b == 1 || b-a == 1
	case NoBar:
		return !Bar.Holds(a, b)
	}
	return true
}

// Support returns the digits that stand in this relation to some digit of the
// other cell. It speaks for the link alone, and knows nothing of units.
func (r Relation) Support(other Digits) Digits { return supports[r][other&AllDigits] }

// Partners is Support that also knows that neighbours share a line, so a digit
// is never its own partner. That makes a difference only to NoBar and Unlinked.
func (r Relation) Partners(other Digits) Digits { return partners[r][other&AllDigits] }

var supports, partners = func() (supports, partners [relationCount][AllDigits + 1]Digits) {
	for r := range relationCount {
		for b := 1; b <= MaxSize; b++ {
			var support Digits
			for a := 1; a <= MaxSize; a++ {
				if r.Holds(a, b) {
					support = support.With(a)
				}
			}
			for lower := range bit(b) {
				supports[r][lower|bit(b)] = supports[r][lower] | support
				partners[r][lower|bit(b)] = partners[r][lower] | support.Without(b)
			}
		}
	}
	return supports, partners
}()

// Reversed returns the relation as the other cell sees it.
func (r Relation) Reversed() Relation { return reversed[r] }

var reversed = [relationCount]Relation{Less: Greater, Greater: Less, Bar: Bar, NoBar: NoBar}

// String returns the relation's symbol: <, >, ~ for a bar, !~ for none, or - for no link.
func (r Relation) String() string { return [...]string{"-", "<", ">", "~", "!~"}[r] }
