package playback_test

import (
	"testing"

	"futoshiki/game/internal/model/playback"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

func TestTreeShowsTheSolversCalls(t *testing.T) {
	kinds := map[playback.NodeKind]int{}
	forSearches(t, 2, 3000, func(p *puzzle.Puzzle, s solver.Strategy, calls []solver.Call) {
		c := playback.NewCursor(p, s, 8)
		for _, step := range []int{1 + len(calls)/3, len(calls) - 1} {
			seek(c, int64(step))
			lines := c.Call().Lines
			for _, line := range []*playback.Line{mainLine(c), lines[len(lines)/2], lines[len(lines)-1]} {
				if tree := c.Tree(line, 3+step%9, 4+step%7); tree != nil {
					tree.Walk(func(node, parent *playback.Node) {
						kinds[node.Kind]++
						if parent != nil && !isTrue(node, parent, calls[:line.Calls]) {
							t.Fatalf("%v on %v, step %d: %+v below %+v", s, p, step, node, parent)
						}
					})
				}
			}
		}
	})
	if len(kinds) != int(playback.Untried)+1 {
		t.Errorf("some kind of node never came up: %v", kinds)
	}
}

// isTrue holds a node against the calls made so far.
func isTrue(node, parent *playback.Node, calls []solver.Call) bool {
	above := calls[parent.Call-1]
	if node.Kind == playback.Untried {
		left := puzzle.DigitsOf(node.Left...)
		for _, sibling := range parent.Children {
			if sibling.Cell == node.Cell && sibling.Digit != 0 && left.Has(sibling.Digit) {
				return false
			}
		}
		return node.Cell == above.Cell && left&^above.Candidates == 0
	}
	if node.Kind != playback.OnPath && node.Kind != playback.Failed {
		return node.Cell == above.Cell && (node.Kind == playback.Several || above.Candidates.Has(node.Digit) && node.Size == 0)
	}
	call, end := calls[node.Call-1], int(node.Call)
	for end < len(calls) && calls[end].Depth > call.Depth {
		end++
	}
	return int(call.Board[node.Cell]) == node.Digit && above.Board[node.Cell] == 0 &&
		call.Depth == above.Depth+1+node.Skipped && node.Size == int64(end)+1-node.Call
}

func TestTreeFitsItsRoom(t *testing.T) {
	forSearches(t, 1, 1, func(p *puzzle.Puzzle, s solver.Strategy, _ []solver.Call) {
		c := playback.NewCursor(p, s, 8)
		for step := range 30 {
			seek(c, int64(step*step))
			columns, rows, lines := 3+step%8, 3+step%5, c.Call().Lines
			tree, free := c.Tree(lines[len(lines)-1], columns, rows), map[int]float32{}
			if tree == nil {
				return
			}
			tree.Walk(func(node, _ *playback.Node) {
				if node.Row >= rows || node.Column > float32(columns-1) || node.Column < free[node.Row] {
					t.Fatalf("%v on %v, step %d: %+v does not fit %d by %d", s, p, c.Step(), node, columns, rows)
				}
				free[node.Row] = node.Column + 1
			})
		}
	})
}

func TestTreeWithRoomShowsEveryTry(t *testing.T) {
	c := playback.NewCursor(parse(t, smallBoard), solver.MRV, 8)
	seek(c, playback.End)
	var nodes int64
	c.Tree(mainLine(c), 100, 100).Walk(func(_, _ *playback.Node) { nodes++ })
	if want := mainLine(c).Tries + 1; nodes != want {
		t.Errorf("the tree has %d nodes, want %d", nodes, want)
	}
}
