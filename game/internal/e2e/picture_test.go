//go:build linux

package e2e

import (
	"encoding/base64"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
	"github.com/disintegration/imaging"
)

// ourPhoto shows a hard 5×5 with a 4 in A1.
const ourPhoto = "../../../internal/puzzletest/testdata/photo.jpg"

func (b *tab) chooseFile(path string) {
	b.Helper()
	path, _ = filepath.Abs(path) // the browser would not find it
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

// transfer sends a file in a paste or a drop.
func (b *tab) transfer(event string, file []byte) {
	b.Helper()
	b.run(fmt.Sprintf(`{ const data = new DataTransfer()
		data.items.add(new File([Uint8Array.from(atob(%q), (char) => char.charCodeAt(0))], "image"))
		document.body.dispatchEvent(new %s, { clipboardData: data, dataTransfer: data })) }`, base64.StdEncoding.EncodeToString(file),
		map[string]string{"paste": `ClipboardEvent("paste"`, "drop": `DragEvent("drop"`}[event]))
}

func TestBrowserTakesAPictureToAHintByTouch(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	photo, err := os.ReadFile(ourPhoto)
	if err != nil {
		t.Fatal(err)
	}
	site.setPolicy("default-src 'self'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; worker-src 'self'")
	b.becomePhone(360, 640)
	b.beforeEachLoad(`workers = 0; stalled = false
		Worker = class extends Worker {
			postMessage(...message) { workers++; stalled || super.postMessage(...message) }
			terminate() { workers--; super.terminate() }
		}`)
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	b.open(site.link())
	b.expect("activated", "navigator.serviceWorker.getRegistration().then((found) => found.active.state)")
	b.activate("button", "Home")
	b.expect("false", `performance.getEntriesByType("resource").some(({ name }) => name.includes("reader.wasm"))`)

	b.run(`document.getElementById("file").onclick = ({ target }) => { asked = target.accept }`)
	b.swipe(180, 560, 180, 100)
	eventually(t, true, func() bool { _, y := b.middleOf("button", "Your own puzzle"); return y < 620 })
	b.press("button", "Your own puzzle")
	b.press("button", "From a picture")
	b.expect("true", `asked.startsWith("image/*")`)
	b.chooseFile(ourPhoto)
	b.expectSpoken("One solution")
	b.expectPicture("read")
	b.press("button", "Play")
	b.expect("Futoshiki – Hard 5×5", "document.title")
	b.find("gridcell", "A1, given 4")
	b.press("button", "Hint")
	b.expectMirrored("Why")
	b.expectPicture("hint")

	b.run("stalled = true")
	b.transfer("drop", photo)
	b.expect("1", "workers")
	b.activate("button", "Cancel")
	b.expect("0", "workers")

	site.Close()
	b.reload("Futoshiki – Hard 5×5")
	b.transfer("drop", photo[:len(photo)/2])
	b.expectSpoken("damaged")
	b.activate("button", "Done")
	b.becomePhone(750, 342)
	b.transfer("paste", photo)
	b.expectSpoken("One solution")
	b.activate("button", "Menu")
	b.activate("button", "Mark the corners")
	b.expectSpoken("Drag the four rings")
	b.expectPicture("corners")
	b.expect("0", "workers")
	b.reload("Futoshiki – Editor")
	b.expectSpoken("One solution")
	b.activate("button", "Back")
	b.expect("Futoshiki – Hard 5×5", "document.title")
}

// BenchmarkBrowserPicture gives the processor time of the page and its worker, from
// the choice of a grainy 12-megapixel JPEG to the verdict on its puzzle.
func BenchmarkBrowserPicture(bench *testing.B) {
	small, err := imaging.Open(ourPhoto)
	if err != nil {
		bench.Fatal(err)
	}
	photo, path := imaging.Resize(imaging.Crop(small, image.Rect(0, 0, 579, 772)), 3024, 4032, imaging.Linear), filepath.Join(bench.TempDir(), "photo.jpg")
	random := rand.New(rand.NewPCG(1, 1))
	for i := 0; i < len(photo.Pix); i += 4 {
		grain := uint8(random.IntN(20))
		photo.Pix[i], photo.Pix[i+1], photo.Pix[i+2] = photo.Pix[i]/8*7+grain, photo.Pix[i+1]/8*7+grain, photo.Pix[i+2]/8*7+grain
	}
	if err := imaging.Save(photo, path, imaging.JPEGQuality(80)); err != nil {
		bench.Fatal(err)
	}
	site, b := serveSite(bench), openChromium(bench)
	spent := func() (seconds float64) {
		processes, err := chromedp.CallBrowser(b.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
		if err != nil {
			bench.Fatal(err)
		}
		for _, process := range processes.ProcessInfo {
			if process.Type == "renderer" {
				seconds += process.CPUTime
			}
		}
		return seconds
	}
	b.becomePhone(360, 640)
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	b.open(site.link())
	b.activate("button", "Home")
	b.activate("button", "Your own puzzle")
	b.activate("button", "From a picture")
	before := spent()
	b.chooseFile(path)
	b.expectSpoken("One solution")
	bench.ReportMetric(spent()-before, "processor-s")
	bench.ReportMetric(0, "ns/op")
}
