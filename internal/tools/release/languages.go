package main

import (
	"encoding/json"
	"errors"
	"maps"
	"os/exec"
	"slices"
	"strings"

	"futoshiki/assets"
	"futoshiki/assets/languages"
	"futoshiki/internal/phrase"
)

// translations reads every language but English, by its tag.
func translations() (all map[string]*phrase.Language, err error) {
	all = map[string]*phrase.Language{}
	for _, tag := range slices.DeleteFunc(languages.Tags(), func(tag string) bool { return tag == "en" }) {
		all[tag], err = languages.Load(tag)
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// addLanguages adds each catalogue and, if it has Japanese characters, a font of just those.
func (f files) addLanguages(all map[string]*phrase.Language) error {
	for tag, language := range all {
		catalogue, _ := json.Marshal(language.Messages) // it is plain data
		f.add(tag+".json", catalogue)
		if letters := japaneseIn(string(catalogue)); letters != "" {
			font, err := subset(assets.JapaneseFont(), "--text="+letters+japaneseInNames())
			if errors.Is(err, exec.ErrNotFound) {
				font = assets.JapaneseFont()
			} else if err != nil {
				return err
			}
			f.add(tag+".ttf", font)
		}
	}
	return nil
}

// japaneseInNames is what the settings need in every language.
func japaneseInNames() string {
	return japaneseIn(strings.Join(slices.Collect(maps.Values(languages.Names())), ""))
}

func japaneseIn(text string) string {
	letters := slices.DeleteFunc([]rune(text), func(r rune) bool { return !assets.IsJapanese(r) })
	slices.Sort(letters)
	return string(slices.Compact(letters))
}

// translatePage writes into the page and the manifest what they say before the game has come.
func (f files) translatePage(all map[string]*phrase.Language) error {
	var manifest map[string]any
	err := json.Unmarshal(f["manifest.json"].Data, &manifest)
	source := string(f["index.html"].Data)
	words, descriptions := map[string]map[phrase.Message]string{"en": {}}, map[string]string{}
	for tag, language := range all {
		words[tag] = map[phrase.Message]string{}
		for message, forms := range language.Messages {
			if strings.Contains(source, `"`+string(message)+`"`) || strings.Contains(source, ">"+string(message)+"<") {
				words[tag][message] = forms["other"]
			}
			if string(message) == manifest["description"] {
				descriptions[tag] = forms["other"]
			}
		}
	}
	manifest["description_localized"] = descriptions
	// All is plain data. Marshal escapes what would end a script.
	wordsText, _ := json.Marshal(words)
	namesText, _ := json.Marshal(languages.Names())
	f["manifest.json"].Data, _ = json.Marshal(manifest)
	f.fillIn("index.html", `{/*words*/}`, string(wordsText), `{/*names*/}`, string(namesText))
	return err
}
