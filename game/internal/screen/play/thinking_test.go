//go:build !js

package play

import (
	"context"
	"slices"
	"testing"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/hint"
)

// fakeApp and fakeHost do only what one game's hints need.
type (
	fakeApp  struct{ shell.App }
	fakeHost struct{ shell.Host }
)

func (fakeApp) CurrentGame() *store.Saved { return nil }
func (fakeHost) Now() time.Time           { return time.Time{} }
func (fakeHost) Link(string) string       { return "" }
func (fakeHost) Play(assets.Sound)        {}

func (fakeHost) Languages() map[string]string { return nil }
func (fakeHost) SystemLanguages() []string    { return nil }

func TestSlowAdviceSaysSoAndCanBeCancelled(t *testing.T) {
	app := shell.New(fakeApp{}, fakeHost{}, store.In(t.TempDir()))
	t.Cleanup(func() { _ = app.Close() })
	record := store.Record{Game: gameplay.New(course.GuidePuzzle())}
	record.Level = "easy"
	s := New(app, store.Saved{Record: record, Slot: new(store.Slot)})
	var c widget.Canvas
	press := func(key input.Key) { c.Handle(input.Event{Kind: input.KeyPressed, Key: key}) }
	saysThinking := func() bool {
		c.Begin(draw.Pt(1040, 700), draw.Light())
		s.Draw(&c)
		return slices.ContainsFunc(c.Shapes, func(shape draw.Shape) bool { return shape.Text == "Thinking…" })
	}

	started, stopped := make(chan struct{}), make(chan struct{})
	s.think(func(ctx context.Context, _ gameplay.Review) ([]hint.Step, error) {
		close(started)
		<-ctx.Done()
		close(stopped)
		return nil, ctx.Err()
	}, func(finding, error) { t.Error("a cancelled job was delivered") })
	<-started
	if !saysThinking() {
		t.Fatal("the card does not say that the solver is thinking")
	}
	if press("esc"); saysThinking() {
		t.Fatal("Esc did not cancel")
	}
	<-stopped

	release := make(chan struct{})
	s.think(unlessMistaken(func(ctx context.Context, position hint.Position) ([]hint.Step, error) {
		<-release
		return hint.Next(ctx, position)
	}), func(found finding, err error) { s.showSteps("", found, err) })
	if !saysThinking() {
		t.Fatal("the second job is not running")
	}
	press("enter")
	for close(release); app.Busy(); app.DeliverJobs() {
		time.Sleep(time.Millisecond)
	}
	if s.Untouched() {
		t.Error("an Enter pressed while the solver was thinking is lost")
	}
}
