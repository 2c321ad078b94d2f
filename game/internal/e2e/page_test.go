//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) expectStatus(words string) {
	b.Helper()
	b.expect(words, fmt.Sprintf("(said => said.includes(%q) ? %[1]q : said)(document.getElementById('loading').innerText)", words))
	b.expect("false", "document.getElementById('loading').hidden")
}

func TestBrowserLoaderNamesTheTrueCause(t *testing.T) {
	site, first := serveSite(t), openChromium(t)
	for _, test := range []struct{ policy, script, want string }{
		{policy: "script-src 'self'", want: "content-security policy forbids scripts"},
		{policy: "script-src 'unsafe-inline'", want: "must allow script-src 'wasm-unsafe-eval'"},
		{policy: "connect-src 'none'", want: "must allow connect-src 'self'"},
		{script: "delete window.DecompressionStream", want: "Safari 16.4, Firefox 113"},
		{script: "delete window.WebAssembly", want: "WebAssembly, which is switched off"},
		{script: "fetch = () => new Promise(() => {})", want: "A sign points at the smaller digit"},
		{script: "HTMLCanvasElement.prototype.getContext = () => null", want: "needs WebGL 2"},
		{script: "Element.prototype.removeAttribute = () => { throw new Error('planted') }", want: "fault of its own: panic: JavaScript error: planted"},
	} {
		site.setPolicy(test.policy)
		b := first.newTab()
		b.beforeEachLoad("delete Navigator.prototype.serviceWorker;" + test.script)
		b.do(chromedp.Navigate(site.link()))
		b.expectStatus(test.want)
	}
}

func TestBrowserRefillsItsCacheAndKeepsOptionalFilesCurrent(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	const (
		words     = `fetchOptional("words.txt").then((data) => new TextDecoder().decode(data), () => "refused")`
		keptFiles = `caches.keys().then((names) => Promise.all(names.sort().map(async (name) => (await (await caches.open(name)).keys()).length)))`
	)
	site.add(site.offerOptional("first"), []byte("damaged"))
	b.open(site.link())
	b.expect("activated", "navigator.serviceWorker.getRegistration().then((found) => found.active.state)")
	b.expect("refused", words)
	b.expect("7,0", keptFiles)

	b.expect("0", "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name)))).then((gone) => gone.length)")
	b.reload(title)
	b.expect("7", keptFiles)

	site.offerOptional("first")
	b.expect("first", words)
	site.offerOptional("second")
	site.publish("second0version")
	b.run("void navigator.serviceWorker.getRegistration().then((found) => found.update())")
	b.expect("7,7,1", keptFiles)
	b.expect("activated", "navigator.serviceWorker.getRegistration().then((found) => !found.installing && !found.waiting && found.active.state)")
	site.Close()
	b.reload(title)
	b.expect("second", words)
}

func TestBrowserComesBackAfterAReload(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	const home, daily = "Futoshiki – Home", "/×|Sudoku/.test(document.title)"
	b.open(site.link())
	b.activate("button", "Home")
	b.expect(home, "document.title")
	b.do(chromedp.KeyEvent("d"))
	b.expect("true", daily)
	b.do(chromedp.Reload())
	b.expect("true", daily)
	b.run("setTimeout(() => history.back())")
	b.expect(home, "document.title")
	b.run("setTimeout(() => history.forward())")
	b.expect("true", daily)

	const place = "document.querySelector('[role=slider]').getAttribute('aria-valuetext').match(/call \\d+/)"
	b.do(chromedp.KeyEvent("se" + kb.Home + kb.ArrowRight + kb.ArrowRight + kb.ArrowRight))
	b.expect("call 4", place)
	b.run(`before = true; document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`)
	b.expect("undefined", "typeof before")
	b.expect("call 4", place)
	b.run("setTimeout(() => history.back())")
	b.expect("false", "/Replay/.test(document.title)")
}

func TestBrowserOnAMacSaysCmdAndTypesItsDownloads(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	b.beforeEachLoad(`Object.defineProperty(navigator, "platform", { value: "MacIntel" })
		URL.createObjectURL = (blob) => { saved = blob; return "blob:saved" }
		URL.revokeObjectURL = (address) => { revoked = address }
		HTMLAnchorElement.prototype.click = () => {}
		setTimeout = ((later) => (task, wait) => later(task, wait === 60000 ? 0 : wait))(setTimeout)
		Date.prototype.getTimezoneOffset = () => 300
		Object.defineProperty(navigator, "language", { value: "en-US" })`)
	b.open(site.link())
	b.do(chromedp.KeyEvent("p", chromedp.KeyModifiers(kb.ModifierMeta)))
	b.expect("application/pdf blob:saved", "saved.type + ' ' + revoked")
	b.expect("/MediaBox [0 0 612.00 792.00]", `saved.text().then((pdf) => pdf.match(/.MediaBox .*]/))`)
	b.do(chromedp.KeyEvent(kb.F1))
	b.expect("true,false", "['Cmd+Z', 'Ctrl+'].map((label) => document.getElementById('mirror').textContent.includes(label))")
}
