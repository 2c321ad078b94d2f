package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Stroke is a key going down, as a browser reports it.
type Stroke struct {
	// Char is what the key types in the player's layout, or 0.
	Char rune
	// Place names the key that a US keyboard has there, such as "KeyZ", "Digit1" or "ArrowLeft".
	Place string
	// Control stands for Cmd too.
	Shift, Control, Alt bool
	// NumLock is needed on Windows, which under Num Lock hides Shift from the number pad's keys.
	NumLock bool
}

var namedKeys = map[string]Key{
	"ArrowLeft": "left", "ArrowRight": "right", "ArrowUp": "up", "ArrowDown": "down",
	"Enter": "enter", "NumpadEnter": "enter", "Escape": "esc", "Tab": "tab", "Backspace": "backspace", "Delete": "delete",
	"Home": "home", "End": "end", "PageUp": "pageup", "PageDown": "pagedown", "F1": "f1", "F2": "f2", "F11": "f11",
}

var (
	shiftable = []Key{"left", "right", "up", "down", "enter", "tab"}
	chords    = []Key{"ctrl+a", "ctrl+c", "ctrl+p", "ctrl+v", "ctrl+y", "ctrl+z"}
	repeating = []Key{"left", "right", "up", "down", "tab", "ctrl+z", "ctrl+y", "pageup", "pagedown"}
)

// Repeats reports whether holding the key presses it again. Only keys that move or step do.
func (k Key) Repeats() bool {
	return slices.Contains(repeating, Key(strings.TrimPrefix(string(k), "shift+")))
}

// Keys returns what a stroke means to the game: nothing, if it belongs to the
// system or the browser. Shift+6 gives both "shift+6" and what it types.
func (s Stroke) Keys() []Key {
	char := s.latinChar()
	switch {
	case s.Alt:
		// AltGr and a Mac's Option key are how some layouts type signs.
		if unicode.IsPunct(char) || unicode.IsSymbol(char) {
			return []Key{Key(char)}
		}
		return nil
	case s.Control:
		return s.chord(char)
	}
	var keys []Key
	name := namedKeys[s.Place]
	switch digit, onPad := s.digit(); {
	case unicode.IsDigit(char): // it enters, even on a layout that needs Shift for it
	case digit != "" && (s.Shift || onPad && s.NumLock):
		keys = append(keys, "shift+"+digit)
	case digit != "": // the pad without Num Lock, or a layout such as AZERTY
		return []Key{digit}
	case s.Place == "NumpadDecimal":
		return []Key{"delete"}
	case s.Shift && slices.Contains(shiftable, name):
		return []Key{"shift+" + name}
	case name != "":
		return []Key{name}
	}
	switch char {
	case 0:
		return keys
	case ' ':
		return []Key{"space"}
	}
	return append(keys, Key(char))
}

func (s Stroke) chord(char rune) []Key {
	switch chord := "ctrl+" + Key(char); {
	case s.Shift && chord == "ctrl+z":
		return []Key{"ctrl+y"}
	case !s.Shift && slices.Contains(chords, chord):
		return []Key{chord}
	}
	return nil
}

// latinChar follows the layout, in lower case. For a letter of another
// alphabet it takes the key's place, whose cap shows the Latin one too.
func (s Stroke) latinChar() rune {
	if foreign := s.Char > unicode.MaxASCII && unicode.In(s.Char, unicode.L, unicode.M) && !unicode.Is(unicode.Latin, s.Char); !foreign {
		return unicode.ToLower(s.Char)
	}
	if letter, ok := strings.CutPrefix(s.Place, "Key"); ok {
		char, _ := utf8.DecodeRuneInString(letter)
		return unicode.ToLower(char)
	}
	if s.Shift {
		return map[string]rune{"Comma": '<', "Period": '>'}[s.Place]
	}
	return 0
}

func (s Stroke) digit() (digit Key, onPad bool) {
	for _, prefix := range []string{"Digit", "Numpad"} {
		if rest, ok := strings.CutPrefix(s.Place, prefix); ok && len(rest) == 1 {
			return Key(rest), prefix == "Numpad"
		}
	}
	return "", false
}
