//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"futoshiki/assets/languages"
	"futoshiki/internal/phrase"
)

const pageLanguage = "document.documentElement.lang"

func TestBrowserSpeaksEachLanguageAlsoOffline(t *testing.T) {
	for _, tag := range slices.DeleteFunc(languages.Tags(), func(tag string) bool { return tag == "en" }) {
		t.Run(tag, func(t *testing.T) {
			language, err := languages.Load(tag)
			if err != nil {
				t.Fatal(err)
			}
			say := func(m phrase.Message) string { return language.Messages[m]["other"] }
			site, b := serveSite(t), openChromium(t, chromedp.Flag("accept-lang", "tlh,"+tag+"-ZZ,en"))
			checkAddedBytes(t, tag)
			b.becomePhone(360, 640)
			b.do(chromedp.Navigate(site.link()))
			b.expect(tag, pageLanguage)
			b.expect(say("Try again"), "document.getElementById('retry').textContent")
			b.activate("button", say("Not now"))
			b.activate("button", say("Hint"))
			b.find("button", say("Dismiss"))
			b.expectPicture("hint")
			b.expect("activated", "navigator.serviceWorker.getRegistration().then((found) => found.active.state)")

			site.Close()
			b.do(chromedp.Reload())
			b.find("button", say("Hint"))
			b.do(chromedp.KeyEvent(kb.F2))
			b.activate("button", "English")
			b.expect("en", pageLanguage)
			b.expect("en", storedJSON+`("settings.json").then(({ language }) => language)`)
			b.reload("Futoshiki – Settings")
			b.activate("button", language.Name())
			b.expect("Futoshiki – "+say("Settings"), "document.title")
		})
	}
}

func checkAddedBytes(t *testing.T, tag string) {
	files, _ := filepath.Glob(filepath.Join(os.Getenv("FUTOSHIKI_SITE"), "futoshiki-"+tag+".*.bin")) // none is a fault below
	var total int64
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			total += info.Size()
		}
	}
	t.Log(total, "bytes")
	if total == 0 || total > 400_000 {
		t.Errorf("the language adds %d bytes", total)
	}
}

func TestBrowserSaysWhenALanguageCannotBeFetched(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	b.open(site.link())
	b.expect("0", `performance.getEntriesByType("resource").filter(({ name }) => /\.(json|ttf)\./.test(name)).length`)
	site.Close()
	b.do(chromedp.KeyEvent(kb.F2))
	b.activate("button", languages.Names()["ja"])
	b.expectSpoken("could not be fetched")
	b.expectPicture("settings")
	b.expect("en", pageLanguage)
}
