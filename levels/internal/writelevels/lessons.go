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
			p, err := levels.Generate(ctx, spec, 2*layout.FirstSeed+try)
			if err != nil {
				return err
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
