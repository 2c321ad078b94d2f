package scan

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"image/draw"
	"io"
	"math"
	"slices"

	"github.com/bep/imagemeta"
	"github.com/disintegration/imaging" // registers JPEG, PNG, GIF, BMP and TIFF
	_ "golang.org/x/image/webp"         // registers WebP
)

// workingPixels is the most that the later stages look at.
const workingPixels = 2_200_000

// IsPicture reports whether a file is one for Read to take, or to refuse by
// name as it does a PDF. The first 16 bytes are enough.
func IsPicture(data []byte) bool {
	_, format, err := image.DecodeConfig(bytes.NewReader(data))
	// Text may start with the two letters that a BMP does, but has no zero byte.
	if format == "bmp" {
		return bytes.IndexByte(data, 0) >= 0
	}
	return !errors.Is(err, image.ErrFormat) || unknownFormat(data) != ErrNotPicture
}

func unknownFormat(data []byte) Refusal {
	brands := []string{"ftypheic", "ftypheix", "ftyphevc", "ftypmif1", "ftypmsf1", "ftypavif"}
	switch {
	case bytes.HasPrefix(data, []byte("%PDF-")):
		return ErrPDF
	case len(data) >= 12 && slices.Contains(brands, string(data[4:12])):
		return ErrHEIC
	}
	return ErrNotPicture
}

// Preview returns a picture as Read sees it: turned as its orientation tag
// says, and shrunk to about two megapixels at most. Its errors are Read's.
func Preview(ctx context.Context, data []byte) (*image.NRGBA, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return nil, unknownFormat(data)
	case len(data) > MaxBytes:
		return nil, ErrTooManyBytes
	case err != nil || config.Width < 1 || config.Height < 1:
		return nil, ErrDamaged
	case config.Width > MaxPixels/config.Height:
		return nil, ErrTooManyPixels
	}
	full, _, err := image.Decode(pollingReader{ctx, bytes.NewReader(data)})
	if err != nil || full.Bounds().Empty() {
		return nil, cmp.Or(ctx.Err(), error(ErrDamaged))
	}
	small := shrink(ctx, full)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return turnByTag(small, data, format), nil
}

// pollingReader lets a decoder be cancelled.
type pollingReader struct {
	ctx context.Context
	io.Reader
}

func (r pollingReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p[:min(len(p), 1024)])
}

// shrink works a few rows at a time, so that it can stop and needs little
// memory. What is transparent becomes white.
func shrink(ctx context.Context, full image.Image) *image.NRGBA {
	const band = 4
	bounds := full.Bounds()
	factor := int(math.Ceil(math.Sqrt(float64(bounds.Dx()*bounds.Dy()) / workingPixels)))
	width, height := max(bounds.Dx()/factor, 1), max(bounds.Dy()/factor, 1)
	small := image.NewNRGBA(image.Rect(0, 0, width, height))
	rows := image.NewRGBA(image.Rect(0, 0, width*factor, band*factor))
	for y := 0; y < height && ctx.Err() == nil; y += band {
		draw.Draw(rows, rows.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(rows, rows.Rect, full, bounds.Min.Add(image.Pt(0, y*factor)), draw.Over)
		opaque := (*image.NRGBA)(rows) // the two kinds agree where nothing is transparent
		copy(small.Pix[y*small.Stride:], imaging.Resize(opaque, width, band, imaging.Box).Pix)
	}
	return small
}

func turnByTag(picture *image.NRGBA, data []byte, format string) *image.NRGBA {
	formats := map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP, "tiff": imagemeta.TIFF}
	turns := map[uint16]func(image.Image) *image.NRGBA{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV, 5: imaging.Transpose,
		6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}
	var orientation uint16
	// A picture whose tags cannot be read is taken as it lies.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: formats[format], Sources: imagemeta.EXIF,
		HandleTag: func(tag imagemeta.TagInfo) error {
			if tag.Tag == "Orientation" {
				orientation, _ = tag.Value.(uint16)
			}
			return nil
		},
	})
	if turn, ok := turns[orientation]; ok {
		return turn(picture)
	}
	return picture
}
