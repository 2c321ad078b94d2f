package replay

import (
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/game/internal/words"
	"futoshiki/solver"
)

// recipeSheet chooses a lane's strategy: by its name at once, or part by part.
type recipeSheet struct {
	shell.Overlay
	replay *Screen
	lane   int
	draft  solver.Recipe
}

func (s *recipeSheet) Title() []string {
	return []string{s.replay.request.Name(), "Replay", "Strategy"}
}

func (s *recipeSheet) choose(strategy solver.Strategy) {
	s.replay.app.Back()
	s.replay.act(func() { s.replay.choose(s.lane, strategy) })()
}

// recipeTitles has the sheet's title for each lane.
var recipeTitles = [...]string{"Recipe", "The rival's recipe"}

func (s *recipeSheet) Draw(c *widget.Canvas) {
	c.Sheet(widget.Sheet{Title: recipeTitles[s.lane], Width: 900, Close: s.replay.app.Back, Content: func(room *draw.Rect) {
		var named []widget.Action
		for i, strategy := range searchview.Named() {
			named = append(named, widget.Action{
				Name: searchview.Title(strategy), Keys: widget.Keys(input.DigitKey(i + 1)), On: strategy.Recipe() == s.draft, Do: func() { s.choose(strategy) },
			})
		}
		drawOptions(c, room, "Ready-made", named)
		c.Fill(room.CutTop(1, 14).Moved(draw.Pt(0, 4)), 0, c.Theme.Border)
		drawPart(c, room, "Or your own: the next cell", searchview.CellOrders[:], &s.draft.Cells)
		drawPart(c, room, "Its digits", searchview.DigitOrders[:], &s.draft.Digits)
		drawPart(c, room, "Pruning", searchview.Prunings[:], &s.draft.Pruning)
		c.Buttons(room, widget.Primary, widget.Action{ID: "use", Name: "Use " + s.draft.String(), Keys: widget.Keys("enter"), Do: func() { s.choose(s.draft.Strategy()) }})
	}})
}

// drawPart offers the choices for one part of a recipe, and explains the one that is on.
func drawPart[P ~uint8](c *widget.Canvas, room *draw.Rect, heading string, parts []searchview.Part, chosen *P) {
	var options []widget.Action
	for i, part := range parts {
		options = append(options, widget.Action{Name: words.Capital(part.Name), On: P(i) == *chosen, Do: func() { *chosen = P(i) }})
	}
	drawOptions(c, room, heading, options)
	c.Write(room, parts[*chosen].About, c.Small(), 12)
}

// drawOptions sets pills in as many rows as they need.
func drawOptions(c *widget.Canvas, room *draw.Rect, heading string, options []widget.Action) {
	c.Caption(room, heading, 2)
	var row draw.Rect
	for _, option := range options {
		style, ground := draw.Style{Size: 14, Weight: draw.Medium, Color: c.Theme.Text, Align: draw.Center}, c.Theme.Sunken
		option.ID = heading + " " + option.Name
		if option.On {
			style.Color, ground = c.Theme.OnAccent, c.Theme.Accent
		}
		width := style.Width(option.Name) + 22
		if width > row.W {
			row = room.CutTop(widget.Target, 0)
		}
		place := row.CutLeft(width, 5)
		c.Fill(place.Inset(0, 3), place.H/2, c.Pressable(place, place.H/2, widget.Option, option, ground))
		c.Label(option.Name, place, style)
	}
	room.CutTop(3, 0)
}
