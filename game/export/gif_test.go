package export

import (
	"bytes"
	"context"
	"errors"
	"image"
	imagedraw "image/draw"
	"image/gif"
	"io"
	"strings"
	"testing"
	"time"

	"futoshiki/solver"
	"futoshiki/solver/format"
)

const gifBoard = "0-0<0---0<2-0<--0-0-0"

func filmed(t *testing.T, line string, opts GIFOptions) (Film, *gif.GIF) {
	t.Helper()
	p, err := format.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	film, err := GIF(t.Context(), &file, p, opts)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(&file)
	if err != nil || len(decoded.Image) != film.Frames {
		t.Fatalf("the file does not hold the %d frames stated: %v", film.Frames, err)
	}
	return film, decoded
}

func TestGIFStatesWhatItShows(t *testing.T) {
	one, race := []solver.Strategy{solver.MRV}, []solver.Strategy{solver.Backtracking, solver.MRV}
	for _, c := range []struct {
		board string
		opts  GIFOptions
		want  Film
	}{
		{gifBoard, GIFOptions{Strategies: one, Frames: 50}, Film{10, 10, false, true, "Solved in 10 calls."}},
		{gifBoard, GIFOptions{Strategies: race, Frames: 3, Dark: true},
			Film{3, 16, true, true, "MRV wins with 10 calls. Backtracking took 16, 1.6 times as many."}},
		{"0<0--0<0", GIFOptions{Strategies: race[:1], Frames: 50}, Film{6, 5, false, false, "No solution, after 5 calls."}},
		{"1-1--0-0", GIFOptions{Strategies: one, Frames: 2}, Film{1, 0, false, false, "No solution, after 0 calls."}},
	} {
		if got, _ := filmed(t, c.board, c.opts); got != c.want {
			t.Errorf("%s:\n got %+v\nwant %+v", c.board, got, c.want)
		}
	}
}

func TestGIFOfAnEndlessSearchEnds(t *testing.T) {
	const row = "0-0-0-0-0-0-0-0-0---------"
	ringOfSigns := strings.Repeat(row, 7) + "0-0-0-0-0-0-0-0<0-------><0-0-0-0-0-0-0-0>0"
	film, _ := filmed(t, ringOfSigns, GIFOptions{Strategies: []solver.Strategy{solver.Backtracking}, Frames: 2, Limit: 20 * time.Millisecond})
	if film.Solved || !strings.HasPrefix(film.Ending, "Stopped after") {
		t.Errorf("got %+v", film)
	}
}

func TestGIFFramesAddUpToTheSameLastPicture(t *testing.T) {
	last := func(frames int) []uint8 {
		_, decoded := filmed(t, gifBoard, GIFOptions{Strategies: []solver.Strategy{solver.MRV}, Frames: frames, Speed: 5})
		if want := 100 * 9 / 5 / (len(decoded.Image) - 1); decoded.Delay[0] != want {
			t.Errorf("a frame lasts %d hundredths, want %d", decoded.Delay[0], want)
		}
		canvas := image.NewRGBA(decoded.Image[0].Rect)
		for _, frame := range decoded.Image {
			imagedraw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, imagedraw.Over)
		}
		first := image.NewRGBA(canvas.Rect)
		imagedraw.Draw(first, first.Rect, decoded.Image[0], first.Rect.Min, imagedraw.Over)
		if bytes.Equal(first.Pix, canvas.Pix) {
			t.Error("the last picture is the same as the first")
		}
		return canvas.Pix
	}
	if !bytes.Equal(last(2), last(10)) {
		t.Error("earlier frames show through the last")
	}
}

func TestGIFRefusesBadOptionsAndStopsWhenCancelled(t *testing.T) {
	p, _ := format.Parse(gifBoard)
	one := []solver.Strategy{solver.MRV}
	for _, opts := range []GIFOptions{
		{Strategies: make([]solver.Strategy, 3)}, {Strategies: one, Frames: 1}, {Strategies: one, Frames: MaxFrames + 1},
		{Strategies: one, Frames: 5, Speed: -1},
	} {
		if _, err := GIF(t.Context(), io.Discard, p, opts); err == nil {
			t.Errorf("%+v was accepted", opts)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := GIF(ctx, io.Discard, p, GIFOptions{Strategies: one, Frames: 5}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
