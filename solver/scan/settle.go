package scan

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// A cost is the logarithm of how many times less likely a reading is.
const (
	// The most that one clue may be bent. Past it, the picture does not suggest it.
	mostPerClue = 7.5
	// A rival within this much of the best reading puts their differences in doubt.
	doubtMargin = 4
	// A clue that the solver has changed stays in doubt if that cost more than this.
	quietChange = 1.5
	// A reading that costs less than this is so plain that no other board need be read.
	plainReading = 3

	mostReadings = 400
)

// costBySolutions says how rarely a printed puzzle has no solution, one, or several.
var costBySolutions = [3]float64{16, 0, 5}

// candidate is a value for each clue.
type candidate struct {
	values    []uint8
	cost      float64
	solutions int
}

// settled is the best reading of a sight, with the clues that remain in doubt.
type settled struct {
	sight
	candidate
	doubtful []bool
}

// settle weighs the likeliest readings by their number of solutions.
func settle(ctx context.Context, s sight) settled {
	var tried []candidate
	least := math.Inf(1)
	for _, c := range likeliestReadings(ctx, s.clues) {
		if c.cost > least+doubtMargin || ctx.Err() != nil {
			break
		}
		c.solutions = s.countSolutions(ctx, c.values)
		c.cost += costBySolutions[c.solutions]
		tried, least = append(tried, c), min(least, c.cost)
	}
	if tried == nil {
		return settled{}
	}
	best := settled{s, slices.MinFunc(tried, byCost), make([]bool, len(s.clues))}
	// Digits in an ink of their own are a player's, if the signs do without them.
	signsAlone := slices.Clone(best.values)
	clear(signsAlone[:s.board.size*s.board.size])
	needsDigits := s.countSolutions(ctx, signsAlone) != 1
	for i, c := range s.clues {
		value, seen := int(best.values[i]), c.likeliest()
		hasRival := slices.ContainsFunc(tried, func(rival candidate) bool {
			return rival.cost < least+doubtMargin && rival.values[i] != best.values[i]
		})
		addedOrDropped := (value == 0) != (seen == 0)
		hidden := value == 0 && s.board.hidden[c.cell] && s.board.hidden[c.other]
		unclear := c.costOf(value) > quietChange || c.chances[value] < 0.1 || s.board.inDoubt && value != 0
		foreign := c.foreign && (!c.isDigit() || !needsDigits)
		best.doubtful[i] = hasRival || addedOrDropped || hidden || unclear || foreign
	}
	// Boards are compared by cost, so it must include how well each was read.
	for _, c := range s.clues {
		best.cost -= math.Log(slices.Max(c.chances))
	}
	if s.board.inDoubt {
		best.cost += plainReading
	}
	if !s.sudoku { // blur hides many of a Sudoku's boxes
		best.cost += float64(count(s.board.hidden, func(hidden bool) bool { return hidden })) / 2
	}
	return best
}

func byCost(a, b candidate) int { return cmp.Compare(a.cost, b.cost) }

func (c clue) costOf(value int) float64 { return math.Log(slices.Max(c.chances) / c.chances[value]) }

// likeliestReadings returns the readings in order of cost, by the picture alone.
func likeliestReadings(ctx context.Context, clues []clue) []candidate {
	readings := []candidate{{values: make([]uint8, len(clues))}}
	for i, c := range clues {
		readings[0].values[i] = uint8(c.likeliest())
	}
	for i, c := range clues {
		before := readings
		for value := range c.chances {
			cost := c.costOf(value)
			if value == c.likeliest() || cost > mostPerClue || ctx.Err() != nil {
				continue
			}
			for _, r := range before {
				changed := candidate{values: slices.Clone(r.values), cost: r.cost + cost}
				changed.values[i] = uint8(value)
				readings = append(readings, changed)
			}
		}
		slices.SortStableFunc(readings, byCost)
		readings = readings[:min(len(readings), mostReadings)]
	}
	return readings
}
