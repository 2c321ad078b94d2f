//go:build !js

package game

import (
	"cmp"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"futoshiki/game/internal/ui/input"
)

func keyState() input.KeyState {
	state := input.KeyState{
		Chars: ebiten.AppendInputChars(nil),
		Shift: ebiten.IsKeyPressed(ebiten.KeyShift), Control: controlHeld(), Alt: ebiten.IsKeyPressed(ebiten.KeyAlt),
		NumLock: runtime.GOOS == "windows" && ebiten.IsNumLockOn(),
	}
	for _, key := range slices.DeleteFunc(inpututil.AppendJustPressedKeys(nil), isModifier) {
		state.Pressed = append(state.Pressed, input.Stroke{Char: capOf(key), Place: placeOf(key)})
	}
	for _, key := range inpututil.AppendPressedKeys(nil) {
		if inpututil.KeyPressDuration(key) > 0 {
			state.Down = append(state.Down, placeOf(key))
		}
	}
	return state
}

func controlHeld() bool {
	return ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
}

func isModifier(key ebiten.Key) bool {
	return slices.ContainsFunc([]string{"Shift", "Control", "Alt", "Meta"}, func(name string) bool { return strings.HasPrefix(key.String(), name) })
}

// placeOf rests on the engine naming keys as browsers do, but for the letters.
func placeOf(key ebiten.Key) string {
	if key >= ebiten.KeyA && key <= ebiten.KeyZ {
		return "Key" + key.String()
	}
	return key.String()
}

// capOf returns the character that the layout has on a key, or 0.
func capOf(key ebiten.Key) rune {
	name := strings.ToLower(cmp.Or(ebiten.KeyName(key), key.String()))
	if char, size := utf8.DecodeRuneInString(name); size > 0 && size == len(name) {
		return char
	}
	return 0
}
