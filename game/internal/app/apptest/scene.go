//go:build !js

package apptest

import (
	"fmt"
	"strings"
	"testing"

	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
)

// The sizes of window that every screen must fit.
var (
	Desktop    = draw.Pt(1040, 700)
	SmallPhone = draw.Pt(360, 640)
	Phone      = draw.Pt(390, 844)
	PhoneSide  = draw.Pt(750, 342)
	Windows    = []draw.Point{SmallPhone, Phone, PhoneSide, Desktop, {X: 1920, Y: 1080}, {X: 800, Y: 1280}}
)

// Scene is one look of one screen. Keys and then Reach lead there from a game, and Proof is text that only it shows.
type Scene struct {
	Name, Keys, Proof string
	Reach             func(p *Player)
}

// AuditScenes holds each scene to the rules of the look in every window and theme,
// and checks that Tab reaches every button, that a screen reader is told all, and that a double tap does what one tap does.
func AuditScenes(t *testing.T, scenes []Scene) {
	for _, scene := range scenes {
		t.Run(scene.Name, func(t *testing.T) {
			t.Parallel()
			reach := func() *Player {
				p := Playing(t, Tiny)
				p.Press(scene.Keys)
				if scene.Reach != nil {
					scene.Reach(p)
				}
				return p
			}
			auditDoubleTaps(reach)
			p := reach()
			for _, p.Window = range Windows {
				p.Shell.Canvas.Touch = min(p.Window.X, p.Window.Y) < 400
				p.auditScene(scene, store.ThemeLight)
				p.auditScene(scene, store.ThemeDark)
				p.auditReader()
			}
			for _, p.Window = range Windows[:4] {
				p.Send()
				p.auditTab()
			}
		})
	}
}

func (p *Player) auditScene(scene Scene, theme string) {
	name := fmt.Sprintf("%s-%vx%v-%s", scene.Name, p.Window.X, p.Window.Y, theme)
	failed := p.Failed()
	p.Shell.Settings.Theme = theme
	p.Send()
	p.Audit()
	p.Screenshot(name)
	if !strings.Contains(p.Text(), scene.Proof) {
		p.Fatalf("%s was not reached: %s", name, p.Text())
	}
	if p.Failed() && !failed {
		p.Log("first seen in", name)
	}
}
