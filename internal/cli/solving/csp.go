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
	Puzzle string     `arg:"" default:"-" help:"A one-line puzzle, a file, a picture, or - for standard input (the default)."`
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
	withQueue bool // all revisions are shown, and not only the removals
	last      csp.Revision
	removals  int
	domains   puzzle.Candidates
	// consistent is false if the last revision emptied a domain.
	consistent bool
	missed     []csp.OnlyPlace
}

func (cmd *CSP) analyse(ctx context.Context, p *puzzle.Puzzle) answer.Answer {
	problem, err := csp.Formulate(p, answer.Map(cmd.Cells, func(v variable) puzzle.Cell { return v.Cell })...)
	if err != nil {
		return answer.Answer{Exit: console.ExitBadInput, Message: "--cells: " + err.Error()}
	}
	found := analysis{Problem: problem, domains: problem.Domains(), consistent: true, withQueue: cmd.Queue}
	for r := range problem.Revisions() {
		found.last, found.domains[r.Cell], found.consistent = r, r.Left, r.Left != 0
		if r.Removed != 0 {
			found.removals++
		}
	}
	if found.consistent {
		found.missed = problem.Missed(found.domains)
	}
	var a answer.Answer
	if f := answer.Check(ctx, p); f.Verdict == answer.StatusNone {
		a.Exit, a.Message = f.Exit, f.Remark()
	}
	if cmd.JSON {
		a.Text = found.json()
	} else {
		a.Text = found.formulation() + "\n" + found.revisions() + "\nDomains\n" + found.domainGrid() + found.conclusions()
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
	var cells puzzle.CellSet
	for _, b := range a.Binary {
		if b.Relation == puzzle.Less || b.Relation == puzzle.Bar {
			cells = cells.With(b.A).With(b.B)
		}
	}
	return cells.List()
}

type revisionObject struct {
	Number     int         `json:"number"`
	Cell       puzzle.Cell `json:"cell"`
	Other      puzzle.Cell `json:"other"`
	Constraint string      `json:"constraint"`
	Removed    []int       `json:"removed"`
	Queue      []string    `json:"queue"`
}

func (a analysis) json() string {
	digits := func(set puzzle.Digits) []int { return slices.AppendSeq([]int{}, set.All()) }
	domains, revisions := map[puzzle.Cell][]int{}, []revisionObject{}
	for _, c := range a.Variables {
		domains[c] = digits(a.domains[c])
	}
	for r, queue := range a.Revisions() {
		if !a.withQueue {
			queue = nil
		}
		if a.withQueue || r.Removed != 0 {
			revisions = append(revisions, revisionObject{r.Number, r.Cell, r.Other, r.Constraint.String(), digits(r.Removed), answer.Strings(queue)})
		}
	}
	largest, _ := a.largest(a.Variables)
	besideSign, _ := a.largest(a.besideLinks())
	missed := answer.Map(a.missed, func(m csp.OnlyPlace) candidateObject { return candidateObject{m.Cell, m.Digit} })
	return answer.JSONLine(struct {
		Puzzle     string                `json:"puzzle"`
		Unary      []string              `json:"unary"`
		Binary     []string              `json:"binary"`
		Domains    map[puzzle.Cell][]int `json:"domains"`
		Largest    int                   `json:"max_domain"`
		BesideSign int                   `json:"max_domain_beside_sign"`
		Missed     []candidateObject     `json:"missed"`
		Consistent bool                  `json:"consistent"`
		Revisions  []revisionObject      `json:"revisions"`
	}{a.Puzzle.String(), answer.Strings(a.Unary), answer.Strings(a.Binary), domains, largest, besideSign, missed, a.consistent, revisions})
}

// section lists items under a heading, several to a line.
func section(heading string, items []string, perLine int) string {
	text := fmt.Sprintf("%s (%d)\n", heading, len(items))
	for line := range slices.Chunk(items, perLine) {
		text += "  " + strings.Join(line, ", ") + "\n"
	}
	return text
}

func (a analysis) formulation() string {
	binary := map[bool][]string{} // by whether it is a unit's
	for _, b := range a.Binary {
		binary[b.OfUnit()] = append(binary[b.OfUnit()], b.String())
	}
	links := section("Binary constraints from signs", binary[false], 8)
	if a.Puzzle.Kind() == puzzle.Adjacent {
		links = section("Binary constraints from bars, and from their absence", binary[false], 5)
	}
	variables := section(fmt.Sprintf("Variables, each with the domain %v", puzzle.UpTo(a.Puzzle.Size())), answer.Strings(a.Variables), a.Puzzle.Size())
	unary, units := section("Unary constraints", answer.Strings(a.Unary), 8), section("Binary constraints from units", binary[true], 7)
	return strings.Join([]string{variables, unary, links, units}, "\n")
}

func (a analysis) revisions() string {
	var text strings.Builder
	fmt.Fprintf(&text, "AC-3, after the unary constraints: %d revisions, of which %d remove digits\n", a.last.Number, a.removals)
	text.WriteString(a.describeQueue(a.Arcs()))
	width := 10
	for _, b := range a.Binary {
		width = max(width, len(b.String())+1)
	}
	for r, queue := range a.Revisions() {
		loses := "nothing"
		if r.Removed != 0 {
			loses = r.Removed.String()
		} else if !a.withQueue {
			continue
		}
		fmt.Fprintf(&text, "%6d. arc %v -> %v, %-*s %v loses %s, keeps %v\n", r.Number, r.Cell, r.Other, width, r.Constraint.String()+":", r.Cell, loses, r.Left)
		text.WriteString(a.describeQueue(queue))
	}
	if !a.consistent {
		fmt.Fprintf(&text, "The domain of %v is empty, so there is no solution.\n", a.last.Cell)
	}
	return text.String()
}

// describeQueue leaves out the middle of a long queue. Arcs leave at its start, and join at its end.
func (a analysis) describeQueue(queue []csp.Arc) string {
	const atEachEnd = 12
	switch hidden := len(queue) - 2*atEachEnd; {
	case !a.withQueue:
		return ""
	case hidden > 1:
		return fmt.Sprintf("        queue: %s, (%d more), %s\n", join(queue[:atEachEnd]), hidden, join(queue[atEachEnd+hidden:]))
	}
	return "        queue: " + cmp.Or(join(queue), "empty") + "\n"
}

func join[T fmt.Stringer](items []T) string { return strings.Join(answer.Strings(items), ", ") }

func (a analysis) conclusions() string {
	if !a.consistent {
		return ""
	}
	size, holders := a.largest(a.Variables)
	text, link := fmt.Sprintf("\nLargest domain: %d (%s)\n", size, join(holders)), "sign"
	if a.Puzzle.Kind() == puzzle.Adjacent {
		link = "bar"
	}
	if size, holders := a.largest(a.besideLinks()); size > 0 {
		text += fmt.Sprintf("Largest domain beside a %s: %d (%s)\n", link, size, join(holders))
	}
	return text + "\n" + section("Missed by arc consistency, since no pair of cells shows it", answer.Map(a.missed, func(m csp.OnlyPlace) string {
		return fmt.Sprintf("%v keeps %v, but is the only place for %d in %v.", m.Cell, a.domains[m.Cell], m.Digit, m.Unit)
	}), 1)
}

func (a analysis) domainGrid() string {
	largest, _ := a.largest(a.Variables)
	width := 2*max(largest, 1) + 3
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
	return strings.Join(answer.Map(lines, func(line string) string { return strings.TrimRight(line, " ") + "\n" }), "")
}
