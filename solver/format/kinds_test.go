package format_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// A pen draws a board whose cells lie in regions.
type pen struct {
	pitch       int
	empty       string
	wall, rule  byte
	frame       bool
	onlyUpright bool // no rules between the rows
}

func pens() []pen {
	return []pen{
		{4, ".", '|', '-', false, false}, {4, "0", '|', '-', true, false}, {2, ".", '|', '-', false, false},
		{2, "_", '|', '=', true, false}, {4, ".", '|', '-', false, true},
	}
}

func (d pen) draw(p *puzzle.Puzzle, region func(puzzle.Cell) int) string {
	n, half := p.Size(), d.pitch/2
	canvas := make([][]byte, 2*n+1)
	for y := range canvas {
		canvas[y] = []byte(strings.Repeat(" ", n*d.pitch+1))
	}
	for _, c := range p.Cells() {
		x, y := c.Col()*d.pitch+half, 2*c.Row()+1
		canvas[y][x] = strings.Replace(fmt.Sprint(p.Given(c)), "0", d.empty, 1)[0]
		if c.Col() < n-1 && region(c) != region(c+1) {
			canvas[y][x+half] = d.wall
		}
		if c.Row() < n-1 && region(c) != region(c+9) && !d.onlyUpright {
			copy(canvas[y+1][x-half:], "+"+strings.Repeat(string(d.rule), d.pitch-1)+"+")
		}
		if sign := signWord(p, 1, "<", ">", "")(c); sign != "" {
			canvas[y][x+half] = sign[0]
		}
		if sign := signWord(p, 9, "^", "v", "")(c); sign != "" {
			canvas[y+1][x] = sign[0]
		}
	}
	text := ""
	for _, line := range canvas[1 : 2*n] {
		if d.frame {
			line[0], line[len(line)-1] = '|', '|'
		}
		text += string(line) + "\n"
	}
	if edge := "+" + strings.Repeat("-", n*d.pitch-1) + "+\n"; d.frame {
		return edge + text + edge
	}
	return text
}

func boxes(rows, cols int) func(puzzle.Cell) int {
	return func(c puzzle.Cell) int { return c.Row()/rows*9 + c.Col()/cols }
}

func TestDrawnBoxesAreKept(t *testing.T) {
	failed, random := failures{t, map[string]int{}}, rand.New(rand.NewPCG(26, 1))
	for round := range 200 {
		n := puzzle.Sudoku.Sizes()[round%4]
		p := puzzletest.Recipe{Kind: puzzle.GreaterThan, Size: n, Givens: random.IntN(n * n), Signs: round % 3 * n, Planted: true}.Make(random)
		for _, d := range pens() {
			text := d.draw(p, boxes(p.Shape().BoxRows, p.Shape().BoxCols))
			if got := readAll(text, format.Options{}); strings.Count(text, "|") > 0 && !slices.Equal(got, []string{p.String()}) {
				failed.add(fmt.Sprint(d), text, p, got)
			}
			if text = d.draw(p, boxes(n/2, 2)); n == 6 || n == 8 {
				if got := readAll(text, format.Options{}); len(got) != 1 || !strings.Contains(got[0], "tall boxes") {
					failed.add(fmt.Sprint("tall ", d), text, p, got)
				}
			}
		}
	}
}

func TestATablesLinesAreNoRule(t *testing.T) {
	failed, random := failures{t, map[string]int{}}, rand.New(rand.NewPCG(26, 2))
	for round := range 100 {
		n := 3 + round%7
		p := puzzletest.Recipe{Size: n, Givens: n, Signs: 1 + random.IntN(n*n), Planted: true}.Make(random)
		for _, d := range pens() {
			text := d.draw(p, boxes(1, 1))
			if got := readAll(text, format.Options{}); !slices.Equal(got, []string{p.String()}) {
				failed.add(fmt.Sprint(d), text, p, got)
			}
		}
	}
}

// jigsaw moves two cells of each band into the next box.
func jigsaw(s puzzle.Shape) func(puzzle.Cell) int {
	return func(c puzzle.Cell) int {
		box := c.Row()/s.BoxRows*s.BoxRows + c.Col()/s.BoxCols
		switch row := c.Row() % s.BoxRows; {
		case row == 0 && c.Col() == s.BoxCols:
			return box - 1
		case row == 1 && c.Col() == s.BoxCols-1:
			return box + 1
		}
		return box
	}
}

func TestJigsawsAreRefused(t *testing.T) {
	failed, random := failures{t, map[string]int{}}, rand.New(rand.NewPCG(26, 3))
	for round := range 40 {
		n := puzzle.Sudoku.Sizes()[round%4]
		p := puzzletest.Recipe{Kind: puzzle.Sudoku, Size: n, Givens: n * n / 3, Planted: true}.Make(random)
		region := jigsaw(p.Shape())
		var texts []string
		for _, d := range pens() {
			texts = append(texts, d.draw(p, region))
		}
		for _, names := range []string{"123456789", "012345678", "ABCDEFGHI"} {
			mapWith := func(separator string) string {
				return table(n, n, separator, func(c puzzle.Cell) string { return string(names[region(c)]) })
			}
			if n == 4 && names[0] == '0' {
				continue // that map's rows are four good signs
			}
			rows := digitRows(p, " ")
			texts = append(texts, rows+mapWith(" "), rows+"\n"+mapWith(""), rows+"\nShapes\n"+mapWith(","),
				p.String()+","+strings.ReplaceAll(mapWith(""), "\n", ""),
				`{"board": `+marshal(cellsAs(p, 0))+`, "areas": `+marshal(strings.Fields(mapWith("")))+"}",
				mapWith(" ")+"\n"+rows, mapWith(" "))
		}
		for i, text := range texts {
			if got := readAll(text, format.Options{}); len(got) != 1 || !strings.Contains(got[0], "jigsaw") {
				failed.add(fmt.Sprint("text ", i), text, p, got)
			}
		}
	}
}

func TestBareRowsHaveBoxesOnlyIfTheyNeedThem(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(26, 4)), map[puzzle.Kind]int{}
	for round := range 150 {
		n := 4 + round%3*2
		boxed := puzzletest.Recipe{Kind: puzzle.Sudoku, Size: n, Givens: n * n * (3 + random.IntN(4)) / 10, Planted: true}.Make(random)
		plain, _ := puzzle.New(puzzle.Futoshiki, n, boxed.Givens(), nil)
		with, _ := solver.Count(t.Context(), boxed, 2)
		without, _ := solver.Count(t.Context(), plain, 2)
		want := map[bool]*puzzle.Puzzle{true: boxed, false: plain}[with == 1 && without > 1]
		seen[want.Kind()]++
		rows := digitRows(plain, " ")
		for _, test := range []struct {
			text string
			kind *puzzle.Kind
			want *puzzle.Puzzle
		}{
			{rows, nil, want}, {`{"grid": ` + marshal(cellsAs(plain, 0)) + "}", nil, want},
			{rows, new(puzzle.Sudoku), boxed}, {rows, new(puzzle.Futoshiki), plain},
			{"# sudoku\n" + rows, nil, boxed}, {"# futoshiki\n" + rows, nil, plain},
			{plain.String(), nil, plain}, {"7," + boxed.String() + ",easy", nil, boxed},
		} {
			if got := readAll(test.text, format.Options{Kind: test.kind}); !slices.Equal(got, []string{test.want.String()}) {
				t.Fatalf("%q as %v: got %v, want %v", test.text, test.kind, got, test.want)
			}
		}
	}
	if seen[puzzle.Sudoku] < 10 || seen[puzzle.Futoshiki] < 10 {
		t.Errorf("too few of one kind: %v", seen)
	}
}

func TestSmallSudokusShowTheirBoxes(t *testing.T) {
	for _, text := range []string{
		"1 . | . 4\n. . | . .\n----+----\n. . | . .\n4 . | . .\n",
		"1.|.4\n..|..\n..|..\n4.|..\n",
		"1 0  0 4\n0 0  0 0\n\n0 0  0 0\n4 0  0 0\n",
		"1 0 0 4\n0 0 0 0\n- - - -\n0 0 0 0\n4 0 0 0\n",
		"4\n1 . | . 4\n. . | . .\n. . | . .\n4 . | . .\n",
		"1 - | - 4\n- - | - -\n- - | - -\n4 - | - -\n",
		"┃1│.┃.│4┃\n┠─┼─╂─┼─┨\n┃.│.┃.│.┃\n┣━┿━╋━┿━┫\n┃.│.┃.│.┃\n┠─┼─╂─┼─┨\n┃4│.┃.│.┃\n",
		"2 2\n1 0 0 4\n0 0 0 0\n0 0 0 0\n4 0 0 0\n",
		"Sudoku\n1 0 0 4\n0 0 0 0\n0 0 0 0\n4 0 0 0\n",
		"2x2:1b4h4c", "1004000000004000,", "1004000000004000,1.234341221434321E+15",
		`{"grid": ["1004", "0000", "0000", "4000"], "type": "Sudoku"}`,
	} {
		if got := readAll(text, format.Options{}); !slices.Equal(got, []string{"1004000000004000"}) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestOtherRulesAreRefusedByTheirCause(t *testing.T) {
	nine, solution := sudokuRows(), strings.Repeat("123456789", 9)
	grid := marshal(strings.Fields(nine))
	for text, says := range map[string]string{
		"3x2:2a3_1c3b1_4l4_1b5c6_4a1":                                                 "tall boxes",
		"3 2\n" + strings.Repeat("0 0 0 0 0 0\n", 6):                                  "tall boxes",
		"2x2x:b4c1b2c3b":                                                              "diagonals",
		"5j:b4a2_1_2k4_3_3a1b,c___c_cda_a___a___ac_":                                  "jigsaw",
		"2x2k:p,_aa__aa_aa__aa,3_9a8a9":                                               "cages",
		"4:_a_7a5ba,a5a6d2m3s1m32s2":                                                  "cages",
		"4x4:c3b10_12c5a8":                                                            "size 16",
		"Killer Sudoku 12\n" + nine:                                                   "names a rule",
		"Sudoku X\n" + exampleSudoku:                                                  "names a rule",
		nine + "\nCages:\n15 A1 A2\n7 B1 B2\n":                                        "names a rule",
		nine + "cage 15: 0 1 2\ncage 7: 3 4\n":                                        "names a rule",
		nine + "\nDiagonals\n":                                                        "names a rule",
		exampleSudoku + " 15=r1c1+r1c2 7=r2c1+r2c2":                                   "cages",
		`{"grid": ` + grid + `, "diagonal": true}`:                                    "names a rule",
		`{"variant": "killer", "grid": ` + grid + `}`:                                 "names a rule",
		`{"puzzle": "` + exampleSudoku + `", "cages": [{"sum": 3, "cells": [0, 1]}]}`: "names a rule",
		`{"grid": ` + grid + `, "groups": [{"total": 3, "cells": [[0, 0], [0, 1]]}]}`: "other rules",
		`<?xml version="1.0"?><s><board>` + exampleSudoku + `</board><cage sum="3">0 1</cage></s>`: "names a rule",
		". o .   .\n\n.   . ● .\n○\n.   .   .\n":                                                   "dots",
		". o .   .\n\n.   . o .\n\n.   .   .\n":                                                    "dots",
		"12 3 4 12\n4 12 12 3\n123 4 123 12\n123 12 123 4\n":                                       "pencil marks",
		strings.Repeat("123456789", 81):                                                            "pencil marks",

		"Jigsaw Sudoku\nNumber 12, easy\n" + nine:                                                  "names a rule",
		"Windoku\n" + nine + "\nPuzzle 2\n" + nine:                                                 "names a rule",
		"Anti-Knight Sudoku\n" + nine:                                                              "names a rule",
		"7,jigsaw," + exampleSudoku:                                                                "names a rule",
		"https://example.org/sudokux.htm?bd=" + exampleSudoku:                                      "names a rule",
		"https://example.org/?variant=killer&p=" + exampleSudoku:                                   "names a rule",
		`{"title": "Killer Sudoku 12", "puzzle": "` + exampleSudoku + `"}`:                         "names a rule",
		`{"puzzle": "` + exampleSudoku + `", "nonconsecutive": true}`:                              "names a rule",
		`{"puzzle": "` + exampleSudoku + `", "pairs": [[0, 1], [2, 3]]}`:                           "other rules",
		`{"puzzle": "` + strings.Repeat("0", 36) + `", "box_rows": 3}`:                             "tall boxes",
		`<opensudoku><name>Jigsaw</name><game data="` + exampleSudoku + `"/></opensudoku>`:         "names a rule",
		"1 - .   .\n|\n.   . - .\n\n.   .   .\n":                                                   "bars",
		"#DIV/0!,3,0,0,7\n" + strings.Repeat("0,0,0,0,0\n", 4):                                     `A1 holds "#DIV/0!"`,
		`{"kind": "adjacent", "board": [[1, 0, 0], [0, 0, 0], [0, 0, 0]], "bars": [[0, 0, 0, 1]]}`: "other rules",
		". ( .   .\n^\n.   . ) .\n\n.   .   .\n":                                                   "'(' has no place",
		nine + "3=A1+A2\n15=A3+A4+A5\n":                                                            "cages",
		"0 = 0   0\n\n0   0 < 0\n\n0   0   0\n":                                                    "cages",
		"0 + 0   0\n\n0   0 + 0\n\n0   0   0\n":                                                    "cages",

		"puzzle:\nsolution: " + solution:                                             "puzzle is missing",
		`<?xml version="1.0"?><s><puzzle/><solution>` + solution + `</solution></s>`: "puzzle is missing",
		"2,," + solution:                                                                    "puzzle is missing",
		"puzzle,solution\nN/A," + solution:                                                  "puzzle is missing",
		"puzzle;solution\n;3241412323141432":                                                "puzzle is missing",
		`[{"id": 2, "solution": "` + solution + `"}]`:                                       "puzzle is missing",
		`{"puzzle": null, "solution": "` + solution + `"}`:                                  "puzzle is missing",
		"Here it is:\n```json\n{\n\"board\": [\n[0, 0],\n[0, 0]":                            "this is JSON",
		"5,3,0,0,7 1,0,0,0,0\n" + strings.Repeat("0,0,0,0,0,0,0,0,0\n", 8):                  `A5 holds "7 1"`,
		"5,3,0,0,\"7,1\",0,0,0,0\n" + strings.Repeat("0,0,0,0,0,0,0,0,0\n", 8):              "may hold a comma",
		"0,0,0\n0,2,0\n0,0,0\n0,1,0\n1,0,1\n1,0,2\n":                                        "is not a sign",
		"0,0,0\n0,2,0\n0,0,0\n\n0,1,0\n1,0,1\n1,0,2\n":                                      "is not a sign",
		rows4 + "\n4\n\n1 1 > 2 1\n1 2 > 1 3\n2 4 < 3 4\n3 3 > 3 4\n":                       "counted and written out",
		rows4 + "\n4\n1,1,1,2\n1,1,2,1\n2,2,2,3\n3,3,3,4\n":                                 "is not a sign",
		strings.Repeat("0 0 0 0 0\n", 5) + "\n1 1 1 2 1\n1 1 2 1 0\n2 2 2 3 1\n3 3 3 4 1\n": "is not a sign",
		"0\n0\n6\n0\n":             "line",
		"# Jigsaw sudoku\n" + nine: "names a rule",
		rows3 + "0\n":              "is not a sign",
	} {
		if got := readAll(text, format.Options{}); len(got) != 1 || !isRefusal(got) || !strings.Contains(got[0], says) {
			t.Errorf("%.200q: got %.300q, want one message with %q", text, got, says)
		}
	}
}

func TestAClueBelowAOneLinePuzzleSpoilsIt(t *testing.T) {
	const regions = "111222333111222333114222333144555666444555666447555666477888999777888999777888999"
	line := exampleSudoku + "\n"
	for below, says := range map[string]string{
		regions:                        "jigsaw",
		"\n" + regions:                 "jigsaw",
		"Regions:\n" + regions:         "jigsaw",
		"A1 < A2":                      "not part",
		"(0,0) > (0,1)\n(1,1) > (1,2)": "not part",
		"0 0 0 1":                      "not part",
		"cage A1 A2 = 7":               "not part",
		"Cages:\nA1 A2 = 7":            "names a rule",
	} {
		got := readAll(line+line+below+"\n"+line, format.Options{})
		if len(got) != 3 || got[0] != exampleSudoku || !strings.Contains(got[1], says) || got[2] != exampleSudoku {
			t.Errorf("%q: got %q, want a message with %q between two puzzles", below, got, says)
		}
	}
	for _, below := range []string{"0050", exampleSudoku + " " + regions, "Jigsaw Sudoku\n" + line, "0 0 < 0 1" + strings.Repeat("\n\n0 0 0 0", 3)} {
		if got := readAll(line+below, format.Options{}); len(got) < 2 || got[0] != exampleSudoku {
			t.Errorf("%q is the next puzzle, but got %q", below, got)
		}
	}
}

func TestANamedRuleHoldsUntilAnotherKindIsNamed(t *testing.T) {
	line := exampleSudoku + "\n"
	for text, want := range map[string]int{
		"Sudoku X\n" + line + line + "Puzzle 3\n" + line:                   0,
		"Sudoku X\n" + line + "# sudoku\n" + line + line:                   2,
		"Sudoku X\n" + line + "Classic\n" + line:                           1,
		`{"type": "killer", "all": [{"puzzle": "` + exampleSudoku + `"}]}`: 0,
		"Sudoku X-Wing practice, 9x9 Sudoku\n" + line:                      1,
		"killer,diagonal," + line:                                          1, // a level and a symmetry
	} {
		got := readAll(text, format.Options{})
		if read := slices.DeleteFunc(slices.Clone(got), func(r string) bool { return r != exampleSudoku }); len(read) != want {
			t.Errorf("%q: got %q, want %d puzzles", text, got, want)
		}
	}
}

func TestATitleOrAKeyNamesTheKind(t *testing.T) {
	for text, want := range map[string]string{
		"Adjacent 2x2\n. | .\n-\n.   1\n":                            "adjacent:0~0~-0-1",
		`{"grid": ["1004", "0000", "0000", "4000"], "boxHeight": 2}`: "1004000000004000",
	} {
		if got := readAll(text, format.Options{}); !slices.Equal(got, []string{want}) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestAnExportGivesItsGivensWithoutThePlayersDigits(t *testing.T) {
	for _, cell := range []string{"%c|0|%d|", "%c|1,2,|%d|", "%c|0|0|%d|"} {
		data := "version: 3&#10;"
		for _, digit := range exampleSudoku {
			if digit == '0' {
				data += fmt.Sprintf(cell, '7', 1)
			} else {
				data += fmt.Sprintf(cell, digit, 0)
			}
		}
		if got := readAll(`<opensudoku><game data="`+data+`"/></opensudoku>`, format.Options{}); !slices.Equal(got, []string{exampleSudoku}) {
			t.Errorf("%s: got %q", cell, got)
		}
	}
}
