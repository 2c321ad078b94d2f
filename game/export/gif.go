// Package export writes worksheets as PDF, and searches as GIF or as stills, with no window.
package export

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"time"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/raster"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// MaxFrames bounds the time that a GIF takes to write, and its size.
const MaxFrames = 1000

const usualFrames = 120

// GIFOptions says which search to film, and how.
type GIFOptions struct {
	// Strategies holds one strategy, or two to race. None means solver.MRV.
	Strategies []solver.Strategy
	// Frames is the most to write, from 2 to MaxFrames; 0 means 120. A longer search is sampled evenly.
	Frames int
	// Speed is in calls a second, as far as a GIF's 25 frames a second allow.
	// At 0, it is 2, or 4 frames a second if the search is sampled.
	Speed float64
	// Limit ends a search that has run so long, and films that much. 0 is none.
	Limit time.Duration
	Dark  bool
	// Progress, if set, hears of each frame.
	Progress Progress
}

// Film tells what a GIF shows.
type Film struct {
	Frames int
	// Calls is the count on the last frame; in a race, the larger.
	Calls int64
	// Sampled is set if some calls have no frame.
	Sampled bool
	Solved  bool
	// Ending is the last frame's sentence: the counts, and how the search ended or that it had not.
	Ending string
}

// String states the number of frames, and how the search ended.
func (f Film) String() string {
	frames := phrase.Count(f.Frames, "{count} frame, one for each step.", "{count} frames, one for each step.")
	if f.Sampled { // then there are at least two frames
		frames = phrase.Count(f.Calls, "{number} frames, sampled from {count} call.", "{number} frames, sampled from {count} calls.", f.Frames)
	}
	return phrase.Sentences(frames, f.Ending).String()
}

func (o GIFOptions) validate() error {
	switch {
	case o.Frames < 2 || o.Frames > MaxFrames:
		return fmt.Errorf("a GIF has from 2 to %d frames, not %d", MaxFrames, o.Frames)
	case o.Speed < 0 || math.IsNaN(o.Speed):
		return fmt.Errorf("a speed cannot be %v", o.Speed)
	}
	return nil
}

// GIF writes a search of p as an animation, a frame at a time. It needs no display.
func GIF(ctx context.Context, w io.Writer, p *puzzle.Puzzle, opts GIFOptions) (Film, error) {
	opts.Frames = cmp.Or(opts.Frames, usualFrames)
	if err := opts.validate(); err != nil {
		return Film{}, err
	}
	player, err := newPlayer(p, opts.Strategies)
	if err != nil {
		return Film{}, err
	}
	report(opts.Progress, 0, 0)
	start := time.Now()
	alive := func() bool { return ctx.Err() == nil }
	player.Scout(func() bool { return alive() && (opts.Limit == 0 || time.Since(start) < opts.Limit) })
	length, _ := player.Length()
	film := Film{Frames: int(min(int64(opts.Frames), length)), Sampled: length > int64(opts.Frames)}
	stride := float64(length-1) / float64(max(film.Frames-1, 1))

	slide := searchview.Slide{Style: searchview.Style{Printed: p}, Theme: themeOf(opts.Dark)}
	if stride > blurStride {
		slide.Blur = int64(stride)
	}
	frames := newAnimation(w, slide.Theme)
	var painter raster.Painter
	for i := range film.Frames {
		report(opts.Progress, i, film.Frames)
		player.GoTo(1 + int64(math.Round(float64(i)*stride)))
		player.Tick(0, alive)
		if !alive() {
			return Film{}, ctx.Err()
		}
		delay := frameDelay(opts.Speed, stride)
		if i == film.Frames-1 {
			delay = max(delay, 3*time.Second)
			if !player.AtEnd() {
				slide.Caption = phrase.Count(length, "Stopped after {count} call, with no end in sight.", "Stopped after {count} calls, with no end in sight.").String()
			}
		}
		picture, views := slide.Draw(player)
		drawProgress(picture, float32(player.Step())/float32(length), slide.Theme)
		if err := frames.add(painter.Paint(picture, 1), delay); err != nil {
			return Film{}, err
		}
		film.Calls, film.Ending = lastCall(views), cmp.Or(slide.Caption, searchview.Standing(views))
	}
	film.Solved = player.Leader().Solved()
	return film, frames.end()
}

// drawProgress draws a line along the foot of a frame, since a GIF has no scrub bar.
func drawProgress(picture *draw.List, share float32, theme *draw.Theme) {
	line := draw.Rect{Y: picture.Height - 4, W: picture.Width, H: 4}
	picture.Fill(line, 0, theme.Border)
	picture.Fill(line.CutLeft(line.W*share, 0), 0, theme.Accent)
}

// blurStride is the gap between frames, in calls, beyond which the
// frames stop narrating single calls.
const blurStride = 10

func frameDelay(speed, stride float64) time.Duration {
	seconds := 0.25
	if speed > 0 {
		seconds = stride / speed
	} else if stride <= 1 {
		seconds = 1 / float64(playback.DefaultSpeed)
	}
	return time.Duration(min(max(seconds, 0.04), 10) * float64(time.Second))
}
