//go:build linux

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"futoshiki/game/internal/draw"
)

type tab struct {
	*testing.T
	ctx    context.Context
	window draw.Point
}

func openTab(t *testing.T, window draw.Point) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(needProgram(t, "chromium", "make test-web")),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium does not start as root without it
	}
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeBrowser)
	t.Cleanup(closeTab)
	b := &tab{t, ctx, window}
	var phone []chromedp.EmulateViewportOption
	if b.isPhone() {
		phone = append(phone, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2))
	}
	b.do(chromedp.EmulateViewport(int64(window.X), int64(window.Y), phone...))
	return b
}

func (b *tab) isPhone() bool { return b.window.X < b.window.Y }

func (b *tab) do(step chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, step); err != nil {
		b.Fatal(err)
	}
}

func (b *tab) expect(want, script string) {
	b.Helper()
	eventually(b.T, want, func() string {
		got, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+script+")")) // it fails while a page loads
		return got
	})
}

func (b *tab) expectMoves(count int) {
	b.Helper()
	b.expect(fmt.Sprint(count), `JSON.parse(localStorage["futoshiki/" + JSON.parse(localStorage["futoshiki/progress.json"]).open]).position`)
}

// press taps or clicks the button that shows label after those keys.
func (b *tab) press(keys, label string) {
	at := locate(b.T, b.window, line, keys, label)
	if b.isPhone() {
		b.do(chromedp.TapXY(float64(at.X), float64(at.Y)))
	} else {
		b.do(chromedp.MouseClickXY(float64(at.X), float64(at.Y)))
	}
	// The engine merges the clicks of one frame.
	b.do(chromedp.Evaluate[chromedp.Void]("new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))", chromedp.EvalAwaitPromise))
}

// expectPicture also keeps the screenshot, if the test is run with -artifacts.
func (b *tab) expectPicture(name string) {
	b.Helper()
	eventually(b.T, true, func() bool {
		data, _ := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		picture, err := png.Decode(bytes.NewReader(data))
		return err == nil && os.WriteFile(filepath.Join(b.ArtifactDir(), name+".png"), data, 0o644) == nil && showsTheGame(picture)
	})
}

func TestBrowserPlayReloadHintAndReplay(t *testing.T) {
	site := os.Getenv("FUTOSHIKI_SITE")
	if site == "" {
		t.Skip("skipped: make test-web builds the site and runs this")
	}
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	defer server.Close()
	const title = "Futoshiki – Easy 3×3"
	for name, window := range map[string]draw.Point{"phone": {X: 390, Y: 844}, "desktop": {X: 1280, Y: 800}} {
		t.Run(name, func(t *testing.T) {
			b := openTab(t, window)
			b.do(chromedp.Navigate(server.URL + "/#" + url.PathEscape(line)))
			b.expect(title, "document.title")
			b.expect("true", "document.getElementById('loading').hidden")
			b.press("", "1")
			b.expectMoves(1)
			b.expectPicture("play")

			b.do(chromedp.Reload())
			b.expect(title, "document.title")
			b.press("", "Fill marks")
			b.expectMoves(2)
			b.press("", "Hint")
			b.expectPicture("hint")
			b.press("i", "Apply")
			b.expectMoves(3)

			b.press("", map[bool]string{true: "Solver", false: "Watch solver"}[b.isPhone()])
			b.expect("true", fmt.Sprintf("/^%s – Replay – \\d+ calls$/.test(document.title)", title))
			b.expectPicture("replay")

			b.expect("", "(location.hash = '<img src=x onerror=alert(1)>', '')")
			b.expect("", "location.hash")
			b.expect("1", "document.images.length")
			b.expect("", "(location.hash = '"+strings.Repeat("0", 81)+"', '')")
			b.expect("Futoshiki – Custom Sudoku", "document.title")
		})
	}
}
