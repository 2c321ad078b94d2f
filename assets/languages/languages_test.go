package languages

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"futoshiki/assets"
	"futoshiki/internal/phrase"
)

func listedInEnglish(t *testing.T) map[phrase.Message]phrase.Forms {
	file, _ := files.ReadFile("en.json") // without it, nothing can be read
	english, err := phrase.Read("en", file)
	if err != nil {
		t.Fatal(err)
	}
	return english.Messages
}

func TestTranslations(t *testing.T) {
	for _, tag := range Tags() {
		t.Run(tag, func(t *testing.T) {
			file, _ := files.ReadFile(tag + ".json") // it was just listed
			language, err := phrase.Read(tag, file)
			if err != nil {
				t.Fatal(err)
			}
			if faults := faultsOf(language, listedInEnglish(t)); len(faults) > 0 {
				t.Errorf("%s.json:\n%s", tag, strings.Join(faults, "\n"))
			}
		})
	}
}

func TestEachKindOfFaultIsFound(t *testing.T) {
	english := map[phrase.Message]phrase.Forms{
		"Erase {cell}":        {"other": "Erase {cell}"},
		"{count} left in {a}": {"one": "one left in {a}", "other": "{count} left in {a}"},
	}
	const good = `{"Erase {cell}": "{Cell} leeren", "{count} left in {a}": {"one": "eine in {a}", "other": "{count} in {a}"}}`
	for _, c := range []struct{ from, to, want string }{
		{"", "", ""},
		{`"{Cell} leeren"`, `""`, "lacks"},
		{`{"Erase`, `{"Old": "Alt", "Erase`, "never used"},
		{"{Cell}", "{Zelle}", "arguments"},
		{"{Cell}", "{Cell", "braces"},
		{"{Cell}", "{count} {cell}", "arguments"},
		{"{count} in", "viele in", "arguments"},
		{"eine in {a}", "eine", "arguments"},
		{`"one": "eine in {a}", `, "", "forms"},
		{`"{Cell} leeren"`, `{"one": "{cell}", "other": "{cell}"}`, "forms"},
	} {
		german, err := phrase.Read("de", []byte(strings.Replace(good, c.from, c.to, 1)))
		if got := strings.Join(faultsOf(german, english), "\n"); err != nil || !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("with %s for %s: %q, %v", c.to, c.from, got, err)
		}
	}
}

func faultsOf(language *phrase.Language, english map[phrase.Message]phrase.Forms) (faults []string) {
	counting := map[string]bool{"other": true}
	for count := range 200 {
		counting[language.Form(count)] = true
	}
	for message, source := range english {
		wanted, forms := map[string]bool{"other": true}, maps.Clone(language.Messages[message])
		if source["one"] != "" {
			wanted = counting
		}
		// Newer rules than Go's give French and Spanish a form for millions, which a translator's tool may write.
		maps.DeleteFunc(forms, func(form, text string) bool {
			return text == "" || form == "description" || form == "many" && !wanted[form]
		})
		if len(forms) == 0 {
			faults = append(faults, "lacks:"+entry(message, source))
		} else if names := slices.Sorted(maps.Keys(wanted)); !slices.Equal(slices.Sorted(maps.Keys(forms)), names) {
			faults = append(faults, fmt.Sprintf("needs just the forms %q: %q", names, message))
		}
		for form, text := range forms {
			if fault := faultOf(phrase.Message(text), message, form, source["one"] != ""); fault != "" {
				faults = append(faults, fmt.Sprintf("%s: %q: %q", fault, message, text))
			}
		}
	}
	for message := range language.Messages {
		if english[message] == nil {
			faults = append(faults, fmt.Sprintf("never used: %q", message))
		}
	}
	slices.Sort(faults)
	return faults
}

var wellBraced = regexp.MustCompile(`^([^{}]|\{\w+\})*$`)

// faultOf lets any form of a message that counts name the count, and any but the general one leave it out.
func faultOf(text, english phrase.Message, form string, counts bool) string {
	hasCount, wantsCount := slices.Contains(text.Names(), "count"), slices.Contains(english.Names(), "count")
	switch {
	case !wellBraced.MatchString(string(text)):
		return "has braces that do not pair"
	case !slices.Equal(namesBesideCount(text), namesBesideCount(english)), hasCount && !wantsCount && !counts, wantsCount && !hasCount && form == "other":
		return "has other arguments"
	}
	return ""
}

func namesBesideCount(m phrase.Message) []string {
	return slices.DeleteFunc(slices.Sorted(slices.Values(m.Names())), func(name string) bool { return name == "count" })
}

func TestEveryCharacterHasAGlyph(t *testing.T) {
	for _, tag := range Tags() {
		t.Run(tag, func(t *testing.T) {
			file, _ := files.ReadFile(tag + ".json") // it was just listed
			for _, r := range slices.Compact(slices.Sorted(slices.Values([]rune(string(file))))) {
				typeface := assets.Font(false)
				if assets.IsJapanese(r) {
					typeface = assets.JapaneseFont()
				}
				font, _ := sfnt.Parse(typeface) // it is compiled in
				if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 && !unicode.IsControl(r) {
					t.Errorf("the game's typefaces lack %q (%U)", r, r)
				}
			}
		})
	}
}
