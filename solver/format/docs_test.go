package format_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver/format"
)

const example = "0-0<0---0<2-0<--0-0-0"

const exampleSudoku = "000015000100200700040960020000678030008000200090421000060089040009002007000140000"

var readFormats = []format.Format{"line", "grid", "picture", "unequal", "blocks", "comma", "relations", "counted", "sudoku"}

// manualExamples returns each example of docs/formats.md with its format's name.
func manualExamples(tb testing.TB) [][]string {
	text, err := os.ReadFile(filepath.Join(puzzletest.ProjectRoot(tb), "docs", "formats.md"))
	if err != nil {
		tb.Fatal(err)
	}
	return regexp.MustCompile("(?s)```([a-z]+)\n(.*?)```").FindAllStringSubmatch(string(text), -1)
}

func TestTheManualsExamples(t *testing.T) {
	missing := slices.Clone(readFormats)
	for _, block := range manualExamples(t) {
		name, want := format.Format(block[1]), example
		if name == format.Sudoku {
			want = exampleSudoku
		}
		for _, from := range []format.Format{"", name} {
			if got := readAll(block[2], format.Options{From: from}); !slices.Equal(got, []string{want}) {
				t.Errorf("%s from %q: got %v", name, from, got)
			}
		}
		missing = slices.DeleteFunc(missing, func(f format.Format) bool { return f == name })
	}
	if len(missing) > 0 {
		t.Errorf("no example of %v", missing)
	}
}
