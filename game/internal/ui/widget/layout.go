package widget

import "futoshiki/game/internal/render/draw"

// Layout is one of the three arrangements of a screen. A screen with measures
// of its own keeps them as metrics does: in a table with a struct for each layout.
type Layout uint8

// The layouts.
const (
	Wide     Layout = iota // a desktop
	Upright                // a phone, or any narrow window
	Sideways               // a phone on its side, or any low window
)

// Metrics are the measures that all screens share in one layout.
type Metrics struct {
	// Gap is the usual space between cards.
	Gap float32
	// These are sizes of type.
	TitleSize, NoteTitleSize, HeadingSize, BodySize float32
	// These lie between a card's edge and its content.
	NotePadding, SectionPadding, SheetPadding float32
	// SheetHeader is the height of a sheet's title, and SheetClearance what the tallest sheet leaves of the window.
	SheetHeader, SheetClearance float32
	// PageTop and PageFoot lie above and below a page's column.
	PageTop, PageFoot float32
}

var metrics = [...]Metrics{
	Wide: {
		Gap: 16, TitleSize: 23, NoteTitleSize: 19, HeadingSize: 18, BodySize: 16,
		NotePadding: 16, SectionPadding: 12, SheetPadding: 20,
		SheetHeader: 60, SheetClearance: 40, PageTop: 16, PageFoot: 12,
	},
	Upright: {
		Gap: 10, TitleSize: 21, NoteTitleSize: 16, HeadingSize: 17, BodySize: 15,
		NotePadding: 12, SectionPadding: 6, SheetPadding: 14,
		SheetHeader: 56, SheetClearance: 40, PageTop: 8, PageFoot: 4,
	},
	Sideways: {
		Gap: 10, TitleSize: 21, NoteTitleSize: 16, HeadingSize: 17, BodySize: 15,
		NotePadding: 12, SectionPadding: 8, SheetPadding: 14,
		SheetHeader: 50, SheetClearance: 12, PageTop: 6, PageFoot: 0,
	},
}

// arrange enlarges the picture for a large window. Phones get life size, so
// that a target is as large as it says; only a window smaller than any phone gets less.
func arrange(window draw.Point) (Layout, float32) {
	fit := func(width, height float32) float32 { return min(window.X/width, window.Y/height) }
	switch {
	case window.X >= 800 && window.Y >= 560 && window.X > window.Y:
		return Wide, max(fit(1120, 760), 1)
	case window.X > window.Y*1.2:
		return Sideways, max(fit(860, 400), min(fit(600, 310), 1))
	}
	return Upright, max(fit(430, 860), min(fit(340, 540), 1))
}

// margins grow with what the window has beyond the smallest of its layout.
func (c *Canvas) margins() (sides, ends float32) {
	switch c.Layout {
	case Wide:
		return 28, min(max((c.Height-540)/14, 12), 16)
	case Upright:
		return min(max((c.Width-330)/4, 10), 15), min(max((c.Height-560)/24, 6), 10)
	}
	return 10, 6
}
