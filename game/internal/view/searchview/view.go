// Package searchview shows a place in a search: its board, its code, its tree,
// and the words for what is happening. The replay's screen, its stills and its
// GIF arrange the same parts.
package searchview

import (
	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
	"futoshiki/solver/trace"
)

// Style says how to show a place.
type Style struct {
	// Printed is the puzzle without the player's entries, which the search takes as givens too.
	Printed *puzzle.Puzzle
	// ByLine tells of one line of the code, and not of its whole call.
	ByLine bool
	// Heat shades each cell by the digits tried in it.
	Heat bool
	// Large sets the words and the code for the back of a lecture hall.
	Large bool
	// Blur is the number of calls between one picture and the next, where that
	// is too many to follow. Whatever lasts less is dimmed, so that nothing flashes.
	Blur int64

	// Beat is set in the show, which draws no candidates and speaks plainly.
	Beat *playback.Beat
	// Quiz is set while the student is being asked what comes next.
	Quiz *playback.Quiz
	// Against is set on the line where a student's log parts from the search.
	Against *trace.Difference
}

// View is one search at one line, ready to draw on a canvas.
type View struct {
	Style
	Line     *playback.Line
	Strategy solver.Strategy

	c       *widget.Canvas
	metrics metrics
	cursor  *playback.Cursor
	call    *playback.Call
	recipe  solver.Recipe
	look    *draw.Look
	// mistake is the quiz's, if there is one.
	mistake *playback.Mistake
	// waiting is the queue of the pruning on show.
	waiting []search.Cause
}

// New takes a line of the cursor's present call.
func New(c *widget.Canvas, cursor *playback.Cursor, line *playback.Line, style Style) *View {
	v := &View{Style: style, Line: line, c: c, metrics: metricsFor(c, style), cursor: cursor, call: cursor.Call()}
	v.Strategy, v.recipe = cursor.Strategy, cursor.Strategy.Recipe()
	if v.Quiz != nil {
		v.mistake = v.Quiz.Mistake
	}
	if line.Ended() {
		v.Blur = 0
	}
	if v.ByLine && v.Blur == 0 {
		v.waiting = v.call.Waiting(line)
	}
	v.look = v.boardLook()
	return v
}

// OfPlayer returns a view of each lane, at the line on show, or else the one of the style's quiz.
func OfPlayer(c *widget.Canvas, p *playback.Player, style Style) []*View {
	if style.Quiz != nil {
		style.ByLine = true
		return []*View{New(c, style.Quiz.Cursor, style.Quiz.Line(), style)}
	}
	var views []*View
	style.ByLine = p.ByLine()
	for _, lane := range p.Lanes {
		views = append(views, New(c, lane, lane.Call().Lines[p.Line(lane)], style))
	}
	return views
}

func (v *View) scaled(size float32) float32 {
	if v.Large {
		return size * 1.3
	}
	return size
}
