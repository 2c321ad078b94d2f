package shell

import (
	"cmp"
	"maps"
	"slices"

	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// ChosenLanguage returns the tag of the language that the player has asked for, or "" to follow the system.
func (s *Shell) ChosenLanguage() string {
	if tag := cmp.Or(s.LanguageOfRun, s.Settings.Language); s.Languages[tag] != "" {
		return tag
	}
	return ""
}

// LanguageActions has an action for following the system, and one for each language under its own name.
func (s *Shell) LanguageActions() (actions []widget.Action) {
	for _, tag := range append([]string{""}, slices.Sorted(maps.Keys(s.Languages))...) {
		name := cmp.Or(s.Languages[tag], phrase.Text("System"))
		actions = append(actions, widget.Action{Name: phrase.Plain(name), ID: "language " + tag, On: tag == s.ChosenLanguage(), Do: func() {
			s.LanguageOfRun = ""
			s.ChangeSettings(func(settings *store.Settings) { settings.Language = tag })
		}})
	}
	return actions
}
