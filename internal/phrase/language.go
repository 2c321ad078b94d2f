package phrase

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"sync/atomic"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// OwnName is the message that each language translates as its own name.
const OwnName Message = "this language's own name|English"

// Language is the catalogue of one language, and its way to write numbers.
type Language struct {
	Tag language.Tag
	// Messages holds the translations.
	Messages map[Message]Forms
	numbers  *message.Printer
}

// Forms holds a text for each plural form, by its name in Unicode's CLDR. A message that does not count has only "other".
type Forms map[string]string

// UnmarshalJSON also takes a lone text.
func (f *Forms) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*f = Forms{"other": text}
		return nil
	}
	return json.Unmarshal(data, (*map[string]string)(f))
}

// English needs no file, since each message is its own English.
var English = &Language{Tag: language.English, numbers: message.NewPrinter(language.English)}

// current is shared by the whole program, as one person reads all that it writes.
var current atomic.Pointer[Language]

func init() { English.Use() }

// Use makes all later text in this language.
func (l *Language) Use() { current.Store(l) }

// Read takes a language's tag, such as "de", and its catalogue in go-i18n's JSON.
func Read(tag string, file []byte) (*Language, error) {
	parsed, err := language.Parse(tag)
	l := &Language{Tag: parsed, numbers: message.NewPrinter(parsed)}
	return l, cmp.Or(err, json.Unmarshal(file, &l.Messages))
}

// Name returns the language's name in itself.
func (l *Language) Name() string { return l.pattern(New(OwnName)) }

var formNames = [...]string{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other"}

// Form names the plural form that a count takes.
func (l *Language) Form(count int) string {
	return formNames[plural.Cardinal.MatchPlural(l.Tag, max(count, -count), 0, 0, 0, 0)]
}

// soundChanges holds the words that change before a name that starts with their own
// sound, which no catalogue can say. Spanish writes "filas A e I" and "7 u 8".
var soundChanges = map[language.Tag][]struct{ word, start, changed string }{
	language.Spanish: {{" y ", "I", " e "}, {" o ", "8", " u "}},
}

// before returns a part of a sentence as it is written before the next.
func (l *Language) before(part, next any) any {
	text, _ := part.(string) // nothing else ends in a word
	for _, change := range soundChanges[l.Tag] {
		if rest, found := strings.CutSuffix(text, change.word); found && strings.HasPrefix(fmt.Sprint(next), change.start) {
			return rest + change.changed
		}
	}
	return part
}

// pattern returns the text with its braces, in English if the language lacks it.
func (l *Language) pattern(p Phrase) string {
	english, form := string(p.message), "other"
	if p.singular != "" {
		form = l.Form(p.values[0].(int))
		if p.values[0] == 1 {
			english = string(p.singular)
		}
	}
	return cmp.Or(l.Messages[p.message][form], english[strings.IndexByte(english, '|')+1:])
}
