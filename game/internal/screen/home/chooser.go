package home

import (
	"cmp"
	"context"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// chooser offers a new puzzle by kind, style, size and level.
type chooser struct {
	app  *shell.Shell
	spec levels.Spec
	// picked is spec, once the player has picked a kind or a size.
	picked *levels.Spec
	// inSheet says that a title above already names the chooser.
	inSheet  bool
	previews map[levels.Request]*puzzle.Puzzle
}

func newChooser(a *shell.Shell) chooser {
	return chooser{app: a, spec: a.CurrentSpec(), previews: map[levels.Request]*puzzle.Puzzle{}}
}

var blurbs = [...][hint.Expert + 1]phrase.Message{
	puzzle.Futoshiki:   {"No signs: warm up", "Follow the signs", "Pairs, triples and forks", "Wings and short chains"},
	puzzle.Sudoku:      {"One digit fits each cell", "Find the only place", "Pairs and locked digits", "Wings and short chains"},
	puzzle.GreaterThan: {"One digit fits each cell", "Follow the signs", "Pairs and locked digits", "Wings and short chains"},
	puzzle.Adjacent:    {"One digit fits each cell", "Follow the bars", "Pairs and triples", "Wings and short chains"},
}

func (ch *chooser) preview(level hint.Level) *puzzle.Puzzle {
	request := levels.Request{Spec: ch.spec, Gentle: ch.app.DealsGentle()}
	request.Level = level
	if ch.previews[request] != nil {
		return ch.previews[request]
	}
	if embedded := levels.Embedded(request.Spec); len(embedded) > 0 && !request.Gentle {
		ch.previews[request] = embedded[0]
		return embedded[0]
	}
	// Making a hard puzzle could outlast a frame, and an easy one looks the same.
	quick := request
	quick.Level = min(level, hint.Easy)
	quick.Spec = shell.Dealable(quick.Spec)
	ch.previews[request], _ = quick.Generate(context.Background(), uint64(level)) // it is valid
	return ch.previews[request]
}

func (ch *chooser) restyle(style levels.Style) {
	ch.app.ChangeProgress(func(progress *store.Progress) { progress.Choice.Style = style })
}

// changeKind keeps the size as far as it can, but a Sudoku starts at its usual one.
func (ch *chooser) changeKind(kind puzzle.Kind) {
	spec := ch.spec
	spec.Kind = kind
	if kind == puzzle.Sudoku {
		spec.Size = puzzle.MaxSize
	}
	ch.resize(spec)
}

func (ch *chooser) resize(spec levels.Spec) {
	ch.spec, ch.picked = shell.Dealable(spec), &ch.spec
	ch.app.AnySize = false
}

// draw puts the sizes over a card of that height for each level.
func (ch *chooser) draw(c *widget.Canvas, room *draw.Rect, cardHeight float32) {
	c.Bind(widget.Action{Name: phrase.New("Play this size at the last level"), Keys: widget.Keys("enter"), Do: func() { ch.app.DealSpec(ch.spec) }},
		widget.Action{Name: phrase.Plain(words.Kind(puzzle.Sudoku)), Keys: widget.Keys("s"), Do: func() { ch.changeKind(puzzle.Sudoku) }})
	columns := 2
	if room.W > 660 {
		columns = 4
	}
	ch.drawOptions(c, room, columns == 4)
	rows := len(hint.Levels()) / columns
	places := room.CutTop(float32(rows)*(cardHeight+c.Gap)-c.Gap, 0).Grid(columns, rows, c.Gap)
	for level, action := range shell.LevelActions(ch.spec, ch.app.DealSpec) {
		action.Disabled = levels.Spec{Kind: ch.spec.Kind, Size: ch.spec.Size, Level: hint.Level(level)}.Validate() != nil
		switch {
		case action.Disabled:
			drawNoLevel(c, places[level], action)
		case cardHeight > 150:
			ch.drawTallLevel(c, places[level], hint.Level(level), action)
		default:
			ch.drawLowLevel(c, places[level], hint.Level(level), action)
		}
	}
}

// drawOptions sets the kind and the style beside the heading, and the sizes after them or below.
func (ch *chooser) drawOptions(c *widget.Canvas, room *draw.Rect, oneRow bool) {
	var heading draw.Rect
	if !oneRow {
		heading = room.CutTop(widget.Target, 4)
	}
	sizes := room.CutTop(46, layouts[c.Layout].sizesGap)
	if oneRow {
		heading = sizes.CutLeft(max(sizes.W*0.52, 380), c.Gap)
	}
	title := phrase.Text("New puzzle")
	c.DropDowns(&heading, ch.app.KindAction(c, ch.spec.Kind, ch.changeKind), ch.app.StyleAction(c, ch.app.Progress.Choice.Style, ch.restyle))
	if !ch.inSheet && c.Heading().Width(title) <= heading.W-4 {
		c.Label(title, heading.Inset(4, 0), c.Heading())
	}
	c.Segments("size", sizes, shell.SizeActions(ch.spec, sizes.W < 320, ch.resize)...)
}

// drawNoLevel keeps the place of a level that the size cannot have.
func drawNoLevel(c *widget.Canvas, r draw.Rect, action widget.Action) {
	c.Outline(r, widget.Radius, 1.5, c.Theme.Border)
	inner := draw.Around(r.Center(), r.W-12, 44)
	c.Write(&inner, action.Name.String(), c.Heading().In(c.Theme.Muted).Aligned(draw.Center), 2)
	c.Write(&inner, phrase.Text("Not at this size"), c.Small().Aligned(draw.Center), 0)
}

// record returns the player's wins at a level as up to two short phrases.
func (ch *chooser) record(level hint.Level) (solved, best string) {
	record := ch.app.Record(stats.Category{Kind: ch.spec.Kind.String(), Size: ch.spec.Size, Level: level.String(), Style: ch.app.Progress.Choice.Style})
	if record.All.Solved == 0 {
		return "", ""
	}
	if record.Unaided.Solved > 0 && ch.app.Settings.Timer {
		best = phrase.Text("best {time}", words.Clock(record.Unaided.Best))
	}
	return phrase.Count(record.All.Solved, "{count} solved", "{count} solved").String(), best
}

func (ch *chooser) drawTallLevel(c *widget.Canvas, r draw.Rect, level hint.Level, action widget.Action) {
	hue := shell.LevelHue(c.Theme, level)
	c.Tile(r, action, c.Theme.Surface)
	text := r.CutBottom(92, 0).Inset(16, 12)
	c.Fill(r, widget.Radius, hue.Ground)
	c.Fill(draw.Rect{X: r.X, Y: r.Bottom() - widget.Radius, W: r.W, H: widget.Radius}, 0, hue.Ground)
	c.Thumbnail(r.Inset(14, 14), ch.preview(level), puzzle.Grid{}, c.Theme.Surface)
	c.Label(action.Name.String(), text.CutTop(26, 0), draw.Style{Size: 19, Weight: draw.Bold, Color: hue.Ink})
	style := draw.Style{Size: 14, Color: c.Theme.Text}
	if text.W > 170 {
		style.Size = 16
	}
	c.Label(blurbs[ch.spec.Kind][level].String(), text.CutTop(22, 0), style)
	solved, best := ch.record(level)
	if best != "" {
		solved += " · " + best
	}
	c.Label(cmp.Or(solved, phrase.Text("no wins yet")), text, c.Small())
}

func (ch *chooser) drawLowLevel(c *widget.Canvas, r draw.Rect, level hint.Level, action widget.Action) {
	hue := shell.LevelHue(c.Theme, level)
	c.Fill(r, widget.Radius, c.Pressable(r, widget.Radius, widget.Button, action, hue.Ground))
	inner := r.Inset(12, min(12, r.H/7))
	c.Thumbnail(inner.CutLeft(min(inner.H, inner.W-80), 11), ch.preview(level), puzzle.Grid{}, c.Theme.Surface)
	solved, best := ch.record(level)
	solved = cmp.Or(best, solved)
	small, height := c.Small().In(c.Theme.Text), float32(24)
	if solved != "" {
		height += small.Height(solved, inner.W+6)
	}
	inner = draw.Around(inner.Center(), inner.W+6, height).Moved(draw.Pt(3, 0))
	c.Label(action.Name.String(), inner.CutTop(24, 0), draw.Style{Size: 18, Weight: draw.Bold, Color: hue.Ink})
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

func (s *puzzleSheet) Title() []string { return []string{phrase.Text("New puzzle")} }

func (s *puzzleSheet) Draw(c *widget.Canvas) {
	c.Sheet(widget.Sheet{Title: phrase.Text("New puzzle"), Width: 540, Close: s.app.Back, Content: func(room *draw.Rect) {
		s.draw(c, room, layouts[c.Layout].sheetLevel)
	}})
}
