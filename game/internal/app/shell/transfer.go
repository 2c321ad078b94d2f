package shell

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// Copy puts text on the clipboard, and calls copied if that worked.
func (s *Shell) Copy(text string, copied func()) { s.handOver(s.Host.Copy, text, copied) }

// Share offers text to the device's share sheet. Where there is none, it is Copy.
func (s *Shell) Share(text string, copied func()) { s.handOver(s.Host.Share, text, copied) }

func (s *Shell) handOver(to func(string) error, text string, copied func()) {
	Background(s, func(context.Context) (struct{}, error) { return struct{}{}, to(text) }, func(_ struct{}, err error) {
		switch {
		case err == nil:
			copied()
		case !errors.Is(err, ErrAnswered):
			s.ReportFailure(phrase.Text("Could not copy: {cause}", err))
		}
	})
}

// ExportAction hands the player all their data as one file, and says where it is.
func (s *Shell) ExportAction() widget.Action {
	return widget.Action{Name: phrase.New("Export"), Icon: icon.Download, Do: s.export}
}

// ImportAction asks for a file to import.
func (s *Shell) ImportAction() widget.Action {
	return widget.Action{Name: phrase.New("Import"), Icon: icon.Upload, Do: func() { s.Host.ChooseFile(input.BackupChosen) }}
}

// PictureAction asks for a picture of a puzzle, which a phone offers to take.
func (s *Shell) PictureAction() widget.Action {
	return widget.Action{Name: phrase.New("From a picture"), Icon: icon.Camera, Keys: widget.Keys("f"), Do: func() { s.Host.ChooseFile(input.PictureChosen) }}
}

// ExportFile writes the file of Export among the downloads, and says where it is. It is slow.
func (s *Shell) ExportFile(context.Context) (where string, err error) {
	return s.Host.Download("futoshiki-"+s.Host.Now().Format(time.DateOnly)+".json", s.Writer.Export())
}

func (s *Shell) export() {
	Await(s, phrase.Text("Gathering your games…"), s.ExportFile, func(where string, err error) {
		if err != nil {
			s.ReportFailure(phrase.Text("Could not export: {cause}.", store.Cause(err)))
			return
		}
		s.Tell(phrase.Text("Exported"), phrase.Sentences(where, phrase.New("It holds your games, wins, lessons and settings. Import it on another device, or keep it as a spare.")).String())
	})
}

// Import merges the file that a folder holds into the player's data, and says what that added.
func (s *Shell) Import(files fs.FS) {
	Await(s, phrase.Text("Importing…"), func(ctx context.Context) (store.Imported, error) {
		file, err := OpenLoneFile(files)
		if err != nil {
			return store.Imported{}, store.Cause(err)
		}
		defer file.Close()
		return s.Writer.Import(ctx, file)
	}, func(added store.Imported, err error) {
		s.ReportFailure("")
		switch {
		case err != nil:
			s.ReportFailure(phrase.Text("Could not import that file: {cause}. Nothing here has changed.", err))
		case added == store.Imported{}:
			s.Tell(phrase.Text("Nothing new"), phrase.Text("All the games, wins and lessons in that file were here already. Its settings now apply."))
		default:
			s.Tell(phrase.Text("Imported"), phrase.Text("That file added {games}, {wins} and {lessons}. Its settings now apply.",
				phrase.Count(added.Games, "{count} game", "{count} games"), phrase.Count(added.Wins, "{count} win", "{count} wins"),
				phrase.Count(added.Lessons, "{count} lesson", "{count} lessons")))
		}
	})
}

// OpenLoneFile opens the file of a drop that holds just one.
func OpenLoneFile(files fs.FS) (fs.File, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return nil, err
	}
	if len(entries) != 1 {
		return nil, phrase.Error("it is more than one file")
	}
	return files.Open(entries[0].Name())
}
