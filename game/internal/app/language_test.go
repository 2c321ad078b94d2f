package app

import (
	"strings"
	"testing"
)

func TestTheNearestLanguageIsTheFirstThatTheGameHas(t *testing.T) {
	has := map[string]string{"en": "English", "de": "Deutsch", "pt": "Português", "pt-BR": "Português do Brasil"}
	for wanted, want := range map[string]string{"": "en", "C": "en", "de-AT": "de", "it de en": "de", "en-GB de": "en", "pt-BR": "pt-BR", "pt-PT": "pt", "it": "en"} {
		if got := nearestLanguage(strings.Fields(wanted), has); got != want {
			t.Errorf("%q gives %q, want %q", wanted, got, want)
		}
	}
}
