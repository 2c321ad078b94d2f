package export

import (
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"

	"futoshiki/game/internal/draw"
)

// animation gathers frames. Each keeps only the pixels that differ from the frame
// before.
type animation struct {
	gif.GIF
	palette color.Palette
	nearest map[[3]uint8]uint8
	shown   *image.RGBA
}

// unchanged is the palette's transparent entry.
const unchanged = 0

// newAnimation makes a palette of each text colour fading into each background, which is what
// the edges of letters and lines are made of.
func newAnimation(t *draw.Theme) *animation {
	palette := color.Palette{unchanged: color.Transparent}
	backgrounds := []draw.Color{t.Background, t.Surface, t.Given, t.Selected, t.Evidence, t.Alert}
	for _, background := range backgrounds {
		palette = append(palette, background)
	}
	for _, ink := range []draw.Color{t.Text, t.Muted, t.Accent, t.Warning, t.Success, t.Border, t.Faded} {
		palette = append(palette, ink)
		for _, background := range backgrounds {
			for _, share := range []float32{0.2, 0.4, 0.6, 0.8} {
				palette = append(palette, draw.Mix(background, ink, share))
			}
		}
	}
	return &animation{palette: append(palette, t.OnAccent, t.Shadow, t.Hues[draw.Amber].Ink), nearest: map[[3]uint8]uint8{}}
}

func (a *animation) index(rgb [3]uint8) uint8 {
	i, known := a.nearest[rgb]
	if !known {
		i = uint8(1 + a.palette[1:].Index(color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}))
		a.nearest[rgb] = i
	}
	return i
}

func (a *animation) add(img *image.RGBA, delay time.Duration) {
	frame := image.NewPaletted(img.Rect, a.palette)
	for i := range frame.Pix {
		if rgb := [3]uint8(img.Pix[4*i:]); a.shown == nil || rgb != [3]uint8(a.shown.Pix[4*i:]) {
			frame.Pix[i] = a.index(rgb)
		}
	}
	a.shown = img
	a.Image = append(a.Image, frame)
	a.Delay = append(a.Delay, int(delay/(10*time.Millisecond)))
	a.Disposal = append(a.Disposal, gif.DisposalNone)
}

func (a *animation) write(w io.Writer) error {
	size := a.shown.Rect.Size()
	a.Config = image.Config{ColorModel: a.palette, Width: size.X, Height: size.Y}
	return gif.EncodeAll(w, &a.GIF)
}
