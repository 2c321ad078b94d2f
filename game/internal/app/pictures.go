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

var pictureFaults = map[photo.Fault]phrase.Message{
	photo.NotPicture:    "That file is not a picture that the game can read. Save it as a JPEG or a PNG.",
	photo.Damaged:       "That picture is damaged or cut short. Copy it again, or take another.",
	photo.PDF:           "The game cannot read a PDF. Take a screenshot of the puzzle, and use that.",
	photo.HEIC:          "The game cannot read a HEIC or AVIF picture. Save it as a JPEG, or take a screenshot of it.",
	photo.TooManyBytes:  "That picture is larger than 30 MB. Crop it to the puzzle, or save a smaller copy.",
	photo.TooManyPixels: "That picture has more than 50 megapixels. Crop it to the puzzle, or save a smaller copy.",
}

func (a *App) importPicture(files fs.FS) {
	shell.Await(a.shell, phrase.Text("Reading the picture…"), func(context.Context) ([]byte, error) {
		file, err := shell.OpenLoneFile(files)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return io.ReadAll(io.LimitReader(file, photo.MaxBytes+1))
	}, func(file []byte, err error) {
		if err != nil {
			a.refusePicture(phrase.New("The file cannot be opened: {cause}.", store.Cause(err)))
			return
		}
		a.readPicture(photo.Request{File: file})
	})
}

// readPicture leads to the editor or, with no puzzle, to the screen for marking the corners.
func (a *App) readPicture(request photo.Request) {
	work := func(ctx context.Context) (photo.Reading, error) { return a.shell.Host.ReadPicture(ctx, request) }
	shell.Await(a.shell, phrase.Text("Reading the picture…"), work, func(reading photo.Reading, err error) {
		switch {
		case errors.Is(err, shell.ErrNotFetched):
			a.refusePicture(phrase.New("The picture reader could not be fetched. Go online, reload the game and try again. After that, it works offline too."))
		case err != nil:
			a.refusePicture(phrase.New("The picture reader stopped, perhaps for lack of memory. Try a smaller picture."))
		case reading.Picture == nil:
			a.refusePicture(phrase.New(pictureFaults[reading.Fault]))
		case reading.Line == "":
			closeFirst[*corners.Screen](a)
			a.Show(corners.New(a.shell, reading, request.Corners, func(marked *[4]photo.Point) { a.readPicture(photo.Request{File: request.File, Corners: marked}) }))
		default:
			a.editReading(request, reading)
		}
	})
}

func (a *App) editReading(request photo.Request, reading photo.Reading) {
	p, _ := format.Parse(reading.Line) // the reader wrote it
	closeFirst[*corners.Screen](a)
	closeFirst[*editor.Screen](a)
	screen := editor.New(a.shell, nil)
	request.Whole = true
	screen.Compare(p, reading, func() { a.readPicture(request) })
	a.Show(screen)
	a.notePlace()
}

func (a *App) refusePicture(why phrase.Phrase) {
	a.shell.Tell(phrase.Text("No puzzle was read"), why.String())
}

// closeFirst closes the lowest screen of a type, and all that lie over it.
func closeFirst[T shell.Screen](a *App) {
	if i := slices.IndexFunc(a.screens, func(s shell.Screen) bool { _, is := s.(T); return is }); i >= 0 {
		a.closeScreens(i)
	}
}
