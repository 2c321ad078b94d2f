package draw

// Theme names the colours of a picture. Each ink has a contrast of at least
// 4.5 on each ground.
type Theme struct {
	// Grounds.
	Background, Surface, Given, Related, Selected, Evidence, Alert Color
	// Inks.
	Text, Muted, Accent, Warning, Success Color
	// OnAccent is the ink for a ground of Accent, Warning or Success.
	OnAccent Color
	// Lines: the edge of a cell or button, and a sign that is satisfied.
	Border, Faded Color
}

// Light returns the theme of paper and ink.
func Light() *Theme {
	return &Theme{
		Background: rgb(0xf5f1e8), Surface: rgb(0xfffdf8), Given: rgb(0xe6dfce), Related: rgb(0xedf1f7),
		Selected: rgb(0xcfe1fc), Evidence: rgb(0xffe7a3), Alert: rgb(0xfcddd3),
		Text: rgb(0x22252c), Muted: rgb(0x615d55), Accent: rgb(0x1a58b8), Warning: rgb(0xb03200), Success: rgb(0x1b6a3a),
		OnAccent: rgb(0xffffff), Border: rgb(0xcbc2aa), Faded: rgb(0x928970),
	}
}

// Dark returns the theme for the night.
func Dark() *Theme {
	return &Theme{
		Background: rgb(0x181a20), Surface: rgb(0x242833), Given: rgb(0x383e4f), Related: rgb(0x283143),
		Selected: rgb(0x1f3f6b), Evidence: rgb(0x4a3d16), Alert: rgb(0x522824),
		Text: rgb(0xeceae4), Muted: rgb(0xaeb4c2), Accent: rgb(0x86b9ff), Warning: rgb(0xff9f5e), Success: rgb(0x74d39a),
		OnAccent: rgb(0x10141c), Border: rgb(0x474e62), Faded: rgb(0x687087),
	}
}

// Print returns a theme that spares ink and survives a photocopier.
func Print() *Theme {
	white, pale, grey, black := rgb(0xffffff), rgb(0xeeeeee), rgb(0x555555), rgb(0x000000)
	return &Theme{
		Background: white, Surface: white, Given: pale, Related: white, Selected: pale, Evidence: pale, Alert: pale,
		Text: black, Muted: grey, Accent: black, Warning: black, Success: black,
		OnAccent: white, Border: grey, Faded: black,
	}
}

func rgb(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Mix returns from at 0, to at 1, and a blend between.
func Mix(from, to Color, t float32) Color {
	blend := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*clamp(t) + 0.5) }
	return Color{R: blend(from.R, to.R), G: blend(from.G, to.G), B: blend(from.B, to.B), A: blend(from.A, to.A)}
}
