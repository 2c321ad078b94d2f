package gameplay

// CanUndo reports whether a move is in effect.
func (g *Game) CanUndo() bool { return g.position > 0 }

// CanRedo reports whether a move is undone.
func (g *Game) CanRedo() bool { return g.position < len(g.moves) }

// Undo takes back a move, if there is one.
func (g *Game) Undo() bool {
	possible := g.CanUndo()
	g.position = max(g.position-1, 0)
	return possible
}

// Redo makes an undone move again, if there is one.
func (g *Game) Redo() bool {
	possible := g.CanRedo()
	g.position = min(g.position+1, len(g.moves))
	return possible
}
