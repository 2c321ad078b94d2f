//go:build !js

package learn_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/course"
)

func TestANewcomerIsGuidedOnce(t *testing.T) {
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{})
	p.Sees("How to play")
	p.Press("enter")
	for i, digit := range []string{"4", "1", "1", "2"} {
		p.Sees(course.Guide.Lessons[i].Title.String())
		p.Press(digit)
	}
	p.Sees("The rest is yours")
	p.HasEntries(apptest.GridOf("A3=4 D1=1 C4=1 D2=2"))
	if p.Game().Level == "" {
		t.Error("the guided puzzle has not exactly one solution")
	}
	p.Solve(p.TypeIn)
	p.Sees("Solved!")

	// A game to resume hides the welcome anyway, so start again with none.
	if err := errors.Join(p.App.Close(), os.RemoveAll(filepath.Join(p.Home, "games"))); err != nil {
		t.Fatal(err)
	}
	p = apptest.NewPlayer(t, p.Home, app.Start{})
	p.SeesTitle("Futoshiki – Easy 5×5")
	p.SeesNo("How to play")
}

func TestTheGuideExplainsAWrongDigitAndKeepsEveryRightOne(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("n w 3")
	p.Sees("1 of 4", "Not 3. A1 and A3 are both 3")
	p.Enter("D1=1 B2=4 A3=4")
	p.Sees("3 of 4")
	p.Press("1 2")
	p.HasEntries(apptest.GridOf("A3=4 B2=4 D1=1 C4=1 D2=2"))
}

func TestAReloadComesBackToTheGuidesStep(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("n w 4 1")
	p = p.Reopen(app.Start{Reopen: true})
	p.SeesTitle("Futoshiki – Learn – A guided 4×4 – 3 of 4")
	p.Press("1 2")
	p.HasEntries(apptest.GridOf("A3=4 D1=1 C4=1 D2=2"))
}

func TestADoubleTapAnswersOneStepOfTheGuide(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("n w 4")
	p.Click("1")
	p.TapAt(p.Control("1").Rect.Center())
	p.Sees("3 of 4")
}
