package play

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/stats"
	"futoshiki/game/internal/store"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

const celebration = 1800 * time.Millisecond

// victory is what a won game shows.
type victory struct {
	// celebrating counts down the celebration.
	celebrating time.Duration
	// needed lists the techniques of the puzzle's walkthrough, found by listing.
	needed  []hint.Technique
	listing *shell.Job
}

func (s *Screen) win() {
	a := s.app
	a.PlaySound(assets.Win)
	a.ClearFocus() // so that Enter takes the next puzzle
	if !a.Settings.ReducedMotion {
		s.celebrating = celebration
	}
	s.findTechniques()
	if s.Counted || s.guided() {
		return
	}
	s.Counted = true
	win := stats.Win{
		Date: a.Host.Now().Format(time.DateOnly), Kind: s.Puzzle().Kind().String(), Size: s.Puzzle().Size(),
		Level: s.Level, Seconds: int(s.Elapsed.Seconds()), Hints: s.Hints, Daily: s.Daily,
	}
	a.Writer.Do(func() error {
		return store.Update(a.Store, func(all *store.Statistics) { all.Wins = append(all.Wins, win) })
	})
}

func (s *Screen) findTechniques() {
	p := s.Puzzle()
	s.listing.Cancel()
	walk := func(ctx context.Context) ([]hint.Step, error) { return hint.Walk(ctx, p) }
	// A puzzle with several solutions still needed the steps found so far.
	s.listing = shell.Background(s.app, walk, func(steps []hint.Step, _ error) {
		s.needed = slices.DeleteFunc(hint.Techniques(), func(technique hint.Technique) bool {
			return !slices.ContainsFunc(steps, func(step hint.Step) bool { return step.Technique == technique })
		})
	})
}

func (s *Screen) drawVictory(c *widget.Canvas, room draw.Rect) {
	a := s.app
	text := fmt.Sprintf("You solved it in %s, %s.", words.Clock(s.Elapsed), pick.If(s.Hints == 0, "with no hints", "with "+words.Count(s.Hints, "hint")))
	if !a.Settings.Timer {
		text = pick.If(s.Hints == 0, "You solved it with no hints.", "You solved it with "+words.Count(s.Hints, "hint")+".")
	}
	content := widget.Card{Title: "Solved!", Text: text, Ink: c.Theme.Success}
	if s.message != nil {
		content.Text = s.message.Text
	}
	next := a.CurrentSpec()
	if s.guided() {
		next.Level = hint.Easy // the guide taught signs, which trivial puzzles lack
	}
	content.Buttons = []widget.Button{{Label: "Next puzzle", Keys: widget.Keys("enter"), Primary: true, Do: func() { a.OpenRandom(next) }}}
	c.Card(room.CutTop(pick.If[float32](c.Tall, 126, 150), c.Gap), content)
	c.Row(room.CutTop(widget.TouchSize, pick.If[float32](c.Tall, 4, 16)), s.undoButton(), s.watchButton(false))

	if len(s.needed) == 0 {
		return
	}
	// Where not all fit, the hardest say most about the puzzle.
	label := room.CutTop(24, 2)
	rows := min((len(s.needed)+1)/2, int((room.H+c.Gap)/(widget.TouchSize+c.Gap)))
	shown := s.needed[max(len(s.needed)-2*rows, 0):]
	c.Label(pick.If(len(shown) < len(s.needed), "The hardest techniques it needed", "The techniques it needed")+", each with a lesson:", label, c.Small())
	if rows > 0 {
		c.Buttons(room.CutTop(c.RowsHeight(rows), 0), 2, a.LessonButtons(shown)...)
	}
}

func (v *victory) tickCelebration(elapsed time.Duration) bool {
	moving := v.celebrating > 0
	v.celebrating = max(v.celebrating-elapsed, 0)
	return moving
}

// progress runs from 0 to 1 through the celebration.
func (v *victory) progress() float32 { return 1 - float32(v.celebrating)/float32(celebration) }

// tintSolved sends a wave of colour across a solved board, and leaves it green.
func (v *victory) tintSolved(look *draw.Look, p *puzzle.Puzzle, solved bool, theme *draw.Theme) {
	if !solved {
		return
	}
	for _, c := range p.Cells() {
		behind := v.progress()*2.2 - float32(c.Row()+c.Col())/float32(2*p.Size())
		if behind < 0 {
			continue
		}
		ground := pick.If(p.Given(c) == 0, theme.Surface, theme.Given)
		look.Cells[c].Ground = draw.Mix(ground, theme.Success, 0.06+0.3*max(1-behind*2.5, 0))
		if p.Given(c) == 0 {
			look.Cells[c].Ink = theme.Success
		}
	}
}

func (v *victory) drawConfetti(c *widget.Canvas, over draw.Rect) {
	if v.celebrating == 0 {
		return
	}
	t, inks := v.progress(), []draw.Color{c.Theme.Accent, c.Theme.Success, c.Theme.Warning, c.Theme.Faded}
	// The same seed each frame keeps every piece on its own path.
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 60 {
		thrown := draw.Pt(random.Float32()*1.3-0.65, -0.5-random.Float32()*1.3).Mul(over.W)
		at := over.Center().Add(thrown.Mul(t)).Add(draw.Pt(0, over.W*1.7*t*t))
		sin, cos := math.Sincos(float64(t)*14*random.Float64() + float64(i))
		half, ink := draw.Pt(float32(cos), float32(sin)).Mul(over.W*0.009), inks[i%len(inks)]
		ink.A = uint8(255 * min(4*(1-t), 1))
		c.Line(over.W*0.01, ink, at.Sub(half), at.Add(half))
	}
}
