package levels_test

import (
	"testing"

	"futoshiki/levels"
	"futoshiki/levels/internal/layout"
	"futoshiki/solver/hint"
)

func TestEmbeddedPuzzlesAreDistinctAndOfTheirLevel(t *testing.T) {
	for _, s := range specsFrom(4) {
		distinct := map[string]bool{}
		for _, p := range levels.Embedded(s) {
			keepsPromises(t, p, s)
			distinct[p.String()] = true
		}
		if len(distinct) != 100 {
			t.Errorf("%v: %d distinct puzzles, want 100", s, len(distinct))
		}
	}
}

// The folders were written on one platform, so on any other this shows that
// seeds give the same puzzles there.
func TestEmbeddedPuzzlesAreWhatTheirSeedsGive(t *testing.T) {
	for _, s := range specsFrom(6) {
		// Only the expert folder passes over some seeds.
		wanted, seeds := levels.Embedded(s)[:5], uint64(5)
		if s.Level == hint.Expert {
			seeds *= 2
		}
		for i := uint64(0); i < seeds && len(wanted) > 0; i++ {
			if got, _ := (levels.Request{Spec: s}).Generate(t.Context(), layout.FirstSeed+i); wanted[0].Equal(got) {
				wanted = wanted[1:]
			}
		}
		if len(wanted) > 0 {
			t.Errorf("%v: no seed gave %v: run go generate ./levels", s, wanted[0])
		}
	}
}
