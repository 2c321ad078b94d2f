package trace

import (
	"fmt"

	"futoshiki/solver/search"
)

// mostCalls bounds the search that is run only to count what a short log leaves out.
const mostCalls = 100_000

// Reading is one thing that a solver may have done to print a log that agrees.
type Reading struct {
	// Calls is what that solver would count, the first call included. If More is set, it counts more.
	Calls int64 `json:"calls"`
	More  bool  `json:"more"`
	// Right says that such a solver follows the recipe.
	Right   bool   `json:"right"`
	Meaning string `json:"meaning"`
}

// readings lists the ways to read the log that f has followed, or none if there is only one.
func (f *follower) readings() []Reading {
	if f.Guesses || f.Complete && f.refusedLine == 0 {
		return nil
	}
	logged := f.accepted + 1 - f.refused
	whole := search.New(f.puzzle, f.Recipe.Parts())
	whole.RunTo(max(2*logged, mostCalls), nil)
	right := Reading{Calls: whole.Counts().Calls, More: whole.Status() == search.Paused, Right: true}
	switch {
	case f.Complete:
		right.Meaning = "The solver is right, and its log also lists the digits that look-ahead refuses."
	case f.refusedLine > 0:
		right.Meaning = "The solver is right so far. Its log lists refused digits too, and is cut short."
	default:
		right.Meaning = "The solver is right so far, and its log is cut short."
	}
	readings := []Reading{right}
	if f.refusedLine > 0 {
		readings = append(readings, Reading{Calls: f.accepted + 1,
			Meaning: fmt.Sprintf("Every line is a call, so the solver misses a look-ahead, first on line %d.", f.refusedLine)})
	}
	if !f.Complete {
		readings = append(readings, Reading{Calls: logged, Meaning: fmt.Sprintf("The solver gives up too early: the search goes on with %v.", f.expected.Placement)})
	}
	return readings
}
