// Package ui is the game's screens: input and elapsed time go in, and a
// display list comes out. It needs no window.
package ui

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/store"
)

// screen is one page of the game. It is drawn anew after every event, and
// takes its input through the buttons, areas and shortcuts that it draws.
type screen interface {
	draw(c *canvas)
	// title lists what follows "Futoshiki" in the window's title.
	title() []string
}

// ticker is a screen that changes with time.
type ticker interface {
	// tick reports whether the picture changed.
	tick(elapsed time.Duration) bool
	// rest returns how long the next tick can wait, at most about a second.
	rest() time.Duration
}

// leaver is a screen with work to stop when it closes.
type leaver interface{ leave() }

// App is the whole game, short of its window.
type App struct {
	host     Host
	store    *store.Store
	writer   *store.Writer
	settings store.Settings
	progress store.Progress
	dealer   dealer
	drafts   drafts

	// play is the open game, and screens lie over it, the last on top.
	play    *playScreen
	screens []screen
	// firstGame opens a game when the screens run out and there is none yet.
	firstGame func()

	jobs []*job
	// patience is how long a frame waits for a job before going on without it.
	patience time.Duration

	notices     []string
	saveFailure string
	complaint   string
	systemDark  bool
	// away says that the window lost the focus; quiet is the time since the last input.
	away  bool
	quiet time.Duration

	window draw.Point
	canvas canvas
	// stale says that the canvas is out of date; unseen, that the window is.
	stale, unseen bool
	// held is the control under a pointer that is down.
	held *control
}

// New opens the game as start asks.
func New(host Host, s *store.Store, start Start) *App {
	a := &App{host: host, store: s, writer: store.NewWriter(s), window: draw.Pt(wideWidth, wideHeight), stale: true}
	a.canvas.touchOnly = start.TouchOnly
	a.settings, a.progress = store.Load[store.Settings](s), store.Load[store.Progress](s)
	a.dealer = dealer{folder: start.Folder, anySize: start.AnySize, random: rand.New(rand.NewPCG(uint64(host.Now().UnixNano()), 0))}
	// Before the first frame, a short wait beats a title or theme that flips.
	a.patience = 300 * time.Millisecond
	a.followSystemTheme()
	a.start(start)
	a.patience = 12 * time.Millisecond
	return a
}

// Update takes one tick's input, and reports whether Frame has a new picture.
func (a *App) Update(in input.Tick) bool {
	if in.Window != a.window && in.Window.X > 0 && in.Window.Y > 0 {
		a.window, a.stale = in.Window, true
	}
	// A longer gap means that the machine slept or the tab was hidden.
	elapsed := min(in.Elapsed, 2*time.Second)
	a.quiet += elapsed
	resting := a.Rest() > 0
	a.stale = a.deliverJobs() || a.stale
	for _, event := range in.Events {
		a.redraw()
		a.handle(event)
	}
	// The time passed before the events: what they set going has had none of it.
	if top, ok := a.top().(ticker); ok && top.tick(either(a.Rest() == 0 && resting, 0, elapsed)) {
		a.stale = true
	}
	a.watchStore()
	return a.stale || a.unseen
}

// Rest returns how long the next Update can wait if there is no input: about a second at most.
func (a *App) Rest() time.Duration {
	if len(a.jobs) > 0 {
		return 0
	}
	if top, ok := a.top().(ticker); ok {
		return top.rest()
	}
	return time.Second
}

// Frame returns the picture, and the device-independent pixels to one of its units.
func (a *App) Frame() (*draw.List, float32) {
	a.redraw()
	a.unseen = false
	return &a.canvas.List, a.canvas.scale
}

// Title returns the window's title.
func (a *App) Title() string {
	return strings.Join(append([]string{"Futoshiki"}, a.top().title()...), " – ")
}

// WindowSize returns the size that the window last had.
func WindowSize(settings store.Settings) (width, height int) {
	return cmp.Or(settings.Width, wideWidth), cmp.Or(settings.Height, wideHeight)
}

// RememberWindowSize stores the size for the next start.
func (a *App) RememberWindowSize(width, height int) {
	if w, h := WindowSize(a.settings); w != width || h != height {
		a.changeSettings(func(s *store.Settings) { s.Width, s.Height = width, height })
	}
}

// Close stops all work and stores what is not yet stored.
func (a *App) Close() error {
	for _, j := range a.jobs {
		j.cancel()
	}
	if a.play != nil {
		a.play.leave()
	}
	return a.writer.Close()
}

func (a *App) top() screen {
	if len(a.screens) > 0 {
		return a.screens[len(a.screens)-1]
	}
	return a.play
}

// show lays a screen over the current one.
func (a *App) show(s screen) {
	a.screens = append(a.screens, s)
	a.canvas.focus, a.canvas.hover = "", ""
}

// back closes the top screen.
func (a *App) back() {
	a.closeScreens(len(a.screens) - 1)
	a.ensureScreen()
}

// ensureScreen opens a game if there is nothing else to show.
func (a *App) ensureScreen() {
	if len(a.screens) == 0 && a.play == nil {
		a.firstGame()
	}
}

func (a *App) closeScreens(keep int) {
	for _, s := range a.screens[keep:] {
		if s, ok := s.(leaver); ok {
			s.leave()
		}
	}
	a.screens, a.canvas.focus, a.canvas.hover = a.screens[:keep], "", ""
}

func (a *App) redraw() {
	if !a.stale {
		return
	}
	a.stale, a.unseen = false, true
	a.canvas.begin(a.window, a.theme())
	a.drawNotice(&a.canvas)
	a.canvas.shortcut(a.showHelp, "f1")
	a.canvas.shortcut(a.paste, "ctrl+v")
	a.top().draw(&a.canvas)
}

func (a *App) theme() *draw.Theme {
	if a.settings.Theme == store.ThemeDark || a.settings.Theme == store.ThemeSystem && a.systemDark {
		return draw.Dark()
	}
	return draw.Light()
}

func (a *App) followSystemTheme() {
	if a.settings.Theme == store.ThemeSystem {
		background(a, func(context.Context) (bool, error) { return a.host.PrefersDark(), nil },
			func(dark bool, _ error) { a.systemDark = dark })
	}
}

func (a *App) sound(sound assets.Sound) {
	if a.settings.Sound {
		a.host.Play(sound)
	}
}

// changeSettings applies a change here at once, and to the stored copy soon.
func (a *App) changeSettings(change func(*store.Settings)) {
	change(&a.settings)
	a.writer.Do(func() error { return store.Update(a.store, change) })
}

func (a *App) changeProgress(change func(*store.Progress)) {
	change(&a.progress)
	a.writer.Do(func() error { return store.Update(a.store, change) })
}

func (a *App) watchStore() {
	for _, warning := range a.store.Warnings() {
		a.notify(warning)
	}
	failure := ""
	if err := a.writer.Failure(); err != nil {
		failure = fmt.Sprintf("Nothing can be saved just now: %v. Play goes on, and saving is tried again.", store.Cause(err))
	}
	if failure != a.saveFailure {
		a.withdraw(a.saveFailure)
		a.saveFailure = failure
		a.notify(failure)
	}
}
