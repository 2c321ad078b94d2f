package marking

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// answer is a board, or what stands in its place.
type answer struct {
	line int

	size  int
	grid  puzzle.Grid
	links []puzzle.Link
	latin bool // each row and column has every digit

	none, gaveUp bool
	unreadable   string // why
}

func board(line, size int, grid puzzle.Grid, links []puzzle.Link) answer {
	latin := true
	for i := range size {
		var row, column puzzle.Digits
		for j := range size {
			row, column = row.With(int(grid[puzzle.At(i, j)])), column.With(int(grid[puzzle.At(j, i)]))
		}
		latin = latin && row == puzzle.UpTo(size) && column == row
	}
	return answer{line: line, size: size, grid: grid, links: links, latin: latin}
}

var jsonAnswer = regexp.MustCompile(`\{[^{}]*"solution"[^{}]*\}`)

// splitLines gives each JSON object one line: the one that it starts on, unless it shares that.
func splitLines(text string) []string {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "},{", "},\n{", "}, {", "},\n{").Replace(text)
	text = jsonAnswer.ReplaceAllStringFunc(text, func(object string) string {
		return strings.ReplaceAll(object, "\n", " ") + strings.Repeat("\n", strings.Count(object, "\n"))
	})
	return strings.Split(text, "\n")
}

// boardReader finds the boards in some lines of a file.
type boardReader func(lines []string, firstLine int) []answer

// readAnswers finds the lines that are a whole answer in words or JSON, and
// leaves what lies between them to readBoards.
func readAnswers(lines []string, readBoards boardReader) (answers []answer) {
	start := 0
	for i, line := range lines {
		if a, ok := readVerdict(line, i+1); ok {
			answers = append(append(answers, readBoards(lines[start:i], start+1)...), a)
			start = i + 1
		}
	}
	return append(answers, readBoards(lines[start:], start+1)...)
}

var verdict = regexp.MustCompile(`(?i)^[\s"]*(?:[a-z]+ ?#?\d*: *|\d+[.:)] *)?(?:(none|no solution(?: found| exists)?|unsolvable|impossible)|timeout|timed out|limit|error)[\s".!,;]*$`)

// readVerdict reads what our own solve writes in place of a board, and what is commonly written.
func readVerdict(text string, line int) (answer, bool) {
	var object struct{ Status, Solution string }
	if item := strings.Trim(text, " \t[],"); strings.HasPrefix(item, "{") && json.Unmarshal([]byte(item), &object) == nil {
		if p, err := format.Parse(object.Solution); err == nil {
			return board(line, p.Size(), p.Givens(), p.Links()), true
		}
		text = object.Status
	}
	if !strings.ContainsAny(text, "nNiIrR") { // each verdict has one, and most lines can skip the pattern
		return answer{}, false
	}
	match := verdict.FindStringSubmatch(text)
	if match == nil {
		return answer{}, false
	}
	return answer{line: line, none: match[1] != "", gaveUp: match[1] == ""}, true
}

// readFormats reads boards in any format that puzzles come in.
func readFormats(lines []string, firstLine int) (answers []answer) {
	if !slices.ContainsFunc(lines, func(line string) bool { return !title.MatchString(line) }) {
		return nil
	}
	for entry, err := range format.Read(strings.NewReader(strings.Join(lines, "\n")), format.Options{}) {
		if fault, failed := errors.AsType[*format.Error](err); failed {
			answers = append(answers, answer{line: firstLine + max(fault.Line-1, 0), unreadable: fmt.Sprint(fault.Err)})
		} else {
			answers = append(answers, board(firstLine+entry.Line-1, entry.Puzzle.Size(), entry.Puzzle.Givens(), entry.Puzzle.Links()))
		}
	}
	return answers
}
