//go:build !js

package app

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

type fakeHost struct {
	clipboard string
	full      bool
	sounds    []assets.Sound
	now       time.Time
	printed   []*puzzle.Puzzle
	download  []byte
	awaited   input.EventKind
}

func (h *fakeHost) Copy(text string) error  { h.clipboard = text; return nil }
func (h *fakeHost) Paste() (string, error)  { return h.clipboard, nil }
func (h *fakeHost) PrefersDark() bool       { return false }
func (h *fakeHost) Link(string) string      { return "" }
func (h *fakeHost) Play(sound assets.Sound) { h.sounds = append(h.sounds, sound) }
func (h *fakeHost) Now() time.Time          { return h.now }

func (h *fakeHost) Share(text string) error { return h.Copy(text) }

func (h *fakeHost) ChooseFile(reply input.EventKind) error { h.awaited = reply; return nil }

func (h *fakeHost) Download(name string, data []byte) (string, error) {
	h.download = data
	return "at " + name, nil
}

func (h *fakeHost) Print(_ context.Context, p *puzzle.Puzzle, _ string) (string, error) {
	h.printed = append(h.printed, p)
	return "among your downloads", nil
}

func (h *fakeHost) FullScreen() bool        { return h.full }
func (h *fakeHost) SetFullScreen(full bool) { h.full = full }

// player drives an App through its input, and reads its pictures.
type player struct {
	testing.TB
	app    *App
	host   *fakeHost
	home   string
	window draw.Point
}

func newPlayer(tb testing.TB, home string, start Start) *player {
	p := &player{TB: tb, home: home, window: draw.Pt(usualWidth, usualHeight)}
	p.host = &fakeHost{now: time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)}
	p.app = New(p.host, store.In(home), start)
	p.app.shell.JobWait = time.Minute // so that every job ends within its tick
	tb.Cleanup(func() { _ = p.app.Close() })
	p.awaitJobs()
	return p
}

func playing(tb testing.TB, line string) *player {
	p := newPlayer(tb, tb.TempDir(), Start{Puzzles: only(line)})
	p.app.play.EndWelcome()
	p.app.stale = true
	return p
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

// wait lets time pass in one tick.
func (p *player) wait(elapsed time.Duration) {
	p.app.Update(input.Tick{Elapsed: elapsed, Window: p.window})
}

// point sends a pointer's event at a place in the picture.
func (p *player) point(event input.Event, at draw.Point) {
	_, scale := p.app.Frame()
	event.At = at.Mul(scale)
	p.send(event)
}

// tapAt is one tap, at once.
func (p *player) tapAt(at draw.Point) {
	p.point(input.Event{Kind: input.PointerDown}, at)
	p.point(input.Event{Kind: input.PointerUp}, at)
}

// clickAt is a tap that is meant: not the second of a double tap. The game's clock stands still meanwhile.
func (p *player) clickAt(at draw.Point) {
	p.app.shell.Canvas.Advance(time.Second)
	p.tapAt(at)
}

// control finds a button by its name, and scrolls it into sight.
func (p *player) control(name string) widget.Control {
	p.Helper()
	find := func() widget.Control {
		p.Helper()
		controls := p.app.Controls()
		i := slices.IndexFunc(controls, func(control widget.Control) bool { return control.Name == name && control.Focusable() })
		if i < 0 {
			p.Fatalf("no button %q among: %s", name, p.text())
		}
		return controls[i]
	}
	if control := find(); control.Visible() != control.Rect {
		p.app.shell.Canvas.SetFocus(control.ID)
		p.app.shell.Canvas.SetFocus("")
		p.app.stale = true
	}
	return find()
}

func (p *player) click(names ...string) {
	p.Helper()
	for _, name := range names {
		p.clickAt(p.control(name).Visible().Center())
	}
}

// cell returns a cell of the board on show.
func (p *player) cell(c puzzle.Cell) widget.Control {
	p.Helper()
	for _, control := range p.app.Controls() {
		if control.Role == widget.Grid {
			return control.Cells()[c.Row()][c.Col()]
		}
	}
	p.Fatalf("no board among: %s", p.text())
	return widget.Control{}
}

func (p *player) clickCell(c puzzle.Cell) { p.clickAt(p.cell(c).Rect.Center()) }

func (p *player) moveTo(c puzzle.Cell) {
	p.press(strings.Repeat("up left ", 8) + strings.Repeat("down ", c.Row()) + strings.Repeat("right ", c.Col()))
}

// text returns what is painted above any dimmed screen, and then what a screen reader is told.
func (p *player) text() string {
	var words []string
	controls := p.app.Controls()
	for _, shape := range p.app.shell.Canvas.TopShapes() {
		if shape.Text != "" {
			words = append(words, shape.Text)
		}
	}
	for _, control := range controls {
		if control.Name != "" {
			words = append(words, "|", control.Name)
		}
	}
	return strings.Join(words, " ")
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
