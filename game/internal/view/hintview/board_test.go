package hintview

import (
	"testing"

	"futoshiki/game/internal/render/draw"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
)

// eachArgument visits an argument and those that it opens into, but for suppositions, whose marks are false on purpose.
func eachArgument(a *argument.Argument, depth int, visit func(*argument.Argument)) {
	if a == nil || depth < 0 || a.Lines[0].Number > 0 {
		return
	}
	visit(a)
	for _, line := range a.Lines {
		eachArgument(line.Reason, depth-1, visit)
	}
}

func TestAListInACellHasItsTrueDigitAndDoesNotBlur(t *testing.T) {
	lists := 0
	for _, p := range levels.Embedded(levels.Spec{Size: 8, Level: hint.Expert}) {
		solution, err := solver.Solve(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		check := func(a *argument.Argument) {
			f := newFigure(a.Lines, 0)
			for _, c := range p.Cells() {
				var look draw.CellLook
				f.showCell(c, &look, smallCell-1, new(draw.Theme))
				if look.Marks != 0 {
					lists++
				}
				if look.Marks != 0 && !look.Marks.Has(int(solution[c])) || look.Struck.Len() > mostStruck {
					t.Fatalf("%v: %q shows %v, and %v struck, in %v, which is %d", p, a.Lines[0], look.Marks, look.Struck, c, solution[c])
				}
			}
		}
		for steps, err := range hint.Hints(t.Context(), p) {
			if err != nil {
				t.Fatal(err)
			}
			for _, stage := range hint.Stages(steps) {
				eachArgument(stage, 2, check)
			}
		}
	}
	if lists < 100 {
		t.Errorf("only %d lists were shown", lists)
	}
}
