package notation

import (
	"strings"

	"futoshiki/solver/format/internal/lines"
)

// layout gives the characters of a row their columns.
type layout func(r *row) string

func layouts(sample string) []layout {
	plain := func(r *row) string { return lines.BlankOut(r.text, "\t,;") }
	if !strings.ContainsAny(sample, "\t,;") {
		return []layout{plain}
	}
	inFields := func(r *row) string {
		var text strings.Builder
		partedBySpaces := len(lines.TrimPadding(r.fields)) > 1 && r.fields[0] != "" && !strings.ContainsAny(lines.Trim(r.text), "\t,;")
		for _, field := range r.fields {
			if len(field) > 1 || partedBySpaces {
				return "?"
			}
			text.WriteString((field + " ")[:1])
		}
		return text.String()
	}
	withTabs := func(width int) layout {
		return func(r *row) string {
			var text strings.Builder
			for _, b := range []byte(strings.TrimRight(r.text, ",;")) {
				if b == '\t' {
					text.WriteString(strings.Repeat(" ", width-text.Len()%width))
				} else {
					text.WriteByte(b)
				}
			}
			return text.String()
		}
	}
	return []layout{plain, inFields, withTabs(8), withTabs(4)}
}
