package format_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// A variation is something that saving or typing does to a file.
type variation struct {
	name string
	// stage orders the variations when they are combined; one is drawn from each.
	stage int
	apply func(text string, s style, random *rand.Rand) string
	// unsure means that the text may then have two readings, and be refused.
	unsure bool
}

func replacing(pairs ...string) func(string, style, *rand.Rand) string {
	return func(text string, _ style, _ *rand.Rand) string { return strings.NewReplacer(pairs...).Replace(text) }
}

func eachLine(text string, change func(string) string) string {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for i, line := range lines {
		if !strings.HasPrefix(line, "#") {
			lines[i] = change(line)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func wrapping(before, after string) func(string, style, *rand.Rand) string {
	return func(text string, _ style, _ *rand.Rand) string {
		return eachLine(text, func(line string) string { return before + line + after })
	}
}

func framing(before, after string) func(string, style, *rand.Rand) string {
	return func(text string, _ style, _ *rand.Rand) string { return before + text + after }
}

func inserting(line string) func(string, style, *rand.Rand) string {
	return func(text string, _ style, random *rand.Rand) string {
		lines := strings.SplitAfter(text, "\n")
		return strings.Join(slices.Insert(lines, random.IntN(len(lines)), line+"\n"), "")
	}
}

// sheet saves a table as a spreadsheet does.
func sheet(separator string, padded bool, cell func(string) string) func(string, style, *rand.Rand) string {
	return func(text string, s style, _ *rand.Rand) string {
		if s.separator == "" {
			return text
		}
		width := 0
		eachLine(text, func(line string) string {
			width = max(width, strings.Count(line, s.separator)+1)
			return line
		})
		return eachLine(text, func(line string) string {
			cells := strings.Split(line, s.separator)
			isSign := s.name == "grid" && len(cells) == 4 && strings.Count(text[:strings.LastIndex(text, line+"\n")], "\n") >= len(strings.Fields(firstRow(text)))
			isHeading := s.name == "counted" && len(cells) == 2 && strings.HasPrefix(text, "1\n"+line+"\n")
			for i := range cells {
				if changed := cell(cells[i]); changed != "" && changed != "." || !isSign && !isHeading {
					cells[i] = changed
				}
			}
			for padded && len(cells) < width {
				cells = append(cells, "")
			}
			return strings.Join(cells, separator)
		})
	}
}

func firstRow(text string) string {
	row, _, _ := strings.Cut(strings.TrimPrefix(text, "# futoshiki\n"), "\n")
	return row
}

func same(cell string) string { return cell }

func zeroAs(mark string) func(string) string {
	return func(cell string) string {
		if cell == "0" {
			return mark
		}
		return cell
	}
}

func encoded(e encoding.Encoding) func(string, style, *rand.Rand) string {
	return func(text string, _ style, _ *rand.Rand) string {
		if bytes, err := e.NewEncoder().String(text); err == nil {
			return bytes
		}
		return text
	}
}

func pictureInCells(text string, s style, _ *rand.Rand) string {
	if !strings.HasPrefix(s.name, "narrow") {
		return text
	}
	return eachLine(text, func(line string) string {
		return strings.ReplaceAll(strings.Join(strings.Split(line, ""), ","), " ", "")
	})
}

func variations() []variation {
	trailing := regexp.MustCompile(" +\n")
	return []variation{
		{"tabs", 0, sheet("\t", false, same), false},
		{"commas", 0, sheet(",", false, same), false},
		{"semicolons", 0, sheet(";", false, same), false},
		{"comma and space", 0, sheet(", ", false, same), false},
		{"wide spaces", 0, sheet("   ", false, same), false},
		{"padded rows", 0, sheet(",", true, same), false},
		{"padded with tabs", 0, sheet("\t", true, same), false},
		{"quoted cells", 0, sheet(",", true, func(cell string) string { return `"` + cell + `"` }), false},
		{"dots", 0, sheet(" ", false, zeroAs(".")), true},
		{"empty cells", 0, sheet(",", true, zeroAs("")), true},
		{"picture in cells", 0, pictureInCells, false},
		{"underscores", 0, replacing(".", "_"), false},
		{"middle dots", 0, replacing(".", "·", "^", "∧", "v", "∨"), false},
		{"space as tab", 0, replacing(" ", "\t"), true},
		{"trimmed", 0, func(text string, _ style, _ *rand.Rand) string { return trailing.ReplaceAllString(text, "\n") }, false},

		{"trailing space", 1, wrapping("", " "), false},
		{"indented", 1, wrapping("    ", ""), false},
		{"indented by a tab", 1, wrapping("\t", ""), true},
		{"quoted lines", 1, wrapping(`"`, `"`), false},
		{"trailing comma", 1, wrapping("", ","), false},
		{"upper case", 1, func(text string, _ style, _ *rand.Rand) string { return strings.ToUpper(text) }, false},
		{"lower case", 1, func(text string, _ style, _ *rand.Rand) string { return strings.ToLower(text) }, false},
		{"no-break spaces", 1, replacing(" ", "\u00a0"), false},
		{"minus signs", 1, replacing("-", "−"), false},
		{"en dashes", 1, replacing("-", "–"), false},
		{"web dashes", 1, replacing("---", "—", "--", "–"), true},
		{"full width", 1, replacing("1", "１", "<", "＜", ",", "，"), false},

		{"title", 2, framing("Daily puzzle No. 12, 3 May 2024\n", ""), false},
		{"title and blank row", 2, framing("Weekly report,,,\n,,,\n", ""), true},
		{"comment", 2, inserting("# 1 < 2, set 0 1 0 0"), false},
		{"blank line", 2, inserting(""), false},
		{"line of spaces", 2, inserting("   "), false},
		{"row of separators", 2, inserting(",,,"), true},
		{"blank lines below", 2, framing("", "\n\n"), false},
		{"separator rows below", 2, framing("", ",,,,,,,,,\n,,,,,,,,,\n"), false},
		{"credit below", 2, framing("", "\nFrom the Saturday paper\n"), false},
		{"code fence", 2, framing("```text\n", "```\n"), false},
		{"double spaced", 2, replacing("\n", "\n\n"), false},

		{"CRLF", 3, replacing("\n", "\r\n"), false},
		{"CR", 3, replacing("\n", "\r"), false},
		{"no final newline", 3, func(text string, _ style, _ *rand.Rand) string { return strings.TrimSuffix(text, "\n") }, false},

		{"byte-order mark", 4, framing("\ufeff", ""), false},
		{"UTF-16LE", 4, encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)), false},
		{"UTF-16BE", 4, encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)), false},
		{"Windows-1252", 4, encoded(charmap.Windows1252), false},
	}
}
