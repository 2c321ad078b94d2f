//go:build linux

package e2e

import (
	"image"
	"os/exec"
	"strings"
	"testing"
	"time"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/internal/phrase"
)

func needProgram(t testing.TB, name, target string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Skipf("skipped: %s is missing; %s installs it", name, target)
	}
	return path
}

// firstProgram returns the first of some programs that is installed.
func firstProgram(t *testing.T, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skipf("skipped: %s is missing", names[0])
	return ""
}

// eventually waits, however slow the machine, for look to give what is wanted.
func eventually[T comparable](t testing.TB, want T, look func() T) {
	t.Helper()
	for deadline := time.Now().Add(90 * time.Second); ; time.Sleep(30 * time.Millisecond) {
		if got := look(); got == want {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

// line has no givens, and one solution: 123, 231, 312.
const line, title = "0<0<0---0<0-0<--0-0-0", "Futoshiki – Easy 3×3"

// quietHost is enough of a host to lay a screen out.
type quietHost struct{ app.Host }

func (quietHost) PrefersDark() bool                             { return false }
func (quietHost) PrefersStill() bool                            { return false }
func (quietHost) FullScreen() bool                              { return false }
func (quietHost) Link(string) string                            { return "" }
func (quietHost) Now() time.Time                                { return time.Now() }
func (quietHost) Languages() map[string]string                  { return map[string]string{"en": "English"} }
func (quietHost) SystemLanguages() []string                     { return nil }
func (quietHost) ShowLanguage(string)                           {}
func (quietHost) LoadLanguage(string) (*phrase.Language, error) { return phrase.English, nil }

// locate lays a puzzle's screen out with no window, after some keys, and finds a control by its name.
func locate(t *testing.T, window draw.Point, line, keys, name string) (at draw.Point) {
	t.Helper()
	data := store.In(t.TempDir())
	if err := store.Update(data, func(progress *store.Progress) { progress.Welcomed = true }); err != nil {
		t.Fatal(err)
	}
	game := app.New(quietHost{}, data, app.Start{Text: line})
	defer game.Close()
	tick := input.Tick{Window: window, Elapsed: time.Second}
	eventually(t, true, func() bool { game.Update(tick); return strings.Contains(game.Title(), "×") })
	for key := range strings.FieldsSeq(keys) {
		game.Update(input.Tick{Window: window, Events: []input.Event{{Kind: input.KeyPressed, Key: input.Key(key)}}})
	}
	eventually(t, true, func() bool {
		game.Update(tick)
		_, scale := game.Frame()
		for _, control := range game.Controls() {
			if control.Name == name && control.Focusable() {
				at = control.Rect.Center().Mul(scale)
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
