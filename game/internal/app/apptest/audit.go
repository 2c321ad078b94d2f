//go:build !js

package apptest

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/raster"
	"futoshiki/game/internal/ui/widget"
)

// Settle lets all motion end.
func (p *Player) Settle() {
	for range 2 {
		p.Shell.Canvas.Advance(3 * time.Second)
		p.App.Invalidate()
		p.App.Frame()
	}
}

// Audit holds the picture to the rules of the look.
func (p *Player) Audit() {
	p.Helper()
	p.Settle()
	p.auditText()
	p.auditButtons()
}

// Within reports whether one rectangle lies inside another.
func Within(inner, outer draw.Rect) bool {
	outer = outer.Inset(-0.6, -0.6)
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

func overlap(a, b draw.Rect) bool {
	shared := a.Intersect(b)
	return shared.W > 0.6 && shared.H > 0.6
}

// inked is the part of a line of text that its letters cover.
func inked(shape draw.Shape) draw.Rect { return shape.Rect.Inset(0, shape.Size*0.25) }

func showing(shape draw.Shape) draw.Rect {
	if shape.Clip.Empty() {
		return inked(shape)
	}
	return inked(shape).Intersect(shape.Clip)
}

// flaw says in which window, as one scene is audited in many.
func (p *Player) flaw(format string, args ...any) {
	p.Helper()
	p.Errorf("at %v×%v, %s", p.Window.X, p.Window.Y, fmt.Sprintf(format, args...))
}

func (p *Player) auditText() {
	p.Helper()
	c := &p.Shell.Canvas
	// Digits and marks on a board are as large as its cells allow, which may be small.
	onBoard := func(shape draw.Shape) bool {
		return slices.ContainsFunc(c.Controls(), func(control widget.Control) bool {
			return (control.Role == widget.Grid || control.Role == widget.Picture) && control.Rect.Inset(-4, -4).Contains(shape.Rect.Center())
		})
	}
	var earlier []draw.Shape
	for i, shape := range c.TopShapes() {
		if shape.Kind != draw.Text || onBoard(shape) {
			continue
		}
		r := inked(shape)
		if shape.Size*c.Scale < draw.LeastText {
			p.flaw("%q is only %v px", shape.Text, shape.Size*c.Scale)
		}
		if len(earlier) > 0 && p.breaksWord(earlier[len(earlier)-1], shape) {
			p.flaw("a word is broken before %q", shape.Text)
		}
		room := draw.Rect{W: c.Width, H: c.Height}
		if !shape.Clip.Empty() { // it scrolls up and down, but not sideways
			room = draw.Rect{X: shape.Clip.X, Y: r.Y, W: shape.Clip.W, H: r.H}
		}
		ground, box := GroundAt(c, i, r.Center())
		scrolledAway := !shape.Clip.Empty() && !shape.Clip.Contains(r.Center())
		if !Within(r, room) || !box.Empty() && !scrolledAway && !Within(draw.Rect{X: r.X, Y: box.Y, W: r.W}, box) {
			p.flaw("%q at %v runs out of its place", shape.Text, r)
		}
		if contrast := draw.Contrast(shape.Color, ground); contrast < 4.5 && Within(r, showing(shape)) {
			p.flaw("%q has a contrast of %.2f", shape.Text, contrast)
		}
		p.auditOverlaps(shape, earlier, func(other draw.Shape) bool { return coveredBy(box, other, c.TopShapes()[:i]) })
		earlier = append(earlier, shape)
	}
}

func (p *Player) auditOverlaps(shape draw.Shape, earlier []draw.Shape, covered func(draw.Shape) bool) {
	p.Helper()
	for _, other := range earlier {
		if overlap(showing(shape), showing(other)) && !covered(other) {
			p.flaw("%q overlaps %q", shape.Text, other.Text)
		}
	}
	for _, other := range p.Shell.Canvas.TopShapes() {
		if other.Kind == draw.Symbol && other.Clip == shape.Clip && overlap(inked(shape), other.Rect.Inset(3, 3)) && !covered(other) {
			p.flaw("%q overlaps an icon", shape.Text)
		}
		if other.Kind == draw.Segment && other.Clip == shape.Clip && crosses(other, shape) && !covered(other) {
			p.flaw("%q touches a line", shape.Text)
		}
	}
}

var latinPair = regexp.MustCompile(`\p{Latin}\n\p{Latin}`)

// breaksWord reports whether two lines part letters that a screen reader is told side by side.
// Two short words may also spell a part of another, as the French "a" and "le" do of "Ralentir".
func (p *Player) breaksWord(above, below draw.Shape) bool {
	told := func(text string) bool {
		return slices.ContainsFunc(p.Shell.Canvas.Controls(), func(control widget.Control) bool { return strings.Contains(control.Name, text) })
	}
	return below.From.Y > above.From.Y && latinPair.MatchString(above.Text+"\n"+below.Text) &&
		told(above.Text+below.Text) && !told(above.Text+" "+below.Text)
}

// crosses reports whether an upright or level line touches some text. A slanting one is meant to strike it out.
func crosses(line, text draw.Shape) bool {
	span := line.To.Sub(line.From)
	stroke := draw.Around(line.From.Add(span.Mul(0.5)), max(span.X, -span.X)+line.Width, max(span.Y, -span.Y)+line.Width)
	return (span.X == 0 || span.Y == 0) && overlap(stroke, inked(text))
}

// coveredBy reports whether a box was painted over a shape, as a notice is on a phone's side.
func coveredBy(box draw.Rect, shape draw.Shape, shapes []draw.Shape) bool {
	at := slices.Index(shapes, shape)
	return at >= 0 && slices.ContainsFunc(shapes[at:], func(later draw.Shape) bool { return later.Kind == draw.Box && later.Rect == box })
}

// GroundAt returns the colour that the shapes before the nth leave at a point, and the topmost solid box there.
func GroundAt(c *widget.Canvas, n int, at draw.Point) (ground draw.Color, box draw.Rect) {
	ground = c.Background
	for _, shape := range c.TopShapes()[:n] {
		if shape.Kind == draw.Box && shape.Width == 0 && shape.Rect.Contains(at) && (shape.Clip.Empty() || shape.Clip.Contains(at)) {
			opacity := float32(shape.Color.A) / 0xff
			shape.Color.A = 0xff
			if opacity == 1 {
				box = shape.Rect
			}
			ground = draw.Mix(ground, shape.Color, opacity)
		}
	}
	return ground, box
}

func (p *Player) auditButtons() {
	p.Helper()
	c := &p.Shell.Canvas
	buttons := slices.DeleteFunc(slices.Clone(c.Controls()), func(control widget.Control) bool { return control.Role < widget.Button })
	underNotice := slices.ContainsFunc(c.Controls(), func(control widget.Control) bool { return control.ID == "notice" }) && c.Layout == widget.Sideways
	for i, b := range buttons {
		if min(b.Rect.W, b.Rect.H)*c.Scale < widget.Target-0.01 || b.Name == "" {
			p.flaw("%q is %v×%v, or has no name", b.ID, b.Rect.W, b.Rect.H)
		}
		if visible := b.Visible(); !visible.Empty() && !Within(visible, draw.Rect{W: c.Width, H: c.Height}) {
			p.flaw("%q is off the window", b.ID)
		}
		for _, other := range buttons[:i] {
			if b.ID == other.ID || overlap(b.Visible(), other.Visible()) && !underNotice && !Within(b.Rect, other.Rect) {
				p.flaw("%q and %q overlap, or share an ID", b.ID, other.ID)
			}
		}
	}
}

// auditTab has Tab visit every button in turn, and bring each into sight.
func (p *Player) auditTab() {
	p.Helper()
	c := &p.Shell.Canvas
	c.SetFocus("")
	for _, b := range slices.DeleteFunc(slices.Clone(c.Controls()), func(control widget.Control) bool { return !control.Focusable() }) {
		p.Press("tab")
		i := slices.IndexFunc(c.Controls(), func(control widget.Control) bool { return control.ID == b.ID && control.Focusable() })
		if c.Focus() != b.ID || i < 0 || c.Controls()[i].Visible().Empty() {
			p.Fatalf("Tab reaches %q, and should bring %q into sight", c.Focus(), b.ID)
		}
	}
}

// AuditNoScrolling checks that every control shows at its full height.
func (p *Player) AuditNoScrolling() {
	p.Helper()
	for _, control := range p.App.Controls() {
		if control.Visible().H < control.Rect.H-0.5 {
			p.Errorf("%q is cut off", control.Name)
		}
	}
}

// Screenshot writes the picture into the folder $FUTOSHIKI_SHOTS, if that is set.
func (p *Player) Screenshot(name string) {
	folder := os.Getenv("FUTOSHIKI_SHOTS")
	if folder == "" {
		return
	}
	list, scale := p.App.Frame()
	file, err := os.Create(filepath.Join(folder, name+".png"))
	if err != nil {
		p.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, new(raster.Painter).Paint(list, scale)); err != nil {
		p.Fatal(err)
	}
}
