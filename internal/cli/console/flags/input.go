// Package flags has the flags that several commands share. A command embeds the groups that it takes.
package flags

import (
	"iter"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/picture"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/source"
)

// PuzzleArgs is the PUZZLE... of a command that takes any number.
type PuzzleArgs struct {
	Puzzles []string `arg:"" optional:"" sep:"none" name:"puzzle" help:"One-line puzzles, files, pictures, folders, or - for standard input (the default)."`
}

// Input overrules what the text of a puzzle shows.
type Input struct {
	From *format.Format `placeholder:"FORMAT" help:"Read as line, grid, picture, unequal, blocks, comma, relations, counted or sudoku."`
	Kind *puzzle.Kind   `placeholder:"KIND" help:"The kind of puzzle: futoshiki, sudoku, greater-than or adjacent."`
}

// Open streams the puzzles that the arguments name, or else standard input.
func (f Input) Open(c *console.Console, args ...string) iter.Seq2[format.Entry, error] {
	if console.ReadsStdin(args) && console.IsTerminal(c.Stdin()) {
		c.Note("Reading puzzles from the keyboard. End with Ctrl+D (on Windows, Ctrl+Z and Enter).")
	}
	c.Protect(args...)
	opts := format.Options{From: ValueOr(f.From, ""), Kind: f.Kind}
	if console.CanReadTwice(args) {
		c.Progress.Count = func() (count int) {
			for _, err := range source.ArgsWith(picture.Skim, args, c.Stdin(), opts) {
				if err == nil {
					count++
				}
			}
			return count
		}
	}
	return source.ArgsWith(picture.Reader(c.Context), args, c.Stdin(), opts)
}
