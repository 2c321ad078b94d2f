package ui

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"strings"

	"futoshiki/solver/format"
	"futoshiki/solver/source"
)

// gather reads puzzles for the player to choose from. It returns the good
// ones together with the first fault, if any.
func gather(ctx context.Context, entries iter.Seq2[format.Entry, error]) (puzzles []format.Entry, fault error) {
	for entry, err := range entries {
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case len(puzzles) == source.MostToChooseFrom:
			return puzzles, fmt.Errorf("it all: %w", source.ErrTooManyToChooseFrom)
		case err == nil:
			puzzles = append(puzzles, entry)
		case fault == nil:
			fault = err
		}
	}
	if len(puzzles) == 0 && fault == nil {
		fault = errors.New("that: there is no puzzle in it")
	}
	return puzzles, fault
}

func (a *App) importPuzzles(work func(context.Context) ([]format.Entry, error)) {
	await(a, "Reading puzzles…", work, func(puzzles []format.Entry, fault error) {
		if a.complain(""); fault != nil {
			a.complain("Could not read " + fault.Error())
		}
		if editor, editing := a.top().(*editorScreen); editing && len(puzzles) == 1 {
			editor.load(puzzles[0].Puzzle)
			return
		}
		a.offer(puzzles)
	})
}

func readText(ctx context.Context, name, text string) ([]format.Entry, error) {
	return gather(ctx, format.Read(strings.NewReader(text), format.Options{Name: name}))
}

func (a *App) importText(text string) {
	a.importPuzzles(func(ctx context.Context) ([]format.Entry, error) { return readText(ctx, "the link", text) })
}

func (a *App) importFiles(files fs.FS) {
	a.importPuzzles(func(ctx context.Context) ([]format.Entry, error) {
		return gather(ctx, source.FS(files, ".", format.Options{}))
	})
}

func (a *App) paste() {
	a.importPuzzles(func(ctx context.Context) ([]format.Entry, error) {
		text, err := a.host.Paste()
		if err != nil {
			return nil, fmt.Errorf("the clipboard: %w", err)
		}
		return readText(ctx, "the clipboard", text)
	})
}

// copy puts text on the clipboard, and calls copied if that worked.
func (a *App) copy(text string, copied func()) {
	background(a, func(context.Context) (struct{}, error) { return struct{}{}, a.host.Copy(text) }, func(_ struct{}, err error) {
		if err != nil {
			a.complain("Could not copy: " + err.Error())
			return
		}
		copied()
	})
}

// offer opens a lone puzzle, and lists several.
func (a *App) offer(puzzles []format.Entry) {
	switch len(puzzles) {
	case 0:
	case 1:
		a.open(puzzles[0].Puzzle, "", "")
	default:
		a.show(&chooserScreen{app: a, puzzles: puzzles})
	}
}
