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
	if s.turn != nil {
		s.drawTurn(c)
		return
	}
	views := searchview.OfPlayer(c, s.Player, s.style())
	switch {
	case s.Player.Racing():
		s.drawRace(c, views)
	case s.Simple():
		s.drawShow(c, views[0])
	case c.Layout != widget.Wide:
		s.drawNarrow(c, views[0])
	default:
		s.drawWide(c, views[0])
	}
	s.bindMoves(c) // last, to win over the keys of a scrolled area
}

func (s *Screen) style() searchview.Style {
	style := searchview.Style{Printed: s.request.Puzzle, Heat: s.heat, Blur: s.blur}
	style.Large = (s.large || s.app.Host.FullScreen()) && s.app.Canvas.Layout == widget.Wide
	if s.Simple() {
		style.Beat, style.Large, style.Heat = new(s.Player.Beat()), false, false
	}
	if s.hasParting() && s.Player.AtDifference(s.request.Against) {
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
	switch lab := s.labAction(); {
	case wide && s.Simple():
		header.Reserve = c.ButtonWidth(lab, widget.Tonal) + 8
	case wide:
		header.Reserve, header.Tools = modesWidth+8, []widget.Action{s.fullScreenAction()}
	case s.Simple():
		header.Tools = []widget.Action{lab}
	case s.Player.Racing():
		header.Tools = []widget.Action{s.raceAction()}
	default:
		header.Tools = []widget.Action{s.turnAction()}
	}
	header.Tools = append(header.Tools, s.menuAction(c))
	reserved := c.Header(r, header)
	reserved.W -= 8
	if wide && s.Simple() {
		c.Button(reserved, s.labAction(), widget.Tonal)
	} else if wide {
		modes := s.modeActions()
		for i := range modes {
			modes[i].Icon = icon.Icon{}
		}
		c.Segments("mode", reserved, modes...)
	}
}

// words writes what a view's line does. A screen reader is told of it, unless play would talk over itself.
func (s *Screen) words(c *widget.Canvas, v *searchview.View) widget.Content {
	said := v.Words()
	if !s.Player.Playing() || s.Player.Paced() && !s.Player.Racing() {
		c.Announce(said.String())
	}
	return func(room *draw.Rect) { c.Tell(room, said, v.WordsStyle(), 0) }
}

// under lines a card up with a board's edges, or centres it there if that would leave it narrower than least.
func under(board draw.Board, card draw.Rect, least float32) draw.Rect {
	if least >= card.W {
		return card
	}
	width := max(board.Rect.W, least)
	return draw.Rect{X: min(board.Rect.Center().X-width/2, card.Right()-width), Y: card.Y, W: width, H: card.H}
}

// wideColumns divides room between a board over its words, and a column of cards.
func wideColumns(room draw.Rect, v *searchview.View) (board draw.Board, words, cards draw.Rect) {
	const across, down = 28, 16
	var leastCards, leastWords, lines float32 = 420, 400, 4
	if v.Large {
		leastCards, leastWords, lines = 540, 560, 3
	}
	if v.Against != nil {
		lines++
	}
	height := v.WordsHeight(lines) + searchview.WordsPadding
	column := room.CutLeft(min(max(room.H-height-down, leastWords), room.W-leastCards-across), across)
	words = column.CutBottom(height, down)
	board = v.Fit(column)
	room.CutTop(6, 0)
	return board, under(board, words, leastWords), room
}

// wideRoom keeps a very wide window from stretching the cards.
func wideRoom(c *widget.Canvas) draw.Rect {
	return draw.Around(c.Bounds.Center(), min(c.Bounds.W, 1280), c.Bounds.H)
}

func (s *Screen) drawWide(c *widget.Canvas, v *searchview.View) {
	room := wideRoom(c)
	s.drawHeader(c, room.CutTop(widget.Target, 8))
	s.drawControls(c, &room)
	board, words, cards := wideColumns(room, v)
	v.Board(board, widget.BoardInput{})
	v.WordsCard(words, s.words(c, v))
	s.drawCards(c, v, cards, func(*draw.Rect) {})
}

// drawCards fills r with some content, the code and the tree. They scroll if they do not fit.
func (s *Screen) drawCards(c *widget.Canvas, v *searchview.View, r draw.Rect, first widget.Content) {
	// The quiz has a scroll of its own, so that its question never opens out of sight.
	c.Scroll(fmt.Sprint("cards ", s.turn != nil), r, func(room *draw.Rect) {
		top := room.Y
		first(room)
		// The running line must show without scrolling, unless a question takes the room.
		most := r.H - (room.Y - top) - c.Gap
		if s.turn != nil {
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

// codeRoom is what an upright phone's board gives up for the code. A large board needs its room for candidates.
func (s *Screen) codeRoom() float32 {
	if s.request.Puzzle.Size() > 6 {
		return 28
	}
	return 112
}

func (s *Screen) drawNarrow(c *widget.Canvas, v *searchview.View) {
	w := c.Workspace(controlsHeight + v.WordsHeight(3) + searchview.WordsPadding + s.codeRoom())
	s.drawHeader(c, w.Header)
	v.Board(v.Fit(w.Board), widget.BoardInput{})
	s.drawControls(c, &w.Panel)
	words := s.words(c, v)
	card := func(room *draw.Rect) {
		// Room for three lines, so that the code holds still under most sentences.
		height := max(v.WordsCardHeight(room.W, words), v.WordsHeight(3)+searchview.WordsPadding)
		v.WordsCard(room.CutTop(height, c.Gap*0.75), words)
	}
	s.drawCards(c, v, w.Panel.Inset(2, 2), card)
}
