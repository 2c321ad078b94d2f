// Package export writes worksheets as PDF and searches as GIF, with no window.
package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/raster"
	"futoshiki/game/internal/replay"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// MaxFrames bounds a GIF, since all its frames are held in memory.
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
	frames := replay.Plural(int64(f.Frames), "frame")
	if f.Sampled {
		return fmt.Sprintf("%s, sampled from %s. %s", frames, replay.Plural(f.Calls, "call"), f.Ending)
	}
	return frames + ", one for each step. " + f.Ending
}

func (o GIFOptions) validate() error {
	switch {
	case len(o.Strategies) > 2:
		return errors.New("a GIF shows one strategy, or a race of two")
	case o.Frames < 2 || o.Frames > MaxFrames:
		return fmt.Errorf("a GIF has from 2 to %d frames, not %d", MaxFrames, o.Frames)
	case o.Speed < 0 || math.IsNaN(o.Speed):
		return fmt.Errorf("a speed cannot be %v", o.Speed)
	}
	for _, s := range o.Strategies {
		if _, err := solver.ParseStrategy(s.String()); err != nil {
			return err
		}
	}
	return nil
}

// GIF writes a search of p as an animation. It needs no display.
func GIF(ctx context.Context, w io.Writer, p *puzzle.Puzzle, opts GIFOptions) (Film, error) {
	if opts.Frames = cmp.Or(opts.Frames, usualFrames); len(opts.Strategies) == 0 {
		opts.Strategies = []solver.Strategy{replay.DefaultStrategy}
	}
	if err := opts.validate(); err != nil {
		return Film{}, err
	}
	player, start := replay.NewPlayer(p, opts.Strategies...), time.Now()
	alive := func() bool { return ctx.Err() == nil }
	player.Scout(func() bool { return alive() && (opts.Limit == 0 || time.Since(start) < opts.Limit) })
	length, _ := player.Length()
	film := Film{Frames: int(min(int64(opts.Frames), length)), Sampled: length > int64(opts.Frames)}
	stride := float64(length-1) / float64(max(film.Frames-1, 1))

	scene := gifScene{player: player, length: length}
	scene.style.Printed, scene.style.Theme = p, draw.Light()
	if opts.Dark {
		scene.style.Theme = draw.Dark()
	}
	if stride > blurStride {
		scene.style.Blur = int64(stride)
	}
	frames := newAnimation(scene.style.Theme)
	var painter raster.Painter
	for i := range film.Frames {
		player.GoTo(1 + int64(math.Round(float64(i)*stride)))
		if player.Tick(0, alive); !alive() {
			return Film{}, ctx.Err()
		}
		delay := frameDelay(opts.Speed, stride)
		if i == film.Frames-1 {
			delay = max(delay, 3*time.Second)
		}
		film.Ending = scene.paint()
		frames.add(painter.Paint(&scene.list, 1), delay)
	}
	last := player.Leader().Event()
	film.Calls, film.Solved = last.Calls, last.Outcome == replay.Solved
	return film, frames.write(w)
}

// blurStride is the gap between frames, in calls, beyond which the
// frames stop narrating single calls.
const blurStride = 10

func frameDelay(speed, stride float64) time.Duration {
	seconds := 0.25
	if speed > 0 {
		seconds = stride / speed
	} else if stride <= 1 {
		seconds = 1 / float64(replay.DefaultSpeed)
	}
	return time.Duration(min(max(seconds, 0.04), 10) * float64(time.Second))
}
