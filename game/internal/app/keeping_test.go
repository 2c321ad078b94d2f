//go:build !js

package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/ui/input"
	"futoshiki/solver/puzzle"
)

// blockWrites makes a player's store unwritable, until mend is called.
func blockWrites(p *apptest.Player) (mend func()) {
	lock := filepath.Join(p.Home, "lock")
	p.Hears(p)
	if os.Remove(lock) != nil || os.Symlink(filepath.Join(p.Home, "no", "folder"), lock) != nil {
		p.Skip("skipped: no symbolic link can be made here")
	}
	return func() { _ = os.Remove(lock) }
}

func TestQuittingWithUnsavedChangesAsksAndOffersExport(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	mend, quit := blockWrites(p), false
	mayQuit := func() bool { return p.App.MayQuit(func() { quit = true }) }
	p.Press("3")
	for range 2 {
		if mayQuit() {
			t.Fatal("the game quits with a move unsaved")
		}
	}
	p.Click("Stay")
	p.SeesNo("Quit anyway")
	mayQuit()
	p.Click("Export", "Done", "Quit anyway")
	other := apptest.Playing(t, apptest.Five)
	receiveFile(other, input.BackupChosen, p.Host.Downloaded)
	other.Reopen(app.Start{Puzzles: apptest.Only(apptest.Tiny)}).HasEntries(puzzle.Grid{3})
	if mend(); !quit || !mayQuit() {
		t.Error("the game does not quit when told to, or when it can save again")
	}
}

// forgetfulBrowser has not promised to keep anything.
type forgetfulBrowser struct{ shell.Host }

func (forgetfulBrowser) MayClearStorage() bool { return true }
func (forgetfulBrowser) Installed() bool       { return false }

func TestABrowserThatMayClearItsStorageAdvisesOnceAndInSettings(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	p.Press("f2")
	p.SeesNo("may clear")
	p.Shell.Host = forgetfulBrowser{p.Shell.Host}
	p.Shell.Open(apptest.Only(apptest.Tiny)[0].Puzzle)
	p.App.Invalidate()
	p.SeesNo("may clear")
	p.Solve(p.TypeIn)
	p.Shell.Visit(shell.Home)
	p.App.Invalidate()
	p.Sees("may clear", "install")
	p.Click("Export", "Done")
	p.Press("e")
	p.SeesNo("may clear")
	p.Press("f2")
	p.Sees("may clear")
}

func TestAdviceOnKeepingHidesNeitherTheRulesNorAWin(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Window, p.Shell.Host = apptest.SmallPhone, forgetfulBrowser{p.Shell.Host}
	p.Solve(p.TypeIn)
	p.Press("n u u e")
	p.Sees("How to play")
	p.Solve(p.TypeIn)
	p.Settle()
	p.Sees("may clear")
	for _, control := range p.App.Controls() {
		if control.Visible() != control.Rect && !apptest.Within(control.Rect, control.Visible()) {
			t.Errorf("%q is cut off", control.Name)
		}
	}
}

type installedApp struct{ forgetfulBrowser }

func (installedApp) Installed() bool { return true }

func TestTheOfferToImportComesBeforeTheWelcome(t *testing.T) {
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{})
	p.Window, p.Shell.Host, p.Shell.Progress.Open = apptest.SmallPhone, installedApp{forgetfulBrowser{p.Shell.Host}}, ""
	p.Shell.OfferImport()
	p.App.Invalidate()
	p.Sees("Played in your browser")
	p.Press("k")
	p.Sees("How to play")
}

func TestEverySceneOfKeepingFitsAndCanBeWorked(t *testing.T) {
	apptest.AuditScenes(t, []apptest.Scene{
		{Name: "may-clear", Proof: "may clear", Reach: func(p *apptest.Player) {
			p.Shell.Host = forgetfulBrowser{p.Shell.Host}
			p.Press("f2")
			p.Control("Export")
		}},
		{Name: "quitting", Proof: "Quit anyway", Reach: func(p *apptest.Player) {
			blockWrites(p)
			p.Press("3")
			p.App.MayQuit(func() {})
		}},
	})
}
