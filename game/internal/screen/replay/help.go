package replay

import (
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Help implements [shell.Helper].
func (s *Screen) Help(theme *draw.Theme) shell.Help {
	digits := puzzle.DigitsOf
	if s.Simple() {
		return shell.Help{Rules: true, Kind: s.request.Puzzle.Kind(), About: phrase.Text("The computer guesses a digit, checks it against the rules, and backs up when it is stuck. " +
			"Each guess that it has to rub out counts as a dead end. Choose the solver's name to try a simpler or a smarter one.")}
	}
	about := phrase.Text("The solver picks a cell, tries a digit there, and calls itself on the new board. A call that runs out of digits fails, " +
		"and its caller tries the next. The tree has a node for each digit. Blue is the path to this call, grey has failed, " +
		"red is a dead end that looking ahead found, and an outline is still to try. “12 calls” under a node is what its whole branch took. " +
		"A number on a cell's corner is the count that was compared, and an hourglass marks a cell whose check is still to come. A check that would strike nothing is not shown.")
	return shell.Help{
		About: phrase.Sentences(about, searchview.RulesHelp(s.request.Puzzle)).String(),
		Legend: []shell.LegendEntry{
			{Cell: draw.CellLook{Marks: digits(1, 2, 4)}, Meaning: phrase.Text("Candidates: the digits not yet ruled out")},
			{Cell: draw.CellLook{Marks: digits(1, 4), Struck: digits(2)}, Meaning: phrase.Text("A candidate that has just been ruled out")},
			{Cell: draw.CellLook{Stressed: digits(1, 3), Marks: digits(1, 3), Ground: theme.Selected, Ring: theme.Accent}, Meaning: phrase.Text("The cell that this call has chosen")},
			{Cell: draw.CellLook{Digit: 3, Proposed: true, Ground: theme.Selected, Ring: theme.Accent}, Meaning: phrase.Text("A digit being tried")},
			{Cell: draw.CellLook{Digit: 3, Halo: true}, Meaning: phrase.Text("The digit that led to this call")},
			{Cell: draw.CellLook{Marks: digits(2, 3), Evidence: true}, Meaning: phrase.Text("The reason why candidates are struck, or a cell in a tie")},
			{Cell: draw.CellLook{Struck: digits(2), Ground: theme.Alert, Ring: theme.Warning, Badge: draw.ClashBadge}, Meaning: phrase.Text("It would be left with no candidate")},
			{Cell: draw.CellLook{Struck: digits(1, 3), Ground: theme.Alert, Ring: theme.Warning, Badge: draw.WrongBadge}, Meaning: phrase.Text("It has run out of digits, so its call fails")},
		},
	}
}
