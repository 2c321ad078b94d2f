//go:build !js

package app_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/render/draw"
)

func TestRandomInputNeverLosesAStoredGame(t *testing.T) {
	keys := strings.Fields("1 2 3 4 5 9 0 left right up down enter enter esc esc space tab i i w c m r p b d n o g l a s u v t e h < ^ + - ctrl+z ctrl+y ctrl+c ctrl+v shift+2 f1 f2 k home end q shift+right shift+down ctrl+a f")
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := apptest.Playing(t, []string{apptest.Tiny, "0-0--0-0", "0<0--0<0"}[seed%3])
		// With no wait, every job ends in a later tick than it began.
		if seed%2 == 1 {
			p.Shell.JobWait = 0
		}
		for range 500 {
			switch n := random.IntN(100); {
			case n == 0:
				p.Window = draw.Pt(float32(1+random.IntN(1500)), float32(1+random.IntN(1500)))
			case n < 25:
				list, _ := p.App.Frame()
				p.ClickAt(draw.Pt(random.Float32()*list.Width, random.Float32()*list.Height))
			default:
				p.Press(keys[random.IntN(len(keys))])
			}
			p.AwaitJobs()
		}
		board, state := p.Game().Puzzle(), p.Game().State()
		p = p.Reopen(app.Start{})
		if !p.Game().Puzzle().Equal(board) || p.Game().State() != state {
			t.Errorf("seed %d: the game came back otherwise", seed)
		}
		p.SeesNo("OK") // the button of a notice
	}
}
