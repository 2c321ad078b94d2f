package play

import "futoshiki/game/internal/ui/widget"

// metrics are this screen's measures in each layout.
var metrics = [...]struct {
	clockSize float32
	// winPadding lies inside the card of a win, and timeHeight is that of a time on it.
	winPadding, timeHeight float32
}{
	widget.Wide:     {clockSize: 18, winPadding: 22, timeHeight: 76},
	widget.Upright:  {clockSize: 16, winPadding: 12, timeHeight: 62},
	widget.Sideways: {clockSize: 16, winPadding: 12, timeHeight: 62},
}
