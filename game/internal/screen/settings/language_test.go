//go:build !js

package settings_test

import (
	"cmp"
	"testing"

	"futoshiki/assets/languages"
	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/internal/phrase"
)

func TestALanguageAppliesAtOnceAndIsRemembered(t *testing.T) {
	defer phrase.English.Use()
	for tag, name := range languages.Names() {
		language, _ := languages.Load(tag) // it has a name
		title := "Futoshiki – " + cmp.Or(language.Messages["Settings"]["other"], "Settings")
		p := apptest.Playing(t, apptest.Tiny)
		p.Press("i f2")
		p.Sees("made by a language model")
		p.Click(name)
		p.SeesTitle(title)
		p.Press("esc")
		if tag != "en" {
			p.SeesNo("Look at")
		}

		p = p.Reopen(app.Start{Language: "en"})
		p.Press("f2")
		p.SeesTitle("Futoshiki – Settings")
		p = p.Reopen(app.Start{})
		p.Press("f2")
		p.SeesTitle(title)
		p.Click("language ")
		p.SeesTitle("Futoshiki – Settings")
	}
}
