package format_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

const (
	rows3       = "0 0 0\n0 2 0\n0 0 0\n"
	exampleGrid = rows3 + "0 1 0 2\n1 0 1 1\n1 0 2 0\n"
	unsigned3   = "0-0-0---0-2-0---0-0-0"
	rows4       = "1 0 0 0\n0 2 0 0\n0 0 3 0\n0 0 0 4\n"
	unsigned4   = "1-0-0-0----0-2-0-0----0-0-3-0----0-0-0-4"
)

func sudokuRows() string {
	text := ""
	for row := range slices.Chunk([]byte(exampleSudoku), 9) {
		text += string(row) + "\n"
	}
	return text
}

func TestRead(t *testing.T) {
	nine := sudokuRows()
	broken := strings.Replace(nine, "0", "a", 1)
	// Each wanted result is a puzzle, or "! " and the start of a message.
	for name, test := range map[string]struct {
		text string
		want []string
	}{
		"web dashes":            {"0-0<0—0<2-0<–0-0-0", []string{example}},
		"word dashes":           {"0-0<0—-0<2-0<—0-0-0", []string{example}},
		"spaced line":           {"0-0<0 --- 0<2-0 <-- 0-0-0", []string{example}},
		"numbered line":         {"12. " + example + "\nEasy: " + example + "\n" + example + "\tunique", []string{example, example, example}},
		"link":                  {"https://example.org/#0-0%3C0---0%3C2-0%3C--0-0-0", []string{example}},
		"comment after":         {example + " # nice", []string{example}},
		"titled lines":          {"Monday\n" + example + "\nTuesday\n" + example, []string{example, example}},
		"sizes 1 and 2":         {"1\n0\n0<0--0-0\n# futoshiki\n1", []string{"1", "0", "0<0--0-0", "1"}},
		"count of one":          {"1\n" + example, []string{example}},
		"stray 0":               {example + "\n0\n", []string{example, "! line 2: a stray 0 is no puzzle"}},
		"title in Windows-1251": {"\xc7\xe0\xe4\xe0\xf7\xe0 1\n" + rows3, []string{unsigned3}},
		"signs in Shift JIS":    {". < .\n\x81\xc8\n.   .", []string{"! line 2: this is not a text file"}},
		"UTF-16 with no mark":   {"1\x00\n\x00", []string{"! line 1: this is not a text file: save it as plain text in UTF-8"}},
		"UTF-32":                {"\xff\xfe\x00\x001\x00\x00\x00", []string{"! line 1: this is not a text file"}},
		"Windows-1252":          {"R\xe4tsel 1;;\r\n0;0;0\r\n0;2;0\r\n0;0;0", []string{unsigned3}},
		"Windows-1252 cells":    {"\xb7;0\xa0;0\r\n0;\xa02;0\r\n0;0;0", []string{"! line 1: this is not a text file: save it as plain text in UTF-8"}},
		"joined files":          {"\ufeff" + example + "\r\n\ufeff" + example, []string{example, example}},
		"labels":                {"Board\n" + rows3 + "Signs:\n(0,1) (0,2)\n(1,0) (1,1)\n(1,0) (2,0)", []string{example}},
		"markdown table":        {"|   |   |   |\n|---|---|---|\n| 0 | 0 | 0 |\n| 0 | 2 | 0 |\n| 0 | 0 | 0 |", []string{unsigned3}},
		"list of lists":         {"board = [[0,0,0],[0,2,0],[0,0,0]]", []string{unsigned3}},
		"decimals":              {"0.0,0.0,0.0\n0.0,2E+00,0.0\n0.0,0.0,0.0", []string{unsigned3}},
		"margin":                {",0,0,0\n,0,2,0\n,0,0,0", []string{unsigned3}},
		"empty cells":           {",,\n,2,\n,,", []string{unsigned3}},
		"one cell left empty":   {"4\n,0,0,0\n1,0,0,0\n" + strings.Repeat("0,0,0,0\n", 2) + strings.Repeat("0,0,0\n", 4) + strings.Repeat("0,0,0,0\n", 3), []string{"0-0-0-0----1-0-0-0----0-0-0-0----0-0-0-0"}},
		"column left empty":     {"3\n0,0,\n0,2,\n0,0,\n0,1,\n1,0,\n0,0,\n0,0,\n1,0,\n", []string{example}},
		"decimals in an ID":     {"3:0,0.0,0L,0E+00,2L,0,0U,0,0,", []string{example}},
		"dashes for cells":      {"- -<-\n     \n-<2 -\n^    \n- - -\n", []string{example}},
		"framed dashes":         {"+-----+\n|- -<-|\n|     |\n|-<2 -|\n|^    |\n|- - -|\n+-----+\n", []string{example}},
		"flat signs in a sheet": {";;;<;\n;;;;\n;<;2;;\n<;;;;\n;;;;\n", []string{example}},
		"JSON in a fence":       {"```json\n{\"board\": [[0, 0, 0], [0, 2, 0], [0, 0, 0]]}\n```\n", []string{unsigned3}},
		"bars":                  {"# adjacent\n.|.\n- -\n.|1\n", []string{"adjacent:0~0~~0~1"}},
		"needed row":            {"0,0,0\n0,2,0\n,,", []string{unsigned3}},
		"relations as signs":    {"3\nstart\n" + rows3 + "rel\nA3 > A2\nb1<b2\nB1 C1", []string{example}},
		"sdk sections":          {"#A someone\n[Puzzle]\n" + nine + "[State]\n" + nine, []string{exampleSudoku}},
		"sudoku by commas":      {strings.Join(strings.Split(exampleSudoku, ""), ","), []string{exampleSudoku}},
		"unparted sudokus":      {nine + nine, []string{exampleSudoku, exampleSudoku}},
		"4×4 after a title":     {rows4 + "Puzzle 2\n" + rows4, []string{unsigned4, unsigned4}},
		"4×4 with signs":        {rows4 + "\n0 0 0 1\n0 0 1 0\n1 0 2 0\n2 0 3 0", []string{"1<0-0-0<---0-2-0-0<---0-0-3-0<---0-0-0-4"}},
		"code spans":            {"```text\n" + example + "\n```\n```" + example + "```\n`" + example + "`", []string{example, example, example}},
		"rules of 81":           {exampleSudoku + "\n" + strings.Repeat("-", 81) + "\n" + strings.Repeat("—", 27) + "\n" + exampleSudoku, []string{exampleSudoku, exampleSudoku}},
		"mixed formats":         {exampleGrid + "\n3\nSTART:\n" + rows3 + "REL:\n3:0,0,0L,0,2L,0,0U,0,0,", []string{example, unsigned3, example}},

		"empty":               {"", []string{"! line 1: found no puzzle: the input is empty"}},
		"words":               {"\nhello there", []string{`! line 2: found no puzzle, only words such as "hello there"`}},
		"binary":              {"\x89PNG\r\n\x1a\n\x00\x00", []string{"! line 3: this is not a text file"}},
		"wrong length":        {example + "\n" + example + "-\n0-0\ngarbage\n" + example, []string{example, "! line 2: the line has 22 characters, but a one-line puzzle has 1, 8, 21, 40,", "! line 3: the line has 3 char", `! line 4: "garbage" is not a puzzle`, example}},
		"short with a number": {exampleSudoku[1:] + " 7", []string{"! line 1: the line has 80 characters"}},
		"two on a line":       {exampleSudoku + "," + exampleSudoku, []string{"! line 1: the line holds two puzzles"}},
		"wrong character":     {"0-0<0---0<2-0=--0-0-0", []string{`! line 1: character 14 is '=', where <, > or - belongs`}},
		"line of size 10":     {strings.Repeat("0-", 140), []string{"! line 1: the line has 280 characters"}},
		"digit above size":    {"0 0 0\n0 4 0\n0 0 0", []string{"! line 2: B2 holds \"4\", which is not a digit from 1 to the length of its row"}},
		"short row":           {"0 0 0\n0 2\n0 0 0", []string{"! line 2: the row \"0 2\" is not of the length"}},
		"short first row":     {"0 0\n0 2 0\n0 0 0", []string{"! line 2: the row \"0 2 0\" is not of the length"}},
		"missing row":         {"0 0 0\n0 2 0\n\n", []string{"! line 3: the rows end too soon"}},
		"grid of size 10":     {strings.Repeat("0 0 0 0 0 0 0 0 0 0\n", 10), []string{"! line 1: the row has 10 cells, but a board has at most 9"}},
		"comma of size 10":    {"10\n" + strings.Repeat("0,0,0,0,0,0,0,0,0,0\n", 10), []string{"! line 1: 10 is not the size of a board"}},
		"sign off the board":  {rows3 + "0 2 0 3", []string{`! line 4: the sign "0 2 0 3" is off the board`}},
		"distant cells":       {rows3 + "0 0 1 1", []string{"! line 4: the sign A1 < B2 joins cells that are not neighbours"}},
		"opposite signs":      {rows3 + "0 0 0 1\n0 1 0 0", []string{"! line 5: two signs between A2 and A1 point opposite ways"}},
		"short sign":          {rows3 + "0 0 1", []string{`! line 4: "0 0 1" is not a sign`}},
		"sign in words":       {rows3 + "A1 is less than A2", []string{`! line 4: "A1 is less than A2" is not a sign`}},
		"reversing label":     {rows3 + "Greater than:\n0 0 0 1", []string{`! line 4: "Greater than:" stands among the signs`}},
		"qualified label":     {rows3 + "Constraints (1-indexed):\n1 1 1 2", []string{`! line 4: "Constraints  1-indexed :" stands among the signs`}},
		"damaged last sign":   {rows3 + "0 0 0 1\nsign 1 1", []string{`! line 5: "sign 1 1" is not`}},
		"damaged relation":    {"3\nSTART:\n" + rows3 + "REL:\nA1;A2\nAl;Bl", []string{`! line 8: "Al;Bl" is not`}},
		"slip in four signs":  {rows4 + "\n0 0 0 1\n0 0 1 0\n1 0 3 0\n2 0 3 0", []string{"! line 8: the sign B1 < D1 joins"}},
		"spreadsheet error":   {"#N/A,0,0,0\n" + rows4, []string{`! line 1: A1 holds "#N/A"`}},
		"control characters":  {"0 0 0\n0 \x1b]0 0\n0 0 0", []string{`! line 2: `}},
		"adjacent":            {"2a:0RD,0LD,0UR,1UL,", []string{"adjacent:0~0~~0~1"}},
		"seed":                {"5dk#12345", []string{"! line 1: this is one of Tatham's random seeds"}},
		"short game ID":       {"3:0,0,0,0,0,0,0,0,", []string{"! line 1: a 3×3 game ID has 9 cells, but this has 8"}},
		"game ID's edge":      {"2:0U,0,0,0,", []string{"! line 1: the mark 'u' at A1 is not"}},
		"bad comma sign":      {"2\n0,0\n0,0\n2\n0\n0,0", []string{`! line 4: "2" is not a sign here`}},
		"accountant's minus":  {"2\n0,0\n0,0\n0\n0\n(1),0", []string{`! line 6: "(1)" is not a sign here`}},
		"word in a picture":   {"  <  oops\n\n  <\n^\n\n", []string{"! line 1: "}},
		"cut blocks":          {rows3 + "\n0 <\n0 0\n0 0\n", []string{"! line 7: the rows end too soon"}},
		"no REL":              {"3\nSTART:\n" + rows3, []string{"! line 5: the line REL: must follow"}},
		"relation off board":  {"3\nSTART:\n" + rows3 + "REL:\nC3;D3", []string{`! line 7: the sign "C3;D3" is off`}},
		"stray upright sign":  {". < .\n ^\n.   .", []string{"! line 2: the sign ^ in column 2 is not under a cell"}},
		"rows out of order":   {"a[0]=[0,0]\na[2]=[0,0]", []string{"! line 1: "}},
		"too few puzzles":     {"2\n3 0\n" + rows3, []string{unsigned3, "! line 1: the count is 2, but the list holds 1"}},
		"too few signs":       {"2\n3 1\n" + rows3 + "3 0\n" + rows3, []string{"! line 2: the line gives the number of signs as 1, but the puzzle has 0", unsigned3}},
		"bad one in a list":   {nine + "\n" + broken + "\n" + nine, []string{exampleSudoku, "! line 11: ", exampleSudoku}},
		"list out of step":    {nine[10:] + "\n" + nine, []string{"! line 9: the rows have 9 cells each, but there are not 9 of them", exampleSudoku}},
		"no START":            {"3\n" + rows3 + "REL:\nA1;A2", []string{"! line 6: "}},
		"ten rows":            {nine + nine[10:20], []string{"! line 10: "}},
		"two formats":         {twoFormats, []string{"! line 1: this can be read as counted or as grid: choose with --from"}},
		"two sizes":           {"1,,,\n,2,,\n,,3,\n,,,\n,,,", []string{"! line 1: the table could be of two sizes"}},
		"two blank rows":      {"1,,\n,,\n,,3\n,,", []string{"! line 1: it is unclear which blank rows"}},
		"blank rows around":   {",,\n1,,\n,,3\n,,", []string{"! line 2: it is unclear which blank rows"}},
	} {
		got := readAll(test.text, format.Options{})
		if !slices.EqualFunc(got, test.want, func(g, w string) bool { return g == w || w[0] == '!' && strings.HasPrefix(g, w) }) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

const twoFormats = "1,,,\n2,1,,\n2,1,,\n1,2,,\n1,2,1,1\n"

func TestOptionsOverrule(t *testing.T) {
	futoshiki, sudoku := puzzle.Futoshiki, puzzle.Sudoku
	for _, test := range []struct {
		text string
		opts format.Options
		want string
	}{
		{twoFormats, format.Options{From: format.Counted}, "2>1--1-2"},
		{twoFormats, format.Options{From: format.Grid}, "1-0-0-0----2-1>0-0----2-1-0-0----1-2-0-0"},
		{"1\n0", format.Options{From: format.Comma}, "0"},
		{example, format.Options{From: format.Grid, Name: "a.txt"}, "! a.txt: line 1: this is in the line format, not grid"},
		{example, format.Options{Kind: &sudoku}, "! line 1: a Sudoku has size 4, 6, 8 or 9, not 3"},
		{"# futoshiki\n" + sudokuRows(), format.Options{Kind: &sudoku}, exampleSudoku},
		{example, format.Options{From: "poem"}, `! "poem" is not a format: choose line, grid, picture, unequal, blocks, comma, relations, counted, sudoku`},
	} {
		if got := readAll(test.text, test.opts); !slices.Equal(got, []string{test.want}) {
			t.Errorf("%q with %+v: got %q", test.text, test.opts, got)
		}
	}
	for _, text := range []string{exampleSudoku, sudokuRows()} {
		if got := readAll(text, format.Options{Kind: &futoshiki}); len(got[0]) != 225 {
			t.Errorf("--kind futoshiki gave %q", got)
		}
	}
}

// endless repeats a text for ever, and counts what is taken.
type endless struct {
	text  string
	taken int
}

func (e *endless) Read(buffer []byte) (int, error) {
	for i := 0; i < len(buffer); {
		i += copy(buffer[i:], e.text[(e.taken+i)%len(e.text):])
	}
	e.taken += len(buffer)
	return len(buffer), nil
}

func TestEndlessInputIsRefusedEarly(t *testing.T) {
	for _, text := range []string{"0", "\x00", "\n", " ", "# comment\n", "some words\n", "0 0 0 1\n", "0 0\n0\n", ",,,\n", "^\n\n",
		`{"a": 1} `, `{"a": [`, "{\"a\": null}\n", "<opensudoku>", "<opensudoku/>\n", "<?xml "} {
		source := &endless{text: text}
		var last error
		for _, last = range format.Read(source, format.Options{}) {
			if last == nil || source.taken > 3<<20 {
				t.Fatalf("%q: got %v after %d bytes", text, last, source.taken)
			}
		}
		if last == nil || !strings.Contains(last.Error(), "limit") && !strings.Contains(last.Error(), "not a text file") {
			t.Errorf("%q: ended with %v", text, last)
		}
	}
}

func TestListsAreStreamed(t *testing.T) {
	for _, text := range []string{example + "\n", exampleGrid + "\n", sudokuRows(), "# futoshiki\n. < .\n\n.   .\n",
		`{"puzzle": "` + example + "\"},\n", `"a": "` + example + "\",\n", `<game data="` + exampleSudoku + "\"/>\n"} {
		source, count := &endless{text: text}, 0
		opening := map[byte]string{'{': `{"puzzles": [`, '"': "{", '<': "<opensudoku>"}[text[0]]
		for _, err := range format.Read(io.MultiReader(strings.NewReader(opening), source), format.Options{}) {
			if count++; err != nil || source.taken > count*len(text)+16<<10 {
				t.Fatalf("%q: puzzle %d gave %v after %d bytes", text, count, err, source.taken)
			}
			if count == 11000 {
				break
			}
		}
		if count != 11000 {
			t.Errorf("%q: the list ended after %d puzzles", text, count)
		}
	}
}

func TestFailedReadYieldsNoHalfPuzzle(t *testing.T) {
	broken := errors.New("disk on fire")
	var got []error
	for _, err := range format.Read(io.MultiReader(iotest.OneByteReader(strings.NewReader(example+"\r\n"+rows3)), iotest.ErrReader(broken)), format.Options{}) {
		got = append(got, err)
	}
	if len(got) != 2 || got[0] != nil || !errors.Is(got[1], broken) {
		t.Errorf("got %v", got)
	}
}

func TestParseWantsOnePuzzle(t *testing.T) {
	_, err := format.Parse(example + "\n" + example)
	if place, ok := errors.AsType[*format.Error](err); !ok || place.Line != 2 {
		t.Errorf("got %v", err)
	}
}
