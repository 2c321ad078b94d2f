// Package window has the commands that open the game or read its store: play, replay and saves.
package window

import (
	"errors"
	"fmt"
	"slices"

	"futoshiki/game"
	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/levels"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/source"
)

// Resume is what runs when no command is named.
type Resume struct{}

func (Resume) Run(c *console.Console) error { return openWindow(c, game.Options{}) }

// openWindow runs the game until its window is closed.
func openWindow(c *console.Console, options game.Options) error {
	c.Progress.Clear()
	err := game.Run(c.Context, options)
	if errors.Is(err, game.ErrNoDisplay) {
		return fmt.Errorf("%w; these need no display: solve, trace, compare, mark, batch, check, grade, hint, csp, generate, convert, print, saves, replay --gif or --still", err)
	}
	return err
}

// Play opens a puzzle in the window.
type Play struct {
	Puzzle string `arg:"" optional:"" help:"A one-line puzzle, a file, a picture, a folder, or - for standard input. The default is a new puzzle."`
	flags.Spec
	Daily  bool   `help:"Today's puzzle, the same for everyone."`
	Levels string `placeholder:"DIR" help:"Draw puzzles from the folders in DIR whose names start with a level."`
	flags.Language
	flags.Input
}

func (Play) Help() string {
	return `A puzzle that has an unfinished game resumes it. A file of many puzzles gives a list to choose from.

Examples:

  futoshiki play --level hard --size 7
  futoshiki play --sudoku --level expert
  futoshiki play --kind adjacent --level hard --tough
  futoshiki play --gentle
  futoshiki play --technique fork
  futoshiki play puzzle.txt
  futoshiki play --levels course/puzzles`
}

func (cmd *Play) Validate() error {
	chosen := cmd.Spec != flags.Spec{}
	switch {
	case cmd.Size != nil && cmd.Size.IsLong():
		return errors.New("--size: only generate takes a range")
	case cmd.Puzzle != "" && (chosen || cmd.Daily):
		return errors.New("a PUZZLE does not go with --level, --size, --sudoku, --gentle, --tough, --technique, --seed or --daily, which choose another")
	case cmd.Daily && (chosen || cmd.Kind != nil):
		return errors.New("--daily does not go with --kind, --level, --size, --sudoku, --gentle, --tough, --technique or --seed: it is the same for everyone")
	case cmd.Levels != "" && (cmd.Gentle || cmd.Tough || cmd.Technique != nil):
		return errors.New("--levels does not go with --gentle, --tough or --technique, which make fresh puzzles")
	}
	return nil
}

func (cmd *Play) Run(c *console.Console) error {
	requests, err := cmd.Requests(cmd.Kind)
	if err != nil {
		return err
	}
	request := requests[0]
	options := game.Options{Daily: cmd.Daily, Gentle: cmd.Gentle, Tough: cmd.Tough, Technique: request.Technique, Folder: cmd.Levels, AnySize: !cmd.choosesBoard()}
	options.Language = cmd.Lang
	var own []*puzzle.Puzzle
	if cmd.Levels != "" {
		own, err = cmd.teachersPuzzles(&request.Spec)
		if err != nil {
			return err
		}
	}
	switch {
	case cmd.Puzzle != "":
		options.Puzzles, err = cmd.read(c)
	case cmd.Seed != nil && own != nil:
		options.Puzzles = []format.Entry{{Puzzle: own[*cmd.Seed%uint64(len(own))]}}
	case cmd.Seed != nil:
		options.Puzzles = make([]format.Entry, 1)
		options.Puzzles[0].Puzzle, err = request.Generate(c.Context, *cmd.Seed)
	default:
		options.New = &request.Spec
	}
	if err != nil || c.SawBadInput() && len(options.Puzzles) == 0 {
		return err
	}
	return openWindow(c, options)
}

func (cmd *Play) choosesBoard() bool { return cmd.Size != nil || cmd.Sudoku || cmd.Kind != nil }

// teachersPuzzles returns those of the folder that fit spec. If no level was
// named and there are no easy ones, it moves spec to a level that has some.
func (cmd *Play) teachersPuzzles(spec *levels.Spec) ([]*puzzle.Puzzle, error) {
	puzzles, err := levels.FromFolder(cmd.Levels, spec.Level)
	for _, level := range hint.Levels() {
		if len(puzzles) == 0 && cmd.Level == nil {
			puzzles, _ = levels.FromFolder(cmd.Levels, level)
			if len(puzzles) > 0 {
				spec.Level = level
			}
		}
	}
	if len(puzzles) == 0 && err != nil {
		return nil, fmt.Errorf("--levels: %w", err)
	}
	// The window tells of any bad files among the good.
	puzzles = slices.DeleteFunc(puzzles, func(p *puzzle.Puzzle) bool {
		return cmd.choosesBoard() && (p.Kind() != spec.Kind || p.Size() != spec.Size)
	})
	if len(puzzles) == 0 {
		return nil, fmt.Errorf("--levels: %q has no %v puzzle that fits", cmd.Levels, spec.Level)
	}
	return puzzles, nil
}

// read reports each bad puzzle, and returns the good ones.
func (cmd *Play) read(c *console.Console) (puzzles []format.Entry, err error) {
	list := answer.List{Puzzles: cmd.Open(c, cmd.Puzzle)}
	err = answer.Each(c, list, func(entry format.Entry, _ *puzzle.Puzzle) error {
		if len(puzzles) == source.MostToChooseFrom {
			return source.ErrTooManyToChooseFrom
		}
		puzzles = append(puzzles, entry)
		return nil
	}, answer.Itself)
	if errors.Is(err, source.ErrTooManyToChooseFrom) {
		c.Warn(console.ExitDone, "%v", err)
		return puzzles, nil
	}
	return puzzles, err
}
