package scan_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"testing"

	"github.com/disintegration/imaging"

	"futoshiki/solver/scan"
)

func TestRefusals(t *testing.T) {
	blank := imaging.New(300, 200, color.White)
	jpeg, png := asJPEG(t, blank), asPNG(t, blank)
	// Only the header of this one is whole, so decoding it would find it damaged.
	vast := bytes.Clone(jpeg)
	binary.BigEndian.PutUint32(vast[bytes.Index(vast, []byte{0xff, 0xc0})+5:], 7072<<16|7072)
	crossword := imaging.New(460, 460, color.Black)
	for i := range 15 * 15 {
		if i%7 != 0 {
			crossword = imaging.Paste(crossword, imaging.New(28, 28, color.White), image.Pt(5+i%15*30, 5+i/15*30))
		}
	}
	for name, c := range map[string]struct {
		file []byte
		want scan.Refusal
	}{
		"a blank page":      {jpeg, scan.ErrNoPuzzle},
		"a crossword":       {asPNG(t, crossword), scan.ErrNoPuzzle},
		"one pixel":         {asPNG(t, imaging.New(1, 1, color.Black)), scan.ErrNoPuzzle},
		"one row":           {asPNG(t, imaging.New(5000, 1, color.Black)), scan.ErrNoPuzzle},
		"a JPEG cut short":  {jpeg[:len(jpeg)-200], scan.ErrDamaged},
		"a PNG cut short":   {png[:len(png)/2], scan.ErrDamaged},
		"a header alone":    {png[:12], scan.ErrDamaged},
		"a PDF":             {[]byte("%PDF-1.7\n"), scan.ErrPDF},
		"a HEIC":            {[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"), scan.ErrHEIC},
		"over 30 MB":        {append(bytes.Clone(jpeg), make([]byte, scan.MaxBytes)...), scan.ErrTooManyBytes},
		"over 50 megapixel": {vast, scan.ErrTooManyPixels},
		"nothing":           {nil, scan.ErrNotPicture},
		"a puzzle as text":  {[]byte(five), scan.ErrNotPicture},
		"text like a BMP":   {[]byte("BMW's puzzle of the week\n" + five), scan.ErrNotPicture},
	} {
		if _, err := scan.Read(t.Context(), c.file, nil); !errors.Is(err, c.want) || err.Error() == "" {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
		if got := scan.IsPicture(c.file[:min(len(c.file), 16)]); got != (c.want != scan.ErrNotPicture) {
			t.Errorf("%s: IsPicture is %v", name, got)
		}
	}
}

func TestPreviewIsTurnedAndShrunk(t *testing.T) {
	preview, err := scan.Preview(t.Context(), tagged(asJPEG(t, image.NewGray(image.Rect(0, 0, 2001, 1203))), 8))
	if err != nil {
		t.Fatal(err)
	}
	if want := image.Rect(0, 0, 601, 1000); preview.Rect != want {
		t.Errorf("got %v, want %v", preview.Rect, want)
	}
}
