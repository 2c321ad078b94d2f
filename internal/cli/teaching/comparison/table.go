package comparison

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"
)

const stoppedNote = "* Runs stopped by a limit are left out of the row's figures, so the true ones are higher.\n"

// Table has a row for each size and strategy.
func (s *Summary) Table() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 0, ' ', tabwriter.AlignRight)
	nameWidth := len(slices.MaxFunc(append([]string{"strategy"}, s.strategies...), func(a, b string) int { return len(a) - len(b) }))
	writeRow := func(size, strategy string, figures ...string) {
		fmt.Fprintf(table, "%-6s  %-*s\t  %s\t\n", size, nameWidth, strategy, strings.Join(figures, "\t  "))
	}
	writeRow("size", "strategy", "puzzles", "stopped", "mean calls", "median calls", "most calls", "mean tries", "mean time")
	note := ""
	for _, size := range s.sizes() {
		for i, g := range s.groups[size] {
			stopped := "0"
			if g.stopped > 0 {
				stopped, note = "*"+humanize.Comma(int64(g.stopped)), "\n"+stoppedNote
			}
			writeRow(size.String(), s.strategies[i], append([]string{humanize.Comma(int64(len(g.calls) + g.stopped)), stopped}, g.figures()...)...)
		}
	}
	_ = table.Flush() // a Builder takes all
	return text.String() + note
}

func (g group) figures() []string {
	ended := float64(len(g.calls))
	if ended == 0 {
		return slices.Repeat([]string{"-"}, 5)
	}
	oneDecimal := func(x float64) string { return humanize.FormatFloat("#,###.#", x) }
	return []string{oneDecimal(g.meanCalls()), oneDecimal(g.medianCalls()), humanize.Comma(slices.Max(g.calls)),
		oneDecimal(float64(g.tries) / ended), fmt.Sprintf("%.6f s", g.elapsed.Seconds()/ended)}
}
