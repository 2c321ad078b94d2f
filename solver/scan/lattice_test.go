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

// Two false boxes bend the first row down toward the second.
func TestNoBoxIsTakenTwice(t *testing.T) {
	boxes := []box{{60 + 12i, 40, 40i, 40, 0}, {120 + 30i, 40, 40i, 40, 0}}
	for i := range 25 {
		boxes = append(boxes, box{complex(float64(60*(i%5)), float64(60*(i/5))), 40, 40i, 40, 0.3})
	}
	boxes[2].flaw = -1 // the seed
	for _, l := range findLattices(t.Context(), boxes) {
		taken := map[vec]bool{}
		for _, n := range l {
			if taken[n.centre] {
				t.Errorf("the box at %v is taken twice", n.centre)
			}
			taken[n.centre] = true
		}
	}
}
