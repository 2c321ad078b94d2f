package scan

import (
	"context"
	"image"

	"futoshiki/solver/scan/internal/gray"
)

// photo is a picture's red, green and blue, and two mixes of them. A tile may
// be as light as its page, and differ from it in tint alone.
type photo struct {
	colours     [3]gray.Picture
	light, tint gray.Picture
}

func newPhoto(ctx context.Context, picture *image.NRGBA) photo {
	mix := func(red, green, blue float32) gray.Picture {
		p := gray.New(picture.Rect.Dx(), picture.Rect.Dy())
		for y := 0; y < p.Height && ctx.Err() == nil; y++ {
			row, pixels := p.Row(y), picture.Pix[y*picture.Stride:]
			for x := range row {
				row[x] = red*float32(pixels[4*x]) + green*float32(pixels[4*x+1]) + blue*float32(pixels[4*x+2])
			}
		}
		return p
	}
	return photo{[3]gray.Picture{mix(1, 0, 0), mix(0, 1, 0), mix(0, 0, 1)}, mix(0.299, 0.587, 0.114), mix(-1, 0, 1)}
}

// flatten returns a square picture, whose pixels come from the places that source gives.
func (p photo) flatten(ctx context.Context, side int, source func(vec) vec) *image.NRGBA {
	flat := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := 0; y < side && ctx.Err() == nil; y++ {
		for x := range side {
			from, pixel := source(complex(float64(x)+0.5, float64(y)+0.5)), flat.Pix[flat.PixOffset(x, y):]
			for channel, colour := range p.colours {
				pixel[channel] = uint8(colour.At(real(from), imag(from)))
			}
			pixel[3] = 255
		}
	}
	return flat
}
