package browser

import (
	"fmt"
	"strings"
	"sync"
	"syscall/js"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
)

// Page is the browser around the game.
type Page struct {
	// step has the game take the pending events.
	step    func()
	game    Game
	pending []input.Event
	// pressed is the event that began a press which has not ended.
	pressed *input.Event
	// fileReply is the kind of event that the open file dialog is to give.
	fileReply input.EventKind

	speaker
	entries    historyEntries
	mirror     mirror
	background draw.Color
	askToKeep  sync.Once
}

// Game is what the page shows of the game, beside its picture.
type Game interface {
	Frame() (*draw.List, float32)
	ReaderControls() []widget.Control
	Focus() string
	// Depth counts the screens that Back can close.
	Depth() int
	Bookmark() string
	TabLeaves(key input.Key) bool
}

// Open takes over the page's events. It calls step as soon as the player acts,
// without waiting for a frame: a browser lets a page copy, share, open a file
// or start its sound only during the gesture, and a page that is closing gets no more frames.
func Open(step func()) *Page {
	p := &Page{step: step}
	// A screen reader has the mirror in place of the picture.
	canvas := document.Call("querySelector", "canvas")
	canvas.Call("setAttribute", "aria-hidden", "true")
	canvas.Call("removeAttribute", "tabindex")
	platform := navigator.Get("platform").String()
	input.AppleKeyboard = strings.HasPrefix(platform, "Mac") || strings.HasPrefix(platform, "iP")
	p.listenToKeys()
	p.listenToPointer()
	p.listenToHistory()
	p.listenToTransfers()
	p.listenToMirror()
	p.listenToFocus()
	listen(darkQuery, "change", func(js.Value) { p.send(input.Event{Kind: input.ThemeChanged}) })
	return p
}

// send relies on Go running every goroutine that is ready before it returns to the browser.
func (p *Page) send(events ...input.Event) {
	p.pending = append(p.pending, events...)
	go p.step()
}

// Events returns what has happened since the last call.
func (p *Page) Events() []input.Event {
	events := p.pending
	p.pending = nil
	return events
}

func (p *Page) listenToFocus() {
	tell := func(focused bool) {
		if focused {
			p.send(input.Event{Kind: input.FocusGained})
			return
		}
		p.cancelPress()
		p.send(input.Event{Kind: input.FocusLost})
	}
	listen(window, "pagehide", func(js.Value) { tell(false) })
	listen(document, "visibilitychange", func(js.Value) { tell(!document.Get("hidden").Bool()) })
	for _, name := range []string{"focus", "blur"} {
		listen(window, name, func(event js.Value) {
			if event.Get("target").Equal(window) {
				tell(name == "focus")
			}
		})
	}
}

// keepStorage asks the browser not to clear the saved games when it runs short
// of room. Some browsers put that to the player, so it waits until they play.
func (p *Page) keepStorage() {
	if Embedded() {
		return
	}
	p.askToKeep.Do(func() {
		go func() { _, _ = awaitCall(navigator.Get("storage"), "persist") }() // games are saved either way
	})
}

// Reflect brings the page in line with the game, and is told whether its picture has changed.
func (p *Page) Reflect(game Game, changed bool) {
	p.game = game
	p.entries.match(game.Depth())
	p.mirror.update(game, changed)
	if !changed {
		return
	}
	window.Call("keepBookmark", game.Bookmark())
	if list, _ := game.Frame(); list.Background != p.background {
		p.background = list.Background
		colour := fmt.Sprintf("#%02x%02x%02x", p.background.R, p.background.G, p.background.B)
		element("theme-colour").Set("content", colour)
		document.Get("body").Get("style").Set("backgroundColor", colour)
		element("loading").Set("hidden", true)
	}
}

// SetTitle names the tab.
func (*Page) SetTitle(title string) { document.Set("title", title) }

// FitCanvas returns the screen's pixels to one of the page, and gives the canvas
// that many. The engine reads that ratio only once, and so would blur a zoomed page.
func FitCanvas() (density float64) {
	density = window.Get("devicePixelRatio").Float()
	body, canvas := document.Get("body"), document.Call("querySelector", "canvas")
	for side, length := range map[string]string{"width": "clientWidth", "height": "clientHeight"} {
		if pixels := int(body.Get(length).Float() * density); canvas.Get(side).Int() != pixels {
			canvas.Set(side, pixels)
		}
	}
	return density
}
