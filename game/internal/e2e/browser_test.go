//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"futoshiki/game/internal/model/store"
)

const themeColour = "document.getElementById('theme-colour').content"

func TestBrowserOnAPhoneOverPlainHTTP(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	b.becomePhone(390, 844)
	b.open(strings.Replace(site.link(), "127.0.0.1", plainHost, 1) + ".")
	b.expect("false", "isSecureContext")
	b.press("button", "Not now")
	b.press("button", "Fill marks")
	b.expectMoves(1)
	b.activate("button", "1")
	b.expectMoves(2)
	b.expectPicture("upright")

	b.reload(title)
	b.find("gridcell", "A1, 1")
	b.becomePhone(750, 342)
	b.expect("true", "document.querySelector('[data-control=C3]').getBoundingClientRect().bottom <= 342")
	b.press("gridcell", "C3")
	b.activate("button", "2")
	b.find("gridcell", "C3, 2")
	b.expectPicture("sideways")

	b.activate("button", "Menu")
	b.activate("button", "Share a link")
	b.expect("true", `document.querySelector("dialog[open] textarea").value.endsWith("#0%3C0%3C0---0%3C0-0%3C--0-0-0")`)
	b.activate("button", "Close")

	b.expect("0", "history.state")
	b.activate("button", "Menu")
	b.activate("button", "Settings")
	b.find("button", "Export")
	b.do(chromedp.KeyEvent(kb.F1))
	b.expect("2", "history.state")
	b.run("setTimeout(() => history.back())")
	b.expect("Futoshiki – Settings", "document.title")
	b.run("setTimeout(() => history.back())")
	b.expect(title, "document.title")
	b.run("setTimeout(() => history.back())")
	b.expect("about:blank", "location.href")
}

// stroke presses a key as a browser tells of it, and reports whether the page kept it from the browser.
func (b *tab) stroke(key, code string, modifiers kb.Modifier, repeat bool) (kept bool) {
	b.Helper()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeRawKeyDown, Key: key, Code: code, Modifiers: int64(modifiers), AutoRepeat: &repeat,
	})
	kept, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("lastKey.defaultPrevented"))
	if err != nil {
		b.Fatal(err)
	}
	return kept
}

func TestBrowserKeysClipboardAndPointer(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	b.beforeEachLoad(`addEventListener("keydown", (event) => { lastKey = event }, true)
		navigator.clipboard.writeText = async (text) => { copied = text + " during " + window.event?.type }
		navigator.storage.persist = async () => { persisted = true }`)
	b.open(site.link())
	b.do(chromedp.KeyEvent("1" + kb.ArrowRight + "2" + kb.ArrowRight + "3"))
	b.expectMoves(3)
	b.expect("true", "persisted")
	for _, theirs := range []struct {
		key, code string
		modifiers kb.Modifier
	}{
		{"0", "Digit0", kb.ModifierCtrl}, {"1", "Digit1", kb.ModifierCtrl}, {"e", "KeyE", kb.ModifierAlt}, {"l", "KeyL", kb.ModifierCtrl},
		{"+", "Equal", kb.ModifierCtrl}, {"ArrowLeft", "ArrowLeft", kb.ModifierAlt}, {"F5", "F5", 0}, {"F11", "F11", 0},
	} {
		if b.stroke(theirs.key, theirs.code, theirs.modifiers, false) {
			t.Errorf("the page kept %v", theirs)
		}
	}
	b.stroke("x", "KeyX", 0, true)
	// This is Cmd+Z on QWERTZ, and no release follows, as on a Mac.
	if !b.stroke("z", "KeyY", kb.ModifierMeta, false) {
		t.Error("the browser got undo too")
	}
	b.expectMoves(2)
	b.stroke("ь", "KeyM", 0, false)
	b.find("gridcell", "A3, empty, marks 3")
	b.expectMoves(3)

	b.stroke("c", "KeyC", kb.ModifierCtrl, false)
	b.expect(line+" during keydown", "copied")

	const selected = "document.querySelectorAll('[aria-selected=true]').length"
	mouse := func(kind input.DispatchMouseEventType, x, y float64, buttons int64) {
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, Buttons: buttons, ClickCount: 1})
	}
	x, y := b.middleOf("gridcell", "C1")
	mouse(input.DispatchMouseEventTypeMousePressed, x, y, 1)
	mouse(input.DispatchMouseEventTypeMouseMoved, -50, y, 1)
	mouse(input.DispatchMouseEventTypeMouseReleased, -50, y, 0)
	x, y = b.middleOf("gridcell", "C3")
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y), chromedp.KeyEvent("3"))
	b.find("gridcell", "C1, 3")
	b.expect("1", selected)
	b.expectPicture("desktop")

	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	b.expect("true", themeColour+" < '#4'")

	b.run("location.hash = '<img src=x onerror=alert(1)>'")
	b.expectSpoken("Could not read the link")
	b.expect("1", "document.images.length + location.hash")
	b.run("location.hash = '" + line[:14] + "'")
	b.expectSpoken("cut short")
	b.run(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", "` + strings.Repeat("0", 81) + `")
		document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData })) }`)
	b.expect("Futoshiki – Custom Sudoku", "document.title")
	b.run(`{ const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File(["` + line + `"], "mine.txt"))
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer })) }`)
	b.expect(title, "document.title")
}

func TestBrowserTwoTabsShareSettingsAndMoves(t *testing.T) {
	site, first := serveSite(t), openChromium(t)
	first.open(site.link())
	first.do(chromedp.KeyEvent("1"))
	first.expectMoves(1)
	second := first.newTab()
	second.open(site.address())
	second.do(chromedp.KeyEvent(kb.ArrowRight + "2" + kb.F2))
	second.activate("button", "Dark")
	second.expect("dark", storedJSON+`("settings.json").then((settings) => settings.theme)`)

	call(first, page.BringToFront, cdp.Empty{})
	first.expect("true", themeColour+" < '#4'")
	first.find("gridcell", "A2, 2")
}

// firstVisitLimit counts all that the page and its service worker fetch.
const firstVisitLimit = 5_000_000

func TestBrowserInstallsUpdatesAndPlaysOffline(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	b.becomePhone(390, 844)
	mend := site.cutGameShort()
	b.do(chromedp.Navigate(site.link()))
	b.find("button", "Try again")
	mend()
	before := site.bytesSent()
	b.activate("button", "Try again")
	b.expectGame(title)
	b.expect("activated", "navigator.serviceWorker.getRegistration().then((found) => found.active.state)")
	if moved := site.bytesSent() - before; moved > firstVisitLimit {
		t.Errorf("a first visit moved %d bytes, and may move %d", moved, firstVisitLimit)
	} else {
		t.Logf("a first visit moved %d bytes", moved)
	}
	for _, fault := range call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("it cannot be installed: %+v", fault)
	}

	const update = `navigator.serviceWorker.getRegistration().then((found) => found.update()).then(({ installing: worker }) =>
		new Promise((ended) => { worker.onstatechange = () => /activated|redundant/.test(worker.state) && ended(worker.state) }))`
	first := site.version()
	site.publish("half0uploaded")
	mend = site.cutGameShort()
	b.expect("redundant", update)
	b.reload(title)
	b.expect(first, "version")
	mend()
	site.publish("second0version")
	b.run("updated = new Promise((done) => { navigator.serviceWorker.oncontrollerchange = done })")
	b.expect("true", "navigator.serviceWorker.getRegistration().then((found) => found.update()).then(() => Promise.race([updated.then(() => true), new Promise((later) => setTimeout(later, 1000))]))")
	b.activate("button", "1")
	b.expectMoves(1)
	b.expect(first, "version")

	site.Close()
	b.reload(title)
	b.expect("second0version", "version")
	b.press("gridcell", "A2")
	b.activate("button", "2")
	b.expectMoves(2)
}

func TestBrowserExportsToADesktopAndImportsFromIt(t *testing.T) {
	site, b, downloads := serveSite(t), openChromium(t), t.TempDir()
	call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: downloads})
	b.open(site.link())
	b.do(chromedp.KeyEvent("1" + kb.F2))
	b.activate("button", "Export")
	b.activate("button", "Done")
	var exported []string
	eventually(t, 1, func() int { exported, _ = filepath.Glob(filepath.Join(downloads, "*.json")); return len(exported) })

	home := t.TempDir()
	if err := os.CopyFS(home, os.DirFS("../model/store/testdata/version1")); err != nil {
		t.Fatal(err)
	}
	desktop := store.NewWriter(store.In(home))
	data, _ := os.ReadFile(exported[0]) // the import would fail
	if added, err := desktop.Import(t.Context(), bytes.NewReader(data)); added.Games != 1 {
		t.Fatalf("the desktop got %+v, %v", added, err)
	}
	data = desktop.Export()
	if err := os.WriteFile(exported[0], data, 0o644); err != nil {
		t.Fatal(err)
	}
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	b.run(`document.getElementById("file").onclick = () => { asked = true }`)
	for _, outcome := range []string{"added 1 game, 1 win and 1 lesson", "Nothing new"} {
		b.activate("button", "Import")
		b.expect("true", "asked")
		b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), exported))
		b.expectSpoken(outcome)
		b.activate("button", "Done")
	}
}

func TestBrowserWithBlockedStorageGivesOneNotice(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	b.beforeEachLoad(`Object.defineProperty(window, "indexedDB", { get() { throw new DOMException("no", "SecurityError") } })`)
	b.open(site.link())
	b.do(chromedp.KeyEvent("1"))
	b.find("gridcell", "A1, 1")
	b.activate("button", "OK")
	b.do(chromedp.KeyEvent(kb.ArrowRight + "2"))
	b.find("gridcell", "A2, 2")
	b.expect("null", "document.querySelector('[aria-label=OK]')")
}

func TestBrowserAPuzzleIsWonThroughTheAccessibilityTree(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	b.open(site.link())
	b.find("grid", "Board")
	b.find("gridcell", "A2, empty, greater than A1, less than A3")
	enter := func(cell string, digit rune) {
		b.activate("gridcell", cell)
		b.activate("button", string(digit))
		b.find("gridcell", fmt.Sprintf("%s, %c", cell, digit))
	}
	enter("A1", '3')
	b.find("gridcell", "A1, 3, less than A2, breaks a rule")
	b.expectSpoken("A1")
	b.activate("button", "Undo")
	b.activate("button", "Hint")
	b.expect("true", "document.querySelector('[aria-live]').textContent.length > 20")
	for i, digit := range "123231312" {
		enter(fmt.Sprintf("%c%d", 'A'+i/3, 1+i%3), digit)
	}
	b.expectSpoken("Solved!")
}

// These browsers are played through a real window, which needs no driver.
func TestBrowserOtherThanChromium(t *testing.T) {
	site := serveSite(t)
	t.Run("Firefox", func(t *testing.T) {
		d, profile := newDesktop(t), t.TempDir()
		if err := os.CopyFS(profile, os.DirFS("testdata/firefox")); err != nil {
			t.Fatal(err)
		}
		d.winInBrowser(firstProgram(t, "firefox-esr", "firefox"), "--no-remote", "--profile", profile, "--width", "1040", "--height", "700", site.link())
	})
	t.Run("WebKitGTK", func(t *testing.T) {
		found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
		newDesktop(t).winInBrowser(firstProgram(t, append(found, "MiniBrowser")...), "--geometry=1040x700", site.link())
	})
}

func (d *desktop) winInBrowser(program string, args ...string) {
	d.start(exec.Command(program, args...))
	window := func(title string) string {
		return d.xdotool("search --onlyvisible --name " + strings.ReplaceAll(title, " ", "."))
	}
	eventually(d.T, true, func() bool { return window(title) != "" && showsTheGame(d.screen()) })
	d.xdotool("windowfocus " + window(title) + " mousemove 4 400 click 1")
	d.xdotool("key --delay 100 1 Right 2 Right 3 Down 1 Left 3 Left 2 Down 3 Right 1 Right 1 ctrl+z 2")
	eventually(d.T, true, func() bool { return window(title+" – Solved") != "" })
}

func TestBrowserReplayFillsTheScreenAndEnds(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	b.open(site.link())
	b.do(chromedp.KeyEvent("se"))
	b.press("button", "Full screen")
	b.expect("HTML", "document.fullscreenElement?.tagName")
	b.do(chromedp.KeyEvent(kb.End))
	b.expect("true", `/ – Replay – \d+ calls$/.test(document.title)`)
	b.expectPicture("replay")
	b.press("button", "Full screen")
	b.expect("false", "!!document.fullscreenElement")
}
