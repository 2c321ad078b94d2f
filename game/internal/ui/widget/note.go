package widget

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/internal/phrase"
)

// Note is a card on which the game says something beside the board.
type Note struct {
	// ID tells apart the pages of one title, so that each scrolls by itself.
	ID    string
	Icon  icon.Icon
	Title string
	// Lead, if it does anything, is a button in place of the icon.
	Lead Action
	// Stage counts from 1, if the note is one of some Stages.
	Stage, Stages int
	// Ink colours the icon. It is the accent by default.
	Ink draw.Color
	// Text and then Body, if there is one, scroll when they do not fit.
	Text Sentence
	Body Content
	// Verdict follows the Body, and stays in sight while that scrolls.
	Verdict Content
	// Spoken is what a screen reader says for the Body.
	Spoken string
	// Aside is a quiet action in line with the title. Actions stand at the foot, and the last is primary.
	Aside   Action
	Actions []Action
	// Link stands at the other end of the foot, as its icon alone if room is short.
	Link  Action
	Close func()
}

// titleGap keeps any buttons of the body clear of those of the title.
func (n Note) titleGap() float32 {
	if n.Body == nil {
		return 0
	}
	return 5
}

func (n Note) content(c *Canvas) Content {
	return func(room *draw.Rect) {
		if len(n.Text) > 0 {
			c.Tell(room, n.Text, c.Body(), 0)
		}
		if n.Body != nil {
			n.Body(room)
		}
		if n.Verdict != nil {
			n.Verdict(room)
		}
	}
}

func (n Note) footer(c *Canvas) Content {
	return func(room *draw.Rect) {
		if len(n.Actions) == 0 && n.Link.Do == nil {
			return
		}
		room.CutTop(6, 0)
		_, taken := c.buttonRow(Primary, n.Actions)
		row := draw.Rect{X: room.X - 6, Y: room.Y, W: room.W - taken + 6, H: Target}
		switch width := c.ButtonWidth(n.Link, Quiet); {
		case n.Link.Do == nil:
		case width <= row.W:
			c.Button(row.CutLeft(width, 0), n.Link, Quiet)
		case Target <= row.W:
			c.IconButton(row.CutLeft(Target, 0).Center(), n.Link)
		}
		c.Buttons(room, Primary, n.Actions...)
		if len(n.Actions) == 0 {
			room.CutTop(Target, 0)
		}
	}
}

// NoteHeight returns the height at which a note of that width need not scroll.
func (c *Canvas) NoteHeight(n Note, width float32) float32 {
	width -= 2 * c.NotePadding
	below := c.Measure(width, n.content(c)) + c.Measure(width, n.footer(c))
	if below == 0 {
		return Target + 4
	}
	return c.titleHeight(n, width) + n.titleGap() + below + c.NotePadding*0.75
}

// Note fills r with a note, and has a screen reader speak it.
func (c *Canvas) Note(r draw.Rect, n Note) {
	c.SlideIn("note "+n.Title, draw.Pt(0, 10), func() {
		c.Add(Control{ID: "note", Rect: r})
		c.Card(r)
		inner := r.Inset(c.NotePadding, 0)
		c.noteTitle(inner.CutTop(c.titleHeight(n, inner.W), n.titleGap()).Moved(draw.Pt(0, 2)), n)
		inner.H -= c.NotePadding * 0.75
		footer := inner.CutBottom(c.Measure(inner.W, n.footer(c)), 0)
		// A verdict that would take half the room scrolls with the rest.
		verdict, pinned := n.Verdict, draw.Rect{}
		pin := verdict != nil && c.Measure(inner.W, verdict) < inner.H/2
		if pin {
			pinned = inner.CutBottom(c.Measure(inner.W, verdict), 0)
			n.Verdict = nil
		}
		// A few units too many take from the gap below, and need no scrolling.
		if short := c.Measure(inner.W, n.content(c)) - inner.H; short > 0 && short <= 5 {
			inner.H += short
		}
		id := "note " + n.Title + n.ID
		c.Scroll(id, inner, n.content(c))
		c.fadeEdges(c.scrolls[id])
		n.footer(c)(&footer)
		if pin {
			verdict(&pinned)
		}
	})
	c.Announce(n.spoken())
}

// fadeEdges lets a card's text fade out, towards a rule, at each edge beyond which there is more.
func (c *Canvas) fadeEdges(area *scroll) {
	r := area.window.Inset(1, 0) // clear of the scroll bar
	fade := func(y, inward float32) {
		for depth := float32(3); depth <= 18; depth += 3 {
			c.Fill(draw.Rect{X: r.X, Y: min(y, y+inward*depth), W: r.W, H: depth}, 0, draw.Translucent(c.Theme.Surface, 0.25))
		}
		c.Fill(draw.Rect{X: r.X, Y: min(y, y+inward), W: r.W, H: 1}, 0, c.Theme.Border)
	}
	if area.offset >= 1 {
		fade(r.Y, 1)
	}
	if area.most-area.offset >= 1 {
		fade(r.Bottom(), -1)
	}
}

// stageWidth is the room of each bar that counts a note's stages.
const stageWidth = 18

func (c *Canvas) noteTitleStyle() draw.Style {
	return draw.Style{Size: c.NoteTitleSize, Weight: draw.Bold, Color: c.Theme.Text}
}

// titleHeight gives more room to a title that its buttons and stages leave several lines.
func (c *Canvas) titleHeight(n Note, width float32) float32 {
	const iconRoom, air = 30, 16
	width += c.NotePadding - iconRoom - stageWidth*float32(n.Stages)
	if n.Close != nil || n.Stages > 0 { // a hint is paged before it is given its closer
		width -= Target
	}
	return max(c.noteTitleStyle().Height(n.Title, width-c.asideWidth(n, width)-2)+air, Target)
}

// asideWidth is that of its icon alone, where its name would take most of the title's room.
func (c *Canvas) asideWidth(n Note, room float32) float32 {
	width := c.ButtonWidth(Action{Name: n.Aside.Name}, Quiet)
	switch {
	case n.Aside.Do == nil:
		return 0
	case width > room*0.55 && !n.Aside.Icon.None():
		return Target
	}
	return width
}

func (c *Canvas) noteTitle(r draw.Rect, n Note) {
	if n.Lead.Do != nil {
		c.IconButton(r.CutLeft(22, 10).Center(), n.Lead)
	} else if !n.Icon.None() {
		c.Icon(n.Icon, r.CutLeft(22, 8).Center(), 22, cmp.Or(n.Ink, c.Theme.Accent))
	}
	if n.Close != nil || n.Aside.Do != nil { // a button has air of its own
		r.W += c.NotePadding - 2
	}
	var closer draw.Rect
	if n.Close != nil {
		closer = r.CutRight(Target, 0)
	}
	aside := r.CutRight(c.asideWidth(n, r.W+2-stageWidth*float32(n.Stages)), 0)
	for stage := n.Stages; stage > 0; stage-- {
		ink := c.Theme.Border
		if stage <= n.Stage {
			ink = c.Theme.Accent
		}
		c.Fill(draw.Around(r.CutRight(stageWidth, 0).Center(), stageWidth-4, 5), 2.5, ink)
	}
	c.Middle(n.Title, r, c.noteTitleStyle())
	if aside.W == Target && !n.Aside.Icon.None() {
		c.IconButton(aside.Center(), n.Aside)
	} else if n.Aside.Do != nil {
		n.Aside.Icon = icon.Icon{}
		c.Button(aside, n.Aside, Quiet)
	}
	if n.Close != nil {
		c.IconButton(closer.Center(), n.closeAction())
	}
}

func (n Note) closeAction() Action {
	return Action{Name: phrase.New("Dismiss"), Icon: icon.Close, Do: n.Close}
}

// strip is a note as it is set where room is short. Its buttons stand at the top right, and beside them its
// words in small type. If it has actions, the words go below, and the title too unless it fits beside them.
type strip struct {
	buttons     []Action
	places      []draw.Rect
	title, text draw.Rect
	content     Content
}

func (c *Canvas) stripTitleStyle() draw.Style {
	return draw.Style{Size: c.BodySize, Weight: draw.Bold, Color: c.Theme.Text}
}

func (c *Canvas) arrangeStrip(r draw.Rect, n Note) strip {
	s, bar := strip{buttons: slices.Clone(n.Actions)}, draw.Rect{X: r.X + 14, Y: r.Y + 2, W: r.W - 18, H: Target}
	if n.Aside.Do != nil && len(n.Actions) == 0 {
		s.buttons = append(s.buttons, n.Aside)
	}
	if n.Close != nil {
		s.buttons = append(s.buttons, n.closeAction())
	}
	s.places = make([]draw.Rect, len(s.buttons))
	for i, button := range slices.Backward(s.buttons) {
		width := float32(Target)
		if i < len(n.Actions) {
			width = c.ButtonWidth(button, Quiet)
		}
		s.places[i] = bar.CutRight(width, 0)
	}
	text := Say(phrase.Sentences(Span{Text: n.titleSentence(), Bold: true}, n.Text))
	if len(n.Actions) == 0 && n.Body == nil {
		s.text, s.content = draw.Rect{X: bar.X, Y: r.Y + 4, W: bar.W - 2, H: r.H - 7}, func(room *draw.Rect) { c.Tell(room, text, c.Small().In(c.Theme.Text), 0) }
		return s
	}
	style := c.stripTitleStyle()
	wordsStayWhole := slices.Equal(style.Words(n.Title, bar.W), style.Words(n.Title, r.W))
	if bar.W > 2.5*Target && wordsStayWhole && style.Height(n.Title, bar.W) <= Target {
		s.title = bar
	} else {
		n.Text = text
	}
	s.text, s.content = draw.Rect{X: bar.X, Y: r.Y + Target - 2, W: r.W - 26, H: r.H - Target + 1}, n.content(c)
	return s
}

// StripHeight is NoteHeight for a Strip.
func (c *Canvas) StripHeight(n Note, width float32) float32 {
	s := c.arrangeStrip(draw.Rect{W: width}, n)
	return max(s.text.Y+c.Measure(s.text.W, s.content)+3, Target+4)
}

// Strip is Note for where room is short.
func (c *Canvas) Strip(r draw.Rect, n Note) {
	s := c.arrangeStrip(r, n)
	c.Add(Control{ID: "note", Rect: r})
	c.Raised(r, 12, c.Theme.Surface, c.Theme)
	c.Fill(draw.Rect{X: r.X + 4, Y: r.Y + 8, W: 3, H: r.H - 16}, 1.5, cmp.Or(n.Ink, c.Theme.Accent))
	if !s.title.Empty() {
		c.Middle(n.Title, s.title, c.stripTitleStyle())
	}
	c.Scroll("strip "+n.Title, s.text, s.content)
	for i, button := range s.buttons {
		switch last := len(n.Actions) - 1; {
		case i < last:
			c.Button(s.places[i], button, Quiet)
		case i == last:
			pill := s.places[i].Inset(0, 6) // clear of the text below, though the target is whole
			c.Fill(pill, pill.H/2, c.Pressable(s.places[i], pill.H/2, Button, button, c.Theme.Accent))
			c.Label(button.Name.String(), pill, c.buttonStyle().In(c.Theme.OnAccent).Aligned(draw.Center))
		default:
			c.IconButton(s.places[i].Center(), button)
		}
	}
	c.Announce(n.spoken())
}

func (n Note) spoken() string {
	return phrase.Sentences(n.titleSentence(), n.Text.String(), n.Spoken).String()
}

// titleSentence gives the title a stop, unless it ends in a mark of its own.
func (n Note) titleSentence() string {
	last, _ := utf8.DecodeLastRuneInString(n.Title)
	if unicode.Is(unicode.Sentence_Terminal, last) || last == '…' {
		return n.Title
	}
	return phrase.Text("{title}.", n.Title)
}
