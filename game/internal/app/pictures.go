package app

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/photo"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/screen/corners"
	"futoshiki/game/internal/screen/editor"
	"futoshiki/internal/phrase"
	"futoshiki/solver/format"
)

func onlyPictures(files fs.FS) bool {
	entries, _ := fs.ReadDir(files, ".") // the reader of puzzles names any fault
	for _, entry := range entries {
		file, err := files.Open(entry.Name())
		if err != nil {
			return false
		}
		head, _ := io.ReadAll(io.LimitReader(file, 16))
		file.Close()
		if !photo.Is(head) {
			return false
		}
	}
	return len(entries) > 0
}

func (a *App) importPicture(files fs.FS) {
	if entries, _ := fs.ReadDir(files, "."); len(entries) > 1 {
		a.refusePicture(phrase.New("The game reads one picture at a time."))
		return
	}
	shell.Await(a.shell, phrase.Text("Reading the picture…"), func(context.Context) ([]byte, error) {
		file, err := shell.OpenLoneFile(files)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return io.ReadAll(io.LimitReader(file, photo.MaxBytes+1))
	}, func(file []byte, err error) {
		switch {
		case err != nil:
			a.refusePicture(phrase.New("The file cannot be opened: {cause}.", store.Cause(err)))
		case len(file) > photo.MaxBytes: // a browser need not fetch the reader for that
			a.refusePicture(phrase.New(photo.TooManyBytes))
		default:
			a.readPicture(photo.Request{File: file}, nil)
		}
	})
}

// readPicture leads to the editor or, with no puzzle, to the screen for marking
// the corners. It is given any editor that shows an earlier reading of the file.
func (a *App) readPicture(request photo.Request, earlier *editor.Screen) {
	work := func(ctx context.Context) (photo.Reading, error) { return a.shell.Host.ReadPicture(ctx, request) }
	shell.Await(a.shell, phrase.Text("Reading the picture…"), work, func(reading photo.Reading, err error) {
		switch {
		case errors.Is(err, shell.ErrNotFetched):
			a.refusePicture(phrase.New("The picture reader could not be fetched. Go online, reload the game and try again. After that, it works offline too."))
		case err != nil:
			a.refusePicture(phrase.New("The picture reader stopped, perhaps for lack of memory. Try a smaller picture."))
		case reading.Refusal != "":
			a.refusePicture(phrase.New(reading.Refusal))
		case reading.Line == "":
			closeFirst[*corners.Screen](a)
			a.Show(corners.New(a.shell, reading.Picture, request, func(marked photo.Request) { a.readPicture(marked, earlier) }))
		default:
			a.editReading(request, reading, earlier)
		}
	})
}

func (a *App) editReading(request photo.Request, reading photo.Reading, screen *editor.Screen) {
	p, _ := format.Parse(reading.Line) // the reader wrote it
	closeFirst[*corners.Screen](a)
	closeFirst[*editor.Screen](a)
	if screen == nil {
		screen = editor.New(a.shell, nil)
	}
	request.Whole = true
	screen.Compare(p, reading, func() { a.readPicture(request, screen) })
	a.Show(screen)
	a.notePlace()
}

func (a *App) refusePicture(why phrase.Phrase) {
	a.shell.Tell(phrase.Text("No puzzle was read"), why.String())
}

// closeFirst closes the lowest screen of a type, and all that lie over it.
func closeFirst[T shell.Screen](a *App) {
	if i := slices.IndexFunc(a.screens, is[T]); i >= 0 {
		a.closeScreens(i)
	}
}
