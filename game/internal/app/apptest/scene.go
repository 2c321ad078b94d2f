//go:build !js

package apptest

import (
	"fmt"
	"testing"

	"futoshiki/assets/languages"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/internal/phrase"
)

// The sizes of window that every screen must fit.
var (
	Desktop    = draw.Pt(1040, 700)
	SmallPhone = draw.Pt(360, 640)
	Phone      = draw.Pt(390, 844)
	PhoneSide  = draw.Pt(750, 342)
	Windows    = []draw.Point{SmallPhone, Phone, PhoneSide, Desktop, {X: 1920, Y: 1080}, {X: 800, Y: 1280}}
)

// Scene is one look of one screen. Keys and then Reach lead there from a game, and Proof is English text that only it shows.
type Scene struct {
	Name, Keys, Proof string
	Reach             func(p *Player)
}

// AuditScenes holds each scene to the rules of the look in every language and window, and checks that a screen reader is told all.
// In English, it also checks the dark theme, that Tab reaches every button, and that a double tap does what one tap does.
// A program has one language at a time, so the test that calls it must not be parallel.
func AuditScenes(t *testing.T, scenes []Scene) {
	defer phrase.English.Use()
	tags := languages.Tags()
	if testing.Short() { // as under the race detector, to which other words show nothing new
		tags = []string{"en"}
	}
	for _, language := range tags {
		t.Run(language, func(t *testing.T) {
			for _, scene := range scenes {
				t.Run(scene.Name, func(t *testing.T) {
					t.Parallel()
					scene.audit(t, language)
				})
			}
		})
	}
}

func (scene Scene) audit(t *testing.T, language string) {
	reach := func() *Player {
		p := PlayingIn(t, Tiny, language)
		p.Press(scene.Keys)
		if scene.Reach != nil {
			scene.Reach(p)
		}
		return p
	}
	p := reach()
	for _, p.Window = range Windows {
		p.Shell.Canvas.Touch = min(p.Window.X, p.Window.Y) < 400
		p.auditLook(scene.Name+"-"+language, store.ThemeLight)
		p.auditReader()
		if language == "en" {
			p.Sees(scene.Proof)
			p.auditLook(scene.Name+"-"+language, store.ThemeDark)
		}
	}
	if language == "en" {
		for _, p.Window = range Windows[:4] {
			p.Send()
			p.auditTab()
		}
		auditDoubleTaps(reach)
	}
}

func (p *Player) auditLook(scene, theme string) {
	name := fmt.Sprintf("%s-%vx%v-%s", scene, p.Window.X, p.Window.Y, theme)
	p.Shell.Settings.Theme = theme
	p.Send()
	p.Audit()
	p.Screenshot(name)
}
