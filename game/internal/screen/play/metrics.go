package play

import "futoshiki/game/internal/ui/widget"

// metrics are this screen's measures in each layout.
var metrics = [...]struct {
	clockSize float32
	// The pad's keys grow to tallestKey only once the notes and the tools have notesHeight.
	tallestKey, notesHeight float32
	// rowGap lies between the rows of controls.
	rowGap, hintWidth float32
	// winPadding lies inside the card of a win, and timeHeight is that of a time on it. winButtons is the height of those under it.
	winPadding, timeHeight, winButtons float32
}{
	widget.Wide:     {clockSize: 18, tallestKey: 84, notesHeight: 350, rowGap: 10, hintWidth: 130, winPadding: 22, timeHeight: 76, winButtons: 110},
	widget.Upright:  {clockSize: 16, tallestKey: 64, notesHeight: 226, rowGap: 4, hintWidth: 112, winPadding: 10, timeHeight: 54, winButtons: 44},
	widget.Sideways: {clockSize: 16, tallestKey: 64, notesHeight: 160, rowGap: 4, hintWidth: 112, winPadding: 10, timeHeight: 54, winButtons: 44},
}
