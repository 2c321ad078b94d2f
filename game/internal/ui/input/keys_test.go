package input

import (
	"fmt"
	"testing"
	"time"
)

func TestWhatAStrokeMeans(t *testing.T) {
	for name, test := range map[string]struct {
		stroke Stroke
		want   string
	}{
		"a capital":             {Stroke{Char: 'M', Place: "KeyM", Shift: true}, "[m]"},
		"space":                 {Stroke{Char: ' ', Place: "Space"}, "[space]"},
		"a mark":                {Stroke{Char: '^', Place: "Digit6", Shift: true}, "[shift+6 ^]"},
		"a digit on AZERTY":     {Stroke{Char: '6', Place: "Digit6", Shift: true}, "[6]"},
		"the pad, unlocked":     {Stroke{Place: "Numpad1"}, "[1]"},
		"AZERTY, unshifted":     {Stroke{Char: 'é', Place: "Digit2"}, "[2]"},
		"AZERTY's minus":        {Stroke{Char: '-', Place: "Digit6"}, "[6]"},
		"the pad, locked":       {Stroke{Char: '1', Place: "Numpad1", NumLock: true}, "[1]"},
		"a hidden Shift":        {Stroke{Place: "Numpad1", NumLock: true}, "[shift+1]"},
		"the pad's Del":         {Stroke{Place: "NumpadDecimal"}, "[delete]"},
		"the pad's Del, locked": {Stroke{Char: ',', Place: "NumpadDecimal", NumLock: true}, "[delete]"},
		"a selection":           {Stroke{Place: "ArrowUp", Shift: true}, "[shift+up]"},
		"one step of a hint":    {Stroke{Place: "NumpadEnter", Shift: true}, "[shift+enter]"},
		"undo on QWERTZ":        {Stroke{Char: 'z', Place: "KeyY", Control: true}, "[ctrl+z]"},
		"undo on AZERTY":        {Stroke{Char: 'z', Place: "KeyW", Control: true}, "[ctrl+z]"},
		"undo in Russian":       {Stroke{Char: 'я', Place: "KeyZ", Control: true}, "[ctrl+z]"},
		"redo":                  {Stroke{Char: 'Z', Place: "KeyZ", Control: true, Shift: true}, "[ctrl+y]"},
		"a letter in Russian":   {Stroke{Char: 'ш', Place: "KeyI"}, "[i]"},
		"a sign in Russian":     {Stroke{Char: 'Б', Place: "Comma", Shift: true}, "[<]"},
		"a sign by AltGr":       {Stroke{Char: '>', Place: "Period", Control: true, Alt: true}, "[>]"},
		"Ctrl+0":                {Stroke{Char: '0', Place: "Digit0", Control: true}, "[]"},
		"Ctrl+1":                {Stroke{Char: '1', Place: "Digit1", Control: true}, "[]"},
		"Ctrl++":                {Stroke{Char: '+', Place: "Equal", Control: true, Shift: true}, "[]"},
		"Ctrl+L":                {Stroke{Char: 'l', Place: "KeyL", Control: true}, "[]"},
		"Ctrl+Tab":              {Stroke{Place: "Tab", Control: true}, "[]"},
		"the developer's tools": {Stroke{Char: 'C', Place: "KeyC", Control: true, Shift: true}, "[]"},
		"Alt+E":                 {Stroke{Char: 'e', Place: "KeyE", Alt: true}, "[]"},
		"Alt+←":                 {Stroke{Place: "ArrowLeft", Alt: true}, "[]"},
		"F5":                    {Stroke{Place: "F5"}, "[]"},
	} {
		if got := fmt.Sprint(test.stroke.Keys()); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

// keysOf gives each state a tick of a quarter of a second. A repeat has a star.
func keysOf(states ...KeyState) (keys string) {
	var keyboard Keyboard
	for i, state := range states {
		for _, event := range keyboard.Events(state, time.UnixMilli(250*int64(i))) {
			keys += " " + string(event.Key)
			if event.Repeat {
				keys += "*"
			}
		}
	}
	return keys
}

func TestOnlyKeysThatMoveOrStepRepeat(t *testing.T) {
	hold := func(key Stroke, chars string) string {
		held := KeyState{Chars: []rune(chars), Down: []string{key.Place}, Shift: key.Shift, Control: key.Control}
		press := held
		press.Pressed = []Stroke{key}
		return keysOf(press, held, held, held, KeyState{}, press)
	}
	for want, got := range map[string]string{
		" x x":                                   hold(Stroke{Char: 'x', Place: "KeyX"}, "x"),
		" e e":                                   hold(Stroke{Char: 'у', Place: "KeyE"}, "у"),
		" shift+1 ! shift+1 !":                   hold(Stroke{Char: '1', Place: "Digit1", Shift: true}, "!"),
		" enter enter":                           hold(Stroke{Place: "Enter"}, ""),
		" ctrl+v ctrl+v":                         hold(Stroke{Char: 'v', Place: "KeyV", Control: true}, ""),
		" ctrl+z ctrl+z* ctrl+z* ctrl+z":         hold(Stroke{Char: 'z', Place: "KeyY", Control: true}, ""),
		" shift+up shift+up* shift+up* shift+up": hold(Stroke{Place: "ArrowUp", Shift: true}, ""),
	} {
		if got != want {
			t.Errorf("got%s, want%s", got, want)
		}
	}
}

func TestUndoStopsWithCmdThoughItsLetterIsNeverReleased(t *testing.T) {
	stuck := KeyState{Down: []string{"KeyZ"}}
	if got := keysOf(KeyState{Pressed: []Stroke{{Char: 'z', Place: "KeyZ"}}, Down: stuck.Down, Control: true}, stuck, stuck, stuck); got != " ctrl+z" {
		t.Errorf("got%s", got)
	}
}

func TestQuickTypingWithinOneTickKeepsItsOrder(t *testing.T) {
	pressed := []Stroke{{Place: "ArrowRight"}, {Char: '1', Place: "Digit1"}, {Char: '2', Place: "Digit2"}, {Place: "ArrowUp"}}
	if got := keysOf(KeyState{Chars: []rune("212"), Pressed: pressed, Down: []string{"ArrowRight"}}); got != " up 2 1 2 right" {
		t.Errorf("got%s", got)
	}
}

func TestAKeyTypedJustAfterAChordIsNoChord(t *testing.T) {
	pressed := []Stroke{{Char: 'c', Place: "KeyC"}, {Char: 's', Place: "KeyS"}}
	if got := keysOf(KeyState{Chars: []rune("s"), Pressed: pressed, Control: true}); got != " ctrl+c s" {
		t.Errorf("got%s", got)
	}
}

// Windows reports that Shift is released before such a key, and types nothing for it.
func TestShiftWithThePadMarksThoughWindowsHidesIt(t *testing.T) {
	pad := KeyState{Pressed: []Stroke{{Char: '4', Place: "Numpad4"}}, NumLock: true}
	typed := pad
	typed.Chars = []rune("4")
	if got := keysOf(KeyState{Shift: true, NumLock: true}, pad, typed); got != " shift+4 4" {
		t.Errorf("got%s", got)
	}
}
