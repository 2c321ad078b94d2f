package lines

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

var (
	spreadsheetError = regexp.MustCompile(`(?i)^#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!)`)
	listName         = regexp.MustCompile(`[A-Za-z_]{2}(\[\]|\[\d\]\[\d\]|\[\]\[\])?[\s:]*$`) // "row[2]" is a row's label instead
	accountant       = regexp.MustCompile(`\(\d\)`)                                           // may mean -1, so its brackets stay
	betweenLists     = regexp.MustCompile(`[\]}]\s*,\s*[\[{]`)
	noValue          = strings.NewReplacer("null", "0", "None", "0", "none", "0", "NULL", "0", "NONE", "0")
)

// Fold undoes what editors and web pages do to characters. Each stays in its
// column, because pictures depend on that. Long dashes are left, since one may
// stand for several short ones.
func Fold(line []byte) string {
	text := string(line)
	if !utf8.Valid(line) {
		text, _ = charmap.Windows1252.NewDecoder().String(text) // every byte has a meaning there
	}
	return strings.Map(foldRune, norm.NFKC.String(text))
}

// plainForms maps each character of a key to the value, or drops it for -1.
var plainForms = []struct {
	forms string
	plain rune
}{
	{"“”„‘’«»", -1}, {"–", '–'}, {"—―", '—'}, {"−", '-'}, {"·•∙⋅□☐▢・", '.'}, {"│┃║¦", '|'}, {"═━", '='},
	{"∧˄⋀Λʌˆ⌃", '^'}, {"∨˅⋁⌄", 'v'}, {"‹˂〈⟨", '<'}, {"›˃〉⟩", '>'},
}

func foldRune(r rune) rune {
	if r == '"' || r == '\'' || r == '`' || r == '\x1a' || r == '\f' {
		return -1
	} else if r < utf8.RuneSelf {
		return r
	}
	for _, p := range plainForms {
		if strings.ContainsRune(p.forms, r) {
			return p.plain
		}
	}
	switch {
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
	if !strings.ContainsAny(text, "[]{}()") || accountant.MatchString(text) {
		return "", nil
	}
	if left, right, found := strings.Cut(text, "="); found && listName.MatchString(left) && strings.IndexAny(Trim(right), "[{(") == 0 {
		name, text = left, right
	}
	rows = betweenLists.Split(noValue.Replace(text), MaxRows)
	for i, row := range rows {
		row = BlankOut(strings.TrimSuffix(strings.TrimSpace(row), ","), "[]{}()")
		if rows[i] = row; Trim(row) == "" && strings.Count(row, ",") < 2 {
			rows[i] = ""
		}
	}
	return name, rows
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

// ColumnsOf returns where in text those characters stand.
func ColumnsOf(text, characters string) []int {
	columns := make([]int, 0, 16)
	for x := range len(text) {
		if strings.IndexByte(characters, text[x]) >= 0 {
			columns = append(columns, x)
		}
	}
	return columns
}
