package app

import (
	"cmp"
	"context"
	"strings"

	"futoshiki/game/internal/app/shell"
	"futoshiki/internal/phrase"
)

// followLanguage puts the game into the language that is wanted, which a browser may have to fetch first.
func (a *App) followLanguage() {
	tag := cmp.Or(a.shell.ChosenLanguage(), nearestLanguage(a.systemLanguages, a.shell.Languages))
	if tag == a.language {
		return
	}
	a.language = tag
	a.loadingLanguage.Cancel()
	load := func(context.Context) (*phrase.Language, error) { return a.shell.Host.LoadLanguage(tag) }
	a.loadingLanguage = shell.Background(a.shell, load, func(language *phrase.Language, err error) {
		if err != nil {
			a.shell.ReportFailure(phrase.Text("That language could not be fetched. Go online and reload the game. After that, it works offline too."))
			return
		}
		language.Use()
		a.shell.Host.ShowLanguage(tag)
		if a.play != nil {
			a.play.Dismiss() // a hint on show is in the last language
		}
	})
}

// nearestLanguage returns the tag of the first wanted language, such as "de-AT", that the game has in some form.
func nearestLanguage(wanted []string, has map[string]string) string {
	for _, tag := range wanted {
		base, _, _ := strings.Cut(tag, "-")
		for _, candidate := range []string{tag, base} {
			if has[candidate] != "" {
				return candidate
			}
		}
	}
	return "en"
}
