package main

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"futoshiki/assets"
	"futoshiki/assets/languages"
	"futoshiki/internal/phrase"
)

// translations reads every language but English, by its tag.
func translations() map[string]*phrase.Language {
	all := map[string]*phrase.Language{}
	for _, tag := range slices.DeleteFunc(languages.Tags(), func(tag string) bool { return tag == "en" }) {
		all[tag] = must(languages.Load(tag))
	}
	return all
}

// languageFiles gives each catalogue and, if it has Japanese characters, a font of just those.
func languageFiles(all map[string]*phrase.Language) map[string][]byte {
	made := map[string][]byte{}
	for tag, language := range all {
		catalogue := must(json.Marshal(language.Messages))
		made[tag+".json"] = catalogue
		if letters := japaneseIn(string(catalogue)); letters != "" {
			made[tag+".ttf"] = subset(assets.JapaneseFont(), "--text="+letters+japaneseInNames())
		}
	}
	return made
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
func (f files) translatePage(all map[string]*phrase.Language) {
	var manifest map[string]any
	check(json.Unmarshal(f["manifest.json"].Data, &manifest))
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
	f.add("manifest.json", must(json.Marshal(manifest)))
	// Marshal escapes what would end a script.
	f.fillIn("index.html", `{/*words*/}`, string(must(json.Marshal(words))), `{/*names*/}`, string(must(json.Marshal(languages.Names()))))
}
