package notation

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// longestRow is the width of a 9×9 picture with cells 2 apart. A longer run
// of characters can only be meant as a whole puzzle.
const longestRow = 2*puzzle.MaxSize - 1

// findOneLine reads a line that holds a whole puzzle, alone, in a link, or
// beside a name. A lone digit is left, for it may be a size or a count.
func findOneLine(text string) (reading, bool) {
	text = lines.Trim(text)
	if len(text) <= longestRow && !strings.ContainsAny(text, "-<>:–—") {
		return reading{}, false
	}
	if whole, err := readOneLine(text); err == nil {
		return whole, true
	}
	if strings.HasPrefix(text, "http") {
		if link, err := url.Parse(text); err == nil {
			whole, err := readOneLine(link.Fragment)
			return whole, err == nil
		}
	}
	if packed := lines.Pack(text); len(packed) > longestRow && (strings.ContainsAny(packed, "-–—") || inEvenGroups(text)) {
		if whole, err := readLineWithDashes(packed); err == nil {
			return whole, true
		}
	}
	return findBesideName(text)
}

// inEvenGroups tells a Sudoku in cells, boxes or rows from one with a number
// beside it that happens to make up 81 digits.
func inEvenGroups(text string) bool {
	groups := strings.Fields(lines.BlankOut(text, ",;|"))
	return !slices.ContainsFunc(groups, func(group string) bool { return len(group) != len(groups[0]) })
}

// findBesideName reads "12. PUZZLE", "Easy: PUZZLE" and "PUZZLE unique".
func findBesideName(text string) (reading, bool) {
	longest := ""
	for _, between := range []string{"", ",;"} {
		for word := range strings.FieldsSeq(lines.BlankOut(text, between)) {
			if len(word) > len(longest) {
				longest = word
			}
		}
		if len(longest) <= longestRow {
			break
		}
		before, after, _ := strings.Cut(text, longest)
		if whole, err := readOneLine(longest); err == nil {
			_, isNumbered := lines.Number(strings.TrimRight(lines.Trim(before), ".:"))
			return whole, (isNumbered || isName(before)) && isName(after)
		}
		longest = ""
	}
	return reading{}, false
}

func isName(text string) bool { return lines.Trim(text) == "" || lines.IsTitle(text, true) }

func readOneLine(text string) (reading, error) {
	if strings.Contains(text, ":") {
		return readUnequal(text)
	}
	return readLineWithDashes(text)
}

// oneLineProblem says what is wrong with a line that is plainly meant as a
// whole puzzle. For any other line it is nil.
func oneLineProblem(text string) error {
	text = lines.Trim(text)
	packed := lines.Pack(text)
	var err error
	switch {
	case lines.ConsistsOf(text, "0123456789. \t,;") && len(packed) <= longestRow:
	case gameSeed.MatchString(text):
		err = errors.New("this is one of Tatham's random seeds: give the game ID, which has a colon")
	case gameID.MatchString(text):
		_, err = readUnequal(text)
	case len(packed) > longestRow && len(packed) == len(text), len(packed) > 3*longestRow && !strings.Contains(text, "E+"):
		word := slices.MaxFunc(strings.Fields(lines.BlankOut(text, ",;|")), func(a, b string) int { return len(a) - len(b) })
		if len(word) <= longestRow {
			word = packed
		}
		if _, err = readLineWithDashes(word); err == nil {
			err = errors.New("the line holds more than a puzzle and its name: start a comment with #")
		}
	}
	return err
}
