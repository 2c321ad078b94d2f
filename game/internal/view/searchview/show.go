package searchview

import (
	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// The show is for someone who has never programmed. It speaks of guesses and dead ends, not of calls.

// scene is the beat's or, where the player has taken over, the one that suits the line.
func (v *View) scene() playback.Scene {
	switch {
	case v.Beat.Scene != playback.Unscripted:
		return v.Beat.Scene
	case v.Line.Ended():
		return playback.Curtain
	case v.Blur > 0:
		return playback.Hurry
	case v.call.End().Action == playback.Fail:
		return playback.DeadEnd
	case v.Line.Depth == 0:
		return playback.Intro
	case len(playback.Select(v.call.Before, playback.Fail)) > 0:
		return playback.Retry
	}
	return playback.Guess
}

var sceneNames = map[playback.Scene]phrase.Message{
	playback.Intro: "How a computer solves it", playback.Guess: "Guess", playback.Descent: "Guess, and check",
	playback.DeadEnd: "Dead end", playback.BackUp: "Back up", playback.Retreat: "Back up further", playback.Retry: "Try another way",
	playback.Hurry: "Faster now", playback.Flight: "Fast forward", playback.Verdict: "A wrong guess", playback.Landing: "The last digits",
	playback.Handover: "A smarter solver", playback.Curtain: "Too much for one minute",
}

func (v *View) narration() phrase.Phrase {
	line, wrong, cell := v.Line, v.Beat.Wrong, v.Line.LastPlaced()
	switch v.scene() {
	case playback.Intro:
		return phrase.New("The computer guesses a digit, checks it against the rules, and goes on. When it is stuck, it backs up and changes its last guess. That is called backtracking.")
	case playback.Guess:
		if line.Action == playback.Fail { // brute force checks only after it has guessed
			return phrase.New("It guesses {digit} in {cell}.", line.Grid[cell], cell)
		}
		return phrase.New("It guesses {digit} in {cell}. That breaks no rule so far.", line.Grid[cell], cell)
	case playback.Descent:
		return phrase.New("It goes on for as long as a digit fits.")
	case playback.DeadEnd:
		return v.deadEnd()
	case playback.BackUp:
		return phrase.New("So it backs up: it rubs out its last guess, the {digit} in {cell}.", line.Digit, line.Choice.Cell)
	case playback.Retreat:
		return phrase.New("No other digit works there, so it rubs out earlier guesses too.")
	case playback.Retry:
		return phrase.New("It tries {digit} in {cell} instead, and goes forward again.", line.Grid[cell], cell)
	case playback.Hurry:
		return phrase.New("Guess, check, and back up at each dead end.")
	case playback.Flight:
		return phrase.New("Is the {digit} in {cell} right? It tries every way to go on from there.", wrong.Digit, wrong.Cell)
	case playback.Verdict:
		return phrase.Count(wrong.Guesses, "The {digit} in {cell} was wrong. Finding that out took {count} guess.",
			"The {digit} in {cell} was wrong. Finding that out took {count} guesses.", wrong.Digit, wrong.Cell)
	case playback.Handover:
		return phrase.Sentences(v.givenUp(), phrase.New("So a smarter solver takes over, which checks more before it guesses."))
	case playback.Landing:
		return phrase.New("From here on, every guess holds, and the board fills up.")
	}
	return phrase.Sentences(v.outcome(), v.givenUp())
}

// outcome does not lean on the last card's heading, for which a small phone has no room.
func (v *View) outcome() phrase.Phrase {
	said, wrong := phrase.New("It backed up until a way led to the solution."), v.cursor.Costliest()
	switch {
	case !v.Line.Ended():
		said = phrase.New("It has not finished yet. Guessing can take very long, even for a computer.")
	case v.Line.Action == playback.NoSolution:
		said = v.whyUnsolved()
	case v.Line.Backtracks == 0:
		said = phrase.New("Every guess held, so it never had to back up.")
	}
	if wrong.Guesses == 0 {
		return said
	}
	return phrase.Sentences(said, phrase.Count(wrong.Guesses, "Its costliest mistake was the {digit} in {cell}, which took {count} guess.",
		"Its costliest mistake was the {digit} in {cell}, which took {count} guesses.", wrong.Digit, wrong.Cell))
}

func (v *View) deadEnd() phrase.Phrase {
	line := v.call.End()
	var blockers puzzle.CellSet
	for _, loss := range line.Losses() {
		blockers = blockers.With(loss.Cause.Cell)
	}
	why := failure(line)
	switch {
	case blockers.Len() > 4:
		why = phrase.New("No digit fits in {cell}: each would break a rule with one of the marked cells.", line.Choice.Cell)
	case !blockers.Empty():
		why = phrase.New("No digit fits in {cell}: each would break a rule with {cells}.", line.Choice.Cell, phrase.Or(blockers.List()...))
	case line.Choice != nil:
		why = phrase.New("No digit works in {cell}: each would leave no way to fill the other cells.", line.Choice.Cell)
	}
	if line.Depth == 0 || line.Choice == nil {
		return why
	}
	return phrase.Sentences(why, phrase.New("An earlier guess must be wrong."))
}

func (v *View) givenUp() phrase.Phrase {
	star := v.Beat.Relieved
	if star == nil {
		return phrase.Phrase{}
	}
	calls, _ := star.Total()
	return phrase.Count(calls, "{strategy} had not finished after {count} guess.", "{strategy} had not finished after {count} guesses.", Title(star.Strategy))
}

// markScene colours only the cells that the narration names.
func (v *View) markScene(m marker) {
	line, wrong, latest := v.Line, v.Beat.Wrong, &m.Cells[v.Line.LastPlaced()]
	switch v.scene() {
	case playback.Guess, playback.Descent, playback.Retry, playback.Landing, playback.Hurry:
		if line.Depth > 0 && v.Blur == 0 && !line.Ended() {
			latest.Select(m.theme)
		}
	case playback.DeadEnd:
		stuck := v.call.End()
		v.markFailure(m, stuck)
		if stuck.Choice != nil {
			m.Cells[stuck.Choice.Cell].Struck = puzzle.UpTo(v.Printed.Size())
		}
	case playback.BackUp, playback.Retreat:
		cell := &m.Cells[line.Choice.Cell]
		cell.Paint(m.theme.AlertHue())
		cell.Digit, cell.Refused = line.Digit, true
	case playback.Flight:
		cell := &m.Cells[wrong.Cell]
		cell.Paint(m.theme.Hues[draw.Amber])
		cell.Fade, cell.Ring, cell.Badge = 0, cell.Ink, draw.GuessBadge
	case playback.Verdict:
		m.markDead(wrong.Cell, draw.WrongBadge)
	}
}

// Character says how each of the seven strategies goes about a puzzle.
var Character = map[solver.Strategy]phrase.Message{
	solver.Backtracking:    "Fills the cells in order, and never looks ahead.",
	solver.Singletons:      "Goes first where the fewest digits are still unused.",
	solver.ForwardChecking: "Fills the cells in order, but checks that every other cell can still take a digit.",
	solver.MRV:             "Checks ahead, and goes first where the fewest digits fit.",
	solver.Bounds:          "Checks ahead, and works out which digits the neighbours of each cell allow.",
	solver.ArcConsistency:  "Checks further ahead, by following up each cell that has one digit left.",
	solver.Full:            "Checks furthest ahead, and spots a digit that has only one place left.",
}
