package explain

import (
	"slices"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

func (w *writer) squeeze() {
	step, path := w.step, &w.step.Path
	c, third, neighbour, s := step.Target(), path.Cells[0], path.Cells[1], step.Side.Opposite()
	forced, line := path.Sets[0]&^step.Digits, (w.board.UnitsOf[c] & w.board.UnitsOf[neighbour] & w.board.UnitsOf[third]).First()
	w.colour(secondPart, puzzle.CellSetOf(third))
	w.look("Look at the sign between %v, and at %v.", allOf(puzzle.CellSetOf(c, neighbour)), third)
	w.addSigns(s.Sign(neighbour, c))
	w.sayDigitsLeft(third)
	w.say("%v in %v would force %v in %v, which is %v.", aDigit(step.Digits), c, aDigit(forced), neighbour, comparative[s])
	w.addSigns(s.Sign(neighbour, c))
	w.drawCandidates(puzzle.CellSetOf(neighbour), forced)
	w.because(neighbour, w.board.Digits&^path.Sets[1])
	w.gist = words("%v there would force %v in %v and leave %v no digit", aDigit(step.Digits), aDigit(forced), neighbour, third)
	w.lit, w.litDigits = puzzle.CellSetOf(third), path.Sets[0]
	w.say("Those two share a %v with %v, and would leave it no digit.", kindName(line), third)
	w.drawUnits(argument.Outline, 1<<line)
}

// branches tells a pattern that argues by cases: why there are no others, what
// each one forces, and what they have in common.
func (w *writer) branches() {
	step := w.step
	holders := step.Branches.Holders()
	w.colour(secondPart, holders.Minus(step.Cells))
	if step.Technique == technique.TightSign {
		w.sayTightSign()
	} else {
		if step.Technique == technique.PointingSigns {
			w.look("Look at where %v can go in %v, and at the signs beside those places.", step.Set, step.Unit())
		} else {
			w.look("Look at where %v can go in %v, and at what it would force.", step.Set, step.Unit())
		}
		w.drawUnits(argument.Outline, step.Base)
		w.sayPlacesLeft("%v has room for %v only in %v.", step.Unit(), step.Set)
		w.drawUnits(argument.Outline, step.Base)
	}
	branches := slices.Clone(step.Branches.List())
	slices.SortStableFunc(branches, func(a, b technique.Branch) int { return int(a.Forcing) - int(b.Forcing) })
	for _, branch := range branches {
		w.sayBranch(branch)
	}
	if others := holders.Minus(step.Targets); others != holders {
		w.sayPeerHolds(others, "And then %v shares a %v with %v.", "And then %v each share a %v with %v.")
		own := branches[slices.IndexFunc(branches, func(branch technique.Branch) bool { return branch.Holder == step.Target() })]
		w.gist = words("either it is %v, or %v is %v", own.Digit, oneOf(others), step.Digits)
	} else {
		w.sayEitherWay(holders)
	}
}

func (w *writer) sayTightSign() {
	low, high := w.step.Branches[0], w.step.Branches[1]
	sign := puzzle.Sign{Smaller: low.Cell, Larger: high.Cell}
	w.look("Look at the sign between %v. Either %v takes its lowest digit, or %v its highest.", allOf(w.step.Cells), low.Cell, high.Cell)
	w.addSigns(sign)
	for i, line := range []phrase{
		words("If %v is not %v, it is at least %v.", low.Cell, low.Digit, w.step.Set),
		words("Then %v, being larger, is %v.", high.Cell, high.Digit),
	} {
		branch, gone := w.step.Branches[i], w.board.Digits&^w.step.Path.Sets[i]
		w.say("%v", line)
		w.addSigns(sign)
		w.drawCandidates(puzzle.CellSetOf(branch.Cell), branch.Digit)
		w.since(w.groundsGone(branch.Cell, gone))
		w.because(branch.Cell, gone)
	}
}

func (w *writer) sayBranch(branch technique.Branch) {
	c, holder, digit := branch.Cell, branch.Holder, w.step.Digits
	switch {
	case branch.Forcing == technique.ByPair:
		w.say("If %v is %v, then %v (%v) is %v.", c, branch.Digit, holder, branch.Digit|digit, digit)
		w.drawLink(argument.Arrow, c, holder)
		w.drawCandidates(puzzle.CellSetOf(holder), branch.Digit|digit)
	case branch.Forcing == technique.BySign:
		s := branch.Side(w.board)
		w.say("If %v is %v, then %v is %v and can only be %v.", c, branch.Digit, holder, comparative[s], digit)
		w.addSigns(s.Sign(holder, c))
		w.drawCandidates(puzzle.CellSetOf(holder), digit)
	case branch.Digit == digit:
		return // The case is the digit itself.
	default:
		w.say("If %v is %v, it is not %v.", c, branch.Digit, digit)
		return
	}
	w.because(holder, branch.Room(w.board)&^digit)
}
