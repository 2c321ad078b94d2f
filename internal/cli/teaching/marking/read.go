package marking

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// answer is a board, or what stands in its place.
type answer struct {
	line int

	size  int
	grid  puzzle.Grid
	latin bool // each row and column has every digit

	none, gaveUp bool
	unreadable   string // why
}

func board(line, size int, grid puzzle.Grid) answer {
	latin := true
	for i := range size {
		var row, column puzzle.Digits
		for j := range size {
			row, column = row.With(int(grid[puzzle.At(i, j)])), column.With(int(grid[puzzle.At(j, i)]))
		}
		latin = latin && row == puzzle.UpTo(size) && column == row
	}
	return answer{line: line, size: size, grid: grid, latin: latin}
}

func (a *answer) isWhole() bool {
	return a.size > 0 && bytes.Count(a.grid[:], []byte{0}) == puzzle.MaxCells-a.size*a.size
}

// isSignList reports whether a 4×4 is signs of the grid format: each row names two neighbours.
func (a *answer) isSignList() bool {
	for i := range a.size {
		row := a.grid[puzzle.At(i, 0):]
		if down, across := int(row[0])-int(row[2]), int(row[1])-int(row[3]); down*down+across*across != 1 {
			return false
		}
	}
	return a.size == 4
}

var (
	jsonAnswer = regexp.MustCompile(`\{[^{}]*"solution"[^{}]*\}`)
	colour     = regexp.MustCompile("\x1b\\[[0-9;]*m")
)

// cleanText gives each JSON object one line: the one that it starts on, unless it shares that.
func cleanText(text string) string {
	text = width.Fold.String(text)
	for _, ends := range [][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"},{", "},\n{"}, {"}, {", "},\n{"}} {
		text = strings.ReplaceAll(text, ends[0], ends[1]) // unlike a Replacer, it copies only what it changes
	}
	if strings.Contains(text, "\x1b") {
		text = colour.ReplaceAllString(text, "")
	}
	if !strings.Contains(text, `"solution"`) {
		return text
	}
	return jsonAnswer.ReplaceAllStringFunc(text, func(object string) string {
		return strings.ReplaceAll(object, "\n", " ") + strings.Repeat("\n", strings.Count(object, "\n"))
	})
}

// boardReader finds the boards in some lines of a file. It returns false once yield does.
type boardReader func(text string, firstLine int, yield func(answer) bool) bool

// readAnswers finds the lines that are a whole answer in words or JSON, and
// leaves what lies between them to readBoards.
func readAnswers(text string, readBoards boardReader) iter.Seq[answer] {
	return func(yield func(answer) bool) {
		start, end, firstLine, number := 0, 0, 1, 0
		for line := range strings.Lines(text) {
			number++
			if a, ok := readVerdict(strings.TrimSpace(line), number); ok {
				if !readBoards(text[start:end], firstLine, yield) || !yield(a) {
					return
				}
				start, firstLine = end+len(line), number+1
			}
			end += len(line)
		}
		readBoards(text[start:], firstLine, yield)
	}
}

var verdict = regexp.MustCompile(`(?i)^[\s"]*(?:[a-z]+ ?#?\d*: *|\d+[.:)] *)?(?:(none|no solution(?: found| exists)?|unsolvable|impossible)|timeout|timed out|limit|error)[\s".!,;]*$`)

// readVerdict reads what our own solve writes in place of a board, and what is commonly written.
func readVerdict(text string, line int) (answer, bool) {
	var object struct{ Status, Solution string }
	if item := strings.Trim(text, " \t[],"); strings.HasPrefix(item, "{") && json.Unmarshal([]byte(item), &object) == nil {
		if p, err := format.Parse(object.Solution); err == nil {
			return board(line, p.Size(), p.Givens()), true
		}
		text = object.Status
	}
	if len(text) > 60 || !strings.ContainsAny(text, "nNiIrR") { // each verdict has one, and most lines can skip the pattern
		return answer{}, false
	}
	match := verdict.FindStringSubmatch(text)
	if match == nil {
		return answer{}, false
	}
	return answer{line: line, none: match[1] != "", gaveUp: match[1] == ""}, true
}

// readFormats reads boards in any format that puzzles come in.
func readFormats(text string, firstLine int, yield func(answer) bool) bool {
	// A list of puzzles would skip a board under "Solution", and take "calls: 92" for a damaged row.
	var boards strings.Builder
	boards.Grow(len(text))
	hasBoards, remark := false, "Board:\n"
	for line := range strings.Lines(text) {
		if isRemark(line) {
			line, remark = remark, "#\n"
		} else if strings.TrimSpace(line) != "" {
			hasBoards, remark = hasBoards || !title.MatchString(line), "Board:\n"
		}
		boards.WriteString(line)
	}
	if !hasBoards {
		return true
	}
	for entry, err := range format.Read(strings.NewReader(boards.String()), format.Options{}) {
		a := answer{line: firstLine + max(entry.Line-1, 0)}
		if fault, failed := errors.AsType[*format.Error](err); failed {
			a.unreadable = fmt.Sprint(fault.Err)
		} else {
			a = board(a.line, entry.Puzzle.Size(), entry.Puzzle.Givens())
		}
		if !yield(a) {
			return false
		}
	}
	return true
}

// isRemark reports whether a line is words that no format needs.
func isRemark(line string) bool {
	label := strings.ToUpper(strings.TrimSpace(line))
	return hasWord(line) && !mayHoldBoard(line) && !strings.ContainsAny(line, `#["`) && label != "START:" && label != "REL:"
}
