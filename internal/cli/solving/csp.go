package solving

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver/csp"
	"futoshiki/solver/puzzle"
)

// CSP states a puzzle as constraints, and runs arc consistency on them.
type CSP struct {
	Puzzle string     `arg:"" default:"-" help:"A one-line puzzle, a file, or - for standard input (the default)."`
	Cells  []variable `placeholder:"A4,B4" help:"Keep only these cells, and the constraints among them. X14 also names A4."`
	Queue  bool       `help:"Show every revision, also those that remove nothing, and the queue after each."`
	JSON   bool       `help:"Write a JSON object for each puzzle."`
	flags.Input
}

// variable is a cell by our name or the textbook's: X14 is row 1, column 4.
type variable struct{ puzzle.Cell }

var textbookName = regexp.MustCompile(`^\s*[Xx]_?([1-9])([1-9])\s*$`)

func (v *variable) UnmarshalText(text []byte) error {
	if match := textbookName.FindSubmatch(text); match != nil {
		v.Cell = puzzle.At(int(match[1][0]-'1'), int(match[2][0]-'1'))
	} else if err := v.Cell.UnmarshalText(text); err != nil {
		return fmt.Errorf("%w, or X11 to X99", err)
	}
	return nil
}

func (CSP) Help() string {
	return `Shows the variables and constraints, each revision of AC-3 that removes a digit, the domains that are left, and what arc consistency misses.

Examples:

  futoshiki csp '0<0-0-0--<<0-0-0-0->--0-0-0-3-<--0-0-2-0'
  futoshiki csp puzzle.txt --cells A4,B4,C4
  futoshiki csp puzzle.txt --cells X14,X24,X34 --queue`
}

func (cmd *CSP) Run(c *console.Console) error {
	return answer.WriteEach(c, answer.List{Puzzles: cmd.Open(c, cmd.Puzzle)}, !cmd.JSON, cmd.analyse)
}

// analysis is a problem after arc consistency.
type analysis struct {
	csp.Problem
	// revised counts all revisions, and removals lists those that had an effect.
	revised  int
	removals []csp.Revision
	domains  puzzle.Candidates
	// consistent is false if the last removal emptied a domain.
	consistent bool
	missed     []csp.OnlyPlace
	withQueue  bool
}

func (cmd *CSP) analyse(ctx context.Context, p *puzzle.Puzzle) answer.Answer {
	problem, err := csp.Formulate(p, answer.Map(cmd.Cells, func(v variable) puzzle.Cell { return v.Cell })...)
	if err != nil {
		return answer.Answer{Exit: console.ExitBadInput, Message: "--cells: " + err.Error()}
	}
	found := analysis{Problem: problem, domains: problem.Domains(), consistent: true, withQueue: cmd.Queue}
	for r := range problem.Revisions() {
		found.revised, found.domains[r.Cell], found.consistent = r.Number, r.Left, r.Left != 0
		if r.Removed != 0 {
			found.removals = append(found.removals, r)
		}
	}
	if found.consistent {
		found.missed = problem.Missed(found.domains)
	}
	var a answer.Answer
	if f := answer.Check(ctx, p); f.Verdict == answer.StatusNone {
		a = answer.Answer{Exit: f.Exit, Message: f.Remark()}
	}
	if cmd.JSON {
		a.Text = found.json()
	} else {
		a.Text = found.formulation() + found.revisions() + found.conclusions()
	}
	return a
}

// largest returns the size of the largest domain among cells, and the cells that have it.
func (a analysis) largest(cells []puzzle.Cell) (size int, holders []puzzle.Cell) {
	for _, c := range cells {
		size = max(size, a.domains[c].Len())
	}
	return size, slices.DeleteFunc(slices.Clone(cells), func(c puzzle.Cell) bool { return a.domains[c].Len() < size })
}

// besideLinks lists the variables that have a sign or a bar.
func (a analysis) besideLinks() []puzzle.Cell {
	return slices.DeleteFunc(slices.Clone(a.Variables), func(c puzzle.Cell) bool {
		return !slices.ContainsFunc(a.Binary, func(b csp.Binary) bool {
			isDrawn := b.Relation == puzzle.Less || b.Relation == puzzle.Bar
			return isDrawn && (b.A == c || b.B == c)
		})
	})
}

// shownRevisions yields every revision with its queue, or else only the removals.
func (a analysis) shownRevisions(yield func(csp.Revision, []csp.Arc) bool) {
	if a.withQueue {
		a.Revisions()(yield)
		return
	}
	for _, r := range a.removals {
		if !yield(r, nil) {
			return
		}
	}
}

func (a analysis) json() string {
	type revisionObject struct {
		Number     int         `json:"number"`
		Cell       puzzle.Cell `json:"cell"`
		Other      puzzle.Cell `json:"other"`
		Constraint string      `json:"constraint"`
		Removed    []int       `json:"removed"`
		Queue      []string    `json:"queue"`
	}
	digits := func(set puzzle.Digits) []int { return slices.AppendSeq([]int{}, set.All()) }
	domains := map[string][]int{}
	for _, c := range a.Variables {
		domains[c.String()] = digits(a.domains[c])
	}
	revisions := []revisionObject{}
	for r, queue := range a.shownRevisions {
		revisions = append(revisions, revisionObject{r.Number, r.Cell, r.Other, r.Constraint.String(), digits(r.Removed), answer.Map(queue, csp.Arc.String)})
	}
	largest, _ := a.largest(a.Variables)
	besideSign, _ := a.largest(a.besideLinks())
	return answer.JSONLine(struct {
		Puzzle     string            `json:"puzzle"`
		Unary      []string          `json:"unary"`
		Binary     []string          `json:"binary"`
		Domains    map[string][]int  `json:"domains"`
		Largest    int               `json:"max_domain"`
		BesideSign int               `json:"max_domain_beside_sign"`
		Missed     []candidateObject `json:"missed"`
		Consistent bool              `json:"consistent"`
		Revisions  []revisionObject  `json:"revisions"`
	}{
		a.Puzzle.String(), answer.Map(a.Unary, csp.Unary.String), answer.Map(a.Binary, csp.Binary.String), domains, largest, besideSign,
		answer.Map(a.missed, func(m csp.OnlyPlace) candidateObject { return candidateObject{m.Cell, m.Digit} }), a.consistent,
		revisions,
	})
}

// section lists items under a heading, several to a line.
func section(heading string, items []string, perLine int) string {
	text := fmt.Sprintf("%s (%d)\n", heading, len(items))
	for line := range slices.Chunk(items, perLine) {
		text += "  " + strings.Join(line, ", ") + "\n"
	}
	return text + "\n"
}

func (a analysis) formulation() string {
	var links, different []string
	for _, b := range a.Binary {
		if b.OfUnit() {
			different = append(different, b.String())
		} else {
			links = append(links, b.String())
		}
	}
	fromLinks := section("Binary constraints from signs", links, 8)
	if a.Puzzle.Kind() == puzzle.Adjacent {
		fromLinks = section("Binary constraints from bars, and from their absence", links, 5)
	}
	return section(fmt.Sprintf("Variables, each with the domain %v", puzzle.UpTo(a.Puzzle.Size())), answer.Map(a.Variables, puzzle.Cell.String), a.Puzzle.Size()) +
		section("Unary constraints", answer.Map(a.Unary, csp.Unary.String), 8) +
		fromLinks +
		section("Binary constraints from units", different, 7)
}

func (a analysis) revisions() string {
	var text strings.Builder
	fmt.Fprintf(&text, "AC-3, after the unary constraints: %d revisions, of which %d remove digits\n", a.revised, len(a.removals))
	if a.withQueue {
		text.WriteString(describeQueue(a.Arcs()))
	}
	width := 10
	for _, b := range a.Binary {
		width = max(width, len(b.String())+1)
	}
	for r, queue := range a.shownRevisions {
		loses := "nothing"
		if r.Removed != 0 {
			loses = r.Removed.String()
		}
		fmt.Fprintf(&text, "%6d. arc %v -> %v, %-*s %v loses %s, keeps %v\n", r.Number, r.Cell, r.Other, width, r.Constraint.String()+":", r.Cell, loses, r.Left)
		if a.withQueue {
			text.WriteString(describeQueue(queue))
		}
	}
	if !a.consistent {
		fmt.Fprintf(&text, "The domain of %v is empty, so there is no solution.\n", a.removals[len(a.removals)-1].Cell)
	}
	return text.String() + "\n"
}

// describeQueue leaves out the middle of a long queue. Arcs leave at its start, and join at its end.
func describeQueue(queue []csp.Arc) string {
	const atEachEnd = 12
	names := func(arcs []csp.Arc) string { return strings.Join(answer.Map(arcs, csp.Arc.String), ", ") }
	if hidden := len(queue) - 2*atEachEnd; hidden > 1 {
		return fmt.Sprintf("        queue: %s, (%d more), %s\n", names(queue[:atEachEnd]), hidden, names(queue[atEachEnd+hidden:]))
	}
	return "        queue: " + cmp.Or(names(queue), "empty") + "\n"
}

func (a analysis) conclusions() string {
	var text strings.Builder
	text.WriteString("Domains\n" + a.domainGrid())
	if !a.consistent {
		return text.String()
	}
	text.WriteString("\n")
	beside := " beside a sign"
	if a.Puzzle.Kind() == puzzle.Adjacent {
		beside = " beside a bar"
	}
	for heading, cells := range [][]puzzle.Cell{a.Variables, a.besideLinks()} {
		if size, holders := a.largest(cells); size > 0 {
			fmt.Fprintf(&text, "Largest domain%s: %d (%s)\n", []string{"", beside}[heading], size, strings.Join(answer.Map(holders, puzzle.Cell.String), ", "))
		}
	}
	return text.String() + "\n" + strings.TrimSuffix(section("Missed by arc consistency, since no pair of cells shows it", answer.Map(a.missed, func(m csp.OnlyPlace) string {
		return fmt.Sprintf("%v keeps %v, but is the only place for %d in %v.", m.Cell, a.domains[m.Cell], m.Digit, m.Unit)
	}), 1), "\n")
}

func (a analysis) domainGrid() string {
	largest, _ := a.largest(a.Variables)
	n, width := a.Puzzle.Size(), 2*max(largest, 1)+3
	lines := []string{"     "}
	for _, c := range a.Puzzle.Cells() {
		if c.Row() == 0 {
			lines[0] += fmt.Sprintf("%-*d", width, c.Col()+1)
		}
		if c.Col() == 0 {
			lines = append(lines, fmt.Sprintf("  %c  ", c.String()[0]))
		}
		domain := "."
		if slices.Contains(a.Variables, c) {
			domain = a.domains[c].String()
		}
		lines[c.Row()+1] += fmt.Sprintf("%-*s", width, domain)
	}
	return strings.Join(answer.Map(lines[:n+1], func(line string) string { return strings.TrimRight(line, " ") + "\n" }), "")
}
