// Package languages holds the catalogues, a JSON file for each language. docs/languages.md says how to change them.
// A browser fetches one when it needs it, and so does not link this package.
package languages

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"futoshiki/internal/phrase"
)

//go:generate go test -run TestEnglish -update

//go:embed *.json
var files embed.FS

// Tags lists the languages, such as "de" and "en".
func Tags() []string {
	tags, _ := fs.Glob(files, "*.json") // the pattern is well formed
	for i, name := range tags {
		tags[i] = strings.TrimSuffix(name, ".json")
	}
	return tags
}

// Load reads the language that has a tag.
func Load(tag string) (*phrase.Language, error) {
	if tag == "en" {
		return phrase.English, nil
	}
	file, err := files.ReadFile(tag + ".json")
	if err != nil {
		return nil, fmt.Errorf("%q is not one of the game's languages: choose from %s", tag, strings.Join(Tags(), ", "))
	}
	return phrase.Read(tag, file)
}

// Names gives each language's own name, by its tag.
func Names() map[string]string {
	names := map[string]string{}
	for _, tag := range Tags() {
		if language, err := Load(tag); err == nil {
			names[tag] = language.Name()
		}
	}
	return names
}
