package main

import (
	"context"
	"log"
	"slices"

	"futoshiki/levels"
	"futoshiki/levels/internal/layout"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

const (
	puzzlesPerLesson = 8
	// triesPerSpec puzzles of one size are walked before the next size is tried.
	triesPerSpec = 1500
)

// writeLessons finds puzzles for each technique of a level, on the smallest
// boards where the hints use it.
func writeLessons(ctx context.Context, level hint.Level) error {
	lessons := map[hint.Technique][]*puzzle.Puzzle{}
	wanted := slices.DeleteFunc(hint.Techniques(), func(t hint.Technique) bool { return t.Level() != level })
	all := slices.Clone(wanted)
	for _, spec := range specsOf(level) {
		for try := uint64(0); try < triesPerSpec && len(wanted) > 0; try++ {
			p, err := candidate(ctx, spec, 2*layout.FirstSeed+try, wanted)
			if err != nil {
				return err
			} else if p == nil {
				continue
			}
			steps, err := hint.Walk(ctx, p)
			if err != nil {
				return err
			}
			wanted = slices.DeleteFunc(wanted, func(t hint.Technique) bool {
				uses := slices.ContainsFunc(steps, func(s hint.Step) bool { return s.Technique == t })
				if uses && !slices.ContainsFunc(lessons[t], p.Equal) {
					lessons[t] = append(lessons[t], p)
				}
				return len(lessons[t]) == puzzlesPerLesson
			})
		}
	}
	for _, t := range all {
		if len(lessons[t]) == 0 {
			log.Printf("found no puzzle for %v", t)
		}
		if err := write(layout.LessonFile(t), lessons[t]); err != nil {
			return err
		}
	}
	return nil
}

// candidate returns the puzzle of a seed, or nil if it is not worth walking.
// Experts are slow to walk, so their grade must name a technique that is wanted.
func candidate(ctx context.Context, spec levels.Spec, seed uint64, wanted []hint.Technique) (*puzzle.Puzzle, error) {
	// A puzzle needs a supposition only if it is asked to.
	for _, t := range []hint.Technique{hint.ForcingChain, hint.Refutation} {
		if request := (levels.Request{Spec: spec, Technique: &t}); slices.Contains(wanted, t) && request.Validate() == nil {
			return request.Generate(ctx, seed)
		}
	}
	p, err := levels.Generate(ctx, spec, seed)
	if err != nil || spec.Level < hint.Expert {
		return p, err
	}
	if rating, err := hint.Grade(ctx, p); err != nil || !slices.Contains(wanted, rating.Hardest) {
		return nil, err
	}
	return p, nil
}
