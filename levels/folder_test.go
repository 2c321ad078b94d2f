package levels_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"futoshiki/levels"
	"futoshiki/solver/hint"
)

func teachersFolder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestFromFolderMatchesTheStartOfNames(t *testing.T) {
	dir := teachersFolder(t, map[string]string{
		"Easy-week2/deep/a.txt": "0<0--0-0\n",
		"easypuzzles/p10.txt":   "0>0--0-0\n",
		"easypuzzles/p2.txt":    "1 0\n0 0\n",
		"easy-notes.txt":        "a file, not a folder",
		"noteasy/a.txt":         "2-0--0-0\n",
		"hard/a.txt":            "0-2--0-0\n",
	})
	puzzles, err := levels.FromFolder(dir, hint.Easy)
	var got []string
	for _, p := range puzzles {
		got = append(got, p.String())
	}
	if want := "0<0--0-0 1-0--0-0 0>0--0-0"; strings.Join(got, " ") != want || err != nil {
		t.Errorf("got %v, %v; want %s", got, err, want)
	}
}

func TestFromFolderKeepsGoodPuzzlesAndNamesBadFiles(t *testing.T) {
	dir := teachersFolder(t, map[string]string{"hard/bad.txt": "0<0--0-\n", "hard/good.txt": "0<0--0-0\n"})
	puzzles, err := levels.FromFolder(dir, hint.Hard)
	if len(puzzles) != 1 || err == nil || !strings.Contains(err.Error(), "bad.txt") {
		t.Errorf("got %v, %v", puzzles, err)
	}
}

func TestFromFolderSaysWhatIsMissing(t *testing.T) {
	dir := teachersFolder(t, map[string]string{"hard/.hidden": ""})
	for _, test := range []struct {
		dir   string
		level hint.Level
		says  string
	}{
		{dir, hint.Easy, `starts with "easy"`},
		{dir, hint.Hard, "no puzzle"},
		{filepath.Join(dir, "absent"), hint.Easy, "absent"},
	} {
		if puzzles, err := levels.FromFolder(test.dir, test.level); len(puzzles) > 0 || err == nil || !strings.Contains(err.Error(), test.says) {
			t.Errorf("%+v: %v, %v", test, puzzles, err)
		}
	}
}
