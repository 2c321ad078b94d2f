package technique

import (
	"fmt"

	"futoshiki/internal/phrase"
)

// String returns the technique's English name, such as "naked pair". Saved games hold these names.
func (t ID) String() string {
	if t > Refutation {
		return fmt.Sprintf("technique %d", uint8(t))
	}
	return string(teachings[t].name)
}

// Name is String in the player's language, for use within a sentence.
func (t ID) Name() string { return teachings[t].name.String() }

// Title is Name for a heading.
func (t ID) Title() string { return phrase.Text("{Name}", teachings[t].name) }

// Lesson teaches the technique to a newcomer, in a few sentences.
func (t ID) Lesson() string { return teachings[t].lesson.String() }

var teachings = [...]struct{ name, lesson phrase.Message }{
	Singleton: {"singleton",
		"A digit appears once in each row and column, and in Sudoku once in each box. " +
			"Pick an empty cell and cross off every digit that it cannot be. If just one is left, write it in."},
	BesideDigit: {"beside a digit",
		"In Adjacent, a bar joins two digits that differ by one, so across a bar from a 3 there is a 2 or a 4. " +
			"No bar tells you as much: a neighbour of that 3 with no bar to it is neither 2 nor 4."},
	ForcedExtreme: {"forced minimum or maximum",
		"Only 1 is smaller than 2, so a cell on the small side of a 2 must be 1. " +
			"It works at the top too: on a 5×5 board, a cell larger than a 4 must be 5."},
	ExcludedExtreme: {"excluded minimum or maximum",
		"The open end of a sign faces the larger cell. That cell is never 1, because its neighbour needs a smaller digit. " +
			"In the same way, the cell at the pointed end is never the largest digit."},
	SignBounds: {"sign bounds",
		"A sign helps even while both its cells are empty. If the smaller cell is at least 3, the larger is at least 4. " +
			"If the larger cell is at most 4, the smaller is at most 3."},
	ChainOfSigns: {"chain of signs",
		"Follow signs that lead the same way, round corners too: the digits must rise at every step. " +
			"A cell with two smaller cells in a run below it is at least 3, and with three it is at least 4. " +
			"Count down from the top in the same way."},
	NoPartner: {"no partner",
		"In Adjacent, a bar helps even while both its cells are empty: if one can only be 1 or 4, the other is 2, 3 or 5. " +
			"With no bar, a neighbour of a cell that is 2 or 3 can be neither. " +
			"Cross off each digit that goes with none of a neighbour's."},
	OnlyPlace: {"only place",
		"Every row and column needs every digit, and so does every Sudoku box. Pick a digit that one of them lacks, and see where it could go. " +
			"If only one cell can take it, it goes there, whatever else would fit that cell."},
	Fork: {"fork",
		"Look for a cell that is smaller than both its neighbours in one row or column. " +
			"Those two cannot be equal, so the cell must leave room for two different digits above it. " +
			"Likewise, a cell larger than both needs two different digits below it."},
	LockedCandidates: {"locked candidates",
		"In Sudoku, a box shares a few cells with each row or column that crosses it. " +
			"If the box can have a digit only in those cells, the rest of that row or column cannot have it. " +
			"It works the other way round too."},
	NakedPair: {"naked pair",
		"Look for two cells in one row, column or box that can hold only the same two digits. " +
			"Whichever way round they go, they use up both. No other cell there can have either digit."},
	HiddenPair: {"hidden pair",
		"Look for two digits that fit only the same two cells of a row, column or box. " +
			"Both digits must go somewhere, so they fill those cells. Cross every other digit off the two cells."},
	NakedTriple: {"naked triple",
		"Look for three cells in one row, column or box that are down to the same three digits. A cell need not have all three. " +
			"The cells use those digits up, so no other cell there can have any of them."},
	HiddenTriple: {"hidden triple",
		"Look for three digits that fit only in the same three cells of a row, column or box. " +
			"The digits must all go somewhere, so they fill those cells. Cross every other digit off the three cells."},
	NakedQuad: {"naked quad",
		"Look for four cells in one row, column or box that are down to the same four digits. A cell need not have all four. " +
			"The cells use those digits up, so no other cell there can have any of them."},
	HiddenQuad: {"hidden quad",
		"Look for four digits that fit only in the same four cells of a row, column or box. " +
			"The digits must all go somewhere, so they fill those cells. Cross every other digit off the four cells."},
	XWing: {"X-wing",
		"Pick a digit, and look for two rows where it fits only the same two columns. " +
			"Each row needs the digit, so between them they supply it to both columns. " +
			"No other cell of those columns can have it. Rows and columns can swap roles."},
	Squeeze: {"squeeze",
		"Look for a sign and, in the same row or column, a third cell with two digits left, say 4 or 5. " +
			"If a 4 on the small side of the sign would force a 5 on the large side, the third cell would be squeezed out. " +
			"So the small side is not 4. It works from the large side too."},
	PointingSigns: {"pointing signs",
		"Pick a digit with few places in a row or column, say 2, and look at the signs beside those places. " +
			"Wherever the 2 goes, a sign may force a 1 next to it. " +
			"If those 1s all lie in one line, the rest of that line cannot be 1."},
	Skyscraper: {"skyscraper",
		"In Sudoku, look for two rows that each have two places for a digit, with one place of each in the same column. " +
			"That column takes the digit only once, so at least one of the other two places has it. " +
			"A cell that shares a row, column or box with each of those two cannot have it. Rows and columns can swap roles."},
	TwoStringKite: {"two-string kite",
		"In Sudoku, look for a row and a column that each have two places for a digit, with one place of each in the same box. " +
			"That box takes the digit only once, so at least one of the other two places has it. " +
			"The cell in line with both of those cannot have it."},
	XYWing: {"XY-wing",
		"Start from a cell with two digits left, say 1 or 2. Look in its row, column or box for one cell that is 1 or 3, and another that is 2 or 3. " +
			"Whichever digit the first cell takes, one of those two becomes 3. So a cell that shares a row, column or box with each of them cannot be 3."},
	Swordfish: {"swordfish",
		"Pick a digit, and look for three rows where it fits only within the same three columns. " +
			"Each row needs the digit, so between them they supply it to all three columns. " +
			"No other cell of those columns can have it. Rows and columns can swap roles."},
	XYZWing: {"XYZ-wing",
		"In Sudoku, start from a cell with three digits left, say 1, 2 or 3. Look in its row, column or box for one cell that is 1 or 3, and another that is 2 or 3. " +
			"Whichever digit the first cell takes, one of the three cells is 3. So a cell that shares a row, column or box with all three cannot be 3."},
	WWing: {"W-wing",
		"Look for two cells with the same two digits left, say 1 or 2. Then find a row, column or box with two places for 1, each in line with one of those cells. " +
			"Wherever that 1 goes, one of the two cells becomes 2. So a cell that shares a row, column or box with each of them cannot be 2."},
	TightSign: {"tight sign",
		"Sometimes a sign can hold only if the small side takes its lowest digit, or the large side its highest. " +
			"Follow each of those two cases for at most one step. " +
			"If both rule out the same digit in some cell, cross it off."},
	FinnedXWing: {"finned X-wing",
		"In Sudoku, two rows may make an X-wing but for a spare place or two, the fin, in one box. " +
			"Either the fin has the digit, or the X-wing holds. " +
			"So a cell that would lose the digit both ways cannot have it."},
	Jellyfish: {"jellyfish",
		"Pick a digit, and look for four rows where it fits only within the same four columns. " +
			"Each row needs the digit, so between them they supply it to all four columns. " +
			"No other cell of those columns can have it. Rows and columns can swap roles."},
	FinnedSwordfish: {"finned swordfish",
		"In Sudoku, three rows may make a swordfish but for a few spare places, the fin, in one box. " +
			"Either the fin has the digit, or the swordfish holds. " +
			"So a cell that would lose the digit both ways cannot have it."},
	FinnedJellyfish: {"finned jellyfish",
		"In Sudoku, four rows may make a jellyfish but for a few spare places, the fin, in one box. " +
			"Either the fin has the digit, or the jellyfish holds. " +
			"So a cell that would lose the digit both ways cannot have it."},
	LineCases: {"line cases",
		"A row or column with signs or bars in it can often be filled in only a few ways. Write them all out. " +
			"If none of them puts a certain digit in a cell, cross that digit off."},
	ForcingChain: {"forcing chain",
		"Try a digit in your head. It may force a second cell, which forces a third, like falling dominoes. " +
			"If the chain ends by breaking a rule, the digit you tried is wrong."},
	Refutation: {"refutation",
		"When nothing else works, suppose that a cell holds a certain digit, and work out all that would follow. " +
			"If a cell is left with no digit, a digit with no place, or a sign or bar is broken, you supposed wrongly. " +
			"Cross that digit off, and forget the rest."},
}
