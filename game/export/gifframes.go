package export

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
	"time"

	"futoshiki/game/internal/render/draw"
)

// animation writes frames as they come. Each keeps only the pixels that differ
// from the frame before.
type animation struct {
	out     io.Writer
	palette color.Palette
	nearest map[[3]uint8]uint8
	shown   *image.RGBA
}

// unchanged is the palette's transparent entry.
const unchanged = 0

// newAnimation makes a palette of each text colour fading into each background, which is what
// the edges of letters and lines are made of.
func newAnimation(out io.Writer, t *draw.Theme) *animation {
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
	return &animation{out: out, palette: append(palette, t.OnAccent, t.Shadow, t.Hues[draw.Amber].Ink), nearest: map[[3]uint8]uint8{}}
}

func (a *animation) index(rgb [3]uint8) uint8 {
	i, known := a.nearest[rgb]
	if !known {
		i = uint8(1 + a.palette[1:].Index(color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}))
		a.nearest[rgb] = i
	}
	return i
}

// The parts of a GIF file around its frames.
const (
	headerLength = 13 + 3*256 // with a palette of more than 128 colours
	loopForEver  = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer      = ";"
)

// add writes a frame. The library encodes only whole files, from frames that are
// all in memory. So each frame is encoded as a file, and cut out of that.
func (a *animation) add(img *image.RGBA, delay time.Duration) error {
	frame := image.NewPaletted(img.Rect, a.palette)
	for i := range frame.Pix {
		if rgb := [3]uint8(img.Pix[4*i:]); a.shown == nil || rgb != [3]uint8(a.shown.Pix[4*i:]) {
			frame.Pix[i] = a.index(rgb)
		}
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &gif.GIF{
		Image: []*image.Paletted{frame}, Delay: []int{int(delay / (10 * time.Millisecond))}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{ColorModel: a.palette, Width: img.Rect.Dx(), Height: img.Rect.Dy()},
	}); err != nil {
		return err
	}
	header, text := file.Next(headerLength), file.Next(file.Len()-len(trailer))
	if a.shown == nil {
		text = slices.Concat(header, []byte(loopForEver), text)
	}
	a.shown = img
	_, err := a.out.Write(text)
	return err
}

func (a *animation) end() error {
	_, err := io.WriteString(a.out, trailer)
	return err
}
