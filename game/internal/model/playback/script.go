package playback

import (
	"cmp"
	"math"
	"slices"

	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// Scene says what a Beat of the show is about.
type Scene uint8

// The scenes, in the order in which a show comes to them.
const (
	Intro      Scene = iota
	Guess            // one of the first guesses
	Descent          // the guesses from there to the first dead end
	DeadEnd          // the first one
	BackUp           // the guess before it comes off
	Retreat          // more guesses come off
	Retry            // another digit takes the place of the last that came off
	Hurry            // right guesses, and small mistakes
	Flight           // the search below a costly wrong guess
	Verdict          // that guess is given up
	Handover         // a smarter strategy takes over from one that has no end in sight
	Landing          // the guesses after the last mistake
	Curtain          // the end, or as far as a huge search has got
	Unscripted       // the player has taken over
)

// Beat is a stretch of the show, in which the search goes evenly from one step to another.
type Beat struct {
	Scene Scene
	// Wrong is the guess below which the beat searches, if any.
	Wrong WrongGuess

	// Relieved is, from a Handover on, the search that was given up.
	Relieved *Cursor

	from, to int64
	line     lineOf
	seconds  float64
}

// WrongGuess is a digit that failed, on the way to where a search ended.
type WrongGuess struct {
	Cell  puzzle.Cell
	Digit int
	// Guesses counts the calls of its subtree: itself, and all that it led to.
	Guesses int64
}

// The times of a show, in seconds.
const (
	introSeconds              = 7
	shortestShow, longestShow = 21.0, 54.0
	// A sentence needs leastReading, and a digit lands in slowestDigit at the most.
	leastReading, slowestDigit = 1.8, 0.6
)

const slowGuesses, toldMistakes = 3, 2

// hold returns a beat that rests on a step.
func hold(scene Scene, step int64, seconds float64) Beat {
	return Beat{Scene: scene, from: step, to: step, line: mainLine, seconds: seconds}
}

// openingOf goes slowly through the first guesses, the first dead end and the way back.
func openingOf(lane *Cursor) []Beat {
	s := search.New(lane.Puzzle, lane.Strategy.Parts())
	s.Run(func(e search.Event) {
		if e.Kind == search.Backtracked {
			s.Pause()
		}
	})
	last := max(s.Counts().Calls, 1)
	beats := []Beat{hold(Intro, 1, introSeconds)}
	for step := int64(2); step <= min(last, 1+slowGuesses) && (step < last || s.Status() != search.Solved); step++ {
		beats = append(beats, hold(Guess, step, 2.3))
	}
	if s.Counts().Backtracks == 0 {
		return beats
	}
	var descent, retreat []Beat
	for step := int64(2 + slowGuesses); step <= last; step++ {
		descent = append(descent, hold(Descent, step, slowestDigit))
	}
	lines := lane.CopyAt(last).Call().Lines
	for i, line := range lines {
		if line.Action == TakeBack {
			retreat = append(retreat, Beat{Scene: Retreat, from: last, to: last, line: lineAt(i), seconds: 2 * slowestDigit})
		}
	}
	stuck := hold(DeadEnd, last, 4.5)
	stuck.line = lineAt(slices.IndexFunc(lines, func(l *Line) bool { return l.Action == Fail }))
	beats = append(append(beats, fit(descent, leastReading, 3)...), stuck)
	if len(retreat) > 0 {
		retreat[0].Scene, retreat[0].seconds = BackUp, 2.6
		beats = append(append(beats, retreat[0]), fit(retreat[1:], 2.4, 2.4)...)
	}
	if s.Status() == search.Paused {
		beats = append(beats, hold(Retry, last+1, 3.4))
	}
	return beats
}

// mistakesOf returns, for each try of a checkpoint, what it cost if it was wrong.
func mistakesOf(end *checkpoint) []WrongGuess {
	mistakes := make([]WrongGuess, len(end.Tried))
	for i, try := range end.Tried {
		next := end.Calls + 1
		if i+1 < len(end.Tried) {
			next = end.Tried[i+1].Call
		}
		if !end.OnPath(i) {
			mistakes[i] = WrongGuess{try.Cell, int(try.Digit), next - try.Call}
		}
	}
	return mistakes
}

func costliestFirst(a, b WrongGuess) int { return cmp.Compare(b.Guesses, a.Guesses) }

// Costliest returns the wrong guess that took longest to find out, up to the cursor's step. With none, it has no Guesses.
func (c *Cursor) Costliest() WrongGuess {
	return slices.MinFunc(append(mistakesOf(c.place), WrongGuess{}), costliestFirst)
}

// scriptOf follows an opening with as much of the star's search as is known. If that has no end, any relief takes over.
func scriptOf(opening []Beat, star, relief *Cursor) []Beat {
	reached, last := opening[len(opening)-1].to, star
	var sequel, finish []Beat
	if star.furthest.ended() || relief == nil {
		sequel = plotOf(star.furthest, reached, toldMistakes)
	} else {
		sequel, last = plotOf(star.furthest, reached, 1), relief
		finish = append([]Beat{hold(Handover, 1, 5)}, plotOf(relief.furthest, 1, 0)...)
	}
	rest := fit(slices.Concat(sequel, finish), 0, longestShow-secondsOf(opening))
	rest = append(rest, hold(Curtain, last.furthest.step, 0))
	for i := len(sequel); i < len(rest) && last == relief; i++ {
		rest[i].Relieved = star
	}
	return fit(slices.Concat(opening, rest), shortestShow, longestShow)
}

// plotOf goes from a step to a checkpoint, by the tries that led there. It tells of so many of the costliest mistakes.
func plotOf(end *checkpoint, reached int64, most int) (beats []Beat) {
	mistakes := mistakesOf(end)
	var told []WrongGuess
	for i, wrong := range mistakes {
		if wrong.Guesses > 1 && end.Tried[i].Call+wrong.Guesses > reached {
			told = append(told, wrong)
		}
	}
	slices.SortStableFunc(told, costliestFirst)
	told = told[:min(len(told), most)]

	// run is what has come since the last verdict, and landing what has come since the last mistake.
	var run, landing []Beat
	for i, try := range end.Tried {
		wrong := mistakes[i]
		from, to := max(try.Call, reached), try.Call+wrong.Guesses-1
		lands := end.Status == search.Solved && !slices.ContainsFunc(mistakes[i:], func(later WrongGuess) bool { return later.Guesses > 0 })
		switch {
		case slices.Contains(told, wrong):
			takenBack := func(c *Call) int { return c.find(TakeBack, wrong.Cell, wrong.Digit) - 1 }
			beats = append(append(beats, fit(run, leastReading, 2.5)...),
				Beat{Scene: Flight, Wrong: wrong, from: from, to: to, line: mainLine, seconds: 3},
				Beat{Scene: Verdict, Wrong: wrong, from: to, to: to, line: takenBack, seconds: 3.4})
			run = nil
		case end.OnPath(i) && try.Call > reached && lands:
			landing = append(landing, hold(Landing, try.Call, slowestDigit))
		case end.OnPath(i) && try.Call > reached:
			run = append(run, hold(Hurry, try.Call, slowestDigit))
		case wrong.Guesses > 0 && to > reached:
			run = append(run, Beat{Scene: Hurry, Wrong: wrong, from: from, to: to, line: mainLine, seconds: slowestDigit * math.Log2(float64(2+to-from))})
		}
	}
	return slices.Concat(beats, fit(run, leastReading, 4), fit(landing, leastReading, 6))
}

// raceOf doubles the pace again and again, so that a short search and a long one both get their time.
func raceOf(length int64, known bool) (beats []Beat) {
	if !known {
		length = 1 << 25
	}
	for from := int64(1); from < length; from *= 2 {
		beats = append(beats, Beat{Scene: Hurry, from: from, to: min(2*from, length), line: mainLine, seconds: 1.2})
	}
	return append(beats, hold(Curtain, length, 0))
}

// fit stretches or squeezes beats alike, to last between least and most seconds.
func fit(beats []Beat, least, most float64) []Beat {
	seconds := secondsOf(beats)
	for i := range beats {
		beats[i].seconds *= min(max(seconds, least), most) / seconds
	}
	return beats
}

func secondsOf(beats []Beat) (seconds float64) {
	for _, beat := range beats {
		seconds += beat.seconds
	}
	return seconds
}

// stepAt returns the step of a beat, so many seconds into it.
func (b Beat) stepAt(seconds float64) int64 {
	if seconds >= b.seconds {
		return b.to
	}
	return b.from + int64(float64(b.to-b.from+1)*seconds/b.seconds)
}

// speed is that of a beat that moves. One that rests can always be followed.
func (b Beat) speed() Speed {
	if b.from == b.to {
		return DefaultSpeed
	}
	return Speed(float64(b.to-b.from+1) / b.seconds)
}
