package replay

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"futoshiki/solver"
)

// Count writes a number in full: 1,234,567.
func Count(n int64) string { return humanize.Comma(n) }

// Brief writes a number in four characters or so: 950, 1.2k, 34M.
func Brief(n int64) string {
	value, units := float64(n), []string{"", "k", "M", "G", "T", "P", "E"}
	for value >= 999.5 {
		value, units = value/1000, units[1:]
	}
	return rounded(value) + units[0]
}

// rounded keeps one decimal below ten, and none above.
func rounded(value float64) string {
	if value >= 9.95 {
		return Count(int64(value + 0.5))
	}
	return strings.TrimSuffix(strconv.FormatFloat(value, 'f', 1, 64), ".0")
}

// Plural writes "1 call" or "2 calls".
func Plural(n int64, noun string) string {
	return Count(n) + " " + english.PluralWord(int(min(n, 2)), noun, "")
}

// Title returns a strategy's name as a heading.
func Title(s solver.Strategy) string {
	if s == solver.MRV {
		return "MRV"
	}
	name := strings.ReplaceAll(s.String(), "-", " ")
	return strings.ToUpper(name[:1]) + name[1:]
}

// Summary says in a line what a strategy does.
func Summary(s solver.Strategy) string {
	if s > solver.Full {
		return ""
	}
	return [...]string{
		solver.Backtracking:    "Takes cells in reading order, and never looks ahead.",
		solver.Singletons:      "Takes the cell with the fewest unused digits.",
		solver.ForwardChecking: "Refuses a digit that leaves some cell no candidate.",
		solver.MRV:             "Looks ahead, and takes the tightest cell first.",
		solver.Bounds:          "MRV that keeps both sides of each sign in range.",
		solver.ArcConsistency:  "Bounds, and a sole candidate leaves its peers.",
		solver.Full:            "Arc consistency, and a digit takes its only place.",
	}[s]
}

// RaceResult gives both counts and their ratio.
func RaceResult(a, b *Event) string {
	if b.Calls < a.Calls {
		a, b = b, a
	}
	if a.Calls == b.Calls {
		return "A tie: " + Plural(a.Calls, "call") + " each."
	}
	return fmt.Sprintf("%s wins with %s. %s took %s, %s times as many.",
		Title(a.Strategy), Plural(a.Calls, "call"), Title(b.Strategy), Count(b.Calls), ratio(b.Calls, a.Calls))
}

// Standing is the result of a race, as one lane sees it.
func Standing(own, rival *Event) string {
	switch {
	case own.Calls < rival.Calls:
		return fmt.Sprintf("Wins: %s against %s.", Plural(own.Calls, "call"), Count(rival.Calls))
	case own.Calls > rival.Calls:
		return fmt.Sprintf("Takes %s times as many calls.", ratio(own.Calls, rival.Calls))
	}
	return "A tie."
}

func ratio(more, fewer int64) string {
	times := float64(more) / float64(fewer)
	if times < 1.1 {
		return strconv.FormatFloat(times, 'f', 2, 64)
	}
	return rounded(times)
}
