//go:build linux

package e2e

import (
	"image"
	"os/exec"
	"strings"
	"testing"
	"time"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/store"
)

func needProgram(t *testing.T, name, target string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Skipf("skipped: %s is missing; %s installs it", name, target)
	}
	return path
}

// eventually waits, however slow the machine, for look to give what is wanted.
func eventually[T comparable](t *testing.T, want T, look func() T) {
	t.Helper()
	for deadline := time.Now().Add(90 * time.Second); ; time.Sleep(30 * time.Millisecond) {
		if got := look(); got == want {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

// quietHost is enough of a host to lay a screen out.
type quietHost struct{ app.Host }

func (quietHost) PrefersDark() bool  { return false }
func (quietHost) Link(string) string { return "" }
func (quietHost) Now() time.Time     { return time.Now() }

// locate lays a puzzle's screen out with no window, after some keys, and finds the first text that reads label.
func locate(t *testing.T, window draw.Point, line, keys, label string) draw.Point {
	t.Helper()
	game := app.New(quietHost{}, store.In(t.TempDir()), app.Start{Text: line})
	defer game.Close()
	var at draw.Point
	eventually(t, true, func() bool {
		in := input.Tick{Window: window}
		if game.Update(in); strings.Contains(game.Title(), "×") {
			for key := range strings.FieldsSeq(keys) {
				in.Events = append(in.Events, input.Event{Kind: input.KeyPressed, Key: input.Key(key)})
			}
			keys = ""
			game.Update(in)
		}
		list, scale := game.Frame()
		for _, shape := range list.Shapes {
			if shape.Text == label && keys == "" {
				at = shape.Rect.Center().Mul(scale)
				return true
			}
		}
		return false
	})
	return at
}

// showsTheGame looks for the light theme's colours, each over a fair area.
func showsTheGame(picture image.Image) bool {
	counts := map[draw.Color]int{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			r, g, b, _ := picture.At(x, y).RGBA()
			counts[draw.Color{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: 0xff}]++
		}
	}
	theme := draw.Light()
	return min(counts[theme.Background], counts[theme.Surface]) > 1000 && min(counts[theme.Accent], counts[theme.Text]) > 100
}
