package format_test

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// A style is one way that files in the wild spell a format. These writers share
// no code with the package, apart from those that are its own.
type style struct {
	name   string
	render func(*puzzle.Puzzle) string
	holds  func(*puzzle.Puzzle) bool
	// separator stands between the values of a row, if the style is a table.
	separator string
	// byPlace means that only the places of blanks show the empty cells.
	byPlace bool
}

func anyPuzzle(*puzzle.Puzzle) bool     { return true }
func isSudoku(p *puzzle.Puzzle) bool    { return p.Kind() == puzzle.Sudoku }
func isFutoshiki(p *puzzle.Puzzle) bool { return !isSudoku(p) }
func isRoomy(p *puzzle.Puzzle) bool     { return isFutoshiki(p) && p.Size() > 1 }
func hasClues(p *puzzle.Puzzle) bool    { return len(p.Signs()) > 0 }

func styles() []style {
	picture := written(format.Picture)
	return []style{
		{name: "line", render: written(format.Line), holds: anyPuzzle},
		{name: "unequal", render: written(format.Unequal), holds: isFutoshiki, separator: ","},
		{name: "grid", render: written(format.Grid), holds: anyPuzzle, separator: " "},
		{name: "picture", render: picture, holds: anyPuzzle},
		{name: "narrow picture", render: drawn(2, "."), holds: hasClues},
		{name: "spaced picture", render: drawn(4, " "), holds: hasClues, byPlace: true},
		{name: "narrow spaced picture", render: drawn(2, " "), holds: hasClues, byPlace: true},
		{name: "blocks", render: blocks, holds: isRoomy, separator: " "},
		{name: "comma", render: comma, holds: isRoomy, separator: ","},
		{name: "relations", render: relations, holds: isFutoshiki, separator: ";"},
		{name: "counted", render: func(p *puzzle.Puzzle) string { return "1\n" + counted(p) }, holds: isFutoshiki, separator: " "},
		{name: "bare sudoku", render: func(p *puzzle.Puzzle) string { return digitRows(p, "") }, holds: isSudoku},
		{name: "ruled sudoku", render: ruled, holds: isSudoku},
		{name: "sudoku lists", render: lists, holds: isSudoku},
	}
}

func randomPuzzle(random *rand.Rand) *puzzle.Puzzle {
	if random.IntN(6) == 0 {
		return puzzletest.Recipe{Kind: puzzle.Sudoku, Size: 9, Givens: 17 + random.IntN(30), Planted: true}.Make(random)
	}
	n := 1 + random.IntN(9)
	recipe := puzzletest.Recipe{Size: n, Givens: random.IntN(n*n+1) >> random.IntN(3), Planted: true}
	if random.IntN(8) > 0 {
		recipe.Signs = random.IntN(3 * n)
	}
	return recipe.Make(random)
}

func written(to format.Format) func(*puzzle.Puzzle) string {
	return func(p *puzzle.Puzzle) string { return writeAll(to, p) }
}

func writeAll(to format.Format, puzzles ...*puzzle.Puzzle) string {
	var text strings.Builder
	w, err := format.NewWriter(&text, to)
	for i := 0; err == nil && i < len(puzzles); i++ {
		err = w.Write(puzzles[i])
	}
	if err == nil {
		err = w.Flush()
	}
	if err != nil {
		panic(err)
	}
	return text.String()
}

func table(rows, columns int, separator string, value func(puzzle.Cell) string) string {
	text := ""
	for row := range rows {
		var values []string
		for col := range columns {
			values = append(values, value(puzzle.At(row, col)))
		}
		text += strings.Join(values, separator) + "\n"
	}
	return text
}

func digitRows(p *puzzle.Puzzle, separator string) string {
	return table(p.Size(), p.Size(), separator, func(c puzzle.Cell) string { return fmt.Sprint(p.Given(c)) })
}

// signWord picks the word for c < c+step, c > c+step, or neither.
func signWord(p *puzzle.Puzzle, step puzzle.Cell, words ...string) func(puzzle.Cell) string {
	return func(c puzzle.Cell) string {
		switch {
		case p.Less(c, c+step):
			return words[0]
		case p.Less(c+step, c):
			return words[1]
		}
		return words[2]
	}
}

func blocks(p *puzzle.Puzzle) string {
	n := p.Size()
	return digitRows(p, " ") + "\n" + table(n, n-1, " ", signWord(p, 1, "<", ">", "0")) + "\n" + table(n-1, n, " ", signWord(p, 9, "^", "v", "0"))
}

func comma(p *puzzle.Puzzle) string {
	n := p.Size()
	return fmt.Sprintln(n) + digitRows(p, ",") + table(n, n-1, ",", signWord(p, 1, "1", "-1", "0")) + table(n-1, n, ",", signWord(p, 9, "1", "-1", "0"))
}

func relations(p *puzzle.Puzzle) string {
	text := fmt.Sprintf("%d\nSTART:\n%sREL:\n", p.Size(), digitRows(p, ";"))
	for _, s := range p.Signs() {
		text += fmt.Sprintf("%v;%v\n", s.Smaller, s.Larger)
	}
	return text
}

func counted(p *puzzle.Puzzle) string {
	text := fmt.Sprintln(p.Size(), len(p.Signs())) + digitRows(p, " ")
	for _, s := range p.Signs() {
		text += fmt.Sprintln(s.Smaller.Row()+1, s.Smaller.Col()+1, s.Larger.Row()+1, s.Larger.Col()+1)
	}
	return text
}

func drawn(pitch int, empty string) func(*puzzle.Puzzle) string {
	return func(p *puzzle.Puzzle) string {
		n, pad, text := p.Size(), strings.Repeat(" ", pitch/2-1), ""
		for row := range n {
			var cells, below []string
			for col := range n {
				c := puzzle.At(row, col)
				cells = append(cells, strings.Replace(fmt.Sprint(p.Given(c)), "0", empty, 1))
				if col < n-1 {
					cells = append(cells, signWord(p, 1, "<", ">", " ")(c))
				}
				if row < n-1 {
					below = append(below, signWord(p, 9, "^", "v", " ")(c))
				}
			}
			if text += strings.Join(cells, pad) + "\n"; row < n-1 {
				text += strings.Join(below, pad+" "+pad) + "\n"
			}
		}
		return text
	}
}

func ruled(p *puzzle.Puzzle) string {
	text := ""
	for i, row := range strings.Fields(strings.ReplaceAll(digitRows(p, ""), "0", ".")) {
		if i == 3 || i == 6 {
			text += "-----------\n"
		}
		text += row[:3] + "|" + row[3:6] + "|" + row[6:] + "\n"
	}
	return text
}

func lists(p *puzzle.Puzzle) string {
	text := ""
	for i, row := range strings.Fields(digitRows(p, ",")) {
		text += fmt.Sprintf("sudoku[%d]=[%s]\n", i, row)
	}
	return text
}
