package format_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver/format"
)

// readAll gives each puzzle's one-line form, or "! " and the message.
func readAll(text string, opts format.Options) []string {
	var results []string
	for entry, err := range format.Read(strings.NewReader(text), opts) {
		if err != nil {
			results = append(results, "! "+err.Error())
		} else {
			results = append(results, entry.Puzzle.String())
		}
	}
	return results
}

func TestPublishedFiles(t *testing.T) {
	expected := map[string][]string{}
	for _, row := range puzzletest.Table(t, "expected.tsv") {
		expected[row["file"]] = append(expected[row["file"]], row["puzzle"])
	}
	for name, want := range expected {
		text, err := os.ReadFile(puzzletest.Path(t, name))
		if err != nil {
			t.Fatal(err)
		}
		for i := range want {
			want[i] = strings.ReplaceAll(want[i], ".", "0")
		}
		folder, _, _ := strings.Cut(name, "/")
		for _, from := range []format.Format{"", format.Format(folder)} {
			if diff := cmp.Diff(want, readAll(string(text), format.Options{From: from})); diff != "" {
				t.Errorf("%s from %q: %s", name, from, diff)
			}
		}
	}
}

func TestPublishedHabits(t *testing.T) {
	checkFolder(t, "habits/")
	checkFolder(t, "kinds/")
}

func checkFolder(t *testing.T, folder string) {
	t.Helper()
	for _, row := range puzzletest.Table(t, folder+"expected.tsv") {
		text, err := os.ReadFile(puzzletest.Path(t, folder+row["file"]))
		if err != nil {
			t.Fatal(err)
		}
		got := readAll(string(text), format.Options{})
		isRead, isRefused := strings.Join(got, " ") == row["puzzles"], isRefusal(got) && len(got) == 1
		if last := len(got) - 1; row["must be"] == "refused" {
			isRefused = isRefusal(got[last:]) && strings.Join(got[:last], " ") == row["puzzles"]
		}
		if !map[string]bool{"read": isRead, "refused": isRefused, "read or refused": isRead || isRefused}[row["must be"]] {
			t.Errorf("%s must be %s: got %q", row["file"], row["must be"], got)
		}
	}
}
