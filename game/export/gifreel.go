package export

import (
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"

	"futoshiki/game/internal/draw"
)

// reel gathers frames. Each keeps only the pixels that differ from the frame
// before.
type reel struct {
	gif.GIF
	palette color.Palette
	nearest map[[3]uint8]uint8
	shown   *image.RGBA
}

// unchanged is the palette's transparent entry.
const unchanged = 0

// newReel makes a palette of each ink fading into each ground, which is what
// the edges of type and lines are made of.
func newReel(t *draw.Theme) *reel {
	palette := color.Palette{unchanged: color.Transparent}
	grounds := []draw.Color{t.Background, t.Surface, t.Given, t.Selected, t.Evidence, t.Alert}
	for _, ground := range grounds {
		palette = append(palette, ground)
	}
	for _, ink := range []draw.Color{t.Text, t.Muted, t.Accent, t.Warning, t.Success, t.Border, t.Faded} {
		palette = append(palette, ink)
		for _, ground := range grounds {
			for _, share := range []float32{0.2, 0.4, 0.6, 0.8} {
				palette = append(palette, draw.Mix(ground, ink, share))
			}
		}
	}
	return &reel{palette: append(palette, t.OnAccent), nearest: map[[3]uint8]uint8{}}
}

func (r *reel) index(rgb [3]uint8) uint8 {
	i, known := r.nearest[rgb]
	if !known {
		i = uint8(1 + r.palette[1:].Index(color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}))
		r.nearest[rgb] = i
	}
	return i
}

func (r *reel) add(img *image.RGBA, delay time.Duration) {
	frame := image.NewPaletted(img.Rect, r.palette)
	for i := range frame.Pix {
		if rgb := [3]uint8(img.Pix[4*i:]); r.shown == nil || rgb != [3]uint8(r.shown.Pix[4*i:]) {
			frame.Pix[i] = r.index(rgb)
		}
	}
	r.shown = img
	r.Image = append(r.Image, frame)
	r.Delay = append(r.Delay, int(delay/(10*time.Millisecond)))
	r.Disposal = append(r.Disposal, gif.DisposalNone)
}

func (r *reel) write(w io.Writer) error {
	size := r.shown.Rect.Size()
	r.Config = image.Config{ColorModel: r.palette, Width: size.X, Height: size.Y}
	return gif.EncodeAll(w, &r.GIF)
}
