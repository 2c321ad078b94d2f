// Package course holds the chapters that lead a newcomer from the rules to
// expert puzzles: their words, their boards, and how far a player has come.
package course

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/model/store"
	"futoshiki/internal/phrase"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Chapter teaches a family of techniques. Nothing in it needs a later chapter.
type Chapter struct {
	// ID names the chapter in chosen.txt and in a player's progress, so it never changes.
	ID          string
	Name, Blurb phrase.Message
	Kind        puzzle.Kind
	// Techniques lists all that the chapter covers. Each is in one chapter.
	Techniques []hint.Technique
	// Lessons are a worked example, and then three positions for the player.
	Lessons [4]Lesson
	// Goals says what whole puzzles the chapter has. Practice is like the last.
	Goals [2]Goal
	// Cues, which only the Guide has, make each lesson ask for one cell.
	Cues []Cue
}

// Lesson is the words for one position, and says what sort of position that must be.
type Lesson struct {
	Technique hint.Technique
	Size      int
	// Steps is how far away the digit is that the player must find, with no marks
	// on the board. If it is 0, there are marks, and the player crosses one off.
	Steps       int
	Title, Text phrase.Message
}

// Places reports whether the answer is a digit to place, and not a mark to cross off.
func (l Lesson) Places() bool { return l.Steps > 0 }

// Goal is a size of puzzle, and the hardest technique that it needs.
type Goal struct {
	Technique hint.Technique
	Size      int
}

// Number returns the chapter's place in the course, from 1.
func (ch *Chapter) Number() int { return slices.Index(Chapters, ch) + 1 }

// Level returns the level of the chapter's first technique.
func (ch *Chapter) Level() hint.Level { return ch.Techniques[0].Level() }

// Covering returns the chapter that teaches a technique.
func Covering(technique hint.Technique) *Chapter {
	return Chapters[slices.IndexFunc(Chapters, func(ch *Chapter) bool { return slices.Contains(ch.Techniques, technique) })]
}

// Allows reports whether the steps keep to this chapter and those before it.
func (ch *Chapter) Allows(steps []hint.Step) bool {
	return !slices.ContainsFunc(steps, func(step hint.Step) bool { return Covering(step.Technique).Number() > ch.Number() })
}

// Request asks for a puzzle that meets a goal, and is gentle if that is wished and can be.
func (ch *Chapter) Request(goal Goal, gentle bool) levels.Request {
	request := levels.Request{Spec: levels.Spec{Kind: ch.Kind, Size: goal.Size, Level: goal.Technique.Level()}, Technique: &goal.Technique, Gentle: gentle}
	request.Gentle = gentle && request.Validate() == nil
	return request
}

// Practice returns the goal of the chapter's fresh puzzles.
func (ch *Chapter) Practice() Goal { return ch.Goals[len(ch.Goals)-1] }

// LessonKey is what a player's progress holds once that lesson is done.
func (ch *Chapter) LessonKey(i int) string { return fmt.Sprintf("%s/lesson-%d", ch.ID, i) }

// PuzzleKey is LessonKey for a whole puzzle.
func (ch *Chapter) PuzzleKey(i int) string { return fmt.Sprintf("%s/puzzle-%d", ch.ID, i) }

// LessonDone also counts the technique's own lesson, as older progress holds it.
func (ch *Chapter) LessonDone(progress *store.Progress, i int) bool {
	return progress.Course.Has(ch.LessonKey(i)) || progress.Learned.Has(ch.Lessons[i].Technique.String())
}

// Passed reports whether the player has found the technique in all three
// positions, or older progress holds one of the chapter's techniques as learned.
func (ch *Chapter) Passed(progress *store.Progress) bool {
	learned := func(technique hint.Technique) bool { return progress.Learned.Has(technique.String()) }
	return slices.ContainsFunc(ch.Techniques, learned) || ch.LessonDone(progress, 1) && ch.LessonDone(progress, 2) && ch.LessonDone(progress, 3)
}
