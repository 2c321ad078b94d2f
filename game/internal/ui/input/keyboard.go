package input

import (
	"slices"
	"time"
	"unicode"
)

const repeatAfter, repeatEvery = 400 * time.Millisecond, 60 * time.Millisecond

// KeyState is what a desktop's engine tells of the keyboard at one tick. The
// characters keep their order and follow the layout, but do not say which key
// typed them, or whether it was held. The keys come in no order.
type KeyState struct {
	Chars []rune
	// Pressed lists the keys that went down since the last tick, each with the character on its cap.
	Pressed []Stroke
	// Down lists the places of the keys that are down now.
	Down                []string
	Shift, Control, Alt bool
	NumLock             bool
}

// Keyboard makes events of a desktop's key states.
type Keyboard struct {
	// held is the key that was pressed last, for as long as it stays down; typed is its character.
	held     Stroke
	typed    rune
	repeatAt time.Time
}

// Events returns the keys of one tick.
func (k *Keyboard) Events(state KeyState, now time.Time) (events []Event) {
	for _, stroke := range k.strokes(state) {
		stroke.Shift, stroke.Alt, stroke.NumLock = state.Shift, state.Alt, state.NumLock
		for _, key := range stroke.Keys() {
			events = append(events, Event{Kind: KeyPressed, Key: key})
		}
		if stroke.Place != "" {
			k.held, k.typed, k.repeatAt = stroke, 0, now.Add(repeatAfter)
		}
		if stroke.Char != 0 {
			k.typed = unicode.ToLower(stroke.Char)
		}
	}
	if !slices.Contains(state.Down, k.held.Place) || k.held.Control && !state.Control {
		k.held = Stroke{}
	}
	k.held.Shift = state.Shift
	if keys := k.held.Keys(); len(keys) > 0 && keys[0].Repeats() && now.After(k.repeatAt) {
		k.repeatAt = now.Add(repeatEvery)
		events = append(events, Event{Kind: KeyPressed, Key: keys[0], Repeat: true})
	}
	return events
}

// strokes pairs the characters with their keys, and drops those that a held key repeats.
func (k *Keyboard) strokes(state KeyState) []Stroke {
	pressed := slices.Clone(state.Pressed)
	var typed []Stroke
	for _, char := range state.Chars {
		i := slices.IndexFunc(pressed, func(key Stroke) bool { return key.Char == unicode.ToLower(char) })
		if i < 0 && k.held.Place != "" && k.typed == unicode.ToLower(char) && len(state.Pressed) == 0 {
			continue
		}
		if i < 0 { // Shift or AltGr changed it, or the cap is unknown
			i = slices.IndexFunc(pressed, func(key Stroke) bool { return namedKeys[key.Place] == "" })
		}
		// Only AltGr's chords type anything. Any other Ctrl was let go before this key, within one slow tick.
		stroke := Stroke{Char: char, Control: state.Control && state.Alt}
		if i >= 0 {
			stroke.Place = pressed[i].Place
			pressed = slices.Delete(pressed, i, i+1)
		}
		typed = append(typed, stroke)
	}
	// A key that is still down came after those that are up again.
	var first, last []Stroke
	for _, key := range pressed {
		key.Control = state.Control
		if !state.Control || state.Alt {
			key.Char = 0 // it typed nothing
		}
		if slices.Contains(state.Down, key.Place) {
			last = append(last, key)
		} else {
			first = append(first, key)
		}
	}
	return slices.Concat(first, typed, last)
}
