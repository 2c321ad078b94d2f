package lines

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// This file undoes what editors, spreadsheets and web pages do to text. It
// keeps each character in its column, because pictures depend on that.

var (
	colourCode       = regexp.MustCompile("\x1b\\[[0-9;]*m")
	spreadsheetError = regexp.MustCompile(`(?i)^#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!)`)
	assignment       = regexp.MustCompile(`^\s*[A-Za-z_][\w\[\] ]*?(?:\[\s*(\d+)\s*\])?\s*:?=\s*([\[{(].*)$`)
	accountant       = regexp.MustCompile(`\(\d\)`) // may mean -1, so its brackets stay
	betweenLists     = regexp.MustCompile(`[\]}]\s*,\s*[\[{]`)
)

// Fold gives each character its plain form. Only long dashes stay, since one
// may stand for several short ones.
func Fold(line []byte) string {
	text := string(line)
	if !utf8.Valid(line) {
		text, _ = charmap.Windows1252.NewDecoder().String(text) // every byte has a meaning there
	}
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	return strings.Map(foldRune, norm.NFKC.String(text))
}

func foldRune(r rune) rune {
	switch r {
	case '"', '\'', '`', '“', '”', '„', '‘', '’', '«', '»', '\x1a', '\f':
		return -1
	case '\t', '–', '—':
		return r
	case '―':
		return '—'
	case '−':
		return '-'
	case '·', '•', '∙', '⋅', '□', '☐', '▢', '・':
		return '.'
	case '∧', '˄', '⋀', 'Λ', 'ʌ', 'ˆ', '⌃':
		return '^'
	case '∨', '˅', '⋁', '⌄':
		return 'v'
	case '‹', '˂', '〈', '⟨':
		return '<'
	case '›', '˃', '〉', '⟩':
		return '>'
	case '│', '┃', '║', '¦':
		return '|'
	}
	switch {
	case r < utf8.RuneSelf:
		return r
	case r >= '─' && r <= '╿', unicode.Is(unicode.Dash, r):
		return '-'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r): // byte-order marks and other invisible characters
		return -1
	}
	return r
}

// ShortenDashes makes each long dash one hyphen.
func ShortenDashes(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "–", "-"), "—", "-")
}

// CutComment splits a line where # or // begins a word.
func CutComment(text string) (data, comment string, found bool) {
	for i := range len(text) {
		if text[i] != '#' && !strings.HasPrefix(text[i:], "//") || spreadsheetError.MatchString(text[i:]) {
			continue
		}
		// Elsewhere a # may belong to a link or to one of Tatham's seeds.
		if i == 0 || isSeparator(text[i-1]) || text[i] == '#' && strings.HasPrefix(text[i+1:], " ") {
			return text[:i], text[i:], true
		}
	}
	return text, "", false
}

// Separators may stand between the fields of a row.
const Separators = " \t,;"

func isSeparator(b byte) bool { return b == ' ' || b == '\t' || b == ',' || b == ';' }

// Trim removes the separators around text.
func Trim(text string) string { return strings.Trim(text, Separators) }

// UnwrapLists turns a program's "board[3] = [1, 2]" or "[[1, 2], [2, 1]]" into
// plain rows. index is the 3, or "".
func UnwrapLists(text string) (rows []string, index string) {
	if !strings.ContainsAny(text, "[]{}()") || accountant.MatchString(text) {
		return []string{text}, ""
	}
	if match := assignment.FindStringSubmatch(text); match != nil {
		index, text = match[1], match[2]
	}
	rows = betweenLists.Split(text, MaxRows)
	for i, row := range rows {
		if rows[i] = BlankOut(row, "[]{}()"); Trim(rows[i]) == "" {
			rows[i] = ""
		}
	}
	return rows, index
}

// BlankOut puts a space in place of each of those characters.
func BlankOut(text, characters string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(characters, r) {
			return ' '
		}
		return r
	}, text)
}

// ConsistsOf reports whether text has no characters but those.
func ConsistsOf(text, characters string) bool { return strings.Trim(text, characters) == "" }
