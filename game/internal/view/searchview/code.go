package searchview

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/search"
)

// statement is one line of the code pane.
type statement uint8

const (
	noStatement statement = iota
	pruneStart
	solveBoard
	ifIllegal
	ifFull
	chooseCell
	forEachDigit
	placeDigit
	repeatRules
	pruneBounds
	pruneSingles
	pruneUnits
	ifDead
	ifSolved
	returnFailed
)

type codeLine struct {
	statement statement
	indent    float32
	text      string
}

// code returns the recursion as the recipe makes it.
func (v *View) code() []codeLine {
	r := v.recipe()
	var lines []codeLine
	add := func(shown bool, s statement, indent float32, text phrase.Message) {
		if shown {
			lines = append(lines, codeLine{s, indent, text.String()})
		}
	}
	prunes, free := r.Pruning != solver.PruneNone, v.Quiz != nil && v.Quiz.Free()
	strikes, rules := v.cursor.KeepsCandidates(), rulesOf(v.Printed)
	starting := strikes && v.Line.Call == 0
	add(starting, pruneStart, 0, "check the clues, then solve(board)")
	add(!starting, solveBoard, 0, "solve(board)")
	add(!prunes, ifIllegal, 1, "if it breaks a rule: return failed")
	add(true, ifFull, 1, "if the board is full: return solved")
	add(free, chooseCell, 1, "cell = the one that you pick")
	add(!free, chooseCell, 1, CellOrders[r.Cells].code)
	add(strikes || !prunes, forEachDigit, 1, DigitOrders[r.Digits].code)
	add(!strikes && prunes && r.Digits == solver.Ascending, forEachDigit, 1, "for each legal digit, from low to high")
	add(!strikes && prunes && r.Digits == solver.Descending, forEachDigit, 1, "for each legal digit, from high to low")
	add(!strikes, placeDigit, 2, "place it")
	add(strikes, placeDigit, 2, rules.checkCode())
	add(r.Pruning >= solver.PruneArcs || r.Pruning == solver.PruneBounds && rules.linksCode() != "", repeatRules, 2, "repeat until nothing changes")
	add(r.Pruning >= solver.PruneBounds && rules.linksCode() != "", pruneBounds, 3, rules.linksCode())
	add(r.Pruning >= solver.PruneArcs, pruneSingles, 3, rules.reserveCode())
	add(r.Pruning > solver.PruneArcs, pruneUnits, 3, Prunings[r.Pruning].code)
	add(r.Pruning > solver.PruneArcs, ifDead, 2, "if that is a dead end: next digit")
	add(v.looksAhead() && r.Pruning <= solver.PruneArcs, ifDead, 2, "if a cell has no candidate: next digit")
	add(true, ifSolved, 2, "if solve(board): return solved")
	add(true, returnFailed, 1, "return failed")
	return lines
}

// running returns the statement to light: the line's own or, in a quiz, the one being asked about.
func (v *View) running() statement {
	line := v.Line
	switch {
	case v.Blur > 0:
		return noStatement
	case v.Quiz != nil && v.Quiz.Question() == playback.WhichCell:
		return chooseCell
	case v.Quiz != nil && v.Quiz.Question() == playback.WhichDigit:
		return forEachDigit
	case line.Action == playback.Prune && line.Call == 0:
		return pruneStart
	case line.Action == playback.Prune:
		return pruningStatement(line.Cause.Rule)
	case line.Action == playback.Fail && line.Choice == nil && line.Depth > 0:
		return ifIllegal
	case line.Action == playback.Start && !v.cursor.KeepsCandidates():
		return solveBoard
	}
	return [...]statement{
		playback.Start: pruneStart, playback.Enter: ifFull, playback.Compare: chooseCell, playback.Choose: chooseCell,
		playback.Try: forEachDigit, playback.Refuse: ifDead, playback.Recurse: ifSolved, playback.Fail: returnFailed,
		playback.TakeBack: ifSolved, playback.Solved: ifFull, playback.NoSolution: returnFailed,
	}[line.Action]
}

func pruningStatement(rule search.Rule) statement {
	switch rule {
	case search.OutOfBounds:
		return pruneBounds
	case search.Reserved:
		return pruneSingles
	case search.OnlyPlace, search.UsedUp:
		return pruneUnits
	}
	return placeDigit
}

// value returns what to write beside a statement. The digits of the loop are drawn apart.
func (v *View) value(s statement) widget.Sentence {
	line, running := v.Line, v.running() == s
	switch {
	case v.Blur > 0:
	case s == solveBoard && line.Call > 0 && line.Call < line.Calls && !line.Ended():
		return v.say(phrase.New("back in call {number}", line.Call))
	case s == solveBoard && line.Call > 0:
		return v.say(phrase.New("call {number}", line.Call))
	case running && v.Quiz != nil && !line.Ended() && v.Quiz.Question() != playback.Setback:
		return widget.Say("?")
	case s == pruneBounds || s == pruneSingles:
		return v.queue(s)
	case s == pruneUnits && running:
		return v.say(words.Unit(line.Cause.Unit))
	case s == pruneStart && running && line.Action == playback.Prune && line.Cause.Rule <= search.Reserved:
		return widget.Say(v.chip(line.Cause.Cell))
	case s == ifFull && running && line.Action == playback.Solved:
		return v.say(phrase.New("full"))
	case s == ifFull && running:
		return v.say(phrase.New("{number} empty", line.Empty.Len()))
	case s == chooseCell && line.Choice != nil && !line.Ended():
		return widget.Say(v.chip(line.Choice.Cell))
	case s == chooseCell && running:
		return v.say(phrase.New("a tie"))
	case s == placeDigit && line.Trying():
		return widget.Say(fmt.Sprint(line.Choice.Cell, " = ", line.Digit))
	case (s == ifDead || s == ifIllegal) && running && line.Cause.Rule > search.NoCandidate:
		return v.say(phrase.New("yes"))
	case (s == ifDead || s == ifIllegal) && running:
		return widget.Say(v.chip(line.Cause.Cell))
	case s == ifDead && line.Action == playback.Recurse:
		return v.say(phrase.New("no"))
	case s == ifSolved && line.Action == playback.TakeBack:
		return v.say(phrase.New("failed"))
	case s == ifSolved && running && line.Calls < 9999:
		return v.say(phrase.New("call {number}", line.Calls+1))
	case s == ifSolved && running:
		return v.say(phrase.New("new call"))
	}
	return nil
}

// queueLength is the most cells that stand beside a rule.
func (v *View) queueLength() int {
	if v.roomy() {
		return 3
	}
	return 2
}

// queue lists the cell whose turn it is under a rule, and then those that wait for theirs.
func (v *View) queue(s statement) (chips widget.Sentence) {
	if v.Line.Action != playback.Prune {
		return nil
	}
	for _, cause := range slices.Compact(append([]search.Cause{v.Line.Cause}, v.waiting...)) {
		if pruningStatement(cause.Rule) == s && len(chips) < v.queueLength() {
			chips = append(chips, v.chip(cause.Cell))
		}
	}
	return chips
}
