//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/model/store"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// storedText and storedJSON are functions from a file's name to a promise of what the database has.
const (
	storedText = `((name) => new Promise((found, failed) => {
		const request = indexedDB.open("futoshiki")
		request.onupgradeneeded = () => request.transaction.abort()
		request.onerror = failed
		request.onsuccess = () => {
			request.result.transaction("files").objectStore("files").get(name ?? "").onsuccess = (event) => found(event.target.result)
			request.result.close()
		}
	}))`
	storedJSON = `((name) => ` + storedText + `(name).then(JSON.parse))`
)

// leavingAsks is a script that tells whether the page would have the browser ask before it is left.
const leavingAsks = `!dispatchEvent(new Event("beforeunload", { cancelable: true }))`

// visitSite opens a page of the site that is not the game.
func (b *tab) visitSite(site *server) { b.do(chromedp.Navigate(site.address() + "manifest.json")) }

// plantLocalStorage stores a folder as the releases did. It returns a script that lists the files that the database lacks or has otherwise.
func (b *tab) plantLocalStorage(folder string) (differences string) {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			data, _ := os.ReadFile(folder + "/" + name) // the game would find it damaged
			files[name] = string(data)
		}
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	all, _ := json.Marshal(files)
	b.run(fmt.Sprintf(`for (const [name, text] of Object.entries(%s)) localStorage["futoshiki/" + name] = text`, all))
	return fmt.Sprintf(`Promise.all(Object.entries(%s).map(async ([name, text]) => await %s(name) === text ? [] : name)).then((names) => names.flat())`, all, storedText)
}

func TestBrowserKilledASecondAfterAMoveKeepsIt(t *testing.T) {
	site, profile := serveSite(t), chromedp.UserDataDir(t.TempDir())
	var command *exec.Cmd
	b := openChromium(t, profile, chromedp.ModifyCmdFunc(func(started *exec.Cmd) {
		command, started.SysProcAttr = started, &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	}))
	b.open(site.link())
	b.do(chromedp.KeyEvent("1" + kb.ArrowRight + "2" + kb.ArrowRight + "3"))
	b.find("gridcell", "A3, 3")
	// A loaded machine may need more than the second, so the write is awaited too.
	start := time.Now()
	b.expectMoves(3)
	t.Logf("the move was stored within %v", time.Since(start))
	time.Sleep(time.Second - time.Since(start))
	if err := syscall.Kill(-command.Process.Pid, syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
	<-b.ctx.Done()

	b = openChromium(t, profile)
	b.open(site.address())
	b.find("gridcell", "A3, 3")
}

func TestBrowserKeepsAMoveMadeAsTheTabCloses(t *testing.T) {
	site, first := serveSite(t), openChromium(t)
	for moves, holdUp := range []string{
		"",
		// The database is busy until the tab is gone.
		`new Promise((busy) => { indexedDB.open("futoshiki").onsuccess = (event) => {
			const files = event.target.result.transaction("files", "readwrite").objectStore("files")
			const spin = () => { files.get("").onsuccess = spin }
			busy(spin())
		} })`,
	} {
		b := first.newTab()
		b.open(site.link())
		b.expectMoves(moves)
		b.expect("undefined", "eval("+fmt.Sprintf("%q", holdUp)+")")
		b.do(chromedp.KeyEvent(fmt.Sprint(moves + 1)))
		if err := chromedp.Cancel(b.ctx); err != nil {
			t.Fatal(err)
		}
		first.visitSite(site)
		first.expect("true", storedJSON+`("progress.json").then(({ open }) => `+storedJSON+`(open)).then((game) => localStorage.length > 0 || game.position > `+fmt.Sprint(moves)+`)`)
	}
	first.open(site.address())
	first.find("gridcell", "A1, 2")
	first.expect("0", "localStorage.length")
	first.do(chromedp.KeyEvent("g"))
	first.expect("true", "document.getElementById('mirror').innerHTML.includes('1 game')")
}

func TestBrowserMovesLocalStorageWholeThoughItIsInterrupted(t *testing.T) {
	site, first := serveSite(t), openChromium(t)
	for _, released := range []string{"9c76faa", "a25feaa"} {
		first.visitSite(site)
		call(first, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: site.URL, StorageTypes: "indexeddb,local_storage"})
		differences := first.plantLocalStorage("../model/store/testdata/released-" + released)
		first.run(`localStorage.other = "another page's"`)
		kept := `Object.keys(localStorage).filter((key) => !key.includes("unsaved")).length`
		count, _ := chromedp.Run(first.ctx, chromedp.Evaluate[int](kept))
		start := func(script string) *tab {
			b := first.newTab()
			b.beforeEachLoad(script)
			b.do(chromedp.Navigate(site.address()))
			b.expect("true", "document.getElementById('loading').hidden")
			return b
		}
		stop := func(b *tab) {
			b.run(`Storage.prototype.setItem = () => {}`)
			_ = chromedp.Cancel(b.ctx) // the next step would fail
		}

		// The copy breaks off, and the player still sees their games.
		b := start(`const put = IDBObjectStore.prototype.put
			IDBObjectStore.prototype.put = function (text, name) { put.call(this, text, name); name === "settings.json" && this.transaction.abort() }`)
		b.expect(fmt.Sprint(count), kept)
		b.expect("undefined", storedText+`("progress.json")`)
		b.run(`document.querySelector("[aria-label=OK]")?.click()`)
		title, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.title"))
		stop(b)

		// The copy is committed, and the page hangs before it can write again or delete.
		b = first.newTab()
		b.beforeEachLoad(`Storage.prototype.removeItem = () => { IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => new EventTarget }`)
		b.do(chromedp.Navigate(site.address()))
		first.expect("", differences)
		first.expect(fmt.Sprint(count), kept)
		stop(b)

		b = start("")
		b.expect(title, "document.title")
		b.expect("other", "Object.keys(localStorage)")
		b.expect("true", differences+`.then((names) => names.filter((name) => name.startsWith("games/")).length <= 1)`)
		stop(b)
	}
}

func TestBrowserWithFullStorageAsksBeforeLeavingAndSavesOnceItHasRoom(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	b.visitSite(site)
	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: site.URL, QuotaSize: new(1.0)})
	b.open(site.link())
	b.do(chromedp.KeyEvent("1"))
	b.expectSpoken("storage is full")
	b.activate("button", "OK")
	b.expect("true", leavingAsks)
	b.find("button", "Export")
	b.expectPicture("full")
	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: site.URL})
	b.expectMoves(1)
	b.expect("false", leavingAsks)
}

func TestBrowserReopensADroppedConnection(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	b.beforeEachLoad(`const transaction = IDBDatabase.prototype.transaction
		IDBDatabase.prototype.transaction = function (name, mode) { mode && (connection = this); return transaction.apply(this, arguments) }`)
	b.open(site.link())
	b.do(chromedp.KeyEvent("1"))
	b.expectMoves(1)
	b.run("connection.close()")
	b.do(chromedp.KeyEvent("2"))
	b.expectMoves(2)
	b.expect("null", "document.querySelector('[aria-label=OK]')")
}

func TestBrowserAsAnInstalledAppOffersImportAtItsFirstStart(t *testing.T) {
	site, b := serveSite(t), openChromium(t)
	b.becomePhone(390, 844)
	b.beforeEachLoad("navigator.standalone = true")
	b.open(site.link())
	b.find("button", "Import")
	b.expectPicture("installed")
	b.expectMoves(0)
	b.reload(title)
	b.expect("null", "document.querySelector('[aria-label=Import]')")
	b.do(chromedp.KeyEvent(kb.F2))
	b.find("button", "Export")
	b.expect("true", "document.getElementById('mirror').innerHTML.includes('may clear')")
}

func TestWindowEndedByASignalExportsWhatItCannotSave(t *testing.T) {
	d := newDesktop(t)
	if err := os.Symlink("no/folder", filepath.Join(d.folder, "home", "lock")); err != nil {
		t.Fatal(err)
	}
	game := d.open("play", line)
	d.xdotool("key --delay 50 3 F2")
	eventually(t, "Futoshiki – Settings", d.title)
	_ = game.Process.Signal(syscall.SIGTERM) // there would be no file
	_ = game.Wait()
	exported, _ := filepath.Glob(filepath.Join(d.folder, "futoshiki-*.json"))
	if len(exported) != 1 {
		t.Fatalf("the downloads are %q", exported)
	}
	if data, _ := os.ReadFile(exported[0]); !strings.Contains(string(data), "A1=3") {
		t.Errorf("the move is not in %s", data)
	}
}

// markedGame returns the file of a Sudoku that has had all its marks filled in, and then all its cells.
func markedGame() string {
	p := levels.Embedded(levels.Spec{Kind: puzzle.Sudoku, Size: 9, Level: hint.Easy})[0]
	game, s := store.NewGame(p), store.InMemory()
	state := game.State()
	for _, cell := range p.Cells() {
		if p.Given(cell) == 0 {
			state.Marks[cell] = puzzle.DigitsOf(1, 2, 3, 4, 5, 6, 7, 8, 9)
		}
	}
	game.Become(state)
	for i, cell := range p.Cells() {
		game.Enter(cell, i%9+1, gameplay.Tidy{OnEntry: true})
	}
	_ = s.Save(game.Slot, game.Record) // memory never fails
	_, games, _ := strings.Cut(string(store.NewWriter(s).Export()), `"games":[`)
	return strings.TrimSuffix(games, "]}\n")
}

func BenchmarkBrowserSavedGames(b *testing.B) {
	site, tab := serveSite(b), openChromium(b)
	tab.open(site.link())
	tab.expectMoves(0)
	for _, count := range []int{50, 5000} {
		tab.expect("true", fmt.Sprintf(`(async () => {
			const earlier = Array.from({ length: %d }, (_, i) => "games/" + i + ".json"), revision = await gameStorage.read("revision")
			const progress = JSON.stringify({ ...JSON.parse(await gameStorage.read("progress.json")), earlier })
			return gameStorage.commit({ ...Object.fromEntries(earlier.map((name) => [name, %q])), "progress.json": progress }, revision)
		})()`, count, markedGame()))
		b.Run(fmt.Sprint(count, "-games"), func(b *testing.B) {
			for b.Loop() {
				tab.do(chromedp.KeyEvent("g"))
				tab.expect("true", `!!document.querySelector("[aria-label=Delete]")`)
				tab.do(chromedp.KeyEvent(kb.Escape))
				tab.expect(title, "document.title")
			}
		})
	}
}

func BenchmarkBrowserImport(b *testing.B) {
	game, games := markedGame(), make([]string, 5000)
	for i := range games {
		games[i] = strings.Replace(game, `"id":"`, fmt.Sprint(`"id":"`, i), 1)
	}
	file, empty := filepath.Join(b.TempDir(), "backup.json"), string(store.NewWriter(store.InMemory()).Export())
	if err := os.WriteFile(file, []byte(strings.Replace(empty, `"games":[`, `"games":[`+strings.Join(games, ","), 1)), 0o644); err != nil {
		b.Fatal(err)
	}
	site := serveSite(b)
	var fresh, again time.Duration
	for b.Loop() {
		tab := openChromium(b)
		tab.open(site.link())
		tab.do(chromedp.KeyEvent(kb.F2))
		timed := func(outcome string) time.Duration {
			tab.activate("button", "Import")
			start := time.Now()
			tab.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
			tab.expect("Futoshiki – "+outcome, "document.title")
			defer tab.activate("button", "Done")
			return time.Since(start)
		}
		fresh += timed("Imported")
		again += timed("Nothing new")
	}
	b.ReportMetric(fresh.Seconds()/float64(b.N), "s/import")
	b.ReportMetric(again.Seconds()/float64(b.N), "s/again")
}
