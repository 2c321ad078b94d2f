package teaching

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize/english"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
	"futoshiki/solver/trace"
)

// Trace lists a search, or holds a student's log against it.
type Trace struct {
	Puzzle   string           `arg:"" default:"-" help:"A one-line puzzle, a file, a picture, or - for standard input (the default)."`
	Strategy *solver.Strategy `placeholder:"S" help:"A strategy or a recipe. The default is mrv or, with --against, every recipe."`
	Tries    bool             `help:"List the digits that look-ahead refuses too."`
	Against  string           `placeholder:"LOG" xor:"end" help:"Compare the log of your own solver, from this file or - for standard input."`
	JSON     bool             `help:"Write the result of --against as a JSON object."`
	flags.Calls
	flags.Input
}

func (Trace) Help() string {
	return `Prints the placement that begins each call, such as B3=5, indented by depth.

With --against, says first whether your log is sound: whether it breaks a rule or gives up a true digit, and which bugs would print it. Then it says which recipes agree with the log, or else where it parts from the nearest. A log has a placement a line: B3=5, or row, column and digit with rows and columns from 0. It may list refused digits, or only guesses. Other lines are skipped.

` + flags.StrategyHelp + `

Examples:

  futoshiki trace puzzle.txt --strategy degree/lcv/forward --tries
  futoshiki trace puzzle.txt --against my-log.txt
  python3 solver.py puzzle.txt | futoshiki trace puzzle.txt --against - --strategy mrv`
}

func (cmd *Trace) Validate() error {
	switch {
	case cmd.JSON && cmd.Against == "":
		return errors.New("--json goes with --against")
	case cmd.Against == "-" && cmd.Puzzle == "-":
		return errors.New("the puzzle and the log cannot both come from standard input")
	}
	return nil
}

func (cmd *Trace) Run(c *console.Console) error {
	p, err := answer.First(c, cmd.Input, cmd.Puzzle, "traced")
	if err != nil {
		return err
	}
	if cmd.Against != "" {
		return cmd.compareLog(c, p)
	}
	return cmd.list(c, p, flags.ValueOr(cmd.Strategy, solver.MRV))
}

func (cmd *Trace) list(c *console.Console, p *puzzle.Puzzle, strategy solver.Strategy) error {
	run := search.New(p, strategy.Parts())
	for step := range trace.Steps(run, cmd.LastCall()) {
		if step.Refused && !cmd.Tries {
			continue
		}
		_, err := io.WriteString(c, strings.Repeat("  ", step.Depth-1)+step.String()+"\n")
		if err := cmp.Or(err, c.Context.Err()); err != nil {
			return err
		}
	}
	switch run.Status() {
	case search.Paused:
		c.Warn(console.ExitUnsolved, "stopped at the limit of %s", english.Plural(int(cmd.MaxCalls), "call", ""))
	case search.Failed:
		c.Warn(console.ExitUnsolved, "%s", cmp.Or(answer.DescribeClashes(p), "the puzzle has no solution"))
	}
	return nil
}

// ReadLog holds the log in the named file, or standard input, against the strategy or else every recipe.
func ReadLog(c *console.Console, name string, p *puzzle.Puzzle, strategy *solver.Strategy) (trace.Report, error) {
	var recipes []solver.Recipe
	if strategy != nil {
		recipes = append(recipes, strategy.Recipe())
	}
	c.Protect(name)
	return console.ReadFile(c, name, func(log io.Reader) (trace.Report, error) { return trace.Compare(c.Context, p, log, recipes...) })
}

func (cmd *Trace) compareLog(c *console.Console, p *puzzle.Puzzle) error {
	report, err := ReadLog(c, cmd.Against, p, cmd.Strategy)
	if err != nil {
		return err
	}
	if report.Difference != nil || report.Fault != nil {
		c.Raise(console.ExitUnsolved)
	}
	if cmd.JSON {
		c.Print(reportJSON(p, report))
		return nil
	}
	printSoundness(c, p, report)
	if report.Difference != nil {
		printDifference(c, p, report.Difference, cmd.Strategy == nil)
	} else {
		printMatches(c, report)
	}
	return nil
}

func printSoundness(c *console.Console, p *puzzle.Puzzle, report trace.Report) {
	switch fault := report.Fault; {
	case fault != nil:
		c.Printf("Wrong at line %d. %s Before that line, the board is:\n\n", fault.Line, fault.Reason)
		printLabelled(c, p.WithGivens(fault.Board))
		c.Printf("\n")
	case report.StopsEarly:
		c.Printf("Sound so far, but the log stops before a solution: it is cut short, or holds only guesses, or the solver gave up.\n")
	default:
		c.Printf("Sound: the log keeps no digit that breaks a rule, and gives up no true one.\n")
	}
	if len(report.Causes) > 0 {
		c.Printf("%s\n", causeOf(report))
	}
	if report.Skipped > 0 {
		c.Printf("Skipped %s with no placement.\n", english.Plural(report.Skipped, "line", ""))
	}
	if report.Fault == nil {
		c.Printf("\n")
	}
}

func causeOf(report trace.Report) string {
	bugs := strings.Join(report.Causes, ", or if ")
	switch {
	case bugs == "":
		return ""
	case report.Fault == nil:
		return fmt.Sprintf("Did it give up? A solver would print this whole log, and then give up, if %s.", bugs)
	}
	return fmt.Sprintf("A solver would print this whole log if %s.", bugs)
}

// RecipeName adds the strategy's name to a recipe that has one.
func RecipeName(recipe solver.Recipe) string {
	for _, strategy := range append(solver.Strategies(), solver.BruteForce) {
		if strategy.Recipe() == recipe {
			return fmt.Sprintf("%v (%v)", recipe, strategy)
		}
	}
	return recipe.String()
}

func printMatches(c *console.Console, report trace.Report) {
	c.Printf("The log of %s agrees with %s", english.Plural(report.Placements, "placement", ""), english.Plural(len(report.Matches), "recipe", ""))
	first := report.Matches[0]
	if len(report.Readings) > 0 {
		c.Printf(", but a solver with a bug could print it too.\n")
		printReadings(c, first.Recipe, report.Readings)
		c.Printf("\nIt agrees with")
	}
	c.Printf(":\n")
	for _, match := range report.Matches {
		c.Printf("  %s", RecipeName(match.Recipe))
		if match.Tries {
			c.Printf(", with refused digits")
		}
		if match.Guesses {
			c.Printf(", with only its guesses")
		}
		if !match.Complete {
			c.Printf(", which goes on where the log stops")
		}
		c.Printf("\n")
	}
	if len(report.Matches) == 1 && first.Complete {
		c.Printf("\nThat search makes %s, counting the first, and %s.\n",
			english.Plural(int(first.Counts.Calls), "call", ""), english.Plural(int(first.Counts.Tries), "try", "tries"))
	}
}

func printReadings(c *console.Console, meant solver.Recipe, readings []trace.Reading) {
	c.Printf("If it is meant to be %s, its own count of calls tells which:\n\n", RecipeName(meant))
	table := tabwriter.NewWriter(c, 0, 0, 2, ' ', 0)
	for _, r := range readings {
		calls := english.Plural(int(r.Calls), "call", "")
		if r.More {
			calls = "over " + calls
		}
		_, _ = fmt.Fprintf(table, "  %s\t%s\n", calls, r.Meaning)
	}
	_ = table.Flush() // a failure to write shows at the console's next flush
}

func printDifference(c *console.Console, p *puzzle.Puzzle, d *trace.Difference, nearest bool) {
	expected := cmp.Or(d.Expected.String(), "the end of the search")
	if d.Fault != nil {
		c.Printf("The log first differs from %s at line %d: expected %s, got %v.\n", RecipeName(d.Recipe), d.Line, expected, d.Got)
		return
	}
	if nearest {
		c.Printf("No recipe agrees with the whole log. This one agrees longest.\n")
	}
	c.Printf("The log merely differs from %s, first at line %d. Before that line, the board is:\n\n", RecipeName(d.Recipe), d.Line)
	printLabelled(c, p.WithGivens(d.Board))
	c.Printf("\n  expected  %s\n  got       %v\n\n%s\n", expected, d.Got, d.Reason)
	switch {
	case len(d.Others) == 1:
		c.Printf("\nThe whole log agrees with another recipe: %s.\n", RecipeName(d.Others[0]))
	case len(d.Others) > 1:
		c.Printf("\nThe whole log agrees with %d other recipes, such as %s. Leave out --strategy to see them all.\n", len(d.Others), RecipeName(d.Others[0]))
	case nearest:
		c.Printf("\nIf the solver is meant to follow another recipe, name that with --strategy.\n")
	}
}

// printLabelled prints the board's picture, with the numbers of its columns and the letters of its rows.
func printLabelled(c *console.Console, p *puzzle.Puzzle) {
	c.Printf(" ")
	for col := range p.Size() {
		c.Printf("%4d", col+1)
	}
	c.Printf("\n\n")
	lines := slices.Collect(strings.Lines(pictureOf(p)))
	for i, line := range lines[len(lines)-(2*p.Size()-1):] { // below any line that names the kind
		if i%2 == 0 {
			c.Printf("%c   ", 'A'+i/2)
		} else if line != "\n" {
			c.Printf("    ")
		}
		c.Print(line)
	}
}

func reportJSON(p *puzzle.Puzzle, report trace.Report) string {
	fault, d, complete := cmp.Or(report.Fault, &trace.Fault{}), report.Difference, false
	if d == nil {
		d, complete = &trace.Difference{Recipe: report.Matches[0].Recipe}, report.Matches[0].Complete
	}
	return answer.JSONLine(struct {
		Puzzle      string          `json:"puzzle"`
		Agrees      bool            `json:"agrees"`
		Matches     []string        `json:"matches"`
		Strategy    string          `json:"strategy"`
		Line        int             `json:"line"`
		Expected    string          `json:"expected"`
		Got         string          `json:"got"`
		Reason      string          `json:"reason"`
		Kind        trace.Kind      `json:"kind"`
		Placements  int             `json:"placements"`
		Complete    bool            `json:"complete"`
		Ambiguous   bool            `json:"ambiguous"`
		Readings    []trace.Reading `json:"readings"`
		Others      []string        `json:"others"`
		Cause       string          `json:"cause"`
		Sound       bool            `json:"sound"`
		UnsoundLine int             `json:"unsound_line"`
		Fault       string          `json:"fault"`
		StopsEarly  bool            `json:"stops_early"`
		Skipped     int             `json:"skipped"`
	}{
		Puzzle: p.String(), Agrees: report.Difference == nil, Matches: answer.Map(report.Matches, func(m trace.Match) string { return m.Recipe.String() }),
		Strategy: d.Recipe.String(), Line: d.Line, Expected: d.Expected.String(), Got: d.Got.String(), Reason: d.Reason, Kind: d.Kind,
		Placements: report.Placements, Complete: complete, Ambiguous: len(report.Readings) > 0, Readings: append([]trace.Reading{}, report.Readings...),
		Others: answer.Strings(d.Others), Cause: causeOf(report),
		Sound: report.Fault == nil, UnsoundLine: fault.Line, Fault: fault.Reason, StopsEarly: report.StopsEarly, Skipped: report.Skipped,
	})
}
