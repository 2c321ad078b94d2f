//go:build !js

package settings_test

import (
	"testing"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
)

func TestSettingsAndWindowSizeAreRemembered(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("f2")
	p.Click("Dark")
	p.App.RememberWindowSize(800, 900)
	p = p.Reopen(app.Start{})
	list, _ := p.App.Frame()
	if width, height := app.WindowSize(store.Load[store.Settings](p.Shell.Store)); list.Background != draw.Dark().Background || width != 800 || height != 900 {
		t.Errorf("background %v, window %d×%d", list.Background, width, height)
	}
}

func TestEverySceneFitsAndCanBeWorked(t *testing.T) {
	apptest.AuditScenes(t, []apptest.Scene{
		{Name: "settings", Keys: "f2", Proof: "Reduced motion"},
	})
}
