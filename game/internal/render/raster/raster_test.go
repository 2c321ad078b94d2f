package raster

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"futoshiki/game/internal/render/draw"
)

func TestShapesPaintWhereTheySay(t *testing.T) {
	theme := draw.Light()
	var list draw.List
	list.Reset(50, 50, theme.Surface)
	list.Outline(draw.Rect{X: 5, Y: 5, W: 20, H: 20}, 4, 2, theme.Accent)
	list.Line(3, theme.Warning, draw.Pt(30, 30), draw.Pt(45, 45))
	img := new(Painter).Paint(&list, 2)
	for at, want := range map[image.Point]draw.Color{
		{30, 10}: theme.Accent, {30, 13}: theme.Accent, {30, 14}: theme.Surface, {30, 9}: theme.Surface,
		{10, 10}: theme.Surface, {75, 75}: theme.Warning, {80, 70}: theme.Surface,
	} {
		if got := draw.Color(img.RGBAAt(at.X, at.Y)); got != want {
			t.Errorf("%v is %v, want %v", at, got, want)
		}
	}
}

// The window repaints only draw.Changed, so a pixel outside it would go stale.
func TestNoPixelChangesOutsideTheChangedArea(t *testing.T) {
	random, theme := rand.New(rand.NewPCG(5, 6)), draw.Light()
	var painter Painter
	changedPictures, smallAreas := 0, 0
	for range 200 {
		var before draw.List
		before.Reset(120, 120, theme.Surface)
		point := func() draw.Point { return draw.Pt(random.Float32()*120, random.Float32()*120) }
		for range 2 {
			before.Fill(draw.Around(point(), 20, 12), 3, theme.Given)
			before.Line(3, theme.Accent, point(), point())
			before.Text("jÅ式|f", point(), draw.Style{Size: float32(8 + random.IntN(30)), Weight: draw.Bold, Color: theme.Text})
		}
		after, gone := before, random.IntN(len(before.Shapes))
		after.Shapes = slices.Delete(slices.Clone(before.Shapes), gone, gone+1)
		a, b, area := painter.Paint(&before, 1.5), painter.Paint(&after, 1.5), draw.Changed(before.Shapes, after.Shapes, 1.5)
		if !slices.Equal(a.Pix, b.Pix) {
			changedPictures++
		}
		if 2*area.Dx()*area.Dy() < a.Rect.Dx()*a.Rect.Dy() {
			smallAreas++
		}
		for i := range a.Pix {
			if at := image.Pt(i/4%a.Rect.Dx(), i/a.Stride); a.Pix[i] != b.Pix[i] && !at.In(area) {
				t.Fatalf("%v changed, outside %v, without %+v", at, area, before.Shapes[gone])
			}
		}
	}
	if changedPictures < 100 || smallAreas < 100 {
		t.Errorf("of 200 pictures only %d changed, and only %d are repainted by less than half", changedPictures, smallAreas)
	}
}
