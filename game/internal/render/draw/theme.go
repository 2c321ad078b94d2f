package draw

import (
	"math"

	"futoshiki/internal/phrase"
)

// Theme names the colours of a picture. Each ink has a contrast of at least
// 4.5 on each ground, and a hue's ink on its own ground.
type Theme struct {
	// Grounds. Sunken lies behind a choice or a bar of progress.
	Background, Surface, Sunken, Given, Related, Selected, Evidence, Alert Color
	// Inks.
	Text, Muted, Accent, Warning, Success Color
	// OnAccent is the ink for a ground of Accent, Warning or Success.
	OnAccent Color
	// Lines: a rule between things; a sign that is satisfied; the edge under
	// what is raised; and, on paper alone, the edge of a cell.
	Border, Faded, Shadow, CellEdge Color
	// Hues are the player's six colours, and tell the parts of an argument apart.
	Hues [HueCount]Hue
}

// Hue is a pale ground, with the ink that goes on it.
type Hue struct{ Ground, Ink Color }

// The places of the hues in a theme.
const (
	Teal = iota
	Amber
	Violet
	Green
	Pink
	Slate
	HueCount
)

// AccentHue is the hue of the selection, and of what a hint or a search is about.
func (t *Theme) AccentHue() Hue { return Hue{t.Selected, t.Accent} }

// MarkHue is the hue of the player's pencil marks, which keeps them apart from signs and entries.
func (t *Theme) MarkHue() Hue { return t.Hues[Teal] }

// AlertHue is the hue of what is wrong.
func (t *Theme) AlertHue() Hue { return Hue{t.Alert, t.Warning} }

// Light returns the theme of paper and ink.
func Light() *Theme {
	return &Theme{
		Background: rgb(0xf5f1e8), Surface: rgb(0xfffdf8), Sunken: rgb(0xe9e3d3), Given: rgb(0xe6dfce), Related: rgb(0xecf1fa),
		Selected: rgb(0xd2e2fc), Evidence: rgb(0xffe7a3), Alert: rgb(0xfcddd3),
		Text: rgb(0x22252c), Muted: rgb(0x5f5b53), Accent: rgb(0x1a58b8), Warning: rgb(0xb03200), Success: rgb(0x1b6a3a),
		OnAccent: rgb(0xffffff), Border: rgb(0xd8d0ba), Faded: rgb(0x928970), Shadow: rgb(0xdcd4bd),
		Hues: [HueCount]Hue{
			Teal: hue(0xc6ece8, 0x096664), Amber: hue(0xffe7a3, 0x7e5200), Violet: hue(0xe7dbfb, 0x683bb5),
			Green: hue(0xd6eec6, 0x29651c), Pink: hue(0xfbd6e9, 0xa31f66), Slate: hue(0xd5d9e0, 0x434e61),
		},
	}
}

// Dark returns the theme for the night.
func Dark() *Theme {
	return &Theme{
		Background: rgb(0x16181e), Surface: rgb(0x272b37), Sunken: rgb(0x1f222b), Given: rgb(0x3b4254), Related: rgb(0x293449),
		Selected: rgb(0x1f416e), Evidence: rgb(0x4d3e14), Alert: rgb(0x552824),
		Text: rgb(0xeceae4), Muted: rgb(0xb2b8c6), Accent: rgb(0x8abbff), Warning: rgb(0xffa266), Success: rgb(0x74d39a),
		OnAccent: rgb(0x10141c), Border: rgb(0x3d4354), Faded: rgb(0x6d768e), Shadow: rgb(0x0e1014),
		Hues: [HueCount]Hue{
			Teal: hue(0x154643, 0x6cdcd0), Amber: hue(0x4d3e14, 0xffd15c), Violet: hue(0x3e2f60, 0xc9adff),
			Green: hue(0x27461d, 0x9bdc7e), Pink: hue(0x562642, 0xffa3d1), Slate: hue(0x414650, 0xd2d8e4),
		},
	}
}

// Print returns a theme that spares ink and survives a photocopier.
func Print() *Theme {
	white, pale, grey, black := rgb(0xffffff), rgb(0xeeeeee), rgb(0x555555), rgb(0x000000)
	theme := &Theme{
		Background: white, Surface: white, Sunken: pale, Given: pale, Related: white, Selected: pale, Evidence: pale, Alert: pale,
		Text: black, Muted: grey, Accent: black, Warning: black, Success: black,
		OnAccent: white, Border: grey, Faded: black, CellEdge: grey,
	}
	for i := range theme.Hues {
		theme.Hues[i] = Hue{pale, black}
	}
	return theme
}

func rgb(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func hue(ground, ink uint32) Hue { return Hue{rgb(ground), rgb(ink)} }

// Mix returns from at 0, to at 1, and a blend between.
func Mix(from, to Color, t float32) Color {
	blend := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*clamp(t) + 0.5) }
	return Color{R: blend(from.R, to.R), G: blend(from.G, to.G), B: blend(from.B, to.B), A: blend(from.A, to.A)}
}

// Translucent returns a colour that lets the ground through: wholly at 0, and not at all at 1.
func Translucent(c Color, opacity float32) Color {
	c.A = uint8(float32(c.A) * clamp(opacity))
	return c
}

// HueNames are for a screen reader, and for the keys that colour cells.
var HueNames = [HueCount]phrase.Message{Teal: "teal", Amber: "amber", Violet: "violet", Green: "green", Pink: "pink", Slate: "grey"}

// Contrast returns the ratio by which WCAG 2 judges whether an ink can be read on a ground.
func Contrast(a, b Color) float64 {
	luminance := func(c Color) float64 {
		linear := func(channel uint8) float64 {
			v := float64(channel) / 0xff
			if v <= 0.04045 {
				return v / 12.92
			}
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}
