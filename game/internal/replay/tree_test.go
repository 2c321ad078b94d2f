package replay_test

import (
	"testing"

	"futoshiki/game/internal/replay"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

func TestTreeAccountsForEveryCall(t *testing.T) {
	kinds := map[replay.NodeKind]int{}
	forSearches(t, 80, 3000, func(p *puzzle.Puzzle, s solver.Strategy, calls []solver.Call) {
		if len(calls) == 0 {
			return
		}
		c := replay.NewCursor(p, s, 8)
		for _, step := range []int{1 + len(calls)/3, min(len(calls)+1, 3000)} {
			seek(c, int64(step))
			tree, made, next := c.Tree(30), c.Event().Calls, int64(1)
			for i, node := range tree {
				kinds[node.Kind]++
				call, size := calls[node.Step-1], int64(1)
				for node.Step+size <= made && calls[node.Step+size-1].Depth > call.Depth {
					size++
				}
				if node.Step != next || node.Size != size || node.Depth != call.Depth || node.Kind == replay.Leaf && size != 1 ||
					i > 0 && (tree[node.Parent].Depth != node.Depth-1 || int(call.Board[node.Cell]) != node.Digit ||
						calls[tree[node.Parent].Step-1].Cell != node.Cell) {
					t.Fatalf("%v on %v, step %d: node %+v, want step %d of size %d", s, p, step, node, next, size)
				}
				if next++; node.Kind == replay.Folded {
					next += size - 1
				}
			}
			if next-1 != made {
				t.Fatalf("%v on %v, step %d: the tree holds %d calls", s, p, step, next-1)
			}
		}
	})
	if len(kinds) != 4 {
		t.Errorf("some kind of node never came up: %v", kinds)
	}
}

func TestTreeFoldsToFit(t *testing.T) {
	c := replay.NewCursor(parse(t, smallBoard), solver.Backtracking, 8)
	seek(c, replay.End)
	if whole, narrow := len(c.Tree(1000)), len(c.Tree(10)); whole != 123 || narrow > 60 {
		t.Errorf("a search of 123 calls shows %d nodes with room, and %d without", whole, narrow)
	}
	c = replay.NewCursor(parse(t, longSudoku), solver.Backtracking, 8)
	if seek(c, 5_000_000); len(c.Tree(1_000_000)) > 2000 {
		t.Errorf("the tree has %d nodes", len(c.Tree(1_000_000)))
	}
}
