package comparison

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"futoshiki/internal/cli/console/answer"
)

const stoppedNote = "≥ Runs stopped by a limit count as far as they got, so the true figure may be far higher.\n"

// Table has a row for each size and strategy.
func (s *Summary) Table() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 0, ' ', tabwriter.AlignRight)
	sizeWidth, nameWidth := widest("Sudoku", answer.Map(s.sizes(), size.String)), widest("strategy", s.strategies)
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
			writeRow(size.String(), s.strategies[i], humanize.Comma(int64(len(g))), humanize.Comma(int64(stopped)),
				bound+oneDecimal(float64(sum.Calls)/runs), atLeast(isBound)+oneDecimal(median), bound+humanize.Comma(slices.MaxFunc(g, byCalls).Calls),
				bound+oneDecimal(float64(sum.Tries)/runs), fmt.Sprintf("%s%.6f s", bound, sum.Elapsed.Seconds()/runs))
		}
	}
	_ = table.Flush() // a Builder takes all
	return text.String() + note
}

func widest(least string, texts []string) int {
	return slices.Max(answer.Map(append(texts, least), utf8.RuneCountInString))
}

func atLeast(isBound bool) string {
	if isBound {
		return "≥"
	}
	return ""
}

func oneDecimal(x float64) string { return humanize.FormatFloat("#,###.#", x) }
