package making

import (
	"cmp"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver/format"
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
	list, writer := answer.List{Puzzles: cmd.Open(c, cmd.Puzzles...), Work: flags.Work{Jobs: 1}}, cmd.To.NewWriter(c)
	if err := c.Redirect(cmd.Output, console.Text); err != nil {
		return err
	}
	return cmp.Or(answer.Each(c, list, func(entry format.Entry, p *puzzle.Puzzle) error {
		answer.WritePuzzle(c, writer, entry, p, "")
		return nil
	}, answer.Itself), writer.Flush())
}
