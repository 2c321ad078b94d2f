// Package input describes what a player does, apart from any window or browser.
package input

import (
	"cmp"
	"io/fs"
	"runtime"
	"strconv"
	"strings"
	"time"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
)

// Tick is all that happened between two updates. Lengths are in device-independent pixels.
type Tick struct {
	Events  []Event
	Elapsed time.Duration
	Window  draw.Point
}

// EventKind says which fields of an Event count.
type EventKind uint8

// The kinds of event. A pointer is the mouse or a finger.
const (
	KeyPressed EventKind = iota
	PointerDown
	PointerMoved
	PointerUp
	FilesDropped
	// TextReceived brings what follows "#" in a link.
	TextReceived
	FocusGained
	FocusLost
	// PointerCancelled ends a press that will have no PointerUp, such as a touch that the system took over.
	PointerCancelled
	// Scrolled is a turn of the wheel, or a stroke on a touchpad, with the pointer At.
	Scrolled
	// StoreChanged says that another tab or window, or an import, has written.
	StoreChanged
	// ThemeChanged says that the system went from light to dark, or back.
	ThemeChanged
	// BackPressed and ForwardPressed are the browser's or the phone's buttons.
	BackPressed
	ForwardPressed
	// TextPasted brings text that was pasted or dropped into a page.
	TextPasted
	// BackupChosen brings the file to import.
	BackupChosen
	// PictureChosen brings the photo or screenshot to read.
	PictureChosen
	// DialogFailed says that the file dialog broke down, with the cause as Text.
	DialogFailed
	// ControlPressed and ControlFocused come from a screen reader, with the control's ID as Text.
	ControlPressed
	ControlFocused
)

// Event is one thing that the player did.
type Event struct {
	Kind  EventKind
	Key   Key
	At    draw.Point
	Files fs.FS
	Text  string
	// Shift and Control were held during a pointer event. Control stands for Cmd too.
	Shift, Control bool
	// Secondary is the right button, and Touch a finger.
	Secondary, Touch bool
	// Repeat says that the key was held down, not pressed anew.
	Repeat bool
	// Scroll is in pixels, positive to see what lies further down.
	Scroll float32
}

// Key is a typed character in lower case, or a name: "space", "enter", "esc",
// "tab", "backspace", "delete", "left", "right", "up", "down", "home", "end",
// "pageup", "pagedown", "f1", "f2", "f11". A prefix "ctrl+" stands for Cmd too, and
// goes with a, c, p, v, y and z. "shift+" goes with "tab", "enter", the arrows and the digits.
type Key string

// DigitKey is the key that types a digit.
func DigitKey(digit int) Key { return Key(strconv.Itoa(digit)) }

// AppleKeyboard makes labels say Cmd for Ctrl. In a browser, only the page can tell.
var AppleKeyboard = runtime.GOOS == "darwin"

var (
	arrowLabels = map[Key]string{"left": "←", "right": "→", "up": "↑", "down": "↓"}
	keyLabels   = map[Key]phrase.Message{
		"pageup": "key|PgUp", "pagedown": "key|PgDn", "home": "key|Home", "end": "key|End", "delete": "key|Del",
		"backspace": "key|Backspace", "enter": "key|Enter", "space": "key|Space", "esc": "key|Esc", "tab": "key|Tab",
	}
)

// Label returns the key as a button shows it.
func (k Key) Label() string {
	if rest, withShift := strings.CutPrefix(string(k), "shift+"); withShift {
		return phrase.Text("Shift+{key}", Key(rest).Label())
	}
	letter, withControl := strings.CutPrefix(string(k), "ctrl+")
	switch {
	case !withControl:
		return cmp.Or(arrowLabels[k], keyLabels[k].String(), words.Capital(letter))
	case AppleKeyboard:
		return "Cmd+" + Key(letter).Label()
	}
	return phrase.Text("Ctrl+{key}", Key(letter).Label())
}
