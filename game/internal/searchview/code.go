package searchview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/replay"
	"futoshiki/game/internal/widget"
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
	add := func(shown bool, s statement, indent float32, text string) {
		if shown {
			lines = append(lines, codeLine{s, indent, text})
		}
	}
	prunes, free := r.Pruning != solver.PruneNone, v.Quiz != nil && v.Quiz.Free()
	add(prunes, pruneStart, 0, "prune the starting board, then:")
	add(true, solveBoard, 0, "solve(board)")
	add(!prunes, ifIllegal, 1, "if it breaks a rule: return failed")
	add(true, ifFull, 1, "if the board is full: return solved")
	add(true, chooseCell, 1, "cell = "+pick.If(free, "the one that you pick", CellOrders[r.Cells].code))
	add(true, forEachDigit, 1, "for each digit, "+DigitOrders[r.Digits].code)
	add(!prunes, placeDigit, 2, "place it")
	add(prunes, placeDigit, 2, pick.If(r.Pruning < solver.PruneBounds, "place it, and prune its peers", "place it, prune its peers, then repeat:"))
	add(r.Pruning >= solver.PruneBounds, pruneBounds, 3, Prunings[solver.PruneBounds].code)
	add(r.Pruning >= solver.PruneArcs, pruneSingles, 3, Prunings[solver.PruneArcs].code)
	add(r.Pruning > solver.PruneArcs, pruneUnits, 3, Prunings[r.Pruning].code)
	add(v.looksAhead(), ifDead, 2, pick.If(r.Pruning > solver.PruneArcs, "if that is a dead end", "if a cell has no candidate")+": next digit")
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
	case v.Quiz != nil && v.Quiz.Question() != replay.NoQuestion:
		return pick.If(v.Quiz.Question() == replay.WhichCell, chooseCell, forEachDigit)
	case line.Action == replay.Prune:
		return pruningStatement(line)
	case line.Action == replay.Fail && line.Choice == nil && line.Depth > 0:
		return ifIllegal
	case line.Action == replay.Start && v.recipe().Pruning == solver.PruneNone:
		return solveBoard
	}
	return [...]statement{
		replay.Start: pruneStart, replay.Enter: ifFull, replay.Compare: chooseCell, replay.Choose: chooseCell,
		replay.Try: forEachDigit, replay.Refuse: ifDead, replay.Recurse: ifSolved, replay.Fail: returnFailed,
		replay.TakeBack: ifSolved, replay.Solved: ifFull, replay.NoSolution: returnFailed,
	}[line.Action]
}

func pruningStatement(line *replay.Line) statement {
	switch rule := line.Cause.Rule; {
	case line.Call == 0:
		return pruneStart
	case rule == search.OutOfBounds:
		return pruneBounds
	case rule == search.Reserved:
		return pruneSingles
	case rule == search.OnlyPlace || rule == search.UsedUp:
		return pruneUnits
	}
	return placeDigit
}

// value returns what to write beside a statement. The digits of the loop are drawn apart.
func (v *View) value(s statement) string {
	line, running := v.Line, v.running() == s
	switch {
	case v.Blur > 0:
	case s == solveBoard && line.Call > 0:
		return callName(line.Call)
	case running && v.Quiz != nil && !line.Ended():
		return "?"
	case running && line.Action == replay.Prune:
		return struckValue(line)
	case s == ifFull && running:
		return pick.If(line.Action == replay.Solved, "solved", fmt.Sprint(line.Empty.Len(), " empty"))
	case s == chooseCell && line.Choice != nil && !line.Ended():
		return line.Choice.Cell.String()
	case s == chooseCell && running:
		return "a tie"
	case s == placeDigit && line.Trying() && line.Action != replay.Try:
		return fmt.Sprint(line.Choice.Cell, " = ", line.Digit)
	case (s == ifDead || s == ifIllegal) && running:
		return pick.If(line.Cause.Rule > search.NoCandidate, "yes", line.Cause.Cell.String())
	case s == ifDead && line.Action == replay.Recurse:
		return "no"
	case s == ifSolved && running:
		return pick.If(line.Action == replay.TakeBack, "failed", callName(line.Calls+1))
	}
	return ""
}

// struckValue sums up a pruning in a few characters: "B2 ≠ 3", "≠ 3" for several cells, or else the cell.
func struckValue(line *replay.Line) string {
	cells, digits := line.StruckCells()
	cell := pick.If(cells.Len() == 1, cells.First().String(), "")
	if digits.Len() > 1 {
		return cell
	}
	return strings.TrimSpace(fmt.Sprint(cell, " ≠ ", digits.Min()))
}

func (v *View) codeStyle() draw.Style {
	return draw.Style{Size: v.scaled(widget.Pick[float32](v.c, 14.5, 13, 13)), Color: v.c.Theme.Text}
}

// valueRoom is the width kept beside a statement. It does not vary with the value, so that the lines hold still.
func (v *View) valueRoom(s statement) float32 {
	size := v.codeStyle().Size
	switch s {
	case solveBoard:
		return size * 12
	case ifSolved:
		return size * 5.5
	case forEachDigit:
		return size * digitPitch * float32(v.Printed.Size())
	case chooseCell, ifDead, ifIllegal:
		return size * 2.2
	}
	return size * 4.3
}

// digitPitch is the distance between the loop's digits, in ems.
const digitPitch = 0.95

// Code draws the recursion at the top of room, with the running line lit, and cuts
// off what it takes. To keep within most, it leaves out the lines furthest from that one.
func (v *View) Code(room *draw.Rect, most float32) {
	c, padding, lines := v.c, widget.Pick[float32](v.c, 10, 6, 6), v.code()
	content := func(room *draw.Rect) { v.codeLines(room, lines) }
	height := func() float32 { return c.Measure(room.W-2*padding, content) + 2*padding }
	for len(lines) > 1 && height() > most {
		if at := slices.IndexFunc(lines, func(l codeLine) bool { return l.statement == v.running() }); 2*at >= len(lines)-1 {
			lines = lines[1:]
		} else {
			lines = lines[:len(lines)-1]
		}
	}
	card := room.CutTop(height(), 0)
	c.Card(card)
	content(new(card.Inset(padding, padding)))
}

func (v *View) codeLines(room *draw.Rect, lines []codeLine) {
	c, plain := v.c, v.codeStyle()
	lit := plain.In(c.Theme.Accent)
	lit.Weight = draw.Medium
	for _, line := range lines {
		indent := plain.Size * widget.Pick[float32](c, 1.25, 0.8, 0.8) * line.indent
		width := room.W - 16 - indent - v.valueRoom(line.statement)
		row, style := room.CutTop(lit.Height(line.text, width)+plain.Size*0.3, 0), plain
		if line.statement == v.running() {
			style = lit
			c.Fill(row, 8, c.Theme.Selected)
			c.Add(widget.Control{Role: widget.Text, Name: "Running: " + line.text, Rect: row})
		} else if line.statement == pruneStart {
			style.Color = c.Theme.Muted
		}
		row = row.Inset(8, 0)
		c.Middle(line.text, draw.Rect{X: row.X + indent, Y: row.Y, W: width, H: row.H}, style)
		value := v.value(line.statement)
		if value == "" && line.statement == forEachDigit {
			v.loopDigits(row)
		} else if line.statement == ifSolved && lit.Width(value) > v.valueRoom(ifSolved) {
			value = "new call"
		}
		c.Label(value, row, lit.Aligned(draw.Right))
	}
}

// loopDigits lists the cell's digits in order: struck if they have failed, and in a disc if being tried.
func (v *View) loopDigits(row draw.Rect) {
	c, line, plain := v.c, v.Line, v.codeStyle()
	if line.Choice == nil || line.Ended() || v.Blur > 0 {
		return
	}
	if len(line.Choice.Order) == 0 {
		c.Label("none", row, plain.In(c.Theme.Warning).Aligned(draw.Right))
	}
	for _, digit := range slices.Backward(line.Choice.Order) {
		place, style := row.CutRight(plain.Size*digitPitch, 0), plain.In(c.Theme.Accent).Aligned(draw.Center)
		switch {
		case digit == line.Digit && line.Trying():
			style.Weight, style.Color = draw.Bold, c.Theme.OnAccent
			c.Fill(draw.Around(place.Center(), place.W, plain.Size*1.25), 4, c.Theme.Accent)
		case !slices.Contains(line.Untried(), digit):
			style.Color = c.Theme.Muted
			reach := draw.Pt(0.35, -0.35).Mul(plain.Size)
			c.Line(1.2, c.Theme.Warning, place.Center().Sub(reach), place.Center().Add(reach))
		}
		c.Label(strconv.Itoa(digit), place, style)
	}
}

// Counters writes the calls, backtracks and depth along r, leaving out what does not fit.
func (v *View) Counters(r draw.Rect) {
	c, line := v.c, v.Line
	number, name := draw.Style{Size: v.scaled(19), Weight: draw.Bold, Color: c.Theme.Text}, draw.Style{Size: v.scaled(14), Color: c.Theme.Muted}
	for _, counter := range []struct {
		count int64
		name  string
	}{
		{line.Calls, pick.If(line.Calls == 1, "call", "calls")},
		{line.Backtracks, pick.If(line.Backtracks == 1, "backtrack", "backtracks")},
		{int64(line.Depth), "deep"},
	} {
		text := humanize.Comma(counter.count)
		if number.Width(text+" "+counter.name) > r.W {
			text = Brief(counter.count)
		}
		if number.Width(text)+5+name.Width(counter.name) > r.W {
			return
		}
		c.Label(text, r.CutLeft(number.Width(text), 5), number)
		c.Label(counter.name, r.CutLeft(name.Width(counter.name), 16).Moved(draw.Pt(0, 1.5)), name)
	}
}
