package input

import (
	"testing"
	"time"

	"futoshiki/game/internal/render/draw"
)

func TestASlowFrameCountsLittleOnlyDuringAPress(t *testing.T) {
	var pacer Pacer
	for i, kind := range []EventKind{PointerDown, PointerMoved, PointerUp, PointerMoved} {
		want := []time.Duration{time.Second, slowTick, slowTick, time.Second}[i]
		if got := pacer.Tick([]Event{{Kind: kind}}, time.Second, draw.Point{}).Elapsed; got != want {
			t.Errorf("tick %d counts for %v, want %v", i, got, want)
		}
	}
}
