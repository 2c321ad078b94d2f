package game

import (
	"errors"
	"net/url"
	"strings"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
)

// host is the browser's page.
type host struct {
	speaker
	pending []input.Event
}

func newHost(start *app.Start) *host {
	h := &host{}
	start.Text = takeLink()
	start.TouchOnly = js.Global().Call("matchMedia", "(any-hover: none) and (any-pointer: coarse)").Get("matches").Bool()
	listen("hashchange", func(js.Value) {
		if text := takeLink(); text != "" {
			h.pending = append(h.pending, input.Event{Kind: input.TextReceived, Text: text})
		}
	})
	// The engine reports only the fingers that are down at a tick, and so loses a quick tap.
	for name, kind := range map[string]input.EventKind{"touchstart": input.PointerDown, "touchmove": input.PointerMoved, "touchend": input.PointerUp} {
		listen(name, func(event js.Value) {
			touch := event.Get("changedTouches").Index(0)
			h.pending = append(h.pending, input.Event{Kind: kind, At: draw.Pt(float32(touch.Get("clientX").Float()), float32(touch.Get("clientY").Float()))})
			if kind == input.PointerUp { // a lifted finger hovers over nothing
				h.pending = append(h.pending, input.Event{Kind: input.PointerMoved, At: draw.Pt(-100, -100)})
			}
		})
	}
	js.Global().Call("dispatchEvent", js.Global().Get("Event").New("futoshikiready"))
	return h
}

func listen(name string, handle func(event js.Value)) {
	js.Global().Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), true)
}

// takeLink returns the text after "#", and takes it out of the address: a
// reload should resume whatever the player has gone on to.
func takeLink() string {
	text := strings.TrimPrefix(js.Global().Get("location").Get("hash").String(), "#")
	if text != "" {
		js.Global().Get("history").Call("replaceState", nil, "", pageAddress())
	}
	if decoded, err := url.PathUnescape(text); err == nil {
		return decoded
	}
	return text
}

func pageAddress() string {
	address, _, _ := strings.Cut(js.Global().Get("location").Get("href").String(), "#")
	return address
}

func (h *host) events() []input.Event {
	events := h.pending
	h.pending = nil
	return events
}

func (*host) setTitle(title string) { js.Global().Get("document").Set("title", title) }

// useClipboard calls a method of the clipboard, and waits for its promise.
func useClipboard(method string, args ...any) (js.Value, error) {
	refused := errors.New("the browser does not let this page use the clipboard")
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() || !clipboard.Get(method).Truthy() {
		return js.Value{}, refused
	}
	outcomes := make(chan js.Value, 1)
	settled := js.FuncOf(func(_ js.Value, args []js.Value) any {
		outcomes <- args[0].Index(0)
		return nil
	})
	defer settled.Release()
	js.Global().Get("Promise").Call("allSettled", []any{clipboard.Call(method, args...)}).Call("then", settled)
	if outcome := <-outcomes; outcome.Get("status").String() == "fulfilled" {
		return outcome.Get("value"), nil
	}
	return js.Value{}, refused
}

func (*host) Copy(text string) error {
	_, err := useClipboard("writeText", text)
	return err
}

func (*host) Paste() (string, error) {
	text, err := useClipboard("readText")
	return text.String(), err
}

func (*host) PrefersDark() bool { return ebiten.SystemColorMode() == ebiten.ColorModeDark }

func (*host) Link(line string) string { return pageAddress() + "#" + url.PathEscape(line) }

func (*host) Now() time.Time { return time.Now() }
