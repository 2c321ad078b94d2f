package answer

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"unicode/utf8"

	"futoshiki/internal/cli/console"
)

// Content says what an output file will hold, with or without --json.
func Content(json bool) console.Content {
	if json {
		return console.JSON
	}
	return console.Text
}

// JSONLine leaves < and > as they are, so that puzzles stay readable.
func JSONLine(object any) string {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(object); err != nil {
		panic(err) // the commands' own types always encode
	}
	return line.String()
}

// Map never returns nil, so that JSON shows an empty list as [].
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Strings is [Map] for the items' own names.
func Strings[T fmt.Stringer](items []T) []string { return Map(items, T.String) }

// Widest is the width of a table's column.
func Widest(heading string, texts []string) int {
	return max(len(heading), slices.Max(Map(texts, utf8.RuneCountInString)))
}
