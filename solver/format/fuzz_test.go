package format_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// Any input gives puzzles that survive a round trip, or short and safe messages.
func FuzzRead(f *testing.F) {
	for i, block := range manualExamples(f) {
		f.Add(block[2], uint8(0))
		f.Add("Title\n"+strings.ReplaceAll(block[2], "0", "")+"\n"+block[2], uint8(i))
	}
	all := variations()
	forEachSample(7, 12, func(p *puzzle.Puzzle, s style, random *rand.Rand) {
		f.Add(all[random.IntN(len(all))].apply(s.render(p), s, random), uint8(0))
	})
	forEachShape(f, slices.Concat(records(), boards(), documents()), 1, func(_ shape, text string, _ *puzzle.Puzzle) { f.Add(text, uint8(0)) })
	f.Add("0 0", uint8(2)) // a size, and no grid below it
	f.Add(twoFormats, uint8(0))
	f.Add("a[0]=[1,2]\n[Puzzle]\n0-0—0\t\"1\"", uint8(0))
	formats := append(make([]format.Format, 1), readFormats...)
	f.Fuzz(func(t *testing.T, text string, from uint8) {
		results := 0
		for entry, err := range format.Read(strings.NewReader(text), format.Options{From: formats[int(from)%len(formats)]}) {
			results++
			if err != nil {
				if message := err.Error(); len(message) > 500 || strings.ContainsFunc(message, unicode.IsControl) || !strings.HasPrefix(message, "line ") {
					t.Fatalf("bad message %q", message)
				}
				continue
			}
			for _, to := range []format.Format{format.Line, format.Grid, format.Picture} {
				if format.CheckKind(to, entry.Puzzle.Kind()) != nil {
					continue
				}
				if got := readAll(writeAll(to, entry.Puzzle), format.Options{}); !slices.Equal(got, []string{entry.Puzzle.String()}) {
					t.Fatalf("%v came back from %s as %v", entry.Puzzle, to, got)
				}
			}
		}
		if results == 0 {
			t.Fatal("neither a puzzle nor an error")
		}
	})
}
