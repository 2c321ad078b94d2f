package format_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// A shape is a way in which people publish puzzles, beside the named formats.
// Its template is filled in from a puzzle, by the table in fill.
type shape struct {
	template string
	holds    func(*puzzle.Puzzle) bool
}

func hasManyClues(p *puzzle.Puzzle) bool { return p.Size() > 3 && len(p.Signs()) > 2 }
func isLarge(p *puzzle.Puzzle) bool      { return p.Size() > 3 }

// records hold a puzzle in one field.
func records() []shape {
	return []shape{
		{"«line»,«solution»\n", isLarge},
		{"17,«solution»,«dots»,24,3.5\n", isSudoku},
		{"\"«line»\";\"Easy\";\"2024-03-05\"\n", isLarge},
		{"00a41be07c19 «line»  2.6\n", isLarge},
		{"12345678-1234-4678-a234-567812345678,«line»\n", isLarge},
		{"<https://example.org/?p=«line»>\n", isSudoku},
		{"https://example.org/«line».html\n", isSudoku},
		{"«dots»:1:«solution»\n", isSudoku},
		{"7\t«line»\t«digits»\n", isLarge},
		{"| 3 | «line» | hard |\n", isLarge},
		{"12,\"«id»\",easy\n", hasManyClues},
		{"Monday: «groups»\n", isSudoku},
		{"puzzle: «line»\nsolution: «solution»\n", isLarge},
		{"https://example.org/play/?s=«line»&mode=2\n", isSudoku},
		{"https://example.org/p/«dots»\n", isSudoku},
		{"https://example.org/?level=easy#p=«escaped»&replay\n", isLarge},
		{"https://example.org/js/unequal.html#«id»\n", hasManyClues},
		{"https://example.org/js/solo.html#3x3%3A«solo»\n", isSudoku},
		{"3x3db:«solo»\n", isSudoku},
		{"«size»:«skipping»\n", hasManyClues},
		{"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :4:Solo\nPARAMS  :3:3x3\nCPARAMS :3:3x3\n" +
			"SEED    :15:123456789012345\nDESC    :63:«solo»\nNSTATES :1:2\nSTATEPOS:1:2\nMOVE    :6:R1,0,4\n", isSudoku},
		{"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :7:Unequal\nCPARAMS :3:«size»dk\nDESC    :59:«skipping»\nMOVE    :6:R1,0,4\n", hasManyClues},
	}
}

// boards take several lines.
func boards() []shape {
	return []shape{
		{"«lineInRows»", hasManyClues},
		{"«size»\n«dottedSigns»", hasManyClues},
		{"«dottedSigns»", hasManyClues},
		{"«size» «size»\n«picture»", hasManyClues},
		{"«flatSigns»", hasManyClues},
		{"«questions»", hasManyClues},
		{"board = «pythonSigns»\n", hasManyClues},
		{"b = «pythonSigns»\n", hasManyClues},
		{"«dotsForBoth»", hasManyClues},
		{"«uncounted»", hasManyClues},
		{"9\n«rows»", isSudoku},
		{"3\n«runs»", isSudoku},
		{"3 3\n«rows»", isSudoku},
		{"9 9\n«rows»", isSudoku},
		{"«dashRules»", isSudoku},
		{",1,2,3,4,5,6,7,8,9\n«numbered»", isSudoku},
		{",1.0,2.0,3.0,4.0,5.0,6.0,7.0,8.0,9.0\n«numbered»", isSudoku},
		{"Row,1,2,3,4,5,6,7,8,9\n«numbered»", isSudoku},
		{"  1 2 3 4 5 6 7 8 9\n«skippingI»", isSudoku},
		{"«numbered»", isSudoku},
		{"0,1,2,3,4,5,6,7,8\n«commas»", isSudoku},
		{"A B C D E F G H I\n«rows»", isSudoku},
		{"    1 2 3 4 5 6 7 8 9\n  +-------------------\n«lettered»", isSudoku},
		{"«assigned»", isSudoku},
		{"«rows»\nSolution:\n«solvedRows»", isSudoku},
		{"grid = «nones»\n", isSudoku},
		{"«emptyStrings»\n", isSudoku},
	}
}

func documents() []shape {
	return []shape{
		{`{"id": 7, "puzzle": "«line»", "solution": "«solution»", "tags": ["a", "b"]}`, isLarge},
		{"{\n  \"answer\": \"«digits»\",\n  \"puzzle\": \"«id»\"\n}", hasManyClues},
		{`{"mission": "«dots»", "target": "«solution»", "win_rate": 55.21}`, isSudoku},
		{`{"newboard": {"grids": [{"value": «table», "solution": «solvedTable», "difficulty": "Hard"}], "results": 1}}`, isSudoku},
		{`{"board": «nulls», "box": [3, 3]}`, isSudoku},
		{`{"grid": «minus»}`, isSudoku},
		{`{"cells": «flat»}`, isSudoku},
		{`{"rows": «strings»}`, isSudoku},
		{`{"size": «size», "board": «jsonSigns»}`, hasManyClues},
		{`«indented»`, isSudoku},
		{"[\n  [\n    \"«line»\",\n    \"«solution»\"\n  ]\n]", isLarge},
		{`{"puzzle":"«line»","steps":[{"text":"So B1 must be 1.","evidence":["B2"],"place":[{"cell":"B1","digit":1}],"signs":[]}],"domains":{"A1":[3]}}`, isLarge},
		{"<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<opensudoku version=\"2\"><folder name=\"Caf\xe9\" created=\"1778054847256\">\n<game data=\"«line»\" state=\"0\"/></folder></opensudoku>", isSudoku},
		{"<?xml version=\"1.0\"?>\n<sudoku>\n<puzzle>\n«runs»</puzzle>\n<solution>«solution»</solution></sudoku>", isSudoku},
	}
}

func marshal(value any) string {
	text, _ := json.Marshal(value) // plain lists cannot fail
	return strings.NewReplacer(`\u003c`, "<", `\u003e`, ">").Replace(string(text))
}

func cellsAs(p *puzzle.Puzzle, empty any) (rows [][]any) {
	for row := range slices.Chunk(p.Cells(), p.Size()) {
		rows = append(rows, nil)
		for _, c := range row {
			rows[c.Row()] = append(rows[c.Row()], map[bool]any{true: empty, false: p.Given(c)}[p.Given(c) == 0])
		}
	}
	return rows
}

// interleaved lists the rows of cells and signs, with a row of n signs between each two.
func interleaved(p *puzzle.Puzzle, empty string, across, down []string) (rows [][]string) {
	for row := range slices.Chunk(p.Cells(), p.Size()) {
		var cells, below []string
		for _, c := range row {
			cells = append(cells, strings.Replace(fmt.Sprint(p.Given(c)), "0", empty, 1), signWord(p, 1, across...)(c))
			below = append(below, signWord(p, 9, down...)(c))
		}
		rows = append(rows, cells[:len(cells)-1], below)
	}
	return rows[:len(rows)-1]
}

func joined(rows [][]string) (text string) {
	for _, row := range rows {
		text += strings.Join(row, "") + "\n"
	}
	return text
}

func prefixed(text string, prefix func(row int) string) (result string) {
	for i, row := range slices.Collect(strings.Lines(text)) {
		result += prefix(i) + row
	}
	return result
}

// skipping writes each run of empty cells as a letter.
func skipping(text, emptyCell string) string {
	return regexp.MustCompile("("+emptyCell+"){1,26}").ReplaceAllStringFunc(text, func(run string) string {
		return string(rune('a' + strings.Count(run, "0") - 1))
	})
}

func (s shape) fill(t testing.TB, p *puzzle.Puzzle) string {
	grid, err := solver.Solve(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	solved, runs := p.WithGivens(grid), digitRows(p, "")
	withSigns := func() string { return marshal(interleaved(p, "0", []string{"<", ">", "."}, []string{"^", "v", "."})) }
	id := func() string { return strings.TrimSpace(writeAll(format.Unequal, p)) }
	parts := map[string]func() string{
		"size":     func() string { return fmt.Sprint(p.Size()) },
		"line":     p.String,
		"escaped":  func() string { return url.QueryEscape(p.String()) },
		"dots":     func() string { return strings.ReplaceAll(p.String(), "0", ".") },
		"groups":   func() string { return strings.ReplaceAll(runs, "\n", " ") },
		"solution": solved.String,
		"digits":   func() string { return strings.ReplaceAll(digitRows(solved, ""), "\n", "") },
		"id":       id,
		"skipping": func() string { return skipping(id()[2:], `\b0,`) },
		"solo": func() string {
			return regexp.MustCompile(`(\d)(\d)`).ReplaceAllString(skipping(p.String(), "0"), "${1}_$2")
		},
		"runs":       func() string { return runs },
		"rows":       func() string { return digitRows(p, " ") },
		"commas":     func() string { return digitRows(p, ",") },
		"solvedRows": func() string { return digitRows(solved, " ") },
		"uncounted":  func() string { return counted(p) },
		"picture":    func() string { return drawn(2, "0")(p) },
		"questions":  func() string { return drawn(2, "?")(p) },
		"flatSigns":  func() string { return strings.NewReplacer("^", "<", "v", ">").Replace(drawn(4, "_")(p)) },
		"lineInRows": func() string { return joined(interleaved(p, "x", []string{"<", ">", "-"}, []string{"<", ">", "-"})) },
		"dottedSigns": func() string {
			return joined(interleaved(p, "0", []string{"<", ">", " "}, []string{"^", "v", "."}))
		},
		"dotsForBoth": func() string {
			return joined(interleaved(p, ".", []string{"<", ">", " "}, []string{"^", "v", "."}))
		},
		"skippingI": func() string {
			return prefixed(digitRows(p, " "), func(row int) string { return "ABCDEFGHJ"[row:row+1] + " " })
		},
		"emptyStrings": func() string { return marshal(cellsAs(p, "")) },
		"pythonSigns":  func() string { return strings.ReplaceAll(withSigns(), `"`, "'") },
		"jsonSigns":    withSigns,
		"dashRules": func() string {
			return prefixed(digitRows(p, " "), func(row int) string { return strings.Repeat("- - - - - - - - -\n", 1-min(row%3, 1)) })
		},
		"numbered": func() string {
			return prefixed(strings.ReplaceAll(digitRows(p, ","), "0", ""), func(row int) string { return fmt.Sprint(row+1, ",") })
		},
		"lettered": func() string {
			return prefixed(digitRows(p, " "), func(row int) string { return fmt.Sprintf("%c | ", 'A'+row) })
		},
		"assigned":    func() string { return prefixed(runs, func(row int) string { return fmt.Sprintf("row[%d] = ", row+1) }) },
		"table":       func() string { return marshal(cellsAs(p, 0)) },
		"solvedTable": func() string { return marshal(cellsAs(solved, 0)) },
		"nulls":       func() string { return marshal(cellsAs(p, nil)) },
		"nones":       func() string { return strings.ReplaceAll(marshal(cellsAs(p, nil)), "null", " None") },
		"minus":       func() string { return marshal(cellsAs(p, -1)) },
		"flat":        func() string { return marshal(slices.Concat(cellsAs(p, -1)...)) },
		"strings":     func() string { return marshal(strings.Fields(runs)) },
		"indented": func() string {
			return strings.NewReplacer(",", ",\n  ", "[", "[\n  ", "]", "\n]").Replace(marshal(cellsAs(p, 0)))
		},
	}
	return regexp.MustCompile(`«\w+»`).ReplaceAllStringFunc(s.template, func(name string) string { return parts[strings.Trim(name, "«»")]() })
}

// forEachShape gives each shape some unfinished puzzles that it can hold.
func forEachShape(t testing.TB, shapes []shape, count int, test func(s shape, text string, p *puzzle.Puzzle)) {
	random := rand.New(rand.NewPCG(9, 0))
	for _, s := range shapes {
		for done := 0; done < count; {
			if p := randomPuzzle(random); s.holds(p) && strings.Count(p.String(), "0") > 3 {
				test(s, s.fill(t, p), p)
				done++
			}
		}
	}
}

func TestShapesAreReadAloneAndInLists(t *testing.T) {
	failed := failures{t, map[string]int{}}
	forEachShape(t, slices.Concat(records(), boards(), documents()), 40, func(s shape, text string, p *puzzle.Puzzle) {
		for copies, list := range map[int]string{1: text, 3: text + "\n" + text + "\n" + text} {
			if got := readAll(list, format.Options{}); !slices.Equal(got, slices.Repeat([]string{p.String()}, copies)) {
				failed.add(fmt.Sprintf("%d of %q", copies, s.template), list, p, got)
			}
		}
	})
}

func TestShapesSurviveEditors(t *testing.T) {
	failed, random := failures{t, map[string]int{}}, rand.New(rand.NewPCG(10, 0))
	check := func(suits func(variation) bool) func(shape, string, *puzzle.Puzzle) {
		return func(s shape, clean string, p *puzzle.Puzzle) {
			for _, v := range slices.DeleteFunc(variations(), func(v variation) bool { return !suits(v) }) {
				text := v.apply(clean, style{}, random)
				if got := readAll(text, format.Options{}); !slices.Equal(got, []string{p.String()}) && (!v.unsure || !isRefusal(got)) {
					failed.add(fmt.Sprintf("%s of %q", v.name, s.template), text, p, got)
				}
			}
		}
	}
	forEachShape(t, slices.Concat(records(), boards()), 4, check(func(v variation) bool { return v.stage > 0 }))
	forEachShape(t, documents(), 2, check(func(v variation) bool { return v.stage > 2 || v.name == "indented" || v.name == "double spaced" }))
}

// Each of these holds something that cannot be read, so no puzzle may come of it.
func TestWhatCannotBeReadIsRefusedOnce(t *testing.T) {
	rows5 := strings.Repeat("0 0 0 0 0\n", 4) + "0 0 0 0 5\n"
	table4 := "[[1,0,0,0],[0,2,0,0],[0,0,3,0],[0,0,0,4]]"
	for text, says := range map[string]string{
		rows5 + "(0,2) < (0,3)\n(1,0) < (2,0)\n(1,2) < (1,1)\n(1,3) < (1,4)\n(1,4) < (2,4)\n": "is not a sign",
		rows5 + "\n0 1 > 0 0\n1 1 < 1 2\n2 2 > 2 3\n3 1 < 3 2\n":                              "is not a sign",
		rows4 + "\n0 1 > 0 0\n1 1 < 1 2\n2 2 > 2 3\n3 1 < 3 2\n":                              "is not a sign",
		rows4 + "Constraints:\n0 1>0 0\n1 1<1 2\n2 2>2 3\n3 1<3 2\n":                          "is not a sign",
		rows5 + strings.Repeat("0,1,>,0,0\n", 5):                                              "is not a sign",
		rows5 + strings.Repeat("0 1 gt 0 0\n", 5):                                             "is not a sign",
		rows4 + "\nGiven relations\nr1c2 > r1c1\n":                                            "is not a sign",
		rows5 + "\nHorizontal signs, left to right\n" + strings.Repeat("0 1 0 0 0\n", 5):      "line",
		"1 3 < 0 3\n1 2 < 1 3\n2 0 < 2 1\n2 2 < 2 1\n\n" + rows5:                              "below the board",
		"(0,0,0,1)\n(1,1,1,2)\n(2,2,3,2)\n(3,0,3,1)\n\n" + rows5:                              "below the board",
		"A1 < A2\nB1 < B2\n\n" + rows5:                                                        "below the board",
		"Cell 0,1 is less than cell 0,2\n\n" + rows5:                                          "below the board",
		"Signs: A1<A2, B1<B2\n" + rows5:                                                       "line 1",
		"grid = " + table4 + "\ngreater = [[0,1,0,0]]":                                        "stands among the signs",
		"5\n" + rows5 + "1 1 1 2\n":                                                           "count from 0 or from 1",
		"5\n" + strings.Repeat("0 0 0 1 0 0 0 0 0\n", 9):                                      "line",

		"SAVEFILE:41:Simon\nGAME    :4:Keen\nCPARAMS :1:4\nDESC    :2:ab": "Keen",

		exampleSudoku[3:] + "," + strings.Repeat("123456789", 9):                       "78 characters",
		"1.50001E+76,9.87654E+80":                                                      "spreadsheet",
		exampleSudoku + " A1<A2":                                                       "signs beside",
		"first = 4000\nsecond = 0020\nthird = 0100\nfourth = 0003\n":                   "look like rows",
		strings.Repeat(strings.Repeat("12ABC...", 32)+"\n", 300):                       "line 1",
		strings.Repeat("Table\n12 45 7\n3.5 8\n\n", 300):                               "n rows of n digits",
		`{"grid": ` + table4 + `, "constraints": [{"a": [0, 1], "b": [0, 0]}]}`:        `"constraints" may hold signs`,
		`{"edges": [{"r": 0, "c": 1, "op": "<"}], "puzzle": {"grid": ` + table4 + `}}`: "may hold signs",
		`{"grid": ` + table4 + `, "pairs": [[0, 1, 0, 0]]}`:                            "may hold signs",
		`{"grid": ` + table4 + `, "clues": [{"from": 1, "to": 2}]}`:                    "may hold signs",
		`{"grid": ` + table4 + `, "clues": ["A1 > A2"]}`:                               "may hold signs",
		`{"grid": ` + table4 + `, "ineq": {"0,1": "0,2"}}`:                             "may hold signs",
		strings.Repeat(`board.add("400000107");`+"\n", 9):                              "look like rows",
		`{"grid": ` + strings.Replace(table4, "1", `"n/a"`, 1) + `}`:                   `A1 holds "n/a"`,
		",V1,V2,V3,V4,V5,V6,V7,V8\n" + prefixed(strings.Repeat("0,0,0,0,0,0,0,0\n", 9), func(row int) string { return fmt.Sprint(row+1, ",") }): "line 1",
		`{"name": "no puzzle here"}`:                         "found no puzzle",
		`{"puzzle": "` + example + `"`:                       "unexpected EOF",
		strings.Repeat(`{"a":`, 100):                         "nesting",
		`<?xml version="1.0"?>` + strings.Repeat("<a>", 100): "nesting",
		`<opensudoku><game data="0123"/></opensudoku>`:       "4 characters",
	} {
		if got := readAll(text, format.Options{}); len(got) != 1 || !isRefusal(got) || !strings.Contains(got[0], says) {
			t.Errorf("%.200q: got %.300q, want one message with %q", text, got[:min(len(got), 3)], says)
		}
	}
}

func TestErrorsAreCapped(t *testing.T) {
	got := readAll(strings.Repeat(example+"\n"+example+"-\n", 300), format.Options{})
	puzzles := len(slices.DeleteFunc(slices.Clone(got), func(r string) bool { return r != example }))
	if last := got[len(got)-1]; puzzles != 300 || len(got) != 351 || last != "! line 600: 250 more errors up to this line are not shown" {
		t.Errorf("%d puzzles among %d results, and the last is %q", puzzles, len(got), last)
	}
}

func TestDocumentsNameTheLineOfEachPuzzle(t *testing.T) {
	var got []int
	for entry, err := range format.Read(strings.NewReader("[\n{\"puzzle\": \""+example+"\"},\n\n{\"id\": 2,\n\"puzzle\": \""+example+"-\"}]"), format.Options{}) {
		if got = append(got, entry.Line); (err != nil) != (len(got) == 2) {
			t.Errorf("puzzle %d gave %v", len(got), err)
		}
	}
	if !slices.Equal(got, []int{2, 5}) {
		t.Errorf("got the lines %v", got)
	}
}
