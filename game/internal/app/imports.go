package app

import (
	"context"
	"errors"
	"io/fs"
	"iter"
	"strings"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/screen/editor"
	"futoshiki/game/internal/screen/library"
	"futoshiki/internal/phrase"
	"futoshiki/solver/format"
	"futoshiki/solver/source"
)

// collect reads puzzles for the player to choose from. It returns the good
// ones together with the first fault, if any.
func collect(ctx context.Context, entries iter.Seq2[format.Entry, error]) (puzzles []format.Entry, fault error) {
	for entry, err := range entries {
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case len(puzzles) == source.MostToChooseFrom:
			return puzzles, phrase.Error("Could not read it all: the list shows only the first {number} puzzles", source.MostToChooseFrom)
		case err == nil:
			puzzles = append(puzzles, entry)
		case fault == nil:
			fault = phrase.Error("a file's name, a colon and the cause|Could not read {fault}", err)
		}
	}
	if len(puzzles) == 0 && fault == nil {
		fault = phrase.Error("Could not read that: there is no puzzle in it")
	}
	return puzzles, fault
}

// importPuzzles reads puzzles in the background, and hands them to use.
func (a *App) importPuzzles(use func([]format.Entry), work func(context.Context) ([]format.Entry, error)) {
	shell.Await(a.shell, phrase.Text("Reading puzzles…"), work, func(puzzles []format.Entry, fault error) {
		a.shell.ReportFailure("")
		if fault != nil && !errors.Is(fault, shell.ErrAnswered) {
			a.shell.ReportFailure(fault.Error())
		}
		use(puzzles)
	})
}

// draftOrOffer gives a lone puzzle to the editor, if that is on show.
func (a *App) draftOrOffer(puzzles []format.Entry) {
	if top, editing := a.Top().(*editor.Screen); editing && len(puzzles) == 1 {
		top.Load(puzzles[0].Puzzle)
		return
	}
	a.offer(puzzles)
}

func readText(ctx context.Context, name, text string) ([]format.Entry, error) {
	return collect(ctx, format.Read(strings.NewReader(text), format.Options{Name: name}))
}

func (a *App) importPasted(text string) {
	if link := wholeLink.FindStringSubmatch(strings.TrimSpace(text)); link != nil && (labOption.MatchString(link[1]) || positionOption.MatchString(link[1])) {
		a.importLink(link[1])
		return
	}
	use := a.draftOrOffer
	if !is[*editor.Screen](a.Top()) && positionOption.MatchString(text) {
		use = func(puzzles []format.Entry) { a.offerAt(puzzles, positionOption.FindStringSubmatch(text)[1]) }
	}
	a.importPuzzles(use, func(ctx context.Context) ([]format.Entry, error) { return readPasted(ctx, text) })
}

// importFiles opens the puzzles in files, reads a picture, or merges a file that Export wrote.
func (a *App) importFiles(files fs.FS) {
	shell.Await(a.shell, phrase.Text("Reading puzzles…"), func(context.Context) (open func(fs.FS), err error) {
		if onlyPictures(files) {
			return a.importPicture, nil
		}
		file, err := shell.OpenLoneFile(files)
		if err != nil {
			return a.importPuzzleFiles, nil
		}
		defer file.Close()
		if store.IsBackup(file) {
			return a.shell.Import, nil
		}
		return a.importPuzzleFiles, nil
	}, func(open func(fs.FS), _ error) { open(files) })
}

func (a *App) importPuzzleFiles(files fs.FS) {
	a.importPuzzles(a.draftOrOffer, func(ctx context.Context) ([]format.Entry, error) {
		return collect(ctx, source.FS(files, ".", format.Options{}))
	})
}

// Paste opens the puzzle on the clipboard.
func (a *App) Paste() {
	shell.Await(a.shell, phrase.Text("Reading puzzles…"), func(context.Context) (string, error) { return a.shell.Host.Paste() }, func(text string, err error) {
		if err == nil {
			a.importPasted(text)
		} else if !errors.Is(err, shell.ErrAnswered) {
			a.shell.ReportFailure(phrase.Text("Could not read the clipboard: {reason}", err))
		}
	})
}

// offer opens a lone puzzle, and lists several.
func (a *App) offer(puzzles []format.Entry) {
	switch len(puzzles) {
	case 0:
	case 1:
		a.Open(puzzles[0].Puzzle)
	default:
		library.ShowCollection(a.shell, puzzles)
	}
}
