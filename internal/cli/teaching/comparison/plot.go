package comparison

import (
	"image/color"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"
)

// Okabe and Ito's colours stay apart for the colour-blind, and the shapes in grey print.
var (
	colours = []color.Color{rgb(0x0072b2), rgb(0xd55e00), rgb(0x009e73), rgb(0xcc79a7), rgb(0xe69f00), rgb(0x56b4e9), rgb(0x222222)}
	shapes  = []draw.GlyphDrawer{draw.CircleGlyph{}, draw.BoxGlyph{}, diamond{}}
)

type diamond struct{}

func (diamond) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	r := 1.25 * style.Radius
	c.FillPolygon(style.Color, []vg.Point{{X: at.X - r, Y: at.Y}, {X: at.X, Y: at.Y + r}, {X: at.X + r, Y: at.Y}, {X: at.X, Y: at.Y - r}})
}

func rgb(hex uint32) color.Color {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

const (
	margin     = 10 // points, as are all lengths here
	markRadius = 3
)

// Plot draws the calls by size on a log scale, as ".svg", ".png" or ".pdf".
func (s *Summary) Plot(w io.Writer, format string) error {
	marks := marks{Summary: s, sizes: s.sizes(), runs: slices.Concat(slices.Concat(slices.Collect(maps.Values(s.groups))...)...)}
	p := plot.New()
	p.Title.Text, p.Title.Padding = "Calls by size of board: the mean, and the range", margin
	p.X.Label.Text, p.Y.Label.Text = "Size of board", "Calls (log scale)"
	p.X.Label.Padding, p.Y.Label.Padding = margin/2, margin/2
	p.Title.TextStyle.Font, p.X.Label.TextStyle.Font, p.Y.Label.TextStyle.Font = sans(12), sans(10), sans(10)
	p.X.Tick.Label.Font, p.Y.Tick.Label.Font = sans(9), sans(9)
	p.Y.Scale, p.Y.Tick.Marker = plot.LogScale{}, plot.TickerFunc(powersOfTen)
	var ticks plot.ConstantTicks
	for i, size := range marks.sizes {
		// The library's PDFs garble all but ASCII.
		ticks = append(ticks, plot.Tick{Value: float64(i), Label: strings.NewReplacer("×", " x ", " ", "\n").Replace(size.String())})
	}
	p.X.Tick.Marker, p.X.Padding, p.Y.Padding = ticks, 0, 0
	p.Add(bands(len(marks.sizes)), &plotter.Grid{Horizontal: draw.LineStyle{Color: color.Gray{0xd8}, Width: 0.5}}, marks)

	legend, lines := marks.legend()
	legendSize := legend.Rectangle(draw.Canvas{}).Size()
	width := min(max(400, vg.Length(70+16*len(s.strategies)*len(marks.sizes))), 2000) + legendSize.X
	canvas := newCanvas(format, width+4*margin, max(300, vg.Length(14*lines+6*margin)))
	page := draw.Crop(draw.New(canvas), margin, -margin, margin, -margin)
	p.Draw(draw.Crop(page, 0, -legendSize.X-2*margin, 0, 0))
	legend.Draw(draw.Crop(page, page.Size().X-legendSize.X, 0, 0, -2.5*margin))
	_, err := canvas.WriteTo(w)
	return err
}

func sans(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}

func newCanvas(format string, width, height vg.Length) vg.CanvasWriterTo {
	var canvas vg.CanvasWriterTo
	switch format {
	case ".png":
		canvas = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(200))}
	case ".pdf":
		canvas = vgpdf.New(width, height)
	default:
		canvas = vgsvg.NewWith(vgsvg.UseWH(width, height), vgsvg.EmbedFonts(true))
	}
	page := draw.New(canvas)
	page.SetColor(color.White)
	page.Fill(page.Path())
	return canvas
}

func powersOfTen(lowest, highest float64) (ticks []plot.Tick) {
	for value := lowest; value <= highest; value *= 10 {
		ticks = append(ticks, plot.Tick{Value: value, Label: figure("%.0f", value)})
		for minor := 2 * value; minor < min(10*value, highest); minor += value {
			ticks = append(ticks, plot.Tick{Value: minor})
		}
	}
	return ticks
}

// bands shades every other of so many sizes, to show which marks belong to each.
type bands int

func (count bands) Plot(c draw.Canvas, p *plot.Plot) {
	toX, _ := p.Transforms(&c)
	for i := 1.0; i < float64(count); i += 2 {
		band := vg.Rectangle{Min: vg.Point{X: toX(i - 0.5), Y: c.Min.Y}, Max: vg.Point{X: toX(i + 0.5), Y: c.Max.Y}}
		c.SetColor(color.Gray{0xf4})
		c.Fill(band.Path())
	}
}

// marks plots each group as a mean and a range. A size's groups stand side by side.
type marks struct {
	*Summary
	sizes []size
	runs  group // of them all
}

func styleOf(strategy int) draw.GlyphStyle {
	return draw.GlyphStyle{Color: colours[strategy%len(colours)], Shape: shapes[strategy%len(shapes)], Radius: markRadius}
}

func stoppedStyle(c color.Color) draw.GlyphStyle {
	return draw.GlyphStyle{Color: c, Shape: draw.PyramidGlyph{}, Radius: markRadius + 1}
}

// DataRange spans whole powers of ten, with room above for the count of stopped runs.
func (m marks) DataRange() (left, right, lowest, highest float64) {
	lowest, highest = math.Inf(1), 1
	for _, run := range m.runs {
		lowest, highest = min(lowest, float64(run.Calls)), max(highest, float64(run.Calls))
		if run.Stopped {
			highest = max(highest, 3*float64(run.Calls))
		}
	}
	return -0.5, float64(len(m.sizes)) - 0.5, math.Pow10(int(math.Log10(max(lowest, 1)))), math.Pow10(int(math.Log10(highest)) + 1)
}

// Plot joins a strategy's means from size to size, but not where runs were stopped or the game changes.
func (m marks) Plot(c draw.Canvas, p *plot.Plot) {
	toX, toY := p.Transforms(&c)
	for strategy := range m.strategies {
		style := styleOf(strategy)
		var previous *vg.Point
		for i, size := range m.sizes {
			g, offset := m.groups[size][strategy], (float64(strategy)+0.5)/float64(len(m.strategies))-0.5
			// Clashing givens cost no call, and a log scale has no 0.
			at := func(calls float64) vg.Point { return vg.Point{X: toX(float64(i) + 0.8*offset), Y: toY(max(calls, 1))} }
			sum, stopped := g.total()
			mean := at(float64(sum.Calls) / float64(len(g)))
			least, most := at(float64(slices.MinFunc(g, byCalls).Calls)), at(float64(slices.MaxFunc(g, byCalls).Calls))
			c.StrokeLines(draw.LineStyle{Color: style.Color, Width: 0.75}, []vg.Point{least, most})
			if stopped > 0 { // the range is open at the top
				top := most.Add(vg.Point{Y: 4 * markRadius})
				c.StrokeLines(draw.LineStyle{Color: style.Color, Width: 0.75, Dashes: []vg.Length{1, 2}}, []vg.Point{most, top})
				c.DrawGlyph(stoppedStyle(style.Color), mean)
				c.FillText(text.Style{Color: style.Color, Font: sans(7), XAlign: draw.XCenter, Handler: p.TextHandler}, top, strconv.Itoa(stopped))
				previous = nil
				continue
			}
			if previous != nil && size.kind == m.sizes[i-1].kind {
				c.StrokeLines(draw.LineStyle{Color: style.Color, Width: 1.25}, []vg.Point{*previous, mean})
			}
			c.DrawGlyph(style, mean)
			previous = &mean
		}
	}
}

func (m marks) legend() (legend plot.Legend, lines int) {
	legend = plot.NewLegend()
	legend.Top, legend.Left, legend.Padding, legend.ThumbnailWidth, legend.TextStyle.Font = true, true, 4, 12, sans(9)
	add := func(label string, style ...draw.GlyphStyle) {
		var thumbnails []plot.Thumbnailer
		for _, s := range style {
			thumbnails = append(thumbnails, &plotter.Scatter{GlyphStyle: s})
		}
		legend.Add(label, thumbnails...)
		lines++
	}
	for i, name := range m.strategies {
		add(name, styleOf(i))
	}
	if _, stopped := m.runs.total(); stopped > 0 {
		add("")
		add("the mean is at least this;", stoppedStyle(color.Gray{0x66}))
		add("the number counts the")
		add("runs stopped by a limit")
	}
	return legend, lines
}
