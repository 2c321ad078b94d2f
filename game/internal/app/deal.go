package app

import (
	"context"
	"math/rand/v2"
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// picker draws random puzzles from the levels' folders, without repeats.
type picker struct {
	random *rand.Rand
	folder string
	// recent holds the keys picked since the start. A teacher's few puzzles
	// come round again in a later run; the embedded ones never do.
	recent []string
}

// pick prefers a puzzle whose key is not among seen.
func (p *picker) pick(puzzles []*puzzle.Puzzle, seen []string) *puzzle.Puzzle {
	if fresh := notAmong(puzzles, seen); len(fresh) > 0 {
		puzzles = fresh
	}
	return puzzles[p.random.IntN(len(puzzles))]
}

func notAmong(puzzles []*puzzle.Puzzle, keys []string) []*puzzle.Puzzle {
	return slices.DeleteFunc(slices.Clone(puzzles), func(p *puzzle.Puzzle) bool { return slices.Contains(keys, store.Key(p)) })
}

// Deal opens a random puzzle. It makes a fresh one unless it is standard, for no one technique, and the folders have one left.
func (a *App) Deal(request levels.Request) {
	if request.Technique != nil {
		a.openFresh(request)
		return
	}
	spec := request.Spec
	a.shell.ReportFailure("")
	if spec.Size > 0 && spec.Validate() == nil {
		a.shell.ChangeProgress(func(progress *store.Progress) { progress.Choice.Set(spec.Kind, spec.Size, spec.Level) })
	}
	if a.picker.folder != "" {
		a.openFromFolder(request)
	} else if left := notAmong(levels.Embedded(spec), a.shell.Progress.Dealt); len(left) > 0 && request.Style == levels.Standard {
		a.openPicked(a.picker.pick(left, nil), spec.Level)
	} else {
		a.openFresh(request)
	}
}

// openFirst gives a player with no game an easy one, at once.
func (a *App) openFirst() {
	request := levels.Request{Spec: firstSpec, Style: a.shell.Progress.Choice.Style}
	p, _ := request.Generate(context.Background(), a.picker.random.Uint64()) // the request is valid
	a.openDealt(p, firstSpec.Level, request.Style)
}

func (a *App) openFromFolder(request levels.Request) {
	spec := request.Spec
	read := func(context.Context) ([]*puzzle.Puzzle, error) { return levels.FromFolder(a.picker.folder, spec.Level) }
	shell.Await(a.shell, phrase.Text("Reading the folder of levels…"), read, func(all []*puzzle.Puzzle, err error) {
		if err != nil {
			a.shell.ReportFailure(words.Sentence(err))
		}
		if len(all) == 0 {
			return
		}
		fitting := slices.DeleteFunc(all, func(p *puzzle.Puzzle) bool {
			return !a.shell.AnySize && (p.Kind() != spec.Kind || p.Size() != spec.Size)
		})
		if left := notAmong(fitting, a.picker.recent); len(left) > 0 {
			a.openPicked(a.picker.pick(left, a.shell.Progress.Dealt), spec.Level)
			return
		}
		a.shell.ReportFailure(phrase.Text("The folder has no {level} puzzle left that fits, so play goes on with fresh ones.", words.LevelName(spec.Level.String())))
		a.openFresh(request)
	})
}

func (a *App) openPicked(p *puzzle.Puzzle, level hint.Level) {
	key := store.Key(p)
	a.picker.recent = append(a.picker.recent, key)
	a.shell.ChangeProgress(func(progress *store.Progress) { progress.Dealt.Add(key) })
	a.openDealt(p, level, levels.Standard)
}

func (a *App) openFresh(request levels.Request) {
	seed := a.picker.random.Uint64()
	shell.Await(a.shell, phrase.Text("Making a fresh puzzle…"),
		func(ctx context.Context) (*puzzle.Puzzle, error) { return request.Generate(ctx, seed) },
		func(p *puzzle.Puzzle, err error) {
			if err != nil {
				a.shell.ReportFailure(phrase.Text("No such puzzle was found. Try again, or pick a larger size."))
				return
			}
			if request.Gentle {
				request.Style = levels.Gentle
			}
			a.openDealt(p, request.Level, request.Style)
			if request.Technique != nil {
				a.play.Practice = &request
			}
		})
}
