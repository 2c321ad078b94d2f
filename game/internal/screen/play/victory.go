package play

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/solver/hint"
)

const confettiTime = 1800 * time.Millisecond

// victory is what a won game shows.
type victory struct {
	// wonAt is on the canvas's clock, if the game was won since it opened.
	wonAt *time.Duration
	// hardest is the hardest technique of the puzzle's walkthrough, once listing has found one.
	hardest *hint.Technique
	listing *shell.Job
}

func (s *Screen) win() {
	a := s.app
	a.PlaySound(assets.Win)
	a.Canvas.SetFocus("") // so that Enter takes the next puzzle
	s.wonAt = new(a.Canvas.Now())
	s.findHardest()
	if chapter, key := course.Find(s.Puzzle()); chapter != nil {
		a.ChangeProgress(func(progress *store.Progress) { progress.Course.Add(key) })
	}
	s.MakeDaily(a.DateIfTodays(s.Puzzle()))
	if !s.Counted && !s.guided() {
		s.Counted = true
		a.CountWin(s.result())
	}
}

// result is the game's win as the statistics hold it or, if they do not, as they would. The card shows no other.
func (s *Screen) result() stats.Win {
	win := s.Win(s.app.Host.Now())
	if counted, ok := s.app.Statistics.Find(win.ID); ok {
		return counted
	}
	return s.app.Statistics.Judge(win)
}

func (s *Screen) findHardest() {
	p := s.Puzzle()
	s.listing.Cancel()
	s.listing = shell.Background(s.app, func(ctx context.Context) (hint.Rating, error) { return hint.Grade(ctx, p) }, func(rating hint.Rating, err error) {
		if err == nil {
			s.hardest = &rating.Hardest
		}
	})
}

// earlierBest sums up the other wins of this category that had no help.
func (s *Screen) earlierBest() stats.Times {
	own := s.Win(s.app.Host.Now())
	return stats.Summarize(slices.DeleteFunc(s.app.WinsIn(own.Category()), func(win stats.Win) bool { return win.ID == own.ID })).Unaided
}

func (s *Screen) onwardAction() widget.Action {
	next := s.app.CurrentSpec()
	onward := widget.Action{Name: phrase.New("Next puzzle"), ID: "onward", Icon: icon.Forward, Keys: widget.Keys("enter"), Do: func() { s.app.DealSpec(next) }}
	switch chapter, _ := course.Find(s.Puzzle()); {
	case chapter != nil:
		onward.Name, onward.Do = phrase.New("To the chapter"), func() { s.app.Study(chapter) }
	case s.Practice != nil:
		onward.Name, onward.Do = phrase.New("Practise again"), func() { s.app.Deal(*s.Practice) }
	}
	return onward
}

// victoryHeight returns the height of a panel in which the card of a win need not scroll.
func (s *Screen) victoryHeight(c *widget.Canvas, width float32, tall bool) float32 {
	padding := metrics[c.Layout].winPadding
	return c.Measure(width-2*padding, func(room *draw.Rect) { s.drawResult(c, room, tall) }) + 2*padding + metrics[c.Layout].winButtons + winGap
}

const winGap = 8

func (s *Screen) drawVictory(c *widget.Canvas, room draw.Rect) {
	padding, tall := metrics[c.Layout].winPadding, s.victoryHeight(c, room.W, true) <= room.H
	card := room
	card.H = min(s.victoryHeight(c, room.W, tall), room.H) - metrics[c.Layout].winButtons - winGap
	row := room.CutBottom(metrics[c.Layout].winButtons, 0)
	buttons := row.Grid(2, 1, 8)
	if c.Layout == widget.Wide {
		buttons = row.Grid(1, 2, 10)
		slices.Reverse(buttons)
	}
	c.SlideIn("victory", draw.Pt(0, 24), func() {
		c.Card(card)
		c.Scroll("victory", card.Inset(padding, padding), func(room *draw.Rect) { s.drawResult(c, room, tall) })
	})
	c.Button(buttons[1], s.onwardAction(), widget.Primary)
	if s.Daily == "" {
		c.Button(buttons[0], s.watchAction(), widget.Tonal)
	} else {
		c.Button(buttons[0], s.shareAction(), widget.Tonal)
	}
	c.Announce(phrase.Sentences(phrase.New("Solved!"), s.resultWords()).String())
}

func (s *Screen) beatsBest() bool {
	win, best := s.result(), s.earlierBest()
	return s.app.Settings.Timer && !s.wonBefore() && win.Unaided() && best.Solved > 0 && win.Time() < best.Best
}

// wonBefore reports whether the win that counts is an earlier one, as after a restart or an import.
func (s *Screen) wonBefore() bool { return s.result().Time() != s.Elapsed.Truncate(time.Second) }

// helpTaken is a label that stands by itself, as in a list.
func (s *Screen) helpTaken() string {
	switch win := s.result(); {
	case win.Hints > 0:
		return phrase.Count(win.Hints, "{count} hint", "{count} hints").String()
	case s.Shared:
		return phrase.Text("a shared position")
	case win.Repeat:
		return phrase.Text("a known solution")
	case win.Seen:
		return phrase.Text("helped by the solver")
	}
	return phrase.Text("no hints")
}

func (s *Screen) resultWords() string {
	what := shell.Styled(s.Name(), s.Style)
	if s.wonLate() {
		what = phrase.Text("Won late")
	} else if s.beatsBest() {
		what = phrase.Text("A new best")
	}
	return what + " · " + s.helpTaken()
}

func (s *Screen) drawResult(c *widget.Canvas, room *draw.Rect, tall bool) {
	theme, big := c.Theme, draw.Style{Size: 26, Weight: draw.Bold, Color: c.Theme.Text}
	if tall {
		drawMedal(c, room.CutTop(96, 8).Center(), 40, s.beatsBest())
		big.Size = 32
		c.Write(room, phrase.Text("Solved!"), big.Aligned(draw.Center), 0)
		c.Write(room, s.resultWords(), c.Body().In(theme.Muted).Aligned(draw.Center), 18)
	} else {
		row := *room
		drawMedal(c, draw.Pt(row.CutLeft(56, 12).Center().X, row.Y+28), 22, s.beatsBest())
		c.Write(&row, phrase.Text("Solved!"), big, 0)
		c.Write(&row, s.resultWords(), c.Body().In(theme.Muted), 0)
		room.CutTop(row.Y-room.Y, 6)
	}
	if s.app.Settings.Timer && !s.guided() {
		s.drawTimes(c, room.CutTop(metrics[c.Layout].timeHeight, 0).Grid(2, 1, 8))
	}
	s.drawDailyResult(c, room)
	if s.message != nil {
		room.CutTop(8, 0)
		c.Tell(room, s.message.Text, c.Body(), 0)
	}
	row := room.CutTop(widget.Target+6, 0).Inset(0, 3).Moved(draw.Pt(0, 3))
	review := widget.Action{Name: phrase.New("Review"), Keys: widget.Keys("v"), Disabled: s.flaw != nil, Do: s.app.To(shell.Review)}
	if offer, ok := s.lessonOffer(); ok {
		c.Button(row.CutRight(row.W-c.ButtonWidth(review, widget.Quiet), 0), offer, widget.Quiet)
	}
	c.Button(row, review, widget.Quiet)
}

func (s *Screen) drawTimes(c *widget.Canvas, places []draw.Rect) {
	caption := phrase.Text("Your time")
	if s.wonBefore() {
		caption = phrase.Text("Your first win")
	}
	drawFigure(c, places[0], words.Clock(s.result().Time()), caption, c.Theme.Hues[draw.Green])
	plain := draw.Hue{Ground: c.Theme.Background, Ink: c.Theme.Text}
	switch record := s.app.Record(s.Win(s.app.Host.Now()).Category()).Unaided; {
	case s.beatsBest():
		drawFigure(c, places[1], words.Clock(s.earlierBest().Best), phrase.Text("Best before"), plain)
	case record.Solved > 0:
		drawFigure(c, places[1], words.Clock(record.Best), phrase.Text("Your best"), plain)
	default:
		drawFigure(c, places[1], "–", phrase.Text("Best without help"), plain)
	}
}

// lessonOffer leads to the chapter on the hardest technique that hints showed.
// After no hints, it is for the hardest that the puzzle needed, unless that chapter is passed.
func (s *Screen) lessonOffer() (offer widget.Action, ok bool) {
	technique := s.hardest
	switch helped := s.HelpedWith(); {
	case s.guided():
		return widget.Action{Name: phrase.New("Take the course"), Icon: icon.Learn, Do: s.app.To(shell.Course)}, true
	case len(helped) > 0:
		technique = &helped[len(helped)-1]
	case technique == nil || course.Covering(*technique).Passed(&s.app.Progress):
		return offer, false
	}
	return widget.Action{Name: phrase.New("Learn: {chapter}", course.Covering(*technique).Name), ID: "lesson", Icon: icon.Learn, Do: func() { s.app.Teach(*technique) }}, true
}

func drawMedal(c *widget.Canvas, center draw.Point, radius float32, best bool) {
	hue, emblem := c.Theme.Hues[draw.Green], icon.Tick
	if best {
		hue, emblem = c.Theme.Hues[draw.Amber], icon.Star
	}
	c.Disc(center, radius*1.18, hue.Ground)
	c.Ring(center, radius*0.98, 2.5, hue.Ink)
	c.Icon(emblem, center, radius*1.35, hue.Ink)
}

func drawFigure(c *widget.Canvas, r draw.Rect, figure, caption string, hue draw.Hue) {
	c.Fill(r, 12, hue.Ground)
	c.Text(figure, r.Center().Add(draw.Pt(0, -9)), draw.Style{Size: r.H * 0.38, Weight: draw.Bold, Color: hue.Ink, Align: draw.Center})
	c.Text(caption, r.Center().Add(draw.Pt(0, r.H*0.26)), c.Small().Aligned(draw.Center))
	c.Add(widget.Control{Role: widget.Text, Name: caption + " " + figure, Rect: r})
}

// celebrate sends a wave out from the last entry, and leaves the board green.
func (s *Screen) celebrate(c *widget.Canvas, look *draw.Look) {
	p, green := s.Puzzle(), c.Theme.Hues[draw.Green]
	for _, cell := range p.Cells() {
		if s.wonAt != nil {
			arrives := *s.wonAt + distance(cell, s.selection.Cursor)*2*rippleStep
			if c.Progress(arrives, widget.Brief) < 1 {
				glow(c, look, p, cell, arrives)
				continue
			}
		}
		if p.Given(cell) == 0 {
			look.Cells[cell].Paint(draw.Hue{Ground: draw.Mix(c.Theme.Surface, green.Ground, 0.6), Ink: green.Ink})
		}
	}
}

func (s *Screen) drawConfetti(c *widget.Canvas, over draw.Rect) {
	if s.wonAt == nil {
		return
	}
	t := c.Progress(*s.wonAt, confettiTime)
	if t == 1 {
		return
	}
	// The same seed each frame keeps every piece on its own path.
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 80 {
		thrown := draw.Pt(random.Float32()*1.3-0.65, -0.5-random.Float32()*1.3).Mul(over.W)
		at := over.Center().Add(thrown.Mul(t)).Add(draw.Pt(0, over.W*1.7*t*t))
		sin, cos := math.Sincos(float64(t)*14*random.Float64() + float64(i))
		half, hue := draw.Pt(float32(cos), float32(sin)).Mul(over.W*0.009), c.Theme.Hues[i%draw.Slate]
		c.Line(over.W*0.011, draw.Translucent(draw.Mix(hue.Ink, hue.Ground, 0.25), 4*(1-t)), at.Sub(half), at.Add(half))
	}
}
