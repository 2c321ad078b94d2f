package fast

import (
	"context"

	"futoshiki/solver/puzzle"
)

// CountByPlanes counts with the general engine alone.
func CountByPlanes(ctx context.Context, p *Problem, limit int) (int, error) {
	t := counter{ctx: ctx, limit: limit, maxNodes: p.MaxNodes}
	t.searchPlanes(p)
	return t.Count, t.err
}

// BandsFinish reports whether the Sudoku engine settles a board by itself.
func BandsFinish(ctx context.Context, givens puzzle.Grid) bool {
	t := counter{ctx: ctx, limit: 2, maxNodes: 100_000}
	return t.searchBands(&givens)
}
