package cli

import (
	"errors"
	"fmt"
	"io"
	"time"

	"futoshiki/game"
	"futoshiki/game/export"
	"futoshiki/internal/cli/console"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

type replayCommand struct {
	Puzzle   string   `arg:"" optional:"" help:"A one-line puzzle, a file, or - for standard input. The default is the open game."`
	Strategy string   `placeholder:"S" help:"A strategy or a recipe; the default is mrv."`
	Versus   string   `placeholder:"S" help:"Race this strategy against the first."`
	Speed    *float64 `placeholder:"CALLS_PER_SECOND" help:"From 1 up; the default is 2."`

	GIF     string         `placeholder:"FILE" help:"Write an animation, with no window."`
	Frames  *int           `placeholder:"N" help:"The GIF's most frames, from 2 to 1000; the default is 120. A longer search is sampled."`
	Timeout *time.Duration `placeholder:"D" help:"The GIF shows only so much searching; the default is 10s, and 0 is no limit."`
	Dark    bool           `help:"Draw the GIF in the dark theme."`
	inputFlags
}

func (replayCommand) Help() string {
	return strategyHelp + `

Examples:

  futoshiki replay
  futoshiki replay puzzle.txt --strategy backtracking --speed 20
  futoshiki replay puzzle.txt --strategy backtracking --versus mrv
  futoshiki replay '0-0<0---0<2-0<--0-0-0' --gif search.gif --frames 60`
}

// Validate is called by the parser.
func (cmd *replayCommand) Validate() error {
	switch {
	case cmd.Speed != nil && !(*cmd.Speed >= 1): // NaN too
		return errors.New("--speed must be at least 1 call a second")
	case cmd.GIF == "" && (cmd.Frames != nil || cmd.Timeout != nil || cmd.Dark):
		return errors.New("--frames, --timeout and --dark go with --gif")
	case cmd.Frames != nil && (*cmd.Frames < 2 || *cmd.Frames > export.MaxFrames):
		return fmt.Errorf("--frames must be from 2 to %d", export.MaxFrames)
	case cmd.Timeout != nil && *cmd.Timeout < 0:
		return errors.New("--timeout cannot be negative")
	}
	return nil
}

func (cmd *replayCommand) Run(c *console.Console) error {
	how := game.Replay{Speed: valueOr(cmd.Speed, 0)}
	var err error
	if how.Strategy, err = optionalStrategy("--strategy", cmd.Strategy); err != nil {
		return err
	}
	if how.Versus, err = optionalStrategy("--versus", cmd.Versus); err != nil {
		return err
	}
	p, err := cmd.readPuzzle(c)
	if err != nil {
		return err
	}
	if cmd.GIF != "" {
		return cmd.writeGIF(c, p, how)
	}
	options := game.Options{Replay: &how}
	if p != nil {
		options.Puzzles = []format.Entry{{Puzzle: p}}
	}
	return openWindow(c, options)
}

func valueOr[T any](given *T, usual T) T {
	if given == nil {
		return usual
	}
	return *given
}

func optionalStrategy(flag, name string) (*solver.Strategy, error) {
	if name == "" {
		return nil, nil
	}
	strategy, err := solver.ParseStrategy(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return &strategy, nil
}

// readPuzzle returns the first puzzle named, or nil for the open game. A GIF
// takes a puzzle that is piped in, too.
func (cmd *replayCommand) readPuzzle(c *console.Console) (*puzzle.Puzzle, error) {
	if cmd.Puzzle == "" && cmd.GIF != "" && c.HasPipedInput() {
		cmd.Puzzle = "-"
	}
	if cmd.Puzzle == "" {
		return nil, nil
	}
	return cmd.firstPuzzle(c, cmd.Puzzle, "replayed")
}

func (cmd *replayCommand) writeGIF(c *console.Console, p *puzzle.Puzzle, how game.Replay) error {
	if p == nil {
		saves := storedGames(c)
		if len(saves) == 0 {
			return errors.New("there is no open game to replay: name a puzzle")
		}
		p = saves[0].Puzzle
	}
	options := export.GIFOptions{
		Strategies: []solver.Strategy{valueOr(how.Strategy, solver.MRV)}, Speed: how.Speed, Dark: cmd.Dark,
		Frames: valueOr(cmd.Frames, 0), Limit: valueOr(cmd.Timeout, 10*time.Second),
	}
	if how.Versus != nil {
		options.Strategies = append(options.Strategies, *how.Versus)
	}
	var film export.Film
	if err := c.WriteFile(cmd.GIF, console.GIF, []string{cmd.Puzzle}, func(w io.Writer) (err error) {
		film, err = export.GIF(c.Context, w, p, options)
		return err
	}); err != nil {
		return err
	}
	if !film.Solved {
		c.Raise(console.ExitUnsolved)
	}
	c.Note("Wrote %s: %v", cmd.GIF, film)
	return nil
}
