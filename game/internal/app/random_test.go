//go:build !js

package app

import (
	"math/rand/v2"
	"strings"
	"testing"

	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/render/draw"
)

func TestRandomInputNeverLosesAStoredGame(t *testing.T) {
	keys := strings.Fields("1 2 3 4 5 9 0 left right up down enter enter esc esc space tab i i w c m r p b d n o g l a s u v t e h < ^ + - ctrl+z ctrl+y ctrl+c ctrl+v shift+2 f1 f2 k home end q shift+right shift+down ctrl+a f")
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := playing(t, []string{tiny, "0-0--0-0", "0<0--0<0"}[seed%3])
		// With no wait, every job ends in a later tick than it began.
		p.app.shell.JobWait = pick.If(seed%2 == 0, p.app.shell.JobWait, 0)
		for range 500 {
			switch n := random.IntN(100); {
			case n == 0:
				p.window = draw.Pt(float32(1+random.IntN(1500)), float32(1+random.IntN(1500)))
			case n < 25:
				list, _ := p.app.Frame()
				p.clickAt(draw.Pt(random.Float32()*list.Width, random.Float32()*list.Height))
			default:
				p.press(keys[random.IntN(len(keys))])
			}
			p.awaitJobs()
		}
		board, state := p.app.play.Puzzle(), p.app.play.State()
		p = p.reopen(Start{})
		if !p.app.play.Puzzle().Equal(board) || p.app.play.State() != state {
			t.Errorf("seed %d: the game came back otherwise", seed)
		}
		p.seesNo("OK") // the button of a notice
	}
}
