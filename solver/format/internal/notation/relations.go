package notation

import (
	"regexp"
	"strings"

	"futoshiki/solver/format/internal/lines"
)

var relation = regexp.MustCompile(`^([A-Z])(\d)[ \t,;]*([<>]?)[ \t,;]*([A-Z])(\d)$`)

// findKeyword returns the row after START: or REL: among the words from i on, or 0.
func (in *input) findKeyword(i int, word string) int {
	for last := in.skipWords(i); i < last; i++ {
		if strings.EqualFold(strings.Trim(in.at(i).text, lines.Separators+":"), word) {
			return i + 1
		}
	}
	return 0
}

func (in *input) readRelations(i int) *attempt {
	size := lines.Numbers(in.cells(i), 1)
	if size == nil || !in.allows(Relations) || in.findKeyword(i+1, "start") == 0 {
		return nil
	}
	return in.readAtSize(Relations, i, size[0], func(a *attempt) {
		a.next = in.findKeyword(i+1, "start")
		a.readBoard()
		a.next = in.findKeyword(a.next, "rel")
		if a.next == 0 {
			a.fail(a.boardEnd, "the line REL: must follow the board's %d rows", a.size)
		}
		for a.ok() {
			at := in.skipWords(a.next)
			match := relation.FindStringSubmatch(strings.ToUpper(lines.Trim(in.at(at).text)))
			if match == nil {
				break
			}
			places := []int{int(match[1][0]-'A') + 1, int(match[2][0] - '0'), int(match[4][0]-'A') + 1, int(match[5][0] - '0')}
			if match[3] == ">" {
				places = append(places[2:], places[:2]...)
			}
			a.addSignAt(at, places, 1)
		}
		a.checkEnd("a sign, which is two cells such as A2;A1")
	})
}
