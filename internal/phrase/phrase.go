// Package phrase makes text for people out of whole messages with named
// arguments, in the language that is in use.
package phrase

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Message is English text for a person, and its own key in the catalogue.
//
// Braces name an argument, as in "Remove {cell}". A name with a capital raises
// the value's first letter, to start a sentence. What stands before a bar is not
// shown, and parts two meanings of one word, as in "verb|Mark".
type Message string

// String returns a message that has no arguments, in the language in use.
func (m Message) String() string { return Text(m) }

// Phrase is a message with its arguments.
type Phrase struct {
	message Message
	// singular is set for a message that counts. Its count is then the first of values.
	singular Message
	values   []any
}

// New takes the values in the order in which the English first names them.
// A value is a number, a string, a phrase, an error, or anything that the receiver of [Phrase.Parts] knows.
func New(m Message, values ...any) Phrase { return Phrase{message: m, values: values} }

// Count is New for a message whose form depends on n, which it may name as {count}.
// The other values are in the order of the plural.
func Count[N int | int64](n N, singular, plural Message, values ...any) Phrase {
	return Phrase{message: plural, singular: singular, values: append([]any{int(n)}, values...)}
}

// Text is New for plain text.
func Text(m Message, values ...any) string { return New(m, values...).String() }

// Plain makes a phrase of notation, such as "5×5", or of text that is in words already.
func Plain(text string) Phrase { return New(plain, text) }

const plain Message = "{value}"

// Key names a phrase in every language alike: by its message or, if it is Plain, by its text.
func (p Phrase) Key() string {
	if p.message == plain {
		return p.String()
	}
	return string(p.message)
}

// And lists values as "a, b and c".
func And[T any](values ...T) Phrase { return list("{others} and {last}", values) }

// AndNames is And for names that would read as one with only a comma between them, as a row and a column do in Japanese.
func AndNames[T any](values ...T) Phrase { return list("between names|{others} and {last}", values) }

// Or lists values as "a, b or c".
func Or[T any](values ...T) Phrase { return list("{others} or {last}", values) }

// Nor is Or for a list that a sentence denies, where some languages have another word.
func Nor[T any](values ...T) Phrase { return list("after a not|{others} or {last}", values) }

// Digits is And for digits that a sentence speaks of as things, where some languages give each an article.
func Digits(digits ...int) Phrase {
	var each []Phrase
	for _, digit := range digits {
		each = append(each, New("in a list, with any article|{digit}", digit))
	}
	return And(each...)
}

func list[T any](ending Message, values []T) (all Phrase) {
	for i, value := range values {
		switch i {
		case 0:
			all = New(plain, value)
		case len(values) - 1:
			all = New(ending, all, value)
		default:
			all = New("{others}, {next}", all, value)
		}
	}
	return all
}

// Sentences sets whole sentences one after another, with a space if the language has one there. It leaves out any that is "", or the zero Phrase.
func Sentences(sentences ...any) Phrase {
	sentences = slices.DeleteFunc(sentences, func(sentence any) bool {
		p, isPhrase := sentence.(Phrase)
		return sentence == "" || isPhrase && p.message == ""
	})
	if len(sentences) < 2 {
		return New(plain, sentences...)
	}
	return New("two sentences|{first} {next}", sentences[0], Sentences(sentences[1:]...))
}

// Quote sets a user's text in quotation marks, cut short if it is long.
func Quote(text string) string { return fmt.Sprintf("%.30q", text) }

// String returns the plain text.
func (p Phrase) String() string {
	if len(p.values) == 0 {
		return current.Load().pattern(p)
	}
	var text strings.Builder
	for _, part := range p.Parts() {
		fmt.Fprint(&text, part)
	}
	return text.String()
}

// Parts returns the text as strings, but for the values that are neither words
// nor numbers. Those are left for the caller to show, as a cell is by a chip.
func (p Phrase) Parts() (parts []any) {
	names := p.message.Names()
	if p.singular != "" {
		names = slices.Insert(slices.DeleteFunc(names, func(name string) bool { return name == "count" }), 0, "count")
	}
	for i, piece := range pieces(current.Load().pattern(p)) {
		if i%2 == 0 && piece != "" {
			parts = append(parts, piece)
		}
		if at := slices.Index(names, strings.ToLower(piece)); i%2 == 1 && at >= 0 && at < len(p.values) {
			value := partsOf(p.values[at])
			if piece != names[at] && len(value) > 0 {
				value[0] = capital(value[0])
			}
			if len(parts) > 0 && len(value) > 0 {
				parts[len(parts)-1] = current.Load().before(parts[len(parts)-1], value[0])
			}
			parts = append(parts, value...)
		}
	}
	return parts
}

// Names lists a message's arguments in small letters, in the order of their first use.
func (m Message) Names() (names []string) {
	for i, piece := range pieces(string(m)) {
		if name := strings.ToLower(piece); i%2 == 1 && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// pieces cuts a pattern at its braces, so that words and names take turns.
func pieces(pattern string) []string {
	return strings.Split(strings.ReplaceAll(pattern, "}", "{"), "{")
}

func partsOf(value any) []any {
	switch value := value.(type) {
	case Phrase:
		return value.Parts()
	case Message:
		return New(value).Parts()
	case error:
		return []any{value.Error()}
	case int, int64, uint8, float64:
		return []any{current.Load().numbers.Sprint(value)}
	}
	return []any{value}
}

func capital(part any) any {
	text, isText := part.(string)
	if !isText || text == "" {
		return part
	}
	first, length := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[length:]
}
