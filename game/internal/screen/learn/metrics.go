package learn

import "futoshiki/game/internal/ui/widget"

// metrics are these screens' measures in each layout.
var metrics = [...]struct {
	contentsWidth, chapterWidth float32
	// A tile is a chapter among the contents.
	tileHeight, tilePadding     float32
	lessonHeight, puzzlesHeight float32
	// The foot holds a page's primary action.
	footHeight, footGap float32
}{
	widget.Wide: {
		contentsWidth: 1040, chapterWidth: 920, tileHeight: 116, tilePadding: 16,
		lessonHeight: 56, puzzlesHeight: 224, footHeight: 52, footGap: 14,
	},
	widget.Upright: {
		contentsWidth: 560, chapterWidth: 560, tileHeight: 78, tilePadding: 12,
		lessonHeight: 48, puzzlesHeight: 136, footHeight: 48, footGap: 10,
	},
	widget.Sideways: {
		contentsWidth: 900, chapterWidth: 900, tileHeight: 78, tilePadding: 12,
		lessonHeight: 48, puzzlesHeight: 192, footHeight: widget.Target, footGap: 8,
	},
}
