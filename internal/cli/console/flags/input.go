// Package flags has the flags that several commands share. A command embeds the groups that it takes.
package flags

import (
	"fmt"
	"iter"

	"futoshiki/internal/cli/console"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/source"
)

// PuzzleArgs is the PUZZLE... of a command that takes any number.
type PuzzleArgs struct {
	Puzzles []string `arg:"" optional:"" sep:"none" name:"puzzle" help:"One-line puzzles, files, folders, or - for standard input (the default)."`
}

// Input overrule what the text of a puzzle shows. Commands embed them.
type Input struct {
	From string `placeholder:"FORMAT" help:"Read as line, grid, picture, unequal, blocks, comma, relations, counted or sudoku."`
	Kind string `placeholder:"KIND" help:"Read as futoshiki or sudoku."`
}

func (f Input) options() (opts format.Options, err error) {
	if f.From != "" {
		if opts.From, err = format.ParseFormat(f.From); err != nil {
			return opts, fmt.Errorf("--from: %w", err)
		}
	}
	if f.Kind != "" {
		kind, err := puzzle.ParseKind(f.Kind)
		if err != nil {
			return opts, fmt.Errorf("--kind: %w", err)
		}
		opts.Kind = &kind
	}
	return opts, nil
}

// Open streams the puzzles that the arguments name, or else standard input.
func (f Input) Open(c *console.Console, args ...string) (iter.Seq2[format.Entry, error], error) {
	opts, err := f.options()
	if err != nil {
		return nil, err
	}
	if console.ReadsStdin(args) && console.IsTerminal(c.Stdin()) {
		c.Note("Reading puzzles from the keyboard. End with Ctrl+D (on Windows, Ctrl+Z and Enter).")
	}
	puzzles := source.Args(args, c.Stdin(), opts)
	if console.CanReadTwice(args) {
		c.Progress.Count = func() (count int) {
			for _, err := range puzzles {
				if err == nil {
					count++
				}
			}
			return count
		}
	}
	return puzzles, nil
}
