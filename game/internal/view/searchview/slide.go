package searchview

import (
	"image/png"
	"io"
	"iter"

	"codeberg.org/go-pdf/fpdf"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/pdf"
	"futoshiki/game/internal/render/raster"
	"futoshiki/game/internal/ui/widget"
)

// Slide is a replay's picture with no buttons, for a still or a frame of a GIF.
type Slide struct {
	Style
	Theme *draw.Theme
	// Code adds the code pane, unless there is a race.
	Code bool
	// Caption, if set, takes the place of the words.
	Caption string

	canvas widget.Canvas
}

// Draw makes the picture of the player's place, and returns it with each lane's view.
func (s *Slide) Draw(p *playback.Player) (*draw.List, []*View) {
	c, size := &s.canvas, draw.Pt(900, 560)
	switch {
	case p.Racing():
		size.X = 1120
	case s.Code:
		size = draw.Pt(1120, 700)
	}
	c.Still = true
	c.Begin(size, s.Theme)
	c.Fill(draw.Rect{W: c.Width, H: c.Height}, 0, c.Background) // a page of PDF has no background of its own
	views, room := OfPlayer(c, p, s.Style), c.Bounds.Inset(0, 4)
	caption, lines := s.Caption, float32(2)
	if p.Racing() {
		c.Label(Differences(views[0].recipe, views[1].recipe), room.CutBottom(22, 6), c.Body().Aligned(draw.Center))
	}
	if p.Racing() && p.AtEnd() {
		caption = Standing(views)
	}
	if p.Racing() || s.Against != nil {
		lines = 3
	}
	foot := room.CutBottom(views[0].WordsHeight(lines)+2*WordsPadding, 14)
	if caption != "" {
		views[0].WordsCard(foot, widget.Say(bold(caption)))
	}
	for i, v := range views {
		if caption == "" {
			v.WordsCard(foot.Grid(len(views), 1, 32)[i], v.Words())
		}
		v.lane(room.Grid(len(views), 1, 32)[i], s.Code && !p.Racing())
	}
	c.End()
	return &c.List, views
}

func (v *View) lane(r draw.Rect, code bool) {
	v.c.Header(r.CutTop(widget.Target, 2).Moved(draw.Pt(-6, 0)), widget.Header{Title: Title(v.Strategy), Detail: Summary(v.Strategy)})
	v.Board(v.Fit(r.CutLeft(min(r.H, r.W*0.62), 24)), widget.BoardInput{})
	if code {
		v.Code(&r, r.H)
		r.CutTop(12, 0)
	}
	v.Tree(r, TreeInput{})
}

// WritePNG writes a slide's picture at twice its size.
func WritePNG(w io.Writer, list *draw.List) error {
	return png.Encode(w, new(raster.Painter).Paint(list, 2))
}

// WritePDF writes pictures of one size, a page to each. There must be one at least.
func WritePDF(w io.Writer, pictures iter.Seq[*draw.List]) error {
	var document *fpdf.Fpdf
	for list := range pictures {
		if document == nil {
			document = pdf.NewDocument(list.Width, list.Height)
		}
		pdf.Add(document, list)
	}
	return document.Output(w)
}
