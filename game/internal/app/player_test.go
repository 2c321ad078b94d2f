//go:build !js

package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/store"
	"futoshiki/game/internal/widget"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

type fakeHost struct {
	clipboard string
	sounds    []assets.Sound
	now       time.Time
}

func (h *fakeHost) Copy(text string) error  { h.clipboard = text; return nil }
func (h *fakeHost) Paste() (string, error)  { return h.clipboard, nil }
func (h *fakeHost) PrefersDark() bool       { return false }
func (h *fakeHost) Link(string) string      { return "" }
func (h *fakeHost) Play(sound assets.Sound) { h.sounds = append(h.sounds, sound) }
func (h *fakeHost) Now() time.Time          { return h.now }

// player drives an App through its input, and reads its pictures.
type player struct {
	testing.TB
	app    *App
	host   *fakeHost
	home   string
	window draw.Point
}

func newPlayer(tb testing.TB, home string, start Start) *player {
	p := &player{TB: tb, home: home, window: draw.Pt(widget.WideWidth, widget.WideHeight)}
	p.host = &fakeHost{now: time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)}
	p.app = New(p.host, store.In(home), start)
	p.app.shell.JobWait = time.Minute // so that every job ends within its tick
	tb.Cleanup(func() { _ = p.app.Close() })
	p.awaitJobs()
	return p
}

func playing(tb testing.TB, line string) *player {
	return newPlayer(tb, tb.TempDir(), Start{Puzzles: only(line)})
}

func (p *player) awaitJobs() {
	for p.send(); p.app.shell.Busy(); p.send() {
		time.Sleep(time.Millisecond)
	}
}

// reopen closes the game, and starts it again on the same stored data.
func (p *player) reopen(start Start) *player {
	if err := p.app.Close(); err != nil {
		p.Fatal(err)
	}
	return newPlayer(p.TB, p.home, start)
}

func (p *player) send(events ...input.Event) {
	p.app.Update(input.Tick{Events: events, Window: p.window})
}

func (p *player) idle(seconds int) (repaints int) {
	p.app.Frame()
	for range seconds * 10 {
		if p.app.Update(input.Tick{Elapsed: time.Second / 10, Window: p.window}) {
			p.app.Frame()
			repaints++
		}
	}
	return repaints
}

// press takes keys with spaces between them.
func (p *player) press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		p.send(input.Event{Kind: input.KeyPressed, Key: input.Key(key)})
	}
}

func (p *player) clickAt(at draw.Point) {
	_, scale := p.app.Frame()
	p.send(input.Event{Kind: input.PointerDown, At: at.Mul(scale)}, input.Event{Kind: input.PointerUp, At: at.Mul(scale)})
}

// click presses the button that shows a label.
func (p *player) click(label string) {
	p.Helper()
	list, _ := p.app.Frame()
	for _, shape := range list.Shapes {
		if shape.Text == label && p.app.canvas.ControlAt(shape.Rect.Center()).Press != nil {
			p.clickAt(shape.Rect.Center())
			return
		}
	}
	p.Fatalf("no button %q among: %s", label, p.text())
}

func (p *player) board(of *puzzle.Puzzle) draw.Board {
	p.app.Frame()
	return draw.FitBoard(of, p.app.canvas.BoardLayout().Board, true)
}

func (p *player) clickCell(c puzzle.Cell) { p.clickAt(p.board(p.app.play.Puzzle()).Cell(c).Center()) }

func (p *player) moveTo(c puzzle.Cell) {
	p.press(strings.Repeat("up left ", 8) + strings.Repeat("down ", c.Row()) + strings.Repeat("right ", c.Col()))
}

func (p *player) text() string {
	list, _ := p.app.Frame()
	var texts []string
	for _, shape := range list.Shapes {
		if shape.Text != "" {
			texts = append(texts, shape.Text)
		}
	}
	return strings.Join(texts, " ")
}

func (p *player) sees(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if !strings.Contains(p.text(), text) {
			p.Fatalf("%q is not among: %s", text, p.text())
		}
	}
}

func (p *player) seesNo(text string) {
	p.Helper()
	if strings.Contains(p.text(), text) {
		p.Fatalf("%q is among: %s", text, p.text())
	}
}

func (p *player) seesTitle(want string) {
	p.Helper()
	if got := p.app.Title(); got != want {
		p.Fatalf("the title is %q, want %q", got, want)
	}
}

func (p *player) hasEntries(want puzzle.Grid) {
	p.Helper()
	if got := p.app.play.State().Entries; got != want {
		p.Fatalf("the entries are %v, want %v", got, want)
	}
}

// solve enters the solution through write.
func (p *player) solve(write func(c puzzle.Cell, digit input.Key)) {
	board := p.app.play.Puzzle()
	solution, err := solver.Solve(p.Context(), board)
	if err != nil {
		p.Fatal(err)
	}
	for _, c := range slices.DeleteFunc(board.Cells(), func(c puzzle.Cell) bool { return p.app.play.Grid()[c] == solution[c] }) {
		write(c, input.DigitKey(int(solution[c])))
	}
}

func (p *player) typeIn(c puzzle.Cell, digit input.Key) {
	p.moveTo(c)
	p.press(string(digit))
}

func parse(line string) *puzzle.Puzzle {
	p, err := format.Parse(line)
	if err != nil {
		panic(err)
	}
	return p
}

func only(line string) []format.Entry { return []format.Entry{{Puzzle: parse(line)}} }
