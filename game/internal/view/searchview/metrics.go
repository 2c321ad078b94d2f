package searchview

import "futoshiki/game/internal/ui/widget"

// metrics are the measures of a search's cards in one layout.
type metrics struct {
	// These are sizes of type, and what a tall window adds to them.
	wordsSize, codeSize, tallExtra float32
	wordsMargin, codePadding       float32
	// indent is in ems.
	indent float32
	// keyGap lies between the entries of a tree's key.
	keyGap float32
}

var (
	phone   = metrics{wordsSize: 15, codeSize: 13, wordsMargin: 14, codePadding: 6, indent: 0.8, keyGap: 10}
	layouts = [...]metrics{
		widget.Wide:     {wordsSize: 16, codeSize: 15, tallExtra: 1, wordsMargin: 18, codePadding: 10, indent: 1.25, keyGap: 18},
		widget.Upright:  phone,
		widget.Sideways: phone,
	}
)

// metricsFor sets the type a size larger where the window has the height. Large code has no room for that.
func metricsFor(c *widget.Canvas, style Style) metrics {
	m := layouts[c.Layout]
	if style.Beat != nil && c.Height >= 660 { // its few words are all there is to read
		m.wordsSize += 2
	}
	if c.Height >= 740 {
		m.wordsSize += m.tallExtra
		if !style.Large {
			m.codeSize += m.tallExtra
		}
	}
	return m
}
