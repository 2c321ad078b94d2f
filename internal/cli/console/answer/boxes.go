package answer

import (
	"context"

	"futoshiki/internal/cli/console"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// mayNeedBoxes reports whether p may be a small Sudoku. Bare rows cannot show
// that, but a published puzzle has one solution, and without its boxes it has several.
func mayNeedBoxes(ctx context.Context, p *puzzle.Puzzle) bool {
	if n := p.Size(); n != 4 && n != 6 || len(p.Signs()) > 0 {
		return false
	}
	report, err := solver.Check(ctx, p)
	return err == nil && report.Verdict == solver.Multiple
}

func noteBoxes(c *console.Console, entry format.Entry) {
	c.WarnOnce("%s: line %d: this %d×%[3]d board has no signs and several solutions; it was read as a Futoshiki, so boxes were not assumed (only a 9×9 Sudoku has them here)",
		entry.Name, entry.Line, entry.Puzzle.Size())
}
