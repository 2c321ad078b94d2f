//go:build linux

package e2e

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestBrowserScreensHaveNoSeriousFindingOfAxe(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	axe, err := os.ReadFile(os.Getenv("FUTOSHIKI_AXE"))
	if err != nil {
		t.Fatalf("make test-web installs axe-core: %v", err)
	}
	audit := func(screen string) {
		const serious = `axe.run().then(({ violations, passes }) => !passes.length ? "nothing was checked" : violations.filter((rule) => /serious|critical/.test(rule.impact))
			.map((rule) => rule.id + ": " + rule.nodes[0].html).join("\n"))`
		if found, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](serious, chromedp.EvalAwaitPromise)); found != "" || err != nil {
			t.Errorf("%s: %s (%v)", screen, found, err)
		}
	}
	b.beforeEachLoad(string(axe))
	mend := site.cutGameShort()
	b.do(chromedp.Navigate(site.link()))
	b.find("button", "Try again")
	audit("the loader")
	mend()
	b.reload(title)
	// Each step starts where the last one ended, and is known by some words of its own.
	for _, step := range []struct{ screen, keys, words string }{
		{"the welcome", "", "Not now"},
		{"a hint", "1i", "Undo"},
		{"the menu", "o", "Restart"},
		{"the help", kb.Escape + kb.F1, "Select every cell"},
		{"the settings", kb.Escape + kb.F2, "Reduced motion"},
		{"a replay", kb.Escape + "s", "Show the code"},
		{"the saved games", kb.Escape + "g", "Open now"},
		{"the home screen", kb.Escape + "n", "Solver lab"},
		{"the calendar", "c", "Month before"},
		{"the statistics", kb.Escape + "a", "Statistics"},
		{"the lab", kb.Escape + "v", "solve(board)"},
		{"the editor", kb.Escape + "p", "Type in a puzzle"},
		{"the course", kb.Escape + "l", "passed"},
		{"a chapter", kb.Enter, "See it, then find it"},
		{"a lesson", kb.Enter, "gridcell"},
	} {
		b.do(chromedp.KeyEvent(step.keys))
		b.expectMirrored(step.words)
		audit(step.screen)
	}
	b.run(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", "` + line + `\n` + line + `")
		document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData })) }`)
	b.expectMirrored("Choose a puzzle")
	audit("a file's puzzles")
	photo, _ := os.ReadFile(ourPhoto) // nothing would be read
	b.transfer("paste", photo)
	b.expectSpoken("One solution")
	audit("a picture's puzzle")
	b.activate("button", "Menu")
	b.activate("button", "Mark the corners")
	b.expectSpoken("Drag the four rings")
	audit("the corners")
}

func (b *tab) expectMirrored(words string) {
	b.Helper()
	b.expect(words, fmt.Sprintf("document.getElementById('mirror').innerHTML.includes(%q) ? %[1]q : document.title", words))
}

func TestBrowserFocusZoomAndMotion(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}})
	b.open(site.link())
	b.do(chromedp.MouseClickXY(3, 400))
	b.expect("mirror", "document.activeElement.closest('main').id")
	b.do(chromedp.KeyEvent("s" + kb.End))
	b.expect("100", "document.querySelector('[role=slider]').getAttribute('aria-valuenow')")
	b.do(chromedp.KeyEvent(kb.Escape + kb.F2))
	b.expectMirrored("Your device asks")

	b.becomePhone(390, 844)
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: 195, Y: 400, ID: new(0.0)}, &input.TouchPoint{X: 195, Y: 460, ID: new(1.0)})
	for spread := 20.0; spread < 150; spread += 20 {
		touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: 195, Y: 400 - spread, ID: new(0.0)}, &input.TouchPoint{X: 195, Y: 460 + spread, ID: new(1.0)})
	}
	touch(input.DispatchTouchEventTypeTouchEnd)
	b.expect("true", "visualViewport.scale > 1.5")
}

func TestBrowserEmbedsAReplayAndStoresNothing(t *testing.T) {
	const replay = title + " – Replay"
	site, b := serveSite(t), openChromium(t)
	link := site.link() + "&strategy=backtracking&call=3"
	site.add("course.html", fmt.Appendf(nil, `<h1>A course</h1><iframe id=game width=900 height=600 src=%q></iframe>`, link+"&embed"))
	b.do(chromedp.Navigate(site.address() + "course.html"))
	b.expect(replay, "game.contentDocument.title")
	b.expect("true", "game.contentDocument.getElementById('loading').hidden")
	b.expect("BODY", "document.activeElement.tagName")
	b.do(chromedp.MouseClickXY(200, 300), chromedp.KeyEvent(kb.Escape), chromedp.KeyEvent(kb.End))
	b.expect("true", "game.contentDocument.title.endsWith(' calls')")
	b.expectPicture("embedded")
	b.expect("0,0,0,0,0", `Promise.all([indexedDB.databases(), caches.keys(), navigator.serviceWorker.getRegistrations(), localStorage, sessionStorage]).then((all) => all.map((kept) => kept.length))`)

	b.do(chromedp.Navigate(link))
	b.expectGame(replay)
	b.expectSpoken("takes")
	b.expectPicture("linked")
}

func TestBrowserTabPassesThroughAFrame(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	site.add("course.html", fmt.Appendf(nil, `<button id=before>Before</button><iframe id=game width=900 height=600 src=%q></iframe><button id=after>After</button>`, site.link()))
	b.do(chromedp.Navigate(site.address() + "course.html"))
	b.expect(title, "game.contentDocument.title")
	b.do(chromedp.MouseClickXY(200, 590))
	b.expect("game", "document.activeElement.id")
	// tabTo counts the presses that lead the focus to an element of the outer page.
	tabTo := func(id string, options ...chromedp.KeyOption) (presses int) {
		eventually(t, id, func() string {
			presses++
			b.do(chromedp.KeyEvent(kb.Tab, options...))
			at, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("new Promise((later) => setTimeout(later, 20)).then(() => document.activeElement.id)", chromedp.EvalAwaitPromise))
			return at
		})
		return presses
	}
	tabTo("after")
	tabTo("before", chromedp.KeyModifiers(kb.ModifierShift))
	if presses := tabTo("after"); presses < 10 || presses > 40 {
		t.Errorf("it took %d presses to pass the game's controls", presses)
	}
}
