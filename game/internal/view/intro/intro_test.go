package intro

import (
	"testing"

	"futoshiki/solver/puzzle"
)

func TestThePictureOfTheRulesKeepsThem(t *testing.T) {
	for _, kind := range puzzle.Kinds() {
		if p := mustParse(rules[kind].example); p.Kind() != kind || !p.SolvedBy(p.Givens()) {
			t.Errorf("the picture for %v breaks its rules", kind)
		}
	}
}
