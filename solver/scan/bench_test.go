package scan_test

import (
	"crypto/sha256"
	"image"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver/scan"
)

// BenchmarkSamples counts the real pictures that are read without a fault. A
// third of them, by a hash of the name, had no part in the reader's design.
func BenchmarkSamples(b *testing.B) {
	for _, part := range []string{"seen/sudoku", "seen/futoshiki", "unseen/sudoku", "unseen/futoshiki"} {
		b.Run(part, func(b *testing.B) {
			counts := map[string]float64{"pictures": 0, "right": 0, "right-and-certain": 0, "wrong-but-certain": 0}
			for _, row := range puzzletest.Table(b, "../pictures/expected.tsv") {
				name, prefix := row["file"], "seen/"
				if sha256.Sum256([]byte(name))[0]%3 == 0 {
					prefix = "unseen/"
				}
				if strings.HasPrefix(prefix+name, part) {
					score(b, counts, name, row["puzzle"])
				}
			}
			for unit, count := range counts {
				b.ReportMetric(count, unit)
			}
		})
	}
}

func score(b *testing.B, counts map[string]float64, name, want string) {
	file, err := os.ReadFile(puzzletest.Path(b, "../pictures/"+name))
	if err != nil {
		b.Fatal(err)
	}
	reading, err := scan.Read(b.Context(), file, nil)
	counts["pictures"]++
	switch {
	case err == nil && reading.Puzzle.Equal(parse(b, want)):
		counts["right"]++
		if reading.Certain {
			counts["right-and-certain"]++
		}
	case reading.Certain:
		counts["wrong-but-certain"]++
		b.Errorf("%s is given as certain, but is not %v", name, reading.Puzzle)
	default:
		b.Logf("%s is misread as %v, with error %v", name, reading.Puzzle, err)
	}
}

// BenchmarkTwelveMegapixels reads a grainy colour JPEG of about 3 MB, which lies
// on its side, as a phone saves it.
func BenchmarkTwelveMegapixels(b *testing.B) {
	want := parse(b, nine)
	photo := imaging.Resize(imaging.Crop(photograph(b, ourPrint(b, want), 95, 1), image.Rect(0, 60, 760, 700)), 4032, 3024, imaging.Linear)
	random := rand.New(rand.NewPCG(1, 1))
	for i := 0; i < len(photo.Pix); i += 4 {
		grain := uint8(random.IntN(20))
		photo.Pix[i], photo.Pix[i+1], photo.Pix[i+2] = photo.Pix[i]/8*7+grain, photo.Pix[i+1]/8*7+grain, photo.Pix[i+2]/8*6+grain
	}
	file := tagged(asJPEG(b, photo), 6)
	b.ReportAllocs()
	for b.Loop() {
		if reading, err := scan.Read(b.Context(), file, nil); err != nil || !reading.Puzzle.Equal(want) {
			b.Fatalf("read %v, with error %v", reading.Puzzle, err)
		}
	}
	b.ReportMetric(float64(len(file))/1e6, "MB-of-JPEG")
}
