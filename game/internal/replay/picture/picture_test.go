package picture_test

import (
	"fmt"
	"testing"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/replay"
	"futoshiki/game/internal/replay/picture"
	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/format"
)

func laneAt(c *replay.Cursor, step int64, style picture.Style) *picture.Lane {
	c.GoTo(step)
	c.Work(replay.Unlimited)
	style.Theme, style.Printed = draw.Light(), c.Puzzle
	return picture.NewLane(c, style)
}

func TestTreeStaysInItsPanelAndEachNodeCanBePicked(t *testing.T) {
	for seed := range uint64(60) {
		c := replay.NewCursor(puzzletest.Board(seed), solver.Strategy(seed%7), 8)
		for _, panel := range []draw.Rect{{X: 10, Y: 10, W: 480, H: 340}, {X: 200, Y: 50, W: 130, H: 90}} {
			lane := laneAt(c, int64(1+seed*seed), picture.Style{})
			tree := lane.LayOutTree(panel)
			var list draw.List
			lane.Tree(&list, tree, -1)
			if lane.Event.Calls > 0 && len(tree.Nodes) == 0 {
				t.Fatalf("seed %d: the tree of %d calls is empty", seed, lane.Event.Calls)
			}
			for _, shape := range list.Shapes {
				if shape.Kind == draw.Segment && (!panel.Contains(shape.From) || !panel.Contains(shape.To)) {
					t.Fatalf("seed %d: %+v leaves %v", seed, shape, panel)
				}
			}
			for i, node := range tree.Nodes {
				if picked := tree.NodeAt(tree.At[i]); node.Kind != replay.Folded && picked != i {
					t.Fatalf("seed %d: a press on node %d picks %d", seed, i, picked)
				}
			}
		}
	}
}

func TestStrategiesAndStagesLookDifferent(t *testing.T) {
	p, err := format.Parse("0-0<0-0-0->--<0-0-0-0-0----<0-0-0-0>0->---0-0-0-0-0-----0>0<0-0>0")
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]string{}
	look := func(name string, lane *picture.Lane) {
		var list draw.List
		lane.Board(&list, draw.Rect{W: 400, H: 400})
		shapes := fmt.Sprint(list.Shapes)
		if twin := seen[shapes]; twin != "" {
			t.Errorf("%s looks like %s", name, twin)
		}
		seen[shapes] = name
	}
	for _, s := range solver.Strategies() {
		look(s.String(), laneAt(replay.NewCursor(p, s, 4), 8, picture.Style{}))
	}
	c, step := replay.NewCursor(p, solver.Backtracking, 4), int64(9)
	for len(laneAt(c, step, picture.Style{}).Event.Undone) < 2 {
		step++
	}
	for _, style := range []picture.Style{{Pending: 1}, {Pending: 0.6}, {Pending: 0.3}, {}, {Heat: true}, {Blur: 5}} {
		look(fmt.Sprintf("%+v", style), laneAt(c, step, style))
	}
}
