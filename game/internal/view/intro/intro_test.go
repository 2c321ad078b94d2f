package intro

import "testing"

func TestThePictureOfTheRulesKeepsThem(t *testing.T) {
	if p := mustParse(rulesExample); !p.SolvedBy(p.Givens()) {
		t.Error("the picture on the rule card breaks the rules")
	}
}
