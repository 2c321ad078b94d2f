package phrase

import (
	"encoding/json"
	"strings"
	"sync/atomic"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// Language is the catalogue of one language, and its way to write numbers.
type Language struct {
	tag      language.Tag
	messages *catalog.Builder
	numbers  *message.Printer
}

// English needs no file, since each message is its own English.
var English = newLanguage(language.English)

// current is shared by the whole program, as one person reads all that it writes.
var current atomic.Pointer[Language]

func init() { English.Use() }

func newLanguage(tag language.Tag) *Language {
	return &Language{tag: tag, messages: catalog.NewBuilder(), numbers: message.NewPrinter(tag)}
}

// Use makes all later text in this language.
func (l *Language) Use() { current.Store(l) }

// Read takes a catalogue in go-i18n's JSON, where a message has a text, or a text for each plural form.
func Read(tag language.Tag, file []byte) (*Language, error) {
	var entries map[string]any
	if err := json.Unmarshal(file, &entries); err != nil {
		return nil, err
	}
	l := newLanguage(tag)
	for key, entry := range entries {
		if err := l.messages.Set(tag, key, translation(entry)); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func translation(entry any) catalog.Message {
	forms, counts := entry.(map[string]any)
	if !counts {
		text, _ := entry.(string)
		return catalog.String(text)
	}
	var cases []any
	for _, form := range []string{"zero", "one", "two", "few", "many", "other"} {
		if text, ok := forms[form].(string); ok {
			cases = append(cases, form, text)
		}
	}
	return plural.Selectf(1, "%d", cases...)
}

// pattern returns the text with its braces, in English if the language lacks it.
func (p Phrase) pattern() string {
	l, found := current.Load(), lookup{values: p.values}
	if l.messages.Context(l.tag, &found).Execute(string(p.message)) == nil && found.pattern != "" {
		return found.pattern
	}
	english := string(p.message)
	if p.singular != "" && p.values[0] == 1 {
		english = string(p.singular)
	}
	return english[strings.IndexByte(english, '|')+1:]
}

// lookup is the [catalog.Context]'s way to ask for the count, and to hand back the form that it chose.
type lookup struct {
	values  []any
	pattern string
}

func (l *lookup) Render(text string) { l.pattern += text }

func (l *lookup) Arg(i int) any {
	if i > len(l.values) {
		return nil
	}
	return l.values[i-1]
}
