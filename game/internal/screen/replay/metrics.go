package replay

import "futoshiki/game/internal/ui/widget"

// metrics are the measures of a replay in one layout.
type metrics struct {
	// footMargin lifts what is lowest clear of the window's edge, and controlsGap lies above a row of controls.
	footMargin, controlsGap float32
	// treeExtra is what the tree gets beyond its least height, where the cards scroll anyway.
	treeExtra       float32
	questionPadding float32
	// These are the room for a reply of the quiz, and for the result of a race.
	questionLines, resultLines float32
	// The lanes of a race stand in so many columns, laneGap apart.
	laneColumns int
	laneGap     float32
}

var layouts = [...]metrics{
	widget.Wide:     {footMargin: 8, controlsGap: 14, questionPadding: 14, resultLines: 1, laneColumns: 2, laneGap: 32},
	widget.Upright:  {controlsGap: 4, treeExtra: 105, questionPadding: 8, questionLines: 4, resultLines: 2, laneColumns: 1, laneGap: 8},
	widget.Sideways: {controlsGap: 4, treeExtra: 35, questionPadding: 8, questionLines: 3, resultLines: 1, laneColumns: 2, laneGap: 16},
}
