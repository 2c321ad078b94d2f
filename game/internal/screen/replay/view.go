package replay

import (
	"fmt"
	"math"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
)

// Draw implements [shell.Screen].
func (s *Screen) Draw(c *widget.Canvas) {
	s.bindStopKeys(c)
	switch views := searchview.OfPlayer(c, s.Player, s.style()); {
	case s.Player.Racing():
		s.drawRace(c, views)
	case s.Simple():
		s.drawShow(c, views[0])
	case c.Layout == widget.Wide:
		s.drawWide(c, views[0])
	default:
		s.drawNarrow(c, views[0])
	}
	if s.turn == nil {
		s.bindMoves(c) // last, to win over the keys of a scrolled area
	}
}

func (s *Screen) style() searchview.Style {
	style := searchview.Style{Printed: s.request.Puzzle, Heat: s.heat, Blur: s.blur}
	style.Large = (s.large || s.app.Host.FullScreen()) && s.app.Canvas.Layout == widget.Wide
	if s.Simple() {
		style.Beat, style.Large, style.Heat = new(s.Player.Beat()), false, false
	}
	if s.turn != nil {
		style.Quiz, style.Blur = s.turn.Quiz, 0
	} else if s.hasParting() && s.Player.AtDifference(s.request.Against) {
		style.Against = s.request.Against
	}
	return style
}

const modesWidth = 270

func (s *Screen) drawHeader(c *widget.Canvas, r draw.Rect) {
	strategy, wide := s.strategy(0), c.Layout == widget.Wide
	header := widget.Header{Lead: s.app.BackAction(), Title: searchview.Title(strategy), Detail: searchview.Summary(strategy), Choose: s.chooseAction(0)}
	switch {
	case s.Player.Racing():
		header.Title, header.Detail, header.Choose = phrase.Text("Race"), s.request.Name(), widget.Action{}
	case s.Player.Casting():
		header.Title, header.Detail = phrase.Text("The solver"), ""
	case s.Simple():
		header.Title, header.Detail = phrase.Text("The solver"), header.Title
	case !wide && header.Title == strategy.String(): // it has no name but its recipe
		header.Title, header.Detail = phrase.Text("Recipe"), strategy.Recipe().String()
	case !wide:
		header.Detail = strategy.Recipe().String()
	}
	if s.request.Embedded {
		header.Lead = widget.Action{}
	}
	watch, race, turn := s.modeActions()
	switch lab := s.labAction(); {
	case wide && s.Simple():
		header.Reserve = c.ButtonWidth(lab, widget.Tonal) + 8
	case wide:
		header.Reserve, header.Tools = modesWidth+8, []widget.Action{s.fullScreenAction()}
	case s.Simple():
		header.Tools = []widget.Action{lab}
	case s.Player.Racing():
		header.Tools = []widget.Action{race}
	default:
		header.Tools = []widget.Action{turn}
	}
	header.Tools = append(header.Tools, s.menuAction(c))
	reserved := c.Header(r, header)
	reserved.W -= 8
	if wide && s.Simple() {
		c.Button(reserved, s.labAction(), widget.Tonal)
	} else if wide {
		watch.Icon, race.Icon, turn.Icon = icon.Icon{}, icon.Icon{}, icon.Icon{}
		c.Segments("mode", reserved, watch, race, turn)
	}
}

// words says what a view's line does. A screen reader is told of it, unless play would talk over itself.
func (s *Screen) words(c *widget.Canvas, v *searchview.View) widget.Sentence {
	switch p := s.Player; {
	case s.turn != nil:
		c.Announce(phrase.Sentences(v.Words(), s.turn.question()).String())
	case s.Simple() && p.Racing():
		return widget.Say(searchview.Character[v.Strategy])
	case !p.Playing() || p.Paced():
		c.Announce(v.Words().String())
	}
	return v.Words()
}

// drawFrame draws the header and any controls across the window, and returns the room between.
func (s *Screen) drawFrame(c *widget.Canvas, gap float32) draw.Rect {
	const widest = 1280 // a very wide window must not stretch the cards
	room := draw.Around(c.Bounds.Center(), min(c.Bounds.W, widest), c.Bounds.H)
	s.drawHeader(c, room.CutTop(widget.Target, gap))
	room.H -= layouts[c.Layout].footMargin
	if s.turn == nil {
		s.drawControls(c, &room)
	}
	return room
}

// drawWide sets a board over its words, beside a column of cards.
func (s *Screen) drawWide(c *widget.Canvas, v *searchview.View) {
	const across, down = 28, 16
	var leastCards, leastWords, lines float32 = 420, 400, 4
	if v.Large {
		leastCards, leastWords, lines = 540, 560, 3
	}
	if v.Against != nil {
		lines++
	}
	room, height := s.drawFrame(c, 8), v.WordsHeight(lines)+searchview.WordsPadding
	column := room.CutLeft(min(max(room.H-height-down, leastWords), room.W-leastCards-across), across)
	words := column.CutBottom(height, down)
	board := v.Fit(column)
	v.Board(board, s.turn.boardInput(c, board))
	// The words line up with the board's edges, unless that leaves them too narrow.
	width := min(max(board.Rect.W, leastWords), words.W)
	words.X, words.W = min(board.Rect.Center().X-width/2, words.Right()-width), width
	v.WordsCard(words, s.words(c, v))
	room.CutTop(6, 0)
	s.drawCards(c, v, room, func(*draw.Rect) {})
}

// drawCards fills r with some content, any question, the code and the tree. They scroll if they do not fit.
func (s *Screen) drawCards(c *widget.Canvas, v *searchview.View, r draw.Rect, first widget.Content) {
	// The quiz has a scroll of its own, so that its question never opens out of sight.
	c.Scroll(fmt.Sprint("cards ", s.turn != nil), r, func(room *draw.Rect) {
		top := room.Y
		first(room)
		// The running line must show without scrolling, unless a question takes the room.
		most := r.H - (room.Y - top) - c.Gap
		if s.turn != nil {
			s.drawQuestion(c, room)
			most = math.MaxFloat32
		}
		v.Code(room, most)
		room.CutTop(c.Gap*0.75, 0)
		least := searchview.LeastTreeHeight + layouts[c.Layout].treeExtra
		s.drawTree(c, v, 0, room.CutTop(max(r.H-(room.Y-top), least), 0))
	})
}

func (s *Screen) drawTree(c *widget.Canvas, v *searchview.View, lane int, card draw.Rect) {
	in := searchview.TreeInput{Name: fmt.Sprint("tree ", lane), Described: c.Hovered()}
	if s.turn == nil {
		in.Press = s.pressNode
	}
	if c.Touch {
		in.Described = s.tapped
	}
	if !s.Player.Racing() {
		in.Tool = s.heatAction()
	}
	v.Tree(card, in)
}

func (s *Screen) drawNarrow(c *widget.Canvas, v *searchview.View) {
	// There is room for most sentences, so that what lies under them holds still.
	least, below := v.WordsHeight(3)+searchview.WordsPadding, float32(controlsHeight+112)
	if s.turn != nil {
		least, below = v.WordsHeight(layouts[c.Layout].questionLines)+searchview.WordsPadding, 200
	} else if s.request.Puzzle.Size() > 6 { // a large board needs the code's room for its candidates
		below = controlsHeight + 28
	}
	w := c.Workspace(least + below)
	s.drawHeader(c, w.Header)
	v.Board(v.Fit(w.Board), s.turn.boardInput(c, v.Fit(w.Board)))
	words, height := s.words(c, v), least
	if s.turn == nil {
		s.drawControls(c, &w.Panel)
		height = max(v.WordsCardHeight(w.Panel.W-4, words), least)
	}
	s.drawCards(c, v, w.Panel.Inset(2, 2), func(room *draw.Rect) { v.WordsCard(room.CutTop(height, c.Gap*0.75), words) })
}
