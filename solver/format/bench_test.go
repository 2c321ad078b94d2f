package format_test

import (
	"math/rand/v2"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver/format"
)

// BenchmarkRead takes one 9×9 puzzle with 30 signs from an endless list.
func BenchmarkRead(b *testing.B) {
	p := puzzletest.Recipe{Size: 9, Givens: 8, Signs: 30, Planted: true}.Make(rand.New(rand.NewPCG(1, 1)))
	for _, to := range []format.Format{format.Line, format.Unequal, format.Grid, format.Picture} {
		b.Run(string(to), func(b *testing.B) {
			b.ReportAllocs()
			text := writeAll(to, p)
			if to == format.Grid || to == format.Picture {
				text += "# futoshiki\n"
			}
			for _, err := range format.Read(&endless{text: text}, format.Options{}) {
				if err != nil {
					b.Fatal(err)
				}
				if !b.Loop() {
					break
				}
			}
		})
	}
}
