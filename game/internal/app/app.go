// Package app is the whole game short of its window: the stack of screens, and
// the ways between them. Input and elapsed time go in, and a display list comes out.
package app

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/screen/play"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
)

// A new player's window has this size, if the screen allows.
const usualWidth, usualHeight = 1040, 700

// App is the whole game, short of its window.
type App struct {
	shell  *shell.Shell
	picker picker

	// play is the open game, and screens lie over it, the last on top.
	play    *play.Screen
	screens []shell.Screen
	// cameFromHome lets a browser's Back button lead from the game to the home screen.
	cameFromHome bool
	// ahead holds what Back has closed, the latest last, for a browser's Forward button.
	ahead []route
	// embedded is as in [Start].
	embedded bool
	// firstGame opens a game when the screens run out and there is none yet.
	firstGame func()

	// applied holds the settings that the theme and the open game last followed.
	applied    store.Settings
	systemDark bool
	// language is the tag of the one that was last asked for.
	language        string
	systemLanguages []string
	loadingLanguage *shell.Job
	window          draw.Point
	// today is the day that the picture shows.
	today time.Time
	// stale says that the canvas is out of date; unseen, that the window is.
	stale, unseen bool
}

// New opens the game as start asks.
func New(host shell.Host, s *store.Store, start Start) *App {
	a := &App{window: draw.Pt(usualWidth, usualHeight), stale: true, embedded: start.Embedded}
	a.shell = shell.New(a, host, s)
	a.shell.Canvas.Touch, a.shell.AnySize = start.TouchOnly, start.AnySize
	a.picker = picker{folder: start.Folder, random: rand.New(rand.NewPCG(uint64(host.Now().UnixNano()), 0))}
	// What is put into words before the language has come would stay English.
	a.shell.JobWait, a.shell.LanguageOfRun = 20*time.Second, start.Language
	a.systemLanguages = host.SystemLanguages()
	a.followLanguage()
	a.shell.OfferImport()
	// Before the first frame, a short wait beats a title or theme that flips.
	a.shell.JobWait = 300 * time.Millisecond
	a.applied = a.shell.Settings
	a.followSystemTheme()
	a.start(start)
	a.shell.JobWait = 12 * time.Millisecond
	return a
}

// Update takes one tick's input, and reports whether Frame has a new picture.
func (a *App) Update(in input.Tick) bool {
	if in.Window != a.window && in.Window.X > 0 && in.Window.Y > 0 {
		a.window, a.stale = in.Window, true
	}
	if today := a.shell.Today(); !today.Equal(a.today) {
		a.today, a.stale = today, true
	}
	// A longer gap means that the machine slept or the tab was hidden.
	elapsed := min(in.Elapsed, 2*time.Second)
	a.shell.Idle += elapsed
	resting, canvas := a.screenRest() > 0, &a.shell.Canvas
	canvas.Advance(elapsed)
	a.stale = a.shell.DeliverJobs() || canvas.Moving() || a.stale
	a.ensureScreen()
	for _, event := range in.Events {
		a.redraw()
		a.handle(event)
	}
	a.stale = canvas.FinishLongPress() || a.stale
	// The time passed before the events: what they set going has had none of it.
	if resting && a.screenRest() == 0 {
		elapsed = 0
	}
	if top, ok := a.Top().(shell.Ticker); ok && top.Tick(elapsed) {
		a.stale = true
	}
	a.stale = a.shell.WatchStore() || a.stale
	a.redraw()
	return a.unseen
}

// Rest returns how long the next Update can wait if there is no input: about a second at most.
func (a *App) Rest() time.Duration {
	if a.shell.Busy() || a.shell.Canvas.Moving() {
		return 0
	}
	return a.screenRest()
}

func (a *App) screenRest() time.Duration {
	if top, ok := a.Top().(shell.Ticker); ok {
		return top.Rest()
	}
	return time.Second
}

// Frame returns the picture, and the device-independent pixels to one of its units.
func (a *App) Frame() (*draw.List, float32) {
	a.redraw()
	a.unseen = false
	return &a.shell.Canvas.List, a.shell.Canvas.Scale
}

// Controls lists the controls of the picture, for a test to find by name.
func (a *App) Controls() []widget.Control {
	a.redraw()
	return a.shell.Canvas.Controls()
}

// ReaderControls lists all that a screen reader is told of the picture.
func (a *App) ReaderControls() []widget.Control {
	a.redraw()
	return a.shell.Canvas.ReaderControls()
}

// Shell returns what the screens share.
func (a *App) Shell() *shell.Shell { return a.shell }

// Invalidate has the picture drawn anew, after a change that no event made.
func (a *App) Invalidate() { a.stale = true }

// Focus returns the ID of the control that has the focus, or "".
func (a *App) Focus() string { return a.shell.Canvas.Focus() }

// TabLeaves reports whether the key is Tab or Shift+Tab at the end of the controls. If so, the game gives up the focus.
func (a *App) TabLeaves(key input.Key) bool {
	stops := slices.DeleteFunc(slices.Clone(a.Controls()), func(control widget.Control) bool { return !control.Focusable() })
	at := slices.IndexFunc(stops, func(control widget.Control) bool { return control.ID == a.Focus() })
	leaves := key == "tab" && at == len(stops)-1 || key == "shift+tab" && at <= 0
	if leaves {
		a.shell.Canvas.SetFocus("")
		a.stale = true
	}
	return leaves
}

// Title returns the window's title.
func (a *App) Title() string {
	return strings.Join(append([]string{"Futoshiki"}, a.Top().Title()...), " – ")
}

// WindowSize returns the size that the window last had.
func WindowSize(settings store.Settings) (width, height int) {
	return cmp.Or(settings.Width, usualWidth), cmp.Or(settings.Height, usualHeight)
}

// RememberWindowSize stores the size for the next start.
func (a *App) RememberWindowSize(width, height int) {
	if w, h := WindowSize(a.shell.Settings); w != width || h != height {
		a.shell.ChangeSettings(func(s *store.Settings) { s.Width, s.Height = width, height })
	}
}

// MayQuit reports whether all is stored. If not, it asks the player, and calls quit if they still want to.
func (a *App) MayQuit(quit func()) bool {
	if a.play != nil {
		a.play.SaveClock()
	}
	a.stale = true
	return a.shell.MayQuit(quit)
}

// Close stops all work and stores what is not yet stored.
func (a *App) Close() error {
	if a.play != nil {
		a.play.Leave()
	}
	return a.shell.Close()
}

func (a *App) redraw() {
	if !a.stale {
		return
	}
	a.stale, a.unseen = false, true
	a.applySettings()
	c := &a.shell.Canvas
	c.Still = a.shell.Settings.ReducedMotion || a.shell.Host.PrefersStill()
	c.Begin(a.window, a.theme())
	c.Bind(a.shell.HelpAction())
	if !a.embedded {
		c.Bind(a.shell.PasteAction())
	}
	page, sheets := a.visible()
	a.shell.DrawNotice(c, page)
	for _, sheet := range sheets {
		sheet.Draw(c)
	}
	if len(sheets) > 0 {
		c.Shortcut(a.shell.To(shell.HelpSheet), "f1")
	}
	c.End()
}

func (a *App) theme() *draw.Theme {
	if a.shell.Settings.Theme == store.ThemeDark || a.shell.Settings.Theme == store.ThemeSystem && a.systemDark {
		return draw.Dark()
	}
	return draw.Light()
}

func (a *App) followSystemTheme() {
	if a.shell.Settings.Theme == store.ThemeSystem {
		shell.Background(a.shell, func(context.Context) (bool, error) { return a.shell.Host.PrefersDark(), nil },
			func(dark bool, _ error) { a.systemDark = dark })
	}
}

// applySettings brings the language, the theme and the open game in line with a change, made here or in another window.
func (a *App) applySettings() {
	before := a.applied
	a.applied = a.shell.Settings
	a.followLanguage()
	if a.applied.Theme != before.Theme {
		a.followSystemTheme()
	}
	if a.applied.Checking != before.Checking && a.play != nil {
		a.play.Recheck()
	}
}
