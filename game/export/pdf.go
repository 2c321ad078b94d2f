package export

import (
	"codeberg.org/go-pdf/fpdf"

	"futoshiki/assets"
	"futoshiki/game/internal/draw"
)

const pdfFont = "Roboto"

// newPDF starts a document that is measured in points, with the game's font.
func newPDF(width, height float32) *fpdf.Fpdf {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: float64(width), Ht: float64(height)}})
	pdf.SetAutoPageBreak(false, 0)
	// The library writes into a font's bytes, and ours are shared.
	pdf.AddUTF8FontFromBytes(pdfFont, "", append([]byte(nil), assets.Font(false)...))
	pdf.AddUTF8FontFromBytes(pdfFont, "B", append([]byte(nil), assets.Font(true)...))
	pdf.SetLineCapStyle("round")
	return pdf
}

// paintPDFPage adds a display list as a page of vector shapes. Worksheets use
// no transparency, and no character that the outline font lacks.
func paintPDFPage(pdf *fpdf.Fpdf, list *draw.List) {
	pdf.AddPage()
	for i := range list.Shapes {
		shape := &list.Shapes[i]
		r, g, b := int(shape.Color.R), int(shape.Color.G), int(shape.Color.B)
		switch {
		case shape.Kind == draw.Box && shape.Width == 0:
			pdf.SetFillColor(r, g, b)
			paintPDFBox(pdf, shape.Rect, shape.Radius, "F")
		case shape.Kind == draw.Box:
			pdf.SetDrawColor(r, g, b)
			pdf.SetLineWidth(float64(shape.Width))
			// A stroke straddles its path, and a Box is outlined on the inside.
			paintPDFBox(pdf, shape.Rect.Inset(shape.Width/2, shape.Width/2), max(shape.Radius-shape.Width/2, 0), "D")
		case shape.Kind == draw.Segment:
			pdf.SetDrawColor(r, g, b)
			pdf.SetLineWidth(float64(shape.Width))
			pdf.Line(float64(shape.From.X), float64(shape.From.Y), float64(shape.To.X), float64(shape.To.Y))
		case shape.Kind == draw.Text:
			style := ""
			if shape.Weight == draw.Bold {
				style = "B"
			}
			pdf.SetFont(pdfFont, style, float64(shape.Size))
			pdf.SetTextColor(r, g, b)
			pdf.Text(float64(shape.From.X), float64(shape.From.Y), shape.Text)
		}
	}
}

func paintPDFBox(pdf *fpdf.Fpdf, r draw.Rect, radius float32, style string) {
	pdf.RoundedRect(float64(r.X), float64(r.Y), float64(r.W), float64(r.H), float64(radius), "1234", style)
}
