//go:build !js

package learn_test

import (
	"testing"

	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/course"
	"futoshiki/solver/hint"
)

func TestEverySceneFitsAndCanBeWorked(t *testing.T) {
	apptest.AuditScenes(t, []apptest.Scene{
		{Name: "course", Proof: "2 of 13 passed", Reach: apptest.WithHistory("l")},
		{Name: "course-chapter", Keys: "l enter", Proof: "See it, then find it"},
		{Name: "course-asked", Proof: "too small to practise this chapter", Reach: func(p *apptest.Player) { showChapterFor(p, hint.HiddenQuad); p.Press("4") }},
		{Name: "course-example", Proof: "like stairs", Reach: inLesson(hint.ChainOfSigns, 0, "")},
		{Name: "course-example-look", Proof: "chain of signs between A2 and C2", Reach: inLesson(hint.ChainOfSigns, 0, "enter")},
		{Name: "course-example-bound", Proof: "≥3", Reach: inLesson(hint.ChainOfSigns, 0, "enter enter")},
		{Name: "course-aside", Proof: "Right, B3 is 3! This try asks for another cell: look at C4.", Reach: inLesson(hint.ForcedExtreme, 1, "up down right right 3")},
		{Name: "course-wrong", Proof: "Not 3. The signs say A1 < A2 < A3.", Reach: inLesson(hint.ChainOfSigns, 1, "up 3")},
		{Name: "course-hint-chain", Proof: "So E4 is at most 2.", Reach: inLesson(hint.ChainOfSigns, 3, "i i")},
		{Name: "course-found-sign", Proof: "B3 must be larger than B4.", Reach: inLesson(hint.ForcedExtreme, 2, "up down right right 3")},
		{Name: "course-example-end", Proof: "Your turn", Reach: inLesson(hint.OnlyPlace, 0, "enter enter enter")},
		{Name: "course-try", Proof: "an empty cell", Reach: inLesson(hint.SignBounds, 3, "")},
		{Name: "course-miss", Proof: "Not ", Reach: func(p *apptest.Player) {
			inLesson(hint.Singleton, 2, "")(p)
			tryWrongly(p, course.Covering(hint.Singleton), 2)
		}},
		{Name: "course-hint", Proof: "What follows", Reach: inLesson(hint.NakedPair, 2, "i i")},
		{Name: "course-sudoku", Proof: "loses a mark", Reach: inLesson(hint.LockedCandidates, 3, "")},
		{Name: "course-found", Proof: "That’s it!", Reach: func(p *apptest.Player) {
			inLesson(hint.XWing, 1, "")(p)
			tryRightly(p, course.Covering(hint.XWing), 1)
		}},
		{Name: "course-offer", Proof: "Learn: Marks and forks", Reach: func(p *apptest.Player) {
			p.App.Open(course.Covering(hint.Fork).Puzzle(0))
			followHints(p)
		}},
		{Name: "course-adjacent", Proof: "loses a mark", Reach: inLesson(hint.NoPartner, 3, "")},
		{Name: "review", Proof: "Fork", Reach: func(p *apptest.Player) {
			p.App.Open(course.Covering(hint.Fork).Puzzle(1))
			p.Solve(p.TypeIn)
			p.Click("Review")
		}},
		{Name: "guide", Keys: "n w", Proof: "Each row has every digit"},
	})
}
