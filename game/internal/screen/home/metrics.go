package home

import "futoshiki/game/internal/ui/widget"

// metrics are the measures of the home screen and its sheets in one layout.
type metrics struct {
	// The page is at most pageWidth wide. It has air above its header, under that, and at its foot.
	pageWidth, aboveHeader, belowHeader, foot float32
	cardPadding, pictureGap                   float32
	// The daily card has dailyPadding at its top and foot, and a heading of dailyHeading.
	dailyPadding, dailyHeading float32
	// These are of the tiles that lead elsewhere.
	tilePadding, tileIconGap float32
	// sizesGap lies under the choice of size, and sheetLevel is the height of a level's card in a sheet.
	sizesGap, sheetLevel float32
	weekHeight           float32
}

var layouts = [...]metrics{
	widget.Wide: {
		pageWidth: 1040, aboveHeader: 8, belowHeader: 12, foot: 10, cardPadding: 18, pictureGap: 22,
		dailyPadding: 16, dailyHeading: 50, tilePadding: 14, tileIconGap: 10,
		sizesGap: 14, sheetLevel: 124, weekHeight: 48,
	},
	widget.Upright: {
		pageWidth: 560, aboveHeader: 2, belowHeader: 6, foot: 2, cardPadding: 14, pictureGap: 14,
		dailyPadding: 12, dailyHeading: 46, tilePadding: 10, tileIconGap: 6,
		sizesGap: 10, sheetLevel: 96, weekHeight: 46,
	},
	widget.Sideways: {
		pageWidth: 900, belowHeader: 4, cardPadding: 14, pictureGap: 14,
		dailyPadding: 12, dailyHeading: 44, tilePadding: 10, tileIconGap: 6,
		sizesGap: 10, sheetLevel: 92, weekHeight: widget.Target,
	},
}
