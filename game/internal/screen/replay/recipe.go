package replay

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
)

// named lists the strategies that have a name of their own.
var named = append(solver.Strategies(), solver.BruteForce)

// askForStrategy offers the seven in plain words for a show, and any recipe in the lab.
func (s *Screen) askForStrategy(lane int) {
	if !s.Simple() {
		s.app.Show(&recipeSheet{replay: s, lane: lane, draft: s.strategy(lane).Recipe()})
		return
	}
	var options []shell.Option
	for i, strategy := range solver.Strategies() {
		choose := func() { s.do(func() { s.choose(lane, strategy) }) }
		action := widget.Action{Name: phrase.Plain(searchview.Title(strategy)), ID: strategy.String(), On: strategy.Recipe() == s.strategy(lane).Recipe(), Do: choose}
		action.Keys = widget.Keys(input.DigitKey(i + 1))
		options = append(options, shell.Option{Action: action, About: searchview.Character[strategy]})
	}
	s.app.Offer("From simple to smart", options)
}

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

func (s *recipeSheet) options(strategies []solver.Strategy) (options []widget.Action) {
	for _, strategy := range strategies {
		options = append(options, widget.Action{Name: phrase.Plain(searchview.Title(strategy)), ID: strategy.String(), On: strategy.Recipe() == s.draft, Do: func() { s.choose(strategy) }})
	}
	return options
}

// varied returns a recipe three times, with one part after another taken from a second.
func varied(r, other solver.Recipe) []solver.Recipe {
	all := []solver.Recipe{r, r, r}
	all[0].Cells, all[1].Digits, all[2].Pruning = other.Cells, other.Digits, other.Pruning
	return all
}

// fairRivals lists what differs from one's own recipe in a single part: that of
// the present rival, and then each strategy that has a name.
func fairRivals(own, rival solver.Recipe) (fair []solver.Strategy) {
	all := varied(own, rival)
	for _, strategy := range named {
		all = append(all, strategy.Recipe())
	}
	for i, r := range all {
		if r != own && slices.Contains(varied(own, r), r) && slices.Index(all, r) == i {
			fair = append(fair, r.Strategy())
		}
	}
	return fair
}

// recipeTitles has the sheet's title for each lane.
var recipeTitles = [...]phrase.Message{"Recipe", "The rival's recipe"}

func (s *recipeSheet) Draw(c *widget.Canvas) {
	c.Sheet(widget.Sheet{Title: recipeTitles[s.lane].String(), Width: 900, Close: s.replay.app.Back, Content: func(room *draw.Rect) {
		own, ready := s.replay.strategy(0).Recipe(), s.options(named)
		if fair := fairRivals(own, s.replay.rival.Recipe()); s.lane > 0 && len(fair) > 0 {
			drawOptions(c, room, "Differs in one part", s.options(fair))
		}
		for i := range ready {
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
		c.Buttons(room, widget.Primary, widget.Action{ID: "use", Name: phrase.New("Use {recipe}", s.draft.String()), Keys: widget.Keys("enter"), Do: func() { s.choose(s.draft.Strategy()) }})
	}})
}

// drawPart offers the choices for one part of a recipe, and explains the one that is on.
func drawPart[P ~uint8](c *widget.Canvas, room *draw.Rect, heading phrase.Message, parts []searchview.Part, chosen *P) {
	var options []widget.Action
	for i, part := range parts {
		options = append(options, widget.Action{Name: phrase.New("{Name}", part.Name), ID: string(part.Name), On: P(i) == *chosen, Do: func() { *chosen = P(i) }})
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
		width := style.Width(option.Name.String()) + 22
		if width > row.W {
			row = room.CutTop(widget.Target, 0)
		}
		place := row.CutLeft(width, 5)
		c.Fill(place.Inset(0, 3), place.H/2, c.Pressable(place, place.H/2, widget.Option, option, ground))
		c.Label(option.Name.String(), place, style)
	}
	room.CutTop(3, 0)
}
