package format_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"futoshiki/levels"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
)

// However many lines of a list are damaged, each good one is found at its own place.
func TestBadLinesKeepTheirPlaces(t *testing.T) {
	random := rand.New(rand.NewPCG(23, 7))
	damage := []func(line string, at int) string{
		func(line string, at int) string { return line[:max(at, 4)] },
		func(line string, at int) string { return line[:at] + line[at+1:] },
		func(line string, at int) string { return line[:at] + "z" + line[at+1:] },
		func(line string, at int) string { return line[:at] + "0" + line[at:] },
	}
	for round := range 300 {
		puzzles := levels.Embedded(levels.Spec{Size: 4 + round%6, Level: hint.Easy})
		lines := make([]string, 2+random.IntN(6)+round%50/49*200)
		for i := range lines {
			lines[i] = puzzles[i%len(puzzles)].String()
			if random.IntN(2) == 0 {
				lines[i] = damage[random.IntN(len(damage))](lines[i], random.IntN(len(lines[i])))
			}
		}
		text, place := strings.Join(lines, "\n"), 0
		for entry, err := range format.Read(strings.NewReader(text), format.Options{}) {
			place += entry.Lost
			if err == nil {
				place++
			}
			if err == nil && place != entry.Line {
				t.Errorf("line %d is at place %d of\n%.600s", entry.Line, place, text)
				break
			}
		}
		if !t.Failed() && place != len(lines) {
			t.Errorf("%d places for the lines\n%.600s", place, text)
		}
		if t.Failed() {
			return
		}
	}
}
