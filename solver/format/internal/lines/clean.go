// Package lines cleans lines of text, and cuts them into fields. It knows
// nothing of any format.
package lines

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"futoshiki/internal/phrase"
)

// The limits from one puzzle to the next are far above real use: the largest
// puzzle has 153 short lines.
const (
	MaxBytes = 1 << 20
	MaxRows  = 10_000 // comments apart
)

// ErrLongText ends input that runs past one of them.
var ErrLongText = phrase.Error("no puzzle ends within the limit of 1 MB or 10,000 lines")

var (
	spreadsheetError = regexp.MustCompile(`(?i)^#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!)`)
	listName         = regexp.MustCompile(`[A-Za-z_]{2}(\[\]|\[\d\]\[\d\]|\[\]\[\])?[\s:]*$`) // "row[2]" is a row's label instead
	oneList          = regexp.MustCompile(`^\s*[\[{(][^\[{(]*[\]})]`)
	betweenLists     = regexp.MustCompile(`[\]}]\s*,\s*[\[{]`)
	// An accountant's (1) may mean -1, and a bracket between two cells may be a sign.
	notList = regexp.MustCompile(`\(\d\)|^[ \d._<>]*[\d._]( [()] |[()])[\d._][ \d._<>()]*$`)
	noValue = strings.NewReplacer("null", "0", "None", "0", "none", "0", "NULL", "0", "NONE", "0")
)

// Fold undoes what editors and web pages do to characters. Each stays in its
// column, because pictures depend on that. Long dashes are left, since one may
// stand for several short ones.
func Fold(line []byte) string { return strings.Map(foldRune, norm.NFKC.String(string(line))) }

// Each odd form stands for the plain one at its index.
var oddForms, plainForms = []rune("–—―−·•∙⋅□☐▢・│┃║¦═━∧˄⋀Λʌˆ⌃∨˅⋁⌄‹˂〈⟨›˃〉⟩"), []rune("–——-........||||==^^^^^^^vvvv<<<<>>>>")

func foldRune(r rune) rune {
	switch {
	case r == '"', r == '\'', r == '`', r == '\x1a', r == '\f':
		return -1
	case r < utf8.RuneSelf:
		return r
	case slices.Contains(oddForms, r):
		return plainForms[slices.Index(oddForms, r)]
	case r >= '─' && r <= '╿', unicode.Is(unicode.Dash, r):
		return '-'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r), strings.ContainsRune("“”„‘’«»", r): // invisible characters, and quotes
		return -1
	}
	return r
}

// ShortenDashes makes each long dash one hyphen.
func ShortenDashes(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "–", "-"), "—", "-")
}

// CutComment splits a line where # or // begins a word.
func CutComment(text string) (data, comment string) {
	for i := range len(text) {
		if text[i] != '#' && !strings.HasPrefix(text[i:], "//") || spreadsheetError.MatchString(text[i:]) {
			continue
		}
		// Elsewhere a # may belong to a link or to one of Tatham's seeds.
		if i == 0 || strings.IndexByte(Separators, text[i-1]) >= 0 || strings.HasPrefix(text[i:], "# ") {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// UnwrapLists turns a program's "board = [[1, 2], [2, null]]" into its name and
// plain rows. It gives no rows for a line that holds no list.
func UnwrapLists(text string) (name string, rows []string) {
	if !strings.ContainsAny(text, "[]{}()") || notList.MatchString(text) {
		return "", nil
	}
	left, right, _ := strings.Cut(text, "=")
	if strings.IndexAny(Trim(right), "[{(") == 0 && (listName.MatchString(left) || !oneList.MatchString(right)) {
		name, text = left, right
	}
	rows = betweenLists.Split(noValue.Replace(text), MaxRows)
	for i, row := range rows {
		if i == len(rows)-1 {
			row = strings.TrimSuffix(strings.TrimSpace(row), ",")
		}
		row = BlankOut(strings.TrimSpace(row), "[]{}()")
		rows[i] = row
		if Trim(row) == "" && strings.Count(row, ",") < 2 {
			rows[i] = ""
		}
	}
	return name, rows
}

// BlankOut puts a space in place of each of those characters.
func BlankOut(text, characters string) string {
	for i := range len(characters) {
		text = strings.ReplaceAll(text, characters[i:i+1], " ")
	}
	return text
}

// ConsistsOf reports whether text has no characters but those.
func ConsistsOf(text, characters string) bool { return strings.Trim(text, characters) == "" }

// Count returns how many of those characters text has.
func Count(text, characters string) (count int) {
	for i := range len(characters) {
		count += strings.Count(text, characters[i:i+1])
	}
	return count
}

// ColumnsOf returns where in text those characters stand. A space is never one.
func ColumnsOf(text, characters string) []int {
	columns := make([]int, 0, 16)
	for x := range len(text) {
		if text[x] != ' ' && strings.IndexByte(characters, text[x]) >= 0 {
			columns = append(columns, x)
		}
	}
	return columns
}
