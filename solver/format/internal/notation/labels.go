package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

const firstLabels = "01Aa"

// rowLabel matches the start of "B | 0 4", "2,0,4", "Row 2: 0 4" or "board[2] = [0, 4]".
var rowLabel = regexp.MustCompile(`^ *\|? *([A-Za-z_]* *)??([0-9A-Ja-j])(?:\.0)?( *[:=]+|\. | *[,;\t]| +|\|)`)

// corner matches a word above the labels of the rows, and the decimals that a spreadsheet adds.
var corner = regexp.MustCompile(`^\W*[A-Za-z/\\]{3,}\W|\.0\b`)

// clearLabels removes the labels of the rows and columns of a board at row i. One
// line alone cannot show them, since they are made of the same characters as cells.
func (in *input) clearLabels(i int) {
	if role := in.at(i).role; role != data && role != title {
		return
	}
	columns := in.columnLabels(i)
	if columns > 0 && (in.clearRowLabels(i+1, columns) || in.onlyLabelsColumns(i, columns)) {
		*in.at(i) = row{role: blank, line: in.at(i).line}
	} else {
		in.clearRowLabels(i, 0)
	}
}

// columnLabels counts the labels of a row such as "1 2 3 4", "A,B,C,D" or "c1 c2 c3".
func (in *input) columnLabels(i int) int {
	labels := lines.Spread(lines.Words(corner.ReplaceAllString(in.at(i).text, "")))
	for k, label := range labels {
		first := labels[0]
		last := len(first) - 1
		if len(labels) < 3 || !strings.Contains(firstLabels, first[last:]) || label != first[:last]+string(first[last]+byte(k)) {
			return 0
		}
	}
	return len(labels)
}

// onlyLabelsColumns reports whether row i stands above a whole board of n
// unlabelled rows. Digits could be its first row, but then one row is left over.
func (in *input) onlyLabelsColumns(i, n int) bool {
	if strings.ContainsFunc(corner.ReplaceAllString(in.at(i).text, ""), unicode.IsLetter) {
		return in.rowsOfWidth(i+1, n) > 0
	}
	last := i
	for range n {
		last = in.skipGaps(last + 1)
	}
	after := *in.at(in.skipGaps(last + 1))
	return n > 4 && in.rowsOfWidth(i+1, n) == n && (after.role != data || after.text == in.at(i).text)
}

// clearRowLabels blanks out labels that count up, on as many rows as each has
// cells. Bare digits count as labels only below labelled columns, or beside nine
// cells, since a first column may happen to count up.
func (in *input) clearRowLabels(i, columns int) bool {
	labelled, at, first, bareDigits := []row{}, []int{}, byte(0), false
	for i = in.skipGaps(i); len(at) < puzzle.MaxSize && !in.at(i).ends(); i = in.skipGaps(i + 1) {
		r := *in.at(i)
		match := rowLabel.FindStringSubmatch(r.text)
		if match == nil && len(at) > 0 && r.role == data && !strings.ContainsAny(r.text, "0123456789") {
			continue // the signs between two rows of a picture
		}
		if match != nil && len(at) == 0 && strings.Contains(firstLabels, match[2]) {
			first = match[2][0]
			bareDigits = first <= '9' && strings.TrimSpace(match[1]) == "" && !strings.ContainsAny(match[3], ":=")
		}
		next := first + byte(len(at)) // some skip the letter I, which looks like 1
		if match == nil || first == 0 || match[2][0] != next && (len(at) < 8 || match[2][0] != next+1) {
			break
		}
		width := len(strings.TrimSuffix(match[0], "|"))
		r.role, r.text = data, strings.Repeat(" ", width)+r.text[width:]
		r.fields = lines.Fields(r.text)
		if lines.Trim(r.text) == "" {
			r.role = blank
		}
		labelled, at = append(labelled, r), append(at, i)
	}
	n := len(at)
	isUneven := func(r row) bool { return !fits(lines.Spread(r.fields), n) && countCells(r.text) != n }
	if n < 2 || columns > 0 && columns != n || bareDigits && n < puzzle.MaxSize && columns < 4 || slices.ContainsFunc(labelled, isUneven) {
		return false
	}
	for k, r := range labelled {
		*in.at(at[k]) = r
	}
	return true
}
