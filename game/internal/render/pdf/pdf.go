// Package pdf paints display lists as pages of a PDF.
package pdf

import (
	"bytes"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"futoshiki/assets"
	"futoshiki/game/internal/render/draw"
)

// families names the font of each weight.
var families = [...]string{draw.Regular: "Roboto", draw.Medium: "Roboto-Medium", draw.Bold: "Roboto-Bold"}

const japaneseFamily = "mplus"

// NewDocument starts a document that is measured in points, with the game's font.
func NewDocument(width, height float32) *fpdf.Fpdf {
	document := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: float64(width), Ht: float64(height)}})
	document.SetAutoPageBreak(false, 0)
	// The library writes into a font's bytes, and ours are shared.
	for weight, file := range [...][]byte{draw.Regular: assets.Font(false), draw.Medium: assets.MediumFont(), draw.Bold: assets.Font(true)} {
		document.AddUTF8FontFromBytes(families[weight], "", bytes.Clone(file))
	}
	document.SetLineCapStyle("round")
	return document
}

// Add adds a display list as a page of vector shapes. It paints no icon, no
// transparency, and no character that the outline font lacks.
func Add(document *fpdf.Fpdf, list *draw.List) {
	document.AddPage()
	paint(document, list.Shapes)
}

// Stamps are the pictures that come on many pages of one document. It holds each only once.
type Stamps map[any]fpdf.Template

// Paint paints a picture over the last page. It calls picture only for a key that is new.
func (s Stamps) Paint(document *fpdf.Fpdf, key any, picture func(*draw.List)) {
	if s[key] == nil {
		var list draw.List
		picture(&list)
		s[key] = document.CreateTemplate(func(t *fpdf.Tpl) { paint(&t.Fpdf, list.Shapes) })
	}
	document.UseTemplate(s[key])
}

// paint sets the pen only when it changes, since the library keeps every page in memory as text.
func paint(document *fpdf.Fpdf, shapes []draw.Shape) {
	var last draw.Shape
	for _, shape := range shapes {
		if r, g, b := int(shape.Color.R), int(shape.Color.G), int(shape.Color.B); shape.Color != last.Color {
			document.SetFillColor(r, g, b)
			document.SetDrawColor(r, g, b)
			document.SetTextColor(r, g, b)
		}
		if shape.Width > 0 && shape.Width != last.Width {
			document.SetLineWidth(float64(shape.Width))
		}
		if shape.Kind == draw.Text && (last.Kind != draw.Text || shape.Weight != last.Weight || shape.Size != last.Size) {
			document.SetFont(families[shape.Weight], "", float64(shape.Size))
		}
		last = shape
		switch {
		case shape.Kind == draw.Box && shape.Width == 0:
			paintBox(document, shape.Rect, shape.Radius, "F")
		case shape.Kind == draw.Box:
			// A stroke straddles its path, and a Box is outlined on the inside.
			paintBox(document, shape.Rect.Inset(shape.Width/2, shape.Width/2), max(shape.Radius-shape.Width/2, 0), "D")
		case shape.Kind == draw.Segment:
			document.Line(float64(shape.From.X), float64(shape.From.Y), float64(shape.To.X), float64(shape.To.Y))
		case shape.Kind == draw.Text:
			paintText(document, shape)
		}
	}
}

// paintText paints runs of Japanese and of other characters in turn.
func paintText(document *fpdf.Fpdf, shape draw.Shape) {
	x, style := shape.From.X, draw.Style{Size: shape.Size, Weight: shape.Weight}
	for text, japanese := shape.Text, false; text != ""; japanese = !japanese {
		end := strings.IndexFunc(text, func(r rune) bool { return assets.IsJapanese(r) != japanese })
		if end < 0 {
			end = len(text)
		}
		if japanese {
			paintJapanese(document, text[:end], x, shape)
		} else {
			document.Text(float64(x), float64(shape.From.Y), text[:end])
		}
		x, text = x+style.Width(text[:end]), text[end:]
	}
}

// paintJapanese leaves the font and the pen as it found them.
func paintJapanese(document *fpdf.Fpdf, text string, x float32, shape draw.Shape) {
	if document.GetFontDesc(japaneseFamily, "").Ascent == 0 {
		document.AddUTF8FontFromBytes(japaneseFamily, "", bytes.Clone(draw.SecondTypeface()))
	}
	document.SetFont(japaneseFamily, "", 0)
	defer document.SetFont(families[shape.Weight], "", 0)
	// For lack of a bold weight, the characters are outlined too.
	if shape.Weight == draw.Bold {
		const filled, filledAndOutlined = 0, 2
		defer document.SetLineWidth(document.GetLineWidth())
		defer document.SetTextRenderingMode(filled)
		document.SetLineWidth(float64(shape.Size) * 0.035)
		document.SetTextRenderingMode(filledAndOutlined)
	}
	document.Text(float64(x), float64(shape.From.Y), text)
}

func paintBox(document *fpdf.Fpdf, r draw.Rect, radius float32, style string) {
	document.RoundedRect(float64(r.X), float64(r.Y), float64(r.W), float64(r.H), float64(radius), "1234", style)
}
