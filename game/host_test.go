//go:build !js

package game

import (
	"testing"
	"time"
)

func TestPaperFollowsTheRegion(t *testing.T) {
	for _, test := range []struct {
		region    string
		hoursEast int
		want      string
	}{{"US", -5, "letter"}, {"CA", -3, "letter"}, {"PH", 8, "letter"}, {"BR", -3, "a4"}, {"DE", 1, "a4"}, {"US", 1, "a4"}, {"", -5, "a4"}} {
		if got := paper(test.region, time.Now().In(time.FixedZone("", test.hoursEast*60*60))); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
	t.Setenv("LANG", "en_US.UTF-8")
	t.Setenv("LC_PAPER", "de_DE.UTF-8")
	if got := region(); got != "DE" {
		t.Errorf("with German paper, the region is %q", got)
	}
}

func TestAMacTrackpadScrollsAsFarAsItsStroke(t *testing.T) {
	const stroke, engineUnitsToAPixel = 120, 0.1
	if got := wheelStep("darwin") * stroke * engineUnitsToAPixel; got != stroke {
		t.Errorf("a stroke of %d pixels scrolls %v", stroke, got)
	}
}
