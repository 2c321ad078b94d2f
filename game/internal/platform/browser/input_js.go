package browser

import (
	"strings"
	"syscall/js"
	"unicode/utf8"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
)

func (p *Page) listenToKeys() {
	// The engine would cancel every key, the mouse's Back button, and a pinch.
	for _, name := range []string{"keydown", "keyup", "mouseup", "wheel", "touchstart", "touchmove"} {
		listen(window, name, func(event js.Value) { event.Call("stopPropagation") })
	}
	listen(window, "keydown", func(event js.Value) {
		if !event.Get("key").Truthy() || textBoxIsOpen() {
			return
		}
		repeat := event.Get("repeat").Bool()
		for _, key := range strokeOf(event).Keys() {
			if key == "f11" || key == "ctrl+v" { // the browser answers the latter with a paste event
				return
			}
			if inFrame && p.game != nil && p.game.TabLeaves(key) {
				p.mirror.letTabPass()
				return
			}
			event.Call("preventDefault")
			if !repeat || key.Repeats() {
				p.keepStorage()
				p.send(input.Event{Kind: input.KeyPressed, Key: key, Repeat: repeat})
			}
		}
	})
}

func strokeOf(event js.Value) input.Stroke {
	stroke := input.Stroke{Place: event.Get("code").String(), Shift: event.Get("shiftKey").Bool(), Control: controlHeld(event), Alt: event.Get("altKey").Bool()}
	stroke.NumLock = event.Call("getModifierState", "NumLock").Bool()
	name := event.Get("key").String()
	if char, size := utf8.DecodeRuneInString(name); size == len(name) {
		stroke.Char = char
	} else if !strings.HasPrefix(stroke.Place, "Numpad") && name != "Dead" {
		stroke.Place = name // a key such as Escape may have been given another place
	}
	return stroke
}

func controlHeld(event js.Value) bool {
	return event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool()
}

func pointerEvent(kind input.EventKind, event js.Value) input.Event {
	return input.Event{
		Kind: kind, At: draw.Pt(float32(event.Get("clientX").Float()), float32(event.Get("clientY").Float())),
		Shift: event.Get("shiftKey").Bool(), Control: controlHeld(event),
		Secondary: event.Get("button").Int() == rightButton, Touch: event.Get("pointerType").String() == "touch",
	}
}

const rightButton = 2

// listenToPointer listens on the window, which hears the end of a drag even outside the page.
func (p *Page) listenToPointer() {
	onPrimary := func(name string, handle func(js.Value)) {
		listen(window, name, func(event js.Value) {
			if event.Get("isPrimary").Bool() {
				handle(event)
			}
		})
	}
	onPrimary("pointerdown", func(event js.Value) {
		if button := event.Get("button").Int(); onCanvas(event) && (button == 0 || button == rightButton) {
			p.cancelPress()
			p.mirror.moveFocus()
			p.pressed = new(pointerEvent(input.PointerDown, event))
			p.send(*p.pressed)
		}
	})
	onPrimary("pointermove", func(event js.Value) {
		if event.Get("buttons").Int() == 0 {
			p.cancelPress() // it ended where the page could not hear
		}
		p.pending = append(p.pending, pointerEvent(input.PointerMoved, event))
	})
	onPrimary("pointerup", func(event js.Value) {
		if p.pressed != nil {
			p.pressed = nil
			p.keepStorage()
			p.send(pointerEvent(input.PointerUp, event))
		}
	})
	onPrimary("pointercancel", func(js.Value) { p.cancelPress() })
	onPrimary("pointerleave", func(event js.Value) {
		if p.pressed == nil && onCanvas(event) {
			p.pending = append(p.pending, input.Event{Kind: input.PointerMoved, At: draw.Pt(-100, -100)})
		}
	})
	listen(window, "wheel", func(event js.Value) {
		if onCanvas(event) && !controlHeld(event) { // with Ctrl, it zooms the page
			pixels, lines, pages := 1.0, 16.0, 400.0
			scrolled := pointerEvent(input.Scrolled, event)
			scrolled.Scroll = float32(event.Get("deltaY").Float() * []float64{pixels, lines, pages}[event.Get("deltaMode").Int()])
			p.pending = append(p.pending, scrolled)
		}
	})
}

func onCanvas(event js.Value) bool { return event.Get("target").Get("tagName").String() == "CANVAS" }

func (p *Page) cancelPress() {
	if cancelled := p.pressed; cancelled != nil {
		cancelled.Kind, p.pressed = input.PointerCancelled, nil
		p.pending = append(p.pending, *cancelled)
	}
}
