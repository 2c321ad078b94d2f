package replay

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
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
	return []string{s.replay.request.Name(), phrase.Text("Replay"), phrase.Text("Strategy")}
}

func (s *recipeSheet) choose(strategy solver.Strategy) {
	s.replay.app.Back()
	s.replay.do(func() { s.replay.choose(s.lane, strategy) })
}

// recipeTitles has the sheet's title for each lane.
var recipeTitles = [...]phrase.Message{"Recipe", "The rival's recipe"}

func (s *recipeSheet) option(strategy solver.Strategy) widget.Action {
	return widget.Action{Name: searchview.Title(strategy), On: strategy.Recipe() == s.draft, Do: func() { s.choose(strategy) }}
}

// named lists the strategies that have a name of their own.
var named = append(solver.Strategies(), solver.BruteForce)

// varied returns a recipe three times, with one part after another taken from a second.
func varied(r, other solver.Recipe) []solver.Recipe {
	all := []solver.Recipe{r, r, r}
	all[0].Cells, all[1].Digits, all[2].Pruning = other.Cells, other.Digits, other.Pruning
	return all
}

// fairRivals lists recipes that differ from one's own in a single part: that of
// the present rival, and then each that has a name.
func fairRivals(own, rival solver.Recipe) []solver.Recipe {
	fair := varied(own, rival)
	for _, strategy := range named {
		if r := strategy.Recipe(); slices.Contains(varied(own, r), r) && !slices.Contains(fair, r) {
			fair = append(fair, r)
		}
	}
	return slices.DeleteFunc(fair, func(r solver.Recipe) bool { return r == own })
}

func (s *recipeSheet) Draw(c *widget.Canvas) {
	if s.replay.Simple() {
		c.Sheet(widget.Sheet{Title: phrase.Text("From simple to smart"), Width: 520, Close: s.replay.app.Back, Content: func(room *draw.Rect) { s.drawShowChoice(c, room) }})
		return
	}
	c.Sheet(widget.Sheet{Title: recipeTitles[s.lane].String(), Width: 900, Close: s.replay.app.Back, Content: func(room *draw.Rect) {
		var fair, ready []widget.Action
		own := s.replay.strategy(0).Recipe()
		for _, r := range fairRivals(own, s.replay.rival.Recipe()) {
			fair = append(fair, s.option(r.Strategy()))
		}
		if s.lane > 0 && len(fair) > 0 {
			drawOptions(c, room, "Differs in one part", fair)
		}
		for i, strategy := range named {
			ready = append(ready, s.option(strategy))
			ready[i].Keys = widget.Keys(input.DigitKey(i + 1))
		}
		drawOptions(c, room, "Ready-made", ready)
		c.Fill(room.CutTop(1, 14).Moved(draw.Pt(0, 4)), 0, c.Theme.Border)
		drawPart(c, room, "Or your own: the next cell", searchview.CellOrders[:], &s.draft.Cells)
		drawPart(c, room, "Its digits", searchview.DigitOrders[:], &s.draft.Digits)
		drawPart(c, room, "Pruning", searchview.Prunings[:], &s.draft.Pruning)
		if s.lane > 0 {
			c.Write(room, searchview.Differences(own, s.draft), c.Body(), 8)
		}
		c.Buttons(room, widget.Primary, widget.Action{ID: "use", Name: phrase.Text("Use {recipe}", s.draft.String()), Keys: widget.Keys("enter"), Do: func() { s.choose(s.draft.Strategy()) }})
	}})
}

// drawPart offers the choices for one part of a recipe, and explains the one that is on.
func drawPart[P ~uint8](c *widget.Canvas, room *draw.Rect, heading phrase.Message, parts []searchview.Part, chosen *P) {
	var options []widget.Action
	for i, part := range parts {
		options = append(options, widget.Action{Name: words.Capital(part.Name.String()), On: P(i) == *chosen, Do: func() { *chosen = P(i) }})
	}
	drawOptions(c, room, heading, options)
	c.Write(room, parts[*chosen].About.String(), c.Small(), 12)
}

// drawOptions sets pills in as many rows as they need.
func drawOptions(c *widget.Canvas, room *draw.Rect, heading phrase.Message, options []widget.Action) {
	c.Caption(room, heading.String(), 2)
	var row draw.Rect
	for i, option := range options {
		style, ground := draw.Style{Size: 14, Weight: draw.Medium, Color: c.Theme.Text, Align: draw.Center}, c.Theme.Sunken
		option.ID = fmt.Sprint(string(heading), i)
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
