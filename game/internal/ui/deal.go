package ui

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"futoshiki/game/internal/store"
	"futoshiki/internal/prose"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// dealer draws random puzzles from the levels' folders, without repeats.
type dealer struct {
	random  *rand.Rand
	folder  string
	anySize bool
	// recent holds the keys dealt since the start. A teacher's few puzzles
	// come round again in a later run; the embedded ones never do.
	recent []string
}

// pick prefers a puzzle whose key is not among dealt.
func (d *dealer) pick(puzzles []*puzzle.Puzzle, dealt []string) *puzzle.Puzzle {
	if fresh := notAmong(puzzles, dealt); len(fresh) > 0 {
		puzzles = fresh
	}
	return puzzles[d.random.IntN(len(puzzles))]
}

func notAmong(puzzles []*puzzle.Puzzle, keys []string) []*puzzle.Puzzle {
	return slices.DeleteFunc(slices.Clone(puzzles), func(p *puzzle.Puzzle) bool { return slices.Contains(keys, store.Key(p)) })
}

// deal opens a random puzzle, and makes a fresh one when the folder is used up.
func (a *App) deal(spec levels.Spec) {
	a.complain("")
	if a.dealer.folder != "" {
		a.dealFromFolder(spec)
	} else if left := notAmong(levels.Embedded(spec), a.progress.Dealt); len(left) > 0 {
		a.openDealt(a.dealer.pick(left, nil), spec.Level)
	} else {
		a.generate(spec)
	}
}

func (a *App) dealFromFolder(spec levels.Spec) {
	read := func(context.Context) ([]*puzzle.Puzzle, error) { return levels.FromFolder(a.dealer.folder, spec.Level) }
	await(a, "Reading the folder of levels…", read, func(all []*puzzle.Puzzle, err error) {
		if err != nil {
			a.complain(sentence(err))
		}
		if len(all) == 0 {
			return
		}
		fitting := slices.DeleteFunc(all, func(p *puzzle.Puzzle) bool {
			return !a.dealer.anySize && (p.Kind() != spec.Kind || p.Size() != spec.Size)
		})
		if left := notAmong(fitting, a.dealer.recent); len(left) > 0 {
			a.openDealt(a.dealer.pick(left, a.progress.Dealt), spec.Level)
			return
		}
		a.complain(fmt.Sprintf("The folder has no %v puzzle left that fits, so play goes on with fresh ones.", spec.Level))
		a.generate(spec)
	})
}

func (a *App) openDealt(p *puzzle.Puzzle, level hint.Level) {
	key := store.Key(p)
	a.dealer.recent = append(a.dealer.recent, key)
	a.changeProgress(func(progress *store.Progress) { progress.Dealt = including(progress.Dealt, key) })
	a.open(p, level.String(), "")
}

func including(set []string, member string) []string {
	if slices.Contains(set, member) {
		return set
	}
	return append(set, member)
}

func (a *App) generate(spec levels.Spec) {
	seed := a.dealer.random.Uint64()
	await(a, fmt.Sprintf("Making a fresh %v…", spec),
		func(ctx context.Context) (*puzzle.Puzzle, error) { return levels.Generate(ctx, spec, seed) },
		func(p *puzzle.Puzzle, err error) {
			if err != nil {
				a.complain(sentence(err))
				return
			}
			a.open(p, spec.Level.String(), "")
		})
}

// currentSpec is the open game's kind, size and level, as far as the levels have them.
func (a *App) currentSpec() levels.Spec {
	spec := firstSpec
	if a.play == nil {
		return spec
	}
	if p := a.play.Puzzle(); p.Size() >= smallestLevel {
		spec.Kind, spec.Size = p.Kind(), p.Size()
	}
	if level, err := hint.ParseLevel(a.play.Level); err == nil {
		spec.Level = level
	}
	return spec
}

// smallestLevel is the smallest size that the levels' folders hold.
const smallestLevel = 4

// levelButtons each deal a puzzle like spec, at their own level.
func (a *App) levelButtons(spec levels.Spec) []button {
	var buttons []button
	for _, level := range hint.Levels() {
		key := keys("t", "e", "h", "x")[level]
		buttons = append(buttons, button{label: prose.Capital(level.String()), keys: keys(key), do: func() {
			a.deal(levels.Spec{Kind: spec.Kind, Size: spec.Size, Level: level})
		}})
	}
	return buttons
}
