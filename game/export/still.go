package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/trace"
)

// StillOptions says which step of a search to draw, and how.
type StillOptions struct {
	// Strategies holds one strategy, or two to race. None means solver.MRV.
	Strategies []solver.Strategy
	// Call counts from 1. A search that ends before it is shown at its end.
	Call int64
	// LastCall, if above Call, gives a PDF a page for each call up to it, or up to the search's end.
	LastCall int64
	// Against, in place of Call, shows where a student's log parts from the one strategy.
	Against *trace.Difference
	// PDF writes a page of vector shapes, and not a PNG.
	PDF  bool
	Dark bool
}

// MaxPages bounds the time that a PDF of calls takes to write, and its size.
const MaxPages = 500

// Still writes one step of a search of p as a picture. It needs no display. It
// returns the number of the last call shown.
func Still(ctx context.Context, w io.Writer, p *puzzle.Puzzle, opts StillOptions) (call int64, err error) {
	pages := max(opts.LastCall-max(opts.Call, 1), 0) + 1
	switch {
	case pages > 1 && !opts.PDF:
		return 0, errors.New("a PNG holds one call: several need a PDF")
	case pages > MaxPages:
		return 0, fmt.Errorf("a PDF holds at most %d calls, not %d", MaxPages, pages)
	}
	player, err := newPlayer(p, opts.Strategies)
	if err != nil {
		return 0, err
	}
	player.GoTo(opts.Call)
	if opts.Against != nil {
		player.GoToDifference(opts.Against)
	}
	player.Tick(0, func() bool { return ctx.Err() == nil })
	if ctx.Err() != nil {
		return 0, ctx.Err()
	}
	slide := searchview.Slide{Style: searchview.Style{Printed: p, Against: opts.Against}, Theme: themeOf(opts.Dark), Code: true}
	picture, views := slide.Draw(player)
	if !opts.PDF {
		return lastCall(views), searchview.WritePNG(w, picture)
	}
	err = searchview.WritePDF(w, func(addPage func(*draw.List) bool) {
		for addPage(picture) && player.Step() < opts.LastCall && !player.AtEnd() && ctx.Err() == nil {
			player.Move(1)
			player.Tick(0, playback.Unlimited)
			picture, views = slide.Draw(player)
		}
	})
	return lastCall(views), cmp.Or(ctx.Err(), err)
}

func newPlayer(p *puzzle.Puzzle, strategies []solver.Strategy) (*playback.Player, error) {
	if len(strategies) > 2 {
		return nil, fmt.Errorf("a picture shows one strategy or a race of two, not %d", len(strategies))
	}
	if len(strategies) == 0 {
		return playback.NewPlayer(p, playback.DefaultStrategy), nil
	}
	return playback.NewPlayer(p, strategies...), nil
}

func themeOf(dark bool) *draw.Theme {
	if dark {
		return draw.Dark()
	}
	return draw.Light()
}

// lastCall is the count of the lane that has gone furthest.
func lastCall(views []*searchview.View) int64 {
	return max(views[0].Line.Calls, views[len(views)-1].Line.Calls)
}
