package notation

import (
	"regexp"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

var relation = regexp.MustCompile(`^([A-Z])(\d+)[ \t,;]*([<>]?)[ \t,;]*([A-Z])(\d+)$`)

func (in *input) isKeyword(i int, word string) bool {
	return in.at(i).role == keyword && in.at(i).text == word
}

func (in *input) readRelations(i int) (reading, *fault) {
	i = in.skipGaps(i)
	n, found, f := in.readSize(i)
	if !found && in.from == "" && in.at(i).role != keyword {
		return reading{}, nil
	}
	start := in.skipWords(i + 1)
	switch isStart := in.isKeyword(start, "START"); {
	case found && !isStart && in.from == "":
		return reading{}, nil
	case !found || !isStart:
		return reading{}, in.faultAt(i, "the relations format starts with the size, and then the line START:").reaching(start)
	case f != nil:
		return reading{}, f.reaching(start + 1)
	}
	d := draft{size: n}
	next, f := in.readBoard(start+1, &d)
	if f != nil {
		return reading{}, f.reaching(f.reach + 1)
	}
	if next = in.skipWords(next); !in.isKeyword(next, "REL") {
		return reading{}, in.faultAt(next, "the line REL: must follow the board's %d rows", n)
	}
	for next++; ; {
		at := in.skipWords(next)
		match := relation.FindStringSubmatch(strings.ToUpper(lines.Trim(in.at(at).text)))
		if in.at(at).role != data || match == nil {
			return d.finish(Relations, next), in.checkEnd(next, "a sign, which is two cells such as A2;A1")
		}
		if f := in.checkNoTitle(next, at); f != nil {
			return reading{}, f
		}
		var ends [2]puzzle.Cell
		for k, name := range [][]string{match[1:3], match[4:6]} {
			row := int(name[0][0] - 'A')
			col, _ := lines.Number(name[1])
			if row >= n || col < 1 || col > n {
				return reading{}, in.faultAt(at, "the sign %s is off the %d×%[2]d board", lines.Quote(in.at(at).text), n)
			}
			ends[k] = puzzle.At(row, col-1)
		}
		if match[3] == ">" {
			ends[0], ends[1] = ends[1], ends[0]
		}
		if err := d.addSign(ends[0], ends[1]); err != nil {
			return reading{}, in.faultAt(at, "%w", err)
		}
		next = at + 1
	}
}
