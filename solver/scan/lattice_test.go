package scan

import "testing"

// Where gaps are as wide as boxes, some of them pass for boxes.
func TestAFewGapsThatLookLikeBoxesDoNotHalveTheStep(t *testing.T) {
	var boxes []box
	for x := range 9 {
		for y := range 9 {
			isCell, isFalse := x%2 == 0 && y%2 == 0, x == 4 && y == 3 || x == 5 && y == 4
			if isCell || isFalse {
				boxes = append(boxes, box{complex(float64(30*x), float64(30*y)), 28, 28i, 28, 0.2})
			}
		}
	}
	if lattices := findLattices(t.Context(), boxes); len(lattices) == 0 || len(lattices[0]) != 25 {
		t.Errorf("got %v, want the 25 cells first", lattices)
	}
}
