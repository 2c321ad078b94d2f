package trace

import (
	"slices"
	"strings"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// bug is a set of switches on a model, with the words that name it.
type bug struct {
	words             string
	ignores, reverses ruleSet
	oneWay            bool // a link binds only the later of its cells, in reading order
	onlyBars          bool // neighbours with no bar may differ by one
	swapsCells        bool
	// The top digit is missing from the loop over digits, or from the domains.
	shortLoop, shortDomains bool
	// It returns after the first digit that gets a call, or after the first candidate.
	firstDigitOnly, firstCandidateOnly bool
	// What is left behind: a failed digit, all that it pruned, or only what a refused digit pruned.
	keepsDigits, keepsPruning, keepsRefusal bool
	listsFirst                              bool // it checks a cell's digits before its loop, and not in it
}

var bugs = []bug{
	{words: "domains are not restored after a digit fails", keepsPruning: true},
	{words: "domains are not restored after a digit fails", keepsRefusal: true},
	{words: "a cell is not emptied on the way back", keepsDigits: true},
	{words: "a cell is not emptied on the way back", keepsDigits: true, listsFirst: true},
	{words: "it tries only the first digit of each cell", firstDigitOnly: true},
	{words: "it tries only the first digit of each cell", firstCandidateOnly: true},
	{words: "the loop over digits stops one short", shortLoop: true},
	{words: "the loop over digits stops one short", shortDomains: true},
	{words: "the check of rows is missing", ignores: rows},
	{words: "the check of columns is missing", ignores: columns},
	{words: "the check of boxes is missing", ignores: boxes},
	{words: "vertical signs are ignored", ignores: verticalLinks},
	{words: "horizontal signs are ignored", ignores: horizontalLinks},
	{words: "all signs are ignored", ignores: links},
	{words: "vertical signs are reversed", reverses: verticalLinks},
	{words: "horizontal signs are reversed", reverses: horizontalLinks},
	{words: "all signs are reversed", reverses: links},
	{words: "signs are checked only to the left of a cell and above it", oneWay: true},
	{words: "neighbours with no bar are allowed to differ by one", onlyBars: true},
	{words: "rows and columns are swapped, in the board or in the log", swapsCells: true},
}

// misread returns the constraints as a solver with the bug holds them.
func (b bug) misread(right constraints) (held constraints) {
	for c := range right {
		for _, k := range right[c] {
			k.units, k.link = k.units&^b.ignores, k.link&^b.ignores
			if b.oneWay && k.peer < puzzle.Cell(c) || b.onlyBars && k.relation == puzzle.NoBar {
				k.link = 0
			}
			if k.link&b.reverses != 0 {
				k.relation = k.relation.Reversed()
			}
			held[c] = append(held[c], k)
		}
	}
	return held
}

// modelsOf puts each bug into a solver of each common strength.
func modelsOf(p *puzzle.Puzzle, right constraints) (models []*model) {
	for _, b := range bugs {
		held := b.misread(right)
		if ofRules := b.ignores|b.reverses != 0 || b.oneWay || b.onlyBars; ofRules && slices.EqualFunc(held[:], right[:], slices.Equal) {
			continue // the puzzle has no such rule
		}
		if p.Kind() == puzzle.Adjacent {
			b.words = strings.Replace(b.words, "signs", "bars", 1)
		}
		for _, pruning := range []solver.Pruning{solver.PruneLegal, solver.PruneForward, solver.PruneArcs} {
			m := &model{bug: b, puzzle: p, constraints: &held, pruning: pruning}
			m.now = m.setUp(p.Givens())
			models = append(models, m)
		}
	}
	return models
}

// causes names the bugs of the models that have printed a whole log, and end with it. A wrong
// solver may have been stopped, so if none ends and the log is unsound, it names those that go on.
func causes(models []*model, unsound bool) []string {
	var ending, goingOn []string
	for _, m := range models {
		if m.solved() && (unsound || m.now.empty.Empty()) || m.goesBackTo(0) {
			ending = append(ending, m.words)
		} else if unsound && len(m.puzzle.Cells()) <= m.printed { // fewer lines fit by chance
			goingOn = append(goingOn, m.words)
		}
	}
	if len(ending) == 0 {
		return slices.Compact(goingOn)
	}
	return slices.Compact(ending)
}
