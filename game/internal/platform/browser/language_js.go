package browser

import (
	"encoding/json"

	"futoshiki/game/internal/render/draw"
	"futoshiki/internal/phrase"
)

// Languages gives each language's own name, by its tag.
func (*Page) Languages() (names map[string]string) {
	_ = json.Unmarshal([]byte(window.Call("languageNames").String()), &names) // the page wrote it
	return names
}

// LoadLanguage fetches a catalogue, with the letters that it needs and the game lacks.
func (*Page) LoadLanguage(tag string) (*phrase.Language, error) {
	if tag == "en" {
		return phrase.English, nil
	}
	catalogue, err := fetch(tag + ".json")
	if err != nil {
		return nil, err
	}
	if letters := tag + ".ttf"; window.Call("isOptional", letters).Bool() {
		font, err := fetch(letters)
		if err != nil {
			return nil, err
		}
		draw.SetSecondTypeface(font)
	}
	return phrase.Read(tag, catalogue)
}

// ShowLanguage puts the page's own words into a language, and tells screen readers of it.
func (*Page) ShowLanguage(tag string) { window.Call("keepLanguage", tag) }
