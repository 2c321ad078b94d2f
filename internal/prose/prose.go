// Package prose holds the bits of English that hints, the replay and the screens share.
package prose

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"futoshiki/solver/puzzle"
)

// Capital raises the first letter.
func Capital(text string) string {
	first, length := utf8.DecodeRuneInString(text)
	if length == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[length:]
}

// Join writes "a", "a and b" or "a, b and c", with the word given for "and".
func Join(items []string, word string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + word + " " + items[last]
}

// Digits is Join for a set of digits.
func Digits(set puzzle.Digits, word string) string {
	var items []string
	for d := range set.All() {
		items = append(items, strconv.Itoa(d))
	}
	return Join(items, word)
}
