package game

import (
	"bytes"
	"context"
	"strings"

	"futoshiki/game/export"
	"futoshiki/game/internal/words"
	"futoshiki/solver/puzzle"
)

// Print hands the player a page with the puzzle alone, as `futoshiki print` would write it.
func (h *host) Print(ctx context.Context, p *puzzle.Puzzle, level string) (where string, err error) {
	var pdf bytes.Buffer
	if err := (export.Worksheets{PerPage: 1, Paper: "a4"}).Write(ctx, &pdf, []export.Exercise{{Puzzle: p, Label: level}}); err != nil {
		return "", err
	}
	name := strings.NewReplacer(" ", "-", "×", "x").Replace(strings.ToLower(words.PuzzleName(p, level)))
	return h.Download("futoshiki-"+name+".pdf", pdf.Bytes())
}
