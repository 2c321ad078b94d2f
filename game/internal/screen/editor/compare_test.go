//go:build !js

package editor_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/photo"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
)

// photographed is the puzzle in ourPhoto.
const photographed = "4-0-0<0-0---<<0-0-0-0-0-->--0-0-0-0-0----<0-0-0-0>0-----0<0-0-0>0"

func ourPhoto(tb testing.TB) []byte {
	file, err := os.ReadFile("../../../../internal/puzzletest/testdata/photo.jpg")
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func give(p *apptest.Player, kind input.EventKind, file []byte) {
	p.Send(input.Event{Kind: kind, Files: fstest.MapFS{"any name": {Data: file}}})
	p.AwaitJobs()
}

// giveReading has the reader make that of a picture.
func giveReading(p *apptest.Player, line string, doubts ...photo.Place) {
	p.Host.Reader = func(context.Context, photo.Request) (photo.Reading, error) {
		return photo.Reading{Line: line, Doubts: doubts, Picture: image.NewRGBA(image.Rect(0, 0, 8, 8))}, nil
	}
	give(p, input.PictureChosen, nil)
}

func place(a, b string) photo.Place { return photo.Place{apptest.Cell(a), apptest.Cell(b)} }

func blankPage() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 60, 80))) // a buffer takes it all
	return file.Bytes()
}

func TestAPictureIsPlayedAndLeavesTheDraftAndNoCopy(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("n 5 p 4")
	p.Click("From a picture")
	give(p, p.Host.Awaited, ourPhoto(t))
	p.Sees("One solution")
	p.Click("Play")
	if got := p.Game().Puzzle().String(); got != photographed {
		t.Errorf("the game is %s", got)
	}
	p = p.Reopen(app.Start{})
	if p.Press("n p d"); p.Cell(0).Value != "given 4" {
		t.Errorf("the typed draft's A1 is %q", p.Cell(0).Value)
	}
	_ = filepath.WalkDir(p.Home, func(path string, _ fs.DirEntry, _ error) error {
		if data, _ := os.ReadFile(path); len(data) > 5000 {
			t.Errorf("%s could hold the picture", path)
		}
		return nil
	})
}

func TestANewcomerGoesFromAPictureStraightToAHint(t *testing.T) {
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{})
	p.Window = apptest.SmallPhone
	p.AwaitJobs()
	giveReading(p, apptest.Five)
	p.Click("Play")
	p.AwaitJobs()
	p.SeesNo("How to play")
	p.Click("Hint")
	p.Sees("Why?")
}

func TestOneTapSettlesEachDoubt(t *testing.T) {
	p := apptest.Playing(t, "0")
	giveReading(p, "3-0>0---0<3-1<--0-0-0", place("A1", "A1"), place("A2", "A3"), place("B2", "B2"), place("B3", "B3"), place("B3", "C3"))
	p.Sees("5 clues to check", "printed in A1")
	p.Click("3", "A2 < A3", "2", "No digit")
	p.Sees("1 clue to check", "between B3 and C3")
	p.Click("No sign")
	p.Sees("One solution")
	if p.Press("ctrl+c"); p.Host.Clipboard != "3"+apptest.Tiny[1:] {
		t.Errorf("copied %q", p.Host.Clipboard)
	}
}

func TestKeysConfirmADoubtAndUndoBringsItBack(t *testing.T) {
	const line = "3<0<0---0<0-0<--0-0-0"
	p := apptest.Playing(t, "0")
	giveReading(p, line, place("A1", "A2"), place("A1", "B1"))
	p.Press("< 0")
	p.Sees("No solution")
	p.Press("ctrl+z")
	p.Sees("1 clue to check", "between A1 and B1")
	p.Press("r")
	p.Sees("Type in a puzzle")
	p.Press("ctrl+z ctrl+z")
	p.Sees("2 clues to check", "between A1 and A2")
	if p.Press("< 0 ctrl+c"); p.Host.Clipboard != line {
		t.Errorf("copied %q", p.Host.Clipboard)
	}
}

func TestANewReadingOfAPictureTakesTheOldOnesPlace(t *testing.T) {
	p := apptest.Playing(t, "0")
	give(p, input.PictureChosen, ourPhoto(t))
	p.Click("Menu", "Mark the corners")
	p.AwaitJobs()
	p.Host.Reader = func(context.Context, photo.Request) (photo.Reading, error) {
		return photo.Reading{Line: apptest.Tiny, Picture: image.NewRGBA(image.Rect(0, 0, 8, 8))}, nil
	}
	p.Click("Read the board")
	p.AwaitJobs()
	if drafts := p.Shell.Drafts; len(drafts.Lines) != 1 || drafts.Latest().String() != apptest.Tiny {
		t.Errorf("the drafts are %v", drafts.Lines)
	}
}

func TestMarkedCornersAreReadBetween(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	give(p, input.FilesDropped, blankPage())
	p.Sees("No board found", "even light")
	var r draw.Rect
	for _, shape := range p.Shell.Canvas.Shapes {
		if shape.Kind == draw.Photo {
			r = shape.Rect
		}
	}
	p.Drag(draw.Pt(r.X+r.W*0.7, r.Y+r.H*0.7), draw.Pt(r.Right(), r.Bottom()))
	var marked [4]photo.Point
	p.Host.Reader = func(_ context.Context, request photo.Request) (photo.Reading, error) {
		marked = *request.Corners
		return photo.Reading{Line: apptest.Tiny, Picture: image.NewRGBA(image.Rect(0, 0, 8, 8))}, nil
	}
	p.Press("space left")
	p.Click("Read the board")
	p.Sees("One solution")
	if marked[0] != (photo.Point{X: 0.2, Y: 0.2}) || marked[2] != (photo.Point{X: 1, Y: 1}) || marked[3].X >= 0.2 {
		t.Errorf("the corners are %v", marked)
	}
	p.Press("esc")
	p.SeesTitle("Futoshiki – Easy 3×3")
}

func TestEachRefusalSaysWhatToDo(t *testing.T) {
	p, whole := apptest.Playing(t, apptest.Tiny), ourPhoto(t)
	for want, file := range map[string][]byte{
		"Take a screenshot": []byte("%PDF-1.7\n"), "HEIC": []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"), "not a picture": []byte("\x00\x00\x00\x18ftypmp42"),
		"damaged": whole[:len(whole)/2], "30 MB": append(whole, make([]byte, photo.MaxBytes)...), "50 megapixels": []byte("GIF89a\x00\x40\x00\x40\x00\x00\x00"),
	} {
		give(p, input.FilesDropped, file)
		p.Sees("No puzzle was read", want)
		p.Click("Done")
	}
	p.Send(input.Event{Kind: input.FilesDropped, Files: fstest.MapFS{"1": {Data: whole}, "2": {Data: whole}}})
	p.AwaitJobs()
	p.Sees("one picture at a time")
	p.Click("Done")
	p.Host.Reader = func(context.Context, photo.Request) (photo.Reading, error) {
		return photo.Reading{}, shell.ErrNotFetched
	}
	give(p, input.FilesDropped, whole)
	p.Sees("Go online")
}

func TestEverySceneOfAPictureFitsAndCanBeWorked(t *testing.T) {
	nine := "000000010400000000020000000000050407008000300001090000300400200050100000000806000"
	apptest.AuditScenes(t, []apptest.Scene{
		{Name: "picture-read", Proof: "One solution", Reach: func(p *apptest.Player) { giveReading(p, apptest.Five) }},
		{Name: "picture-digit", Proof: "Which digit", Reach: func(p *apptest.Player) { giveReading(p, nine, place("A8", "A8"), place("C2", "C2")) }},
		{Name: "picture-sign", Proof: "Which sign", Reach: func(p *apptest.Player) { giveReading(p, apptest.Five, place("A1", "B1"), place("D3", "D3")) }},
		{Name: "picture-corners", Proof: "No board found", Reach: func(p *apptest.Player) { give(p, input.FilesDropped, blankPage()) }},
	})
}
