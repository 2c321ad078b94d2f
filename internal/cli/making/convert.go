package making

import (
	"cmp"
	"context"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver/puzzle"
)

// Convert rewrites puzzles in another format.
type Convert struct {
	flags.PuzzleArgs
	To     answer.To `placeholder:"FORMAT" help:"line (the default), grid, picture, unequal, digits, blocks, comma, relations, counted or cnf."`
	Output string    `placeholder:"FILE" help:"Write the puzzles to this file."`
	flags.Input
}

func (Convert) Help() string {
	return `Examples:

  futoshiki convert '0-0<0---0<2-0<--0-0-0' --to picture
  futoshiki convert puzzles/ --output all.txt
  futoshiki convert square.txt --kind futoshiki --to grid`
}

func (cmd *Convert) Run(c *console.Console) error {
	puzzles := cmd.Open(c, cmd.Puzzles...)
	return c.Redirect(cmd.Output, console.Text, cmd.Puzzles, func() error {
		writer := cmd.To.NewWriter(c)
		err := answer.Each(c, flags.Work{Jobs: 1}, puzzles, func(_ context.Context, p *puzzle.Puzzle) *puzzle.Puzzle { return p }, writer.Write)
		return cmp.Or(err, writer.Flush())
	})
}
