//go:build linux

package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"futoshiki/game/internal/ui/widget"
)

// plainHost is a name for the test's own server that, unlike localhost, browsers do not trust.
const plainHost = "plain.test"

// tab is a tab of a private Chromium.
type tab struct {
	testing.TB
	ctx   context.Context
	touch bool
}

func openChromium(t testing.TB, more ...chromedp.ExecAllocatorOption) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(needProgram(t, "chromium", "make test-web")),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("accept-lang", "en-US"), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium does not start as root without it
	}
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	t.Cleanup(closeBrowser)
	return (&tab{TB: t, ctx: ctx}).newTab()
}

func (b *tab) newTab() *tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.Cleanup(closeTab)
	other := &tab{TB: b.TB, ctx: ctx}
	other.do(chromedp.EmulateViewport(1040, 700))
	return other
}

func (b *tab) becomePhone(width, height int64) {
	b.touch = true
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)))
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	if err != nil {
		b.Fatal(err)
	}
	return result
}

func (b *tab) run(script string) {
	b.Helper()
	b.do(chromedp.Evaluate[chromedp.Void](script))
}

// beforeEachLoad runs a script ahead of the page's own.
func (b *tab) beforeEachLoad(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// open goes to an address that leads to the tests' puzzle.
func (b *tab) open(address string) {
	b.Helper()
	b.do(chromedp.Navigate(address))
	b.expectGame(title)
}

func (b *tab) reload(title string) {
	b.Helper()
	b.do(chromedp.Reload())
	b.expectGame(title)
}

func (b *tab) expectGame(title string) {
	b.Helper()
	b.expect("true", "document.getElementById('loading').hidden")
	b.expect(title, "document.title")
}

func (b *tab) expect(want, script string) {
	b.Helper()
	eventually(b.TB, want, func() string {
		// It fails while a page loads.
		got, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("Promise.resolve("+script+").then(String)", chromedp.EvalAwaitPromise))
		return got
	})
}

func (b *tab) expectMoves(count int) {
	b.Helper()
	b.expect(fmt.Sprint(count), storedJSON+`("progress.json").then(({ open }) => `+storedJSON+`(open)).then((game) => game.position)`)
}

// expectSpoken waits for the live region to have some words.
func (b *tab) expectSpoken(words string) {
	b.Helper()
	b.expect(words, fmt.Sprintf("(said => said.includes(%q) ? %[1]q : said)(document.querySelector('[aria-live]').textContent)", words))
}

// find waits for the accessibility tree to have a node of that role, with that
// name or with one that goes on after a comma. It returns the node's element.
func (b *tab) find(role, name string) (element runtime.RemoteObjectID) {
	b.Helper()
	text := func(value *accessibility.Value) (text string) {
		if value != nil {
			_ = json.Unmarshal(value.Value, &text) // other values are no names
		}
		return text
	}
	eventually(b.TB, name, func() string {
		var others []string
		for _, node := range call(b, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
			if node.Ignored || text(node.Role) != role {
				continue
			}
			if others = append(others, text(node.Name)); strings.HasPrefix(text(node.Name)+",", name+",") {
				if found, err := chromedp.Call(b.ctx, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node.BackendDOMNodeID}); err == nil {
					element = found.Object.ObjectID
					return name
				}
			}
		}
		return fmt.Sprintf("only %q", others)
	})
	return element
}

// activate does what a screen reader does to press something.
func (b *tab) activate(role, name string) {
	b.Helper()
	call(b, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		ObjectID: b.find(role, name), FunctionDeclaration: "function () { this.click() }", UserGesture: new(true),
	})
}

func (b *tab) middleOf(role, name string) (x, y float64) {
	b.Helper()
	corners := call(b, dom.GetBoxModel, dom.GetBoxModelParams{ObjectID: b.find(role, name)}).Model.Border
	return (corners[0] + corners[4]) / 2, (corners[1] + corners[5]) / 2
}

// press taps or clicks a control that stands still.
func (b *tab) press(role, name string) {
	b.Helper()
	if x, y := b.middleOf(role, name); b.touch {
		b.do(chromedp.TapXY(x, y))
	} else {
		b.do(chromedp.MouseClickXY(x, y))
	}
}

// swipe drags a finger, and rests before it lifts, so that nothing glides on.
func (b *tab) swipe(x, y, toX, toY float64) {
	b.Helper()
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
	for _, share := range []float64{0.3, 0.6, 1} {
		touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x + share*(toX-x), Y: y + share*(toY-y)})
	}
	time.Sleep(widget.DoubleTapTime)
	touch(input.DispatchTouchEventTypeTouchEnd)
}

// expectPicture also keeps the screenshot, if the test is run with -artifacts.
func (b *tab) expectPicture(name string) {
	b.Helper()
	eventually(b.TB, true, func() bool {
		data, _ := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		picture, err := png.Decode(bytes.NewReader(data))
		return err == nil && os.WriteFile(filepath.Join(b.ArtifactDir(), name+".png"), data, 0o644) == nil && showsTheGame(picture)
	})
}
