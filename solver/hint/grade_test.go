package hint_test

import (
	"strings"
	"testing"

	"futoshiki/internal/samples"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func parse(tb testing.TB, line string) *puzzle.Puzzle {
	tb.Helper()
	p, err := format.Parse(line)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func TestCoursePuzzlesGetTheirFoldersLabel(t *testing.T) {
	graded := 0
	for _, row := range samples.Table(t, "expected.tsv") {
		rating, err := hint.Grade(t.Context(), parse(t, row["puzzle"]))
		if (err == nil) != (row["verdict"] == "unique") {
			t.Errorf("%s is %s, but Grade gave %v", row["puzzle"], row["verdict"], err)
		}
		if folder, ok := strings.CutPrefix(row["file"], "grid/"); ok {
			graded++
			if !strings.HasPrefix(folder, rating.Level.String()) {
				t.Errorf("%s was graded %+v", folder, rating)
			}
		}
	}
	if graded != 12 {
		t.Errorf("graded %d course puzzles, want 12", graded)
	}
}
