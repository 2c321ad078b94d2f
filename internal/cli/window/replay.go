package window

import (
	"cmp"
	"errors"
	"io"
	"time"

	"github.com/dustin/go-humanize/english"

	"futoshiki/game"
	"futoshiki/game/export"
	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/internal/cli/teaching"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// Replay shows a search in the window, or writes it as a picture.
type Replay struct {
	Puzzle   string           `arg:"" optional:"" help:"A one-line puzzle, a file, a picture, or - for standard input. The default is the open game."`
	Strategy *solver.Strategy `placeholder:"S" help:"A strategy or a recipe; the default is mrv."`
	Versus   *solver.Strategy `xor:"race" placeholder:"S" help:"Race this strategy against the first."`
	Speed    float64          `min:"1" placeholder:"CALLS_PER_SECOND" help:"From 1 up; the default is 2."`
	Call     flags.Range      `xor:"moment" placeholder:"N" help:"Start at this call, paused. A range such as 3-12 gives the PDF of --still a page for each."`
	Against  string           `xor:"moment,race" placeholder:"LOG" help:"Start where the log of your own solver parts from the strategy, or else from the nearest recipe."`

	Still   string         `xor:"file" placeholder:"FILE" help:"Write one step as a PNG or a PDF, with no window."`
	GIF     string         `xor:"moment,file" placeholder:"FILE" help:"Write an animation, with no window."`
	Frames  int            `min:"2" max:"1000" placeholder:"N" help:"The GIF's most frames, from 2 to 1000; the default is 120. A longer search is sampled."`
	Timeout *time.Duration `min:"0" placeholder:"D" help:"The GIF shows only so much searching; the default is 10s, and 0 is no limit."`
	Dark    bool           `help:"Draw the still or the GIF in the dark theme."`
	flags.Language
	flags.Input
}

func (Replay) Help() string {
	return flags.StrategyHelp + `

Examples:

  futoshiki replay
  futoshiki replay puzzle.txt --strategy backtracking --speed 20
  futoshiki replay puzzle.txt --strategy backtracking --versus mrv
  futoshiki replay puzzle.txt --against my-log.txt
  futoshiki replay puzzle.txt --call 3-12 --still slides.pdf
  futoshiki replay '0-0<0---0<2-0<--0-0-0' --gif search.gif --frames 60`
}

func (cmd *Replay) Validate() error {
	switch {
	case cmd.GIF == "" && (cmd.Frames != 0 || cmd.Timeout != nil):
		return errors.New("--frames and --timeout go with --gif")
	case !cmd.writesFile() && cmd.Dark:
		return errors.New("--dark goes with --gif or --still")
	case cmd.Against == "-" && cmd.Puzzle == "-":
		return errors.New("the puzzle and the log cannot both come from standard input")
	case cmd.Still != "" && cmd.stillContent() != console.PNG && cmd.stillContent() != console.PDF:
		return errors.New("--still needs a file's name that ends in .png or .pdf")
	case cmd.Call.IsLong() && cmd.stillContent() != console.PDF:
		return errors.New("a range of calls goes with --still and a PDF")
	}
	return nil
}

func (cmd *Replay) writesFile() bool { return cmd.GIF != "" || cmd.Still != "" }

func (cmd *Replay) stillContent() console.Content {
	if cmd.Still == "-" && cmd.Call.IsLong() {
		return console.PDF
	} else if cmd.Still == "-" {
		return console.PNG
	}
	return console.ContentOf(cmd.Still)
}

func (cmd *Replay) Run(c *console.Console) error {
	how := game.Replay{Strategy: cmd.Strategy, Versus: cmd.Versus, Speed: cmd.Speed, Call: cmd.Call.First}
	p, err := cmd.readPuzzle(c)
	if err != nil {
		return err
	}
	if cmd.Against != "" {
		if err := cmd.findDifference(c, p, &how); err != nil {
			return err
		}
	}
	if !cmd.writesFile() {
		options := game.Options{Replay: &how, Language: cmd.Lang}
		if p != nil {
			options.Puzzles = []format.Entry{{Puzzle: p}}
		}
		return openWindow(c, options)
	}
	content, write := console.GIF, cmd.writeGIF
	if cmd.Still != "" {
		content, write = cmd.stillContent(), cmd.writeStill
	}
	file, err := c.Create(cmp.Or(cmd.GIF, cmd.Still), content)
	if err != nil {
		return err
	}
	return write(c, file, p, how)
}

// readPuzzle returns the first puzzle named or, for a file to be written, piped
// in. Otherwise it is the open game's, which is nil if the window can find it.
func (cmd *Replay) readPuzzle(c *console.Console) (*puzzle.Puzzle, error) {
	if cmd.Puzzle == "" && cmd.writesFile() && cmd.Against != "-" && c.HasPipedInput() {
		cmd.Puzzle = "-"
	}
	switch {
	case cmd.Puzzle != "":
		return answer.First(c, cmd.Input, cmd.Puzzle, "replayed")
	case !cmd.writesFile() && cmd.Against == "":
		return nil, nil
	}
	saves := storedGames(c)
	if len(saves) == 0 {
		return nil, errors.New("there is no open game to replay: name a puzzle")
	}
	return saves[0].Puzzle, nil
}

// findDifference makes the replay open where the log parts from a search, or at the start of one that it agrees with.
func (cmd *Replay) findDifference(c *console.Console, p *puzzle.Puzzle, how *game.Replay) error {
	report, err := teaching.ReadLog(c, cmd.Against, p, how.Strategy)
	if err != nil {
		return err
	}
	if report.Skipped > 0 {
		c.Note("Skipped %s with no placement.", english.Plural(report.Skipped, "line", ""))
	}
	if fault := report.Fault; fault != nil {
		c.Note("Wrong at line %d. %s", fault.Line, fault.Reason)
	}
	how.Against = report.Difference
	if how.Against != nil {
		how.Strategy = new(how.Against.Recipe.Strategy())
		return nil
	}
	recipe := report.Matches[0].Recipe
	how.Strategy, how.Call = new(recipe.Strategy()), 1
	c.Note("The whole log agrees with %s, so the replay starts at the first call.", teaching.RecipeName(recipe))
	return nil
}

func strategiesOf(how game.Replay) []solver.Strategy {
	strategies := []solver.Strategy{flags.ValueOr(how.Strategy, solver.MRV)}
	if how.Versus != nil {
		strategies = append(strategies, *how.Versus)
	}
	return strategies
}

func (cmd *Replay) writeStill(c *console.Console, file *console.Output, p *puzzle.Puzzle, how game.Replay) error {
	options := export.StillOptions{Strategies: strategiesOf(how), Call: how.Call, LastCall: cmd.Call.Last, Against: how.Against, PDF: cmd.stillContent() == console.PDF, Dark: cmd.Dark}
	var call int64
	if err := file.Fill(func(w io.Writer) (err error) {
		call, err = export.Still(c.Context, w, p, options)
		return err
	}); err != nil {
		return err
	}
	switch {
	case call < how.Call:
		c.Note("Wrote %s: the end of the search, which makes only %s.", cmd.Still, english.Plural(int(call), "call", ""))
	case call < cmd.Call.Last:
		c.Note("Wrote %s: from call %d to the end of the search, at call %d.", cmd.Still, how.Call, call)
	case cmd.Call.IsLong():
		c.Note("Wrote %s: calls %d to %d.", cmd.Still, how.Call, call)
	default:
		c.Note("Wrote %s: call %d.", cmd.Still, call)
	}
	return nil
}

func (cmd *Replay) writeGIF(c *console.Console, file *console.Output, p *puzzle.Puzzle, how game.Replay) error {
	options := export.GIFOptions{
		Strategies: strategiesOf(how), Speed: how.Speed, Dark: cmd.Dark,
		Frames: cmd.Frames, Limit: flags.ValueOr(cmd.Timeout, 10*time.Second), Progress: c.Progress.CountParts("frames"),
	}
	var film export.Film
	if err := file.Fill(func(w io.Writer) (err error) {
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
