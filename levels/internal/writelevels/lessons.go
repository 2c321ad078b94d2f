package main

import (
	"context"
	"log"
	"slices"

	"futoshiki/levels"
	"futoshiki/levels/internal/layout"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

const (
	puzzlesPerLesson = 8
	// triesPerSpec puzzles of one size are walked before the next size is tried.
	triesPerSpec = 1500
	// maxLinks is as long a supposition as a player is asked to follow.
	maxLinks = 6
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
			if slices.ContainsFunc(steps, func(s hint.Step) bool { return len(s.Links) > maxLinks }) {
				continue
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
	p, err := levels.Generate(ctx, spec, seed)
	if err != nil || spec.Level < hint.Expert {
		return p, err
	}
	variants := []*puzzle.Puzzle{p}
	if slices.Contains(wanted, hint.ForcingChain) || slices.Contains(wanted, hint.Refutation) {
		// The generator's own puzzles need no supposition, but one sign fewer may.
		wanted = append(slices.Clip(wanted), hint.Refutation)
		for _, sign := range p.Signs() {
			variants = append(variants, p.WithoutSign(sign))
		}
	}
	for _, p := range variants {
		if count, err := solver.Count(ctx, p, 2); err != nil {
			return nil, err
		} else if count != 1 {
			continue
		}
		if rating, err := hint.Grade(ctx, p); err != nil || slices.Contains(wanted, rating.Hardest) {
			return p, err
		}
	}
	return nil, nil
}
