package playback

import (
	"futoshiki/solver/puzzle"
	"futoshiki/solver/trace"
)

// GoTo pauses, and heads for a step: for its first line, if going line by line.
func (p *Player) GoTo(step int64) { p.goToLine(step, lineAt(0)) }

// GoToNode pauses, and heads for the call of a node of the tree or, if it has none, for its line.
func (p *Player) GoToNode(node *Node) {
	switch node.Kind {
	case Refused:
		p.goToTry(node.Call-1, Refuse, node.Cell, node.Digit)
	case Pending:
		p.goToTry(node.Call-1, Try, node.Cell, node.Digit)
	default:
		p.GoTo(node.Call)
	}
}

func (p *Player) goToTry(step int64, action Action, cell puzzle.Cell, digit int) {
	p.SetByLine(true)
	p.goToLine(step, func(c *Call) int { return c.find(action, cell, digit) })
}

// GoToDifference pauses, and heads for the line at which a student's log parts from the search.
func (p *Player) GoToDifference(d *trace.Difference) {
	if d.Expected.Digit == 0 {
		p.GoTo(End)
	} else {
		p.goToTry(d.Call, Try, d.Expected.Cell, d.Expected.Digit)
	}
}

// AtDifference reports whether the player is where GoToDifference leads.
func (p *Player) AtDifference(d *trace.Difference) bool {
	if lane := p.Lanes[0]; d.Expected.Digit != 0 {
		return p.ByLine() && lane.Step() == d.Call && p.Line(lane) == lane.Call().find(Try, d.Expected.Cell, d.Expected.Digit)
	}
	return p.AtEnd() && !p.Racing()
}

func (p *Player) goToLine(step int64, line lineOf) {
	p.playing, p.rushing, p.skipping, p.owed, p.linesOwed = false, false, nil, 0, 0
	p.goal, p.line, p.halted = max(step, 1), line, false
	if p.directed() {
		p.show.directing = false
	}
	if !p.byLine {
		p.line = mainLine
	}
}

// MoveLines is Move by lines of the code. It ends a show, which has none. In a race, it moves by calls.
func (p *Player) MoveLines(lines int) {
	p.EndShow()
	if p.Racing() {
		p.Move(int64(lines))
		return
	}
	if p.playing || p.skipping != nil || p.goal == End {
		p.Pause()
	}
	p.byLine = true
	p.linesOwed += lines
}

// Move pauses, and heads so many calls on, or back. Moves add up even if
// there has been no Tick between them.
func (p *Player) Move(steps int64) {
	p.SetByLine(false)
	from := p.goal
	if length, known := p.Length(); p.playing || p.skipping != nil || from == End {
		from = p.Step()
	} else if known {
		from = min(from, length)
	}
	p.GoTo(from + steps)
}

// Skip pauses, and heads past the leader's present subtree.
func (p *Player) Skip() {
	p.Pause()
	p.skipping = p.Leader()
	p.skipping.Skip()
}

// Up pauses, and heads for the parent of the leader's present call.
func (p *Player) Up() { p.GoTo(p.Leader().Parent()) }
