package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/hint/internal/technique"
)

func (w *writer) refutation() {
	c, d, links := w.step.Target(), w.step.Digits.Min(), w.step.Supposition.Links
	w.Evidence = w.step.Targets
	w.Links = []Explanation{{Why: fmt.Sprintf("Suppose %v is %d, and see what follows.", c, d), Evidence: w.Evidence, Place: w.Remove}}
	// The summary tells the digits placed, and the removals only if there are none.
	placesDigits := slices.ContainsFunc(links, func(link technique.Step) bool { return link.Effect == technique.Places })
	var results []clause
	b := *w.board
	for i := 1; i < len(links); i++ {
		links[i-1].Apply(&b)
		link := writer{step: &links[i], board: &b, outer: w.board, within: w.within}
		link.write()
		link.Evidence = link.Evidence.Union(link.step.Changed())
		if link.step.Contradicts() {
			link.So = fmt.Sprintf("So %v cannot be %d after all.", c, d)
		}
		w.Links, w.Evidence = append(w.Links, link.Explanation), w.Evidence.Union(link.Evidence)
		w.addSigns(link.Signs...)
		if link.step.Effect != technique.Removes || !placesDigits {
			results = append(results, link.result)
		}
	}
	w.Where = fmt.Sprintf("Try a digit in %v, in your head, and see what it forces.", c)
	w.Why = fmt.Sprintf("%s %v is %d. %s", choose(w.outer == nil, "Suppose", "Now suppose also that"), c, d, summary(results, placesDigits))
}

// summary tells as many of a refutation's results as fit a card, and its end.
func summary(results []clause, placesDigits bool) string {
	const room = 70
	last := len(results) - 1
	links, _ := texts(results[:last])
	end := results[last].text
	if last == 0 {
		return "Then " + end + "."
	}
	told, length := 1, len(links[0])
	for ; told < last && length+len(links[told]) <= room; told++ {
		length += len(links[told]) + len(", ")
	}
	if told < last {
		return fmt.Sprintf("Then %s, and so on, until %s.", strings.Join(links[:told], ", "), end)
	}
	return fmt.Sprintf("Then %s. But now %s.", choose(placesDigits, english.WordSeries(links, "and"), joinClauses(results[:last]).text), end)
}
