package scan_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"futoshiki/game/export"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/scan/internal/gray"
)

func parse(tb testing.TB, text string) *puzzle.Puzzle {
	tb.Helper()
	p, err := format.Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// run pipes the input through a program, or skips the test if that is absent.
func run(tb testing.TB, input []byte, program string, args ...string) []byte {
	tb.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		path, err = exec.LookPath("/usr/games/" + program)
	}
	if err != nil {
		tb.Skipf("skipped: %s is not installed", program)
	}
	command := exec.Command(path, args...)
	command.Stdin = bytes.NewReader(input)
	output, err := command.Output()
	if err != nil {
		tb.Fatalf("%s: %v", program, err)
	}
	return output
}

func decode(tb testing.TB, data []byte) image.Image {
	tb.Helper()
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		tb.Fatal(err)
	}
	return picture
}

var printed = map[string]image.Image{}

// ourPrint returns the worksheet of one puzzle, 579 by 819 pixels.
func ourPrint(tb testing.TB, p *puzzle.Puzzle) image.Image {
	tb.Helper()
	if page, ok := printed[p.String()]; ok {
		return page
	}
	var pdf bytes.Buffer
	sheets := export.Worksheets{PerPage: 1, Paper: "a4"}
	if err := sheets.Write(tb.Context(), &pdf, []export.Exercise{{Puzzle: p, Label: "Easy"}}); err != nil {
		tb.Fatal(err)
	}
	printed[p.String()] = decode(tb, run(tb, pdf.Bytes(), "pdftoppm", "-r", "70", "-gray", "-png"))
	return printed[p.String()]
}

// tathamsPage returns the name of a puzzle that one of Simon Tatham's programs
// makes, and the middle of the page that it prints.
func tathamsPage(tb testing.TB, program, seed string) ([]byte, image.Image) {
	tb.Helper()
	id := run(tb, nil, program, "--generate", "1", seed)
	page := run(tb, run(tb, id, program, "--print", "1x1"), "gs", "-q", "-sDEVICE=pnggray", "-sPAPERSIZE=a4", "-r100", "-dTextAlphaBits=4", "-dGraphicsAlphaBits=4", "-o", "-", "-")
	return id, imaging.CropCenter(decode(tb, page), 600, 600)
}

func tathamsPrint(tb testing.TB, program, seed string) (*puzzle.Puzzle, image.Image) {
	tb.Helper()
	id, page := tathamsPage(tb, program, seed)
	text := strings.TrimSpace(string(id))
	if cells, isSolo := strings.CutPrefix(text, "3x3:"); isSolo {
		text = ""
		for _, r := range strings.ReplaceAll(cells, "_", "") {
			if r >= 'a' {
				text += strings.Repeat("0", int(r-'a')+1)
			} else {
				text += string(r)
			}
		}
	}
	return parse(tb, text), page
}

// photograph lays a page on a table at an angle, bends it, shades and blurs
// it, and adds grain.
func photograph(tb testing.TB, page image.Image, degrees float64, seed uint64) image.Image {
	const side = 760
	random := rand.New(rand.NewPCG(seed, 0))
	flat := gray.New(page.Bounds().Dx(), page.Bounds().Dy())
	pixels := imaging.Clone(page).Pix
	for i := range flat.Pix {
		flat.Pix[i] = float32(pixels[4*i])
	}
	turn, tilt := cmplx.Rect(1, degrees*math.Pi/180), cmplx.Rect(0.3, 7*random.Float64())
	shade, phase := cmplx.Rect(1, 7*random.Float64()), 7*random.Float64()
	seen := gray.New(side, side)
	for i := range seen.Pix {
		p := complex(float64(i%side)/side-0.5, float64(i/side)/side-0.5)
		q := p * turn * complex(side/(1+real(p*tilt)), 0)
		x, y := real(q)+float64(flat.Width)/2, imag(q)+float64(flat.Height)/2+10*math.Sin(real(q)/130+phase)
		seen.Pix[i] = 70
		if image.Pt(int(x), int(y)).In(page.Bounds()) {
			seen.Pix[i] = (40 + 0.75*flat.At(x, y)) * float32(0.78+0.22*math.Tanh(15*real(p*shade)))
		}
	}
	photo := image.NewGray(image.Rect(0, 0, side, side))
	for i, v := range seen.Blur(tb.Context(), 1.1, 0.8).Pix {
		photo.Pix[i] = uint8(v + 8*random.Float32())
	}
	return photo
}

func asJPEG(tb testing.TB, picture image.Image) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 80}); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func asPNG(tb testing.TB, picture image.Image) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

// tagged returns a JPEG with an orientation tag.
func tagged(file []byte, orientation byte) []byte {
	exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00"
	return bytes.Join([][]byte{file[:2], []byte(exif), file[2:]}, nil)
}

// changed returns the part of a page in which another differs from it.
func changed(page, other image.Image) image.Rectangle {
	var part image.Rectangle
	a, b := imaging.Clone(page), imaging.Clone(other)
	for i := range a.Pix {
		if a.Pix[i] != b.Pix[i] {
			x, y := i/4%a.Rect.Dx(), i/4/a.Rect.Dx()
			part = part.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return part
}

// layout returns the centre of the first cell on our worksheet of a 5×5, and the step to the next.
func layout(tb testing.TB) (first complex128, step float64) {
	empty := parse(tb, emptyFive)
	centre := func(i int) complex128 {
		digit := changed(ourPrint(tb, empty), ourPrint(tb, empty.WithGiven(puzzle.At(i, i), 3)))
		return complex(float64(digit.Min.X+digit.Max.X), float64(digit.Min.Y+digit.Max.Y)) / 2
	}
	first = centre(0)
	return first, real(centre(4)-first) / 4
}

// restyled returns the clues of a 5×5 on other boxes, which paint draws from
// the way to the nearest centre, in steps.
func restyled(tb testing.TB, p *puzzle.Puzzle, paint func(x, y float64) color.NRGBA) image.Image {
	first, step := layout(tb)
	page, boxes := imaging.Clone(ourPrint(tb, p)), imaging.Clone(ourPrint(tb, parse(tb, emptyFive)))
	toCentre := func(distance float64) float64 { return distance/step - min(max(math.Round(distance/step), 0), 4) }
	for i := range len(page.Pix) / 4 {
		x, y := i%page.Rect.Dx(), i/page.Rect.Dx()
		if int(page.Pix[4*i])+100 > int(boxes.Pix[4*i]) || page.Pix[4*i] > 128 {
			page.SetNRGBA(x, y, paint(toCentre(float64(x)-real(first)), toCentre(float64(y)-imag(first))))
		}
	}
	return imaging.Crop(page, onPage)
}

// recoloured returns a page whose ink in one part has another colour.
func recoloured(page image.Image, part image.Rectangle, ink color.NRGBA) image.Image {
	mix := func(ink, paper uint8) uint8 { return ink + uint8(int(255-ink)*int(paper)/255) }
	return imaging.Paste(page, imaging.AdjustFunc(imaging.Crop(page, part), func(c color.NRGBA) color.NRGBA {
		return color.NRGBA{mix(ink.R, c.R), mix(ink.G, c.G), mix(ink.B, c.B), 255}
	}), part.Min)
}
