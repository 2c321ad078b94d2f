package home

import (
	"cmp"
	"context"
	"fmt"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// chooser offers a new puzzle by size and level.
type chooser struct {
	app  *shell.Shell
	spec levels.Spec
	// resized says that the player has picked a size since the chooser opened.
	resized bool
	// inSheet says that a title above already names the chooser.
	inSheet  bool
	previews map[levels.Request]*puzzle.Puzzle
}

func newChooser(a *shell.Shell) chooser {
	return chooser{app: a, spec: a.CurrentSpec(), previews: map[levels.Request]*puzzle.Puzzle{}}
}

var blurbs = map[puzzle.Kind][]string{
	puzzle.Futoshiki: {"No signs: warm up", "Follow the signs", "Pairs, triples and forks", "Wings and short chains"},
	puzzle.Sudoku:    {"One digit fits each cell", "Find the only place", "Pairs and locked digits", "Wings and short chains"},
}

func (ch *chooser) preview(level hint.Level) *puzzle.Puzzle {
	request := levels.Request{Spec: ch.spec, Gentle: ch.app.DealsGentle()}
	request.Level = level
	switch {
	case ch.previews[request] != nil:
	case request.Gentle:
		// Making an expert puzzle could outlast a frame, and a hard one looks the same.
		quick := request
		quick.Level = min(level, hint.Hard)
		ch.previews[request], _ = quick.Generate(context.Background(), uint64(level)) // every shape on offer is valid
	default:
		ch.previews[request] = levels.Embedded(request.Spec)[0]
	}
	return ch.previews[request]
}

func (ch *chooser) gentleAction() widget.Action {
	gentle, other := ch.app.DealsGentle(), stats.Gentle
	if gentle {
		other = stats.Standard
	}
	return widget.Action{Name: "Gentle", Keys: widget.Keys("f"), On: gentle, Do: func() {
		ch.app.ChangeProgress(func(progress *store.Progress) { progress.Choice.Style = other })
	}}
}

func (ch *chooser) open(spec levels.Spec) { ch.app.DealSpec(spec) }

func (ch *chooser) resize(spec levels.Spec) {
	ch.spec, ch.resized = spec, true
	ch.app.AnySize = false
}

// editorShape is the size just picked or, if none was, nil for the latest draft.
func (ch *chooser) editorShape() *levels.Spec {
	if !ch.resized {
		return nil
	}
	return &ch.spec
}

// draw puts the sizes over a card of that height for each level.
func (ch *chooser) draw(c *widget.Canvas, room *draw.Rect, cardHeight float32) {
	c.Bind(widget.Action{Name: "Play this size at the last level", Keys: widget.Keys("enter"), Do: func() { ch.open(ch.spec) }})
	columns := 2
	if room.W > 660 {
		columns = 4
		ch.drawOptionsInRow(c, room)
	} else {
		ch.drawOptionsStacked(c, room)
	}
	rows := len(hint.Levels()) / columns
	places := room.CutTop(float32(rows)*(cardHeight+c.Gap)-c.Gap, 0).Grid(columns, rows, c.Gap)
	for level, action := range shell.LevelActions(ch.spec, ch.open) {
		if cardHeight > 150 {
			ch.drawTallLevel(c, places[level], hint.Level(level), action)
		} else {
			ch.drawLowLevel(c, places[level], hint.Level(level), action)
		}
	}
}

// These are the widths of the switch for gentle puzzles, and of the sizes at their widest.
const gentleWidth, sizesWidth = 148, 520

func (ch *chooser) drawOptionsInRow(c *widget.Canvas, room *draw.Rect) {
	row := room.CutTop(46, layouts[c.Layout].sizesGap)
	gentle := row.CutRight(gentleWidth, 2*c.Gap).Moved(draw.Pt(0, -4))
	ch.drawSizes(c, row)
	c.Switch(&gentle, ch.gentleAction(), "Extra clues")
}

func (ch *chooser) drawOptionsStacked(c *widget.Canvas, room *draw.Rect) {
	heading, title := room.CutTop(widget.Target, 6), "New puzzle"
	if ch.inSheet {
		title = "Size"
	}
	c.Switch(new(heading.CutRight(gentleWidth, 0).Moved(draw.Pt(0, -5))), ch.gentleAction(), "Extra clues")
	c.Label(title, heading.Inset(4, 0), c.Heading())
	ch.drawSizes(c, room.CutTop(46, layouts[c.Layout].sizesGap))
}

func (ch *chooser) drawSizes(c *widget.Canvas, row draw.Rect) {
	if row.W > sizesWidth+120 {
		c.Label("New puzzle", row.CutLeft(row.W-sizesWidth, 0).Inset(2, 0), c.Heading())
	}
	c.Segments("size", row, shell.ShapeActions(ch.spec, row.W < 440, ch.resize)...)
}

// record returns the player's wins at a level as up to two short phrases.
func (ch *chooser) record(level hint.Level) (solved, best string) {
	record := ch.app.Record(stats.Category{Kind: ch.spec.Kind.String(), Size: ch.spec.Size, Level: level.String(), Style: ch.app.Progress.Choice.Style})
	if record.All.Solved == 0 {
		return "", ""
	}
	if record.Unaided.Solved > 0 && ch.app.Settings.Timer {
		best = "best " + words.Clock(record.Unaided.Best)
	}
	return fmt.Sprint(record.All.Solved, " solved"), best
}

func (ch *chooser) drawTallLevel(c *widget.Canvas, r draw.Rect, level hint.Level, action widget.Action) {
	hue := shell.LevelHue(c.Theme, level)
	c.Tile(r, action, c.Theme.Surface)
	text := r.CutBottom(92, 0).Inset(16, 12)
	c.Fill(r, widget.Radius, hue.Ground)
	c.Fill(draw.Rect{X: r.X, Y: r.Bottom() - widget.Radius, W: r.W, H: widget.Radius}, 0, hue.Ground)
	c.Thumbnail(r.Inset(14, 14), ch.preview(level), puzzle.Grid{}, c.Theme.Surface)
	c.Label(action.Name, text.CutTop(26, 0), draw.Style{Size: 19, Weight: draw.Bold, Color: hue.Ink})
	style := draw.Style{Size: 14, Color: c.Theme.Text}
	if text.W > 170 {
		style.Size = 16
	}
	c.Label(blurbs[ch.spec.Kind][level], text.CutTop(22, 0), style)
	solved, best := ch.record(level)
	if best != "" {
		solved += " · " + best
	}
	c.Label(cmp.Or(solved, "no wins yet"), text, c.Small())
}

func (ch *chooser) drawLowLevel(c *widget.Canvas, r draw.Rect, level hint.Level, action widget.Action) {
	hue := shell.LevelHue(c.Theme, level)
	c.Fill(r, widget.Radius, c.Pressable(r, widget.Radius, widget.Button, action, hue.Ground))
	inner := r.Inset(12, 12)
	c.Thumbnail(inner.CutLeft(min(inner.H, inner.W-80), 11), ch.preview(level), puzzle.Grid{}, c.Theme.Surface)
	solved, best := ch.record(level)
	solved = cmp.Or(best, solved)
	small, height := c.Small().In(c.Theme.Text), float32(24)
	if solved != "" {
		height += small.Height(solved, inner.W+6)
	}
	inner = draw.Around(inner.Center(), inner.W+6, height).Moved(draw.Pt(3, 0))
	c.Label(action.Name, inner.CutTop(24, 0), draw.Style{Size: 18, Weight: draw.Bold, Color: hue.Ink})
	c.Paragraph(solved, inner, small)
}

// puzzleSheet is the chooser alone, over a game.
type puzzleSheet struct {
	shell.Overlay
	chooser
}

// NewPuzzleSheet offers the sizes and levels in a sheet.
func NewPuzzleSheet(a *shell.Shell) shell.Screen {
	s := &puzzleSheet{chooser: newChooser(a)}
	s.inSheet = true
	return s
}

func (s *puzzleSheet) Title() []string { return []string{"New puzzle"} }

func (s *puzzleSheet) Draw(c *widget.Canvas) {
	c.Sheet(widget.Sheet{Title: "New puzzle", Width: 540, Close: s.app.Back, Content: func(room *draw.Rect) {
		s.draw(c, room, layouts[c.Layout].sheetLevel)
	}})
}
