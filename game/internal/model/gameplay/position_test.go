package gameplay_test

import (
	"testing"

	"futoshiki/game/internal/model/gameplay"
)

func TestAPositionTravelsWholeOrNotAtAll(t *testing.T) {
	g := begin(t, five)
	g.FillMarks(tidy)
	g.ToggleMark(cells(a1), 2)
	g.ToggleColour(cells(b2), 3)
	g.ToggleFaded(g.Puzzle().Links()[:3])
	before := g.State()
	g.Enter(a5, 5, tidy)
	sent, code := g.State(), g.State().Code()
	got, err := gameplay.ParseCode(g.Puzzle(), code)
	if err != nil || got.Entries != sent.Entries || got.Marks != sent.Marks || got.Colours != sent.Colours || got.Faded != sent.Faded {
		t.Fatalf("%v: %v", err, gameplay.Diff(sent, got))
	}
	friend := begin(t, five)
	friend.Become(got)
	if friend.Erase(cells(a5), tidy); friend.State().Marks != before.Marks {
		t.Error("the marks that the wrong digit hid did not come back")
	}
	for cut := range len(code) - 1 {
		if _, err := gameplay.ParseCode(g.Puzzle(), code[:cut]); err == nil {
			t.Errorf("%d of %d characters passed", cut, len(code))
		}
	}
	if _, err := gameplay.ParseCode(begin(t, small).Puzzle(), code); err == nil {
		t.Error("it fitted a smaller board")
	}
}
