package comparison

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"futoshiki/internal/cli/console/answer"
)

const stoppedNote = "≥ Runs stopped by a limit count as far as they got, so the true figure may be far higher.\n"

// figure sets commas between thousands.
var figure = message.NewPrinter(language.English).Sprintf

// Table has a row for each size and strategy.
func (s *Summary) Table() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 0, ' ', tabwriter.AlignRight)
	sizeWidth, nameWidth := answer.Widest("Sudoku", answer.Strings(s.sizes())), answer.Widest("strategy", s.strategies)
	writeRow := func(size, strategy string, figures ...string) {
		fmt.Fprintf(table, "%-*s  %-*s\t  %s\t\n", sizeWidth, size, nameWidth, strategy, strings.Join(figures, "\t  "))
	}
	writeRow("size", "strategy", "puzzles", "stopped", "mean calls", "median calls", "most calls", "mean tries", "mean time")
	note := ""
	for _, size := range s.sizes() {
		for i, g := range s.groups[size] {
			if len(g) == 0 { // Ctrl+C came first
				continue
			}
			sum, stopped := g.total()
			if stopped > 0 {
				note = "\n" + stoppedNote
			}
			median, isBound := g.medianCalls()
			runs, bound := float64(len(g)), atLeast(stopped > 0)
			writeRow(size.String(), s.strategies[i], figure("%d", len(g)), figure("%d", stopped),
				bound+figure("%.1f", float64(sum.Calls)/runs), atLeast(isBound)+figure("%.1f", median), bound+figure("%d", slices.MaxFunc(g, byCalls).Calls),
				bound+figure("%.1f", float64(sum.Tries)/runs), bound+fmt.Sprintf("%.6f s", sum.Elapsed.Seconds()/runs))
		}
	}
	_ = table.Flush() // a Builder takes all
	return text.String() + note
}

func atLeast(isBound bool) string {
	if isBound {
		return "≥"
	}
	return ""
}
