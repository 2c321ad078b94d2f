package puzzletest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Path returns the path of a file or folder among the published samples. They
// are not ours to ship, so they lie beside the project, in shared/puzzles. Where
// they are absent, the test is skipped.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	folder := filepath.Join(ProjectRoot(tb), "..", "shared", "puzzles")
	if _, err := os.Stat(folder); err != nil {
		tb.Skip("skipped: the published puzzle files are not in ../shared/puzzles")
	}
	return filepath.Join(folder, filepath.FromSlash(name))
}

// Table reads a tab-separated sample file, each row keyed by column heading.
func Table(tb testing.TB, name string) []map[string]string {
	tb.Helper()
	text, err := os.ReadFile(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	lines := strings.Split(strings.TrimRight(string(text), "\n"), "\n")
	headings := strings.Split(lines[0], "\t")
	var rows []map[string]string
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, field := range strings.Split(line, "\t") {
			row[headings[i]] = field
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		tb.Fatalf("%s has no rows", name)
	}
	return rows
}

// ProjectRoot returns the folder that holds go.mod.
func ProjectRoot(tb testing.TB) string {
	tb.Helper()
	folder, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
		parent := filepath.Dir(folder)
		if parent == folder {
			tb.Fatal("no go.mod above the test's folder")
		}
		folder = parent
	}
}
