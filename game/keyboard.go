package game

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"futoshiki/game/internal/input"
)

const repeatAfter, repeatEvery = 400 * time.Millisecond, 60 * time.Millisecond

var keyNames = map[ebiten.Key]input.Key{
	ebiten.KeyArrowLeft: "left", ebiten.KeyArrowRight: "right", ebiten.KeyArrowUp: "up", ebiten.KeyArrowDown: "down",
	ebiten.KeyEnter: "enter", ebiten.KeyNumpadEnter: "enter", ebiten.KeyEscape: "esc", ebiten.KeyTab: "tab",
	ebiten.KeyBackspace: "backspace", ebiten.KeyDelete: "delete", ebiten.KeyHome: "home", ebiten.KeyEnd: "end",
	ebiten.KeyPageUp: "pageup", ebiten.KeyPageDown: "pagedown", ebiten.KeyF1: "f1", ebiten.KeyF2: "f2",
}

var repeating = []input.Key{"left", "right", "up", "down", "tab", "shift+tab", "ctrl+z", "ctrl+y", "pageup", "pagedown"}

// keyboard takes what can be typed from the stream of characters, which keeps
// their order and follows the layout, and the rest from the keys' states.
type keyboard struct {
	held     ebiten.Key
	heldName input.Key
	repeatAt time.Time
}

func (k *keyboard) appendEvents(events []input.Event) []input.Event {
	add := func(names ...input.Key) {
		for _, name := range names {
			events = append(events, input.Event{Kind: input.KeyPressed, Key: name})
		}
	}
	chars, pressed := ebiten.AppendInputChars(nil), inpututil.AppendJustPressedKeys(nil)
	// AltGr shows as Ctrl and Alt, and types characters.
	control := (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) && !ebiten.IsKeyPressed(ebiten.KeyAlt)
	if control {
		chars = slices.DeleteFunc(chars, unicode.IsLetter)
	}
	// The engine does not order keys within a tick, but one that is still down came last.
	var last []input.Key
	for _, key := range pressed {
		name := nameOf(key, control, slices.ContainsFunc(chars, unicode.IsDigit))
		switch {
		case name == "":
		case inpututil.KeyPressDuration(key) == 0:
			add(name)
		default:
			last = append(last, name)
			k.held, k.heldName, k.repeatAt = key, name, time.Now().Add(repeatAfter)
		}
	}
	for _, char := range chars {
		if char == ' ' {
			add("space")
		} else {
			add(input.Key(unicode.ToLower(char)))
		}
	}
	add(last...)

	if inpututil.KeyPressDuration(k.held) == 0 {
		k.heldName = ""
	} else if slices.Contains(repeating, k.heldName) && time.Now().After(k.repeatAt) {
		k.repeatAt = time.Now().Add(repeatEvery)
		add(k.heldName)
	}
	return events
}

// nameOf names a key press that the stream of characters does not tell, or returns "".
func nameOf(key ebiten.Key, control, digitTyped bool) input.Key {
	shift := ebiten.IsKeyPressed(ebiten.KeyShift)
	digit, onPad := digitOf(key)
	switch {
	case control:
		return controlName(key, shift)
	case key == ebiten.KeyTab && shift:
		return "shift+tab"
	case digit == "":
		return keyNames[key]
	case digitTyped:
		return "" // a typed digit enters, even on a layout that needs Shift for it
	case shift:
		return "shift+" + digit
	case onPad:
		return digit // Num Lock is off
	}
	return ""
}

func digitOf(key ebiten.Key) (digit input.Key, onPad bool) {
	if key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9 {
		return input.Key(strconv.Itoa(int(key - ebiten.KeyDigit0))), false
	}
	if key >= ebiten.KeyNumpad0 && key <= ebiten.KeyNumpad9 {
		return input.Key(strconv.Itoa(int(key - ebiten.KeyNumpad0))), true
	}
	return "", false
}

// controlName follows the layout where that has Latin letters, and else the key's position.
func controlName(key ebiten.Key, shift bool) input.Key {
	latin := func(name string) string {
		if name = strings.ToLower(name); len(name) == 1 && name >= "a" && name <= "z" {
			return name
		}
		return ""
	}
	letter := cmp.Or(latin(ebiten.KeyName(key)), latin(key.String()))
	switch {
	case letter == "":
		return ""
	case letter == "z" && shift:
		return "ctrl+y"
	}
	return input.Key("ctrl+" + letter)
}
