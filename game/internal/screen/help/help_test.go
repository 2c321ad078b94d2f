//go:build !js

package help_test

import (
	"testing"

	"futoshiki/game/internal/app/apptest"
)

func TestHelpListsTheKeysOfTheScreenThatItCovers(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("f1")
	p.Sees("M: Fill marks", "K: Colours on or off", "It breaks a rule")
	p.Press("f1 n p f1")
	p.Sees("< >: Sign right", "Two solutions differ")
	p.SeesNo("Fill marks")
}

func TestEverySceneFitsAndCanBeWorked(t *testing.T) {
	apptest.AuditScenes(t, []apptest.Scene{
		{Name: "help", Keys: "f1", Proof: "It breaks a rule"},
	})
}
