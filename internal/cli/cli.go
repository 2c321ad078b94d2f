// Package cli is the table of commands. The commands are in the packages below
// it, and package console has the streams and files that they share.
package cli

import (
	"context"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"futoshiki/assets/languages"
	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/internal/cli/making"
	"futoshiki/internal/cli/solving"
	"futoshiki/internal/cli/teaching"
	"futoshiki/internal/cli/window"
)

// commands is the whole command line. A command is a struct of flags with the
// methods Run(*console.Console) error and Help() string, which gives its examples.
// It may have Validate() error too, for what the tags of its flags cannot say.
type commands struct {
	Version kong.VersionFlag `help:"Show the version."`

	Resume   window.Resume    `cmd:"" default:"1" hidden:""`
	Play     window.Play      `cmd:"" help:"Open a puzzle, or a new one. With no command, the latest game resumes."`
	Replay   window.Replay    `cmd:"" help:"Watch the solver search, or write that as a GIF or as slides."`
	Solve    solving.Solve    `cmd:"" help:"Solve puzzles."`
	Trace    teaching.Trace   `cmd:"" help:"List a search's placements, or find where your own solver's log parts from it."`
	Compare  teaching.Compare `cmd:"" help:"Run strategies over many puzzles, for a table, a CSV and a plot."`
	Mark     teaching.Mark    `cmd:"" help:"Check students' answers to a file of puzzles, or run their programs."`
	Batch    teaching.Batch   `cmd:"" help:"Do the course run: solve futoshiki_start.txt into output.txt."`
	Check    solving.Check    `cmd:"" help:"Say whether each puzzle has one solution, several or none."`
	Grade    solving.Grade    `cmd:"" help:"Find each puzzle's level."`
	Hint     solving.Hint     `cmd:"" help:"Explain the way to the next digit."`
	CSP      solving.CSP      `cmd:"" name:"csp" help:"Show a puzzle as a binary CSP, and run arc consistency."`
	Generate making.Generate  `cmd:"" help:"Make new puzzles."`
	Convert  making.Convert   `cmd:"" help:"Rewrite puzzles in another format."`
	Print    making.Print     `cmd:"" help:"Write worksheets as a PDF."`
	Saves    window.Saves     `cmd:"" help:"List the stored games."`
}

// Validate is called by the parser.
func (commands) Validate(parsed *kong.Context) error { return flags.CheckRanges(parsed) }

const description = `Futoshiki, Sudoku, Greater-than and Adjacent: play them, watch a solver think, or solve them here.

A PUZZLE is a one-line puzzle, a file, a photo or screenshot, a folder, or - for standard input. Its format is detected.

Examples:

  futoshiki
  futoshiki puzzle.txt
  futoshiki solve '0-0<0---0<2-0<--0-0-0'
  futoshiki generate --level hard --size 7 | futoshiki hint --all

Exit codes: 0 done; 1 a puzzle had no solution, was not unique or met a limit, or a log or an answer was wrong; 2 bad input or usage.`

// Main is Run for a whole process: Ctrl+C stops the work and keeps the results
// so far, and a second Ctrl+C ends the process.
func Main(args []string, streams console.Streams) int {
	console.SurviveClosedPipe()
	ctx, stop := signal.NotifyContext(context.Background(), console.StopSignals()...)
	defer stop()
	context.AfterFunc(ctx, stop)
	return Run(ctx, args, streams)
}

// Run carries out one command and returns its exit code. The command runs on
// the caller's goroutine, since a window needs the main one.
func Run(ctx context.Context, args []string, streams console.Streams) int {
	c := console.New(ctx, streams)
	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	answered := false // by --help or --version
	options := append([]kong.Option{
		kong.Name("futoshiki"), kong.Description(description), kong.Vars{"version": "futoshiki " + version(), "languages": strings.Join(languages.Tags(), ", ")},
		kong.Writers(c, streams.Err), kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
	}, flags.Names...)
	parser, err := kong.New(&commands{}, options...)
	if err != nil {
		return c.Finish(err)
	}
	if len(args) > 0 && namesFile(parser, args[0]) {
		args = append([]string{"play"}, args...)
	}
	parsed, err := parser.Parse(args)
	switch {
	case answered:
		return c.Finish(nil)
	case err != nil:
		c.Warn(console.ExitBadInput, "%v (see futoshiki --help)", err)
		return c.Finish(nil)
	}
	return c.Finish(parsed.Run(c))
}

// namesFile reports whether the first argument is a file, as when one is dropped on the program.
// A plain word that names no file is more likely a mistyped command.
func namesFile(parser *kong.Kong, arg string) bool {
	isCommand := slices.ContainsFunc(parser.Model.Children, func(command *kong.Node) bool { return command.Name == arg })
	return !isCommand && !strings.HasPrefix(arg, "-") && (console.Exists(arg) || strings.ContainsAny(arg, `./\<>0`))
}

// version is the module's, which Go derives from the tag or commit it built.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(unknown)"
}
