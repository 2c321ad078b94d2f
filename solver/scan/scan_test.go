package scan_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"futoshiki/game/export"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/scan"
)

const (
	four      = "3>0-0<0----0-2-0-0----2-0-0-0->--0>3-0-0"
	five      = "0-0-0-0-0--->-5-0>0-0-0-----0-0-0-5>0--<--0-5-0<0-0<---<0<0-0-1-2"
	noDigits  = "0>0>0-0<0-->--0-0-0-0>0<->--0-0-0-0>0>----0-0-0-0-0---<>0-0-0-0-0"
	seven     = "4-0-0<0-5-0-0<<--<--0-0-0>0-0-0-6<------0-0-2-0-0-0-5>------0-0-0-1-6-0-4-<<----0-0-0-0-0-0<0->---->0-0-0-0-0-0-0--<----0-0-4-0-0-5-0"
	nine      = "0-0>0<0-0-0>0-6-0---->----3-0<0-0<0>0-8<0-0---------0<0-0-0-1-0-0-0-0---------7-0-0-3-0-0-0-0-0-<-->--<<0-0-0-0>7<0-0-4<0>------>-0-0-2-0-3-8-0-0-0<--->----9-0<0-6-0-7-0-0<0------->-2-0-0<0-8-6-0-0-0------<--0-0-0-2-0-0-0-0-5"
	sudoku    = "000015000100200700040960020000678030008000200090421000060089040009002007000140000"
	emptyFive = "0-0-0-0-0-----0-0-0-0-0-----0-0-0-0-0-----0-0-0-0-0-----0-0-0-0-0"
	solved    = "1-2-4-3-5--->-5-3>1-2-4-----4-1-2-5>3--<--2-5-3<4-1<---<3<4-5-1-2"
)

// onPage is the part of our worksheet that holds the board.
var onPage = image.Rect(20, 140, 560, 730)

func read(t *testing.T, file []byte, corners *scan.Corners, want *puzzle.Puzzle) scan.Reading {
	t.Helper()
	reading, err := scan.Read(t.Context(), file, corners)
	if err != nil {
		t.Fatal(err)
	}
	if !reading.Puzzle.Equal(want) {
		t.Errorf("read\n%v, want\n%v", reading.Puzzle, want)
	}
	return reading
}

func readForCertain(t *testing.T, file []byte, want *puzzle.Puzzle) {
	t.Helper()
	reading := read(t, file, nil, want)
	if !reading.Certain {
		t.Errorf("not certain: %d solutions, with doubts at %v and %v", reading.Solutions, reading.DoubtfulCells, reading.DoubtfulSigns)
	}
}

func TestPhotosOfOurPrint(t *testing.T) {
	for i, c := range []struct {
		name, text string
		degrees    float64
	}{
		{"4x4", four, 40}, {"5x5", five, 185}, {"no digits", noDigits, -12},
		{"7x7", seven, 100}, {"9x9", nine, -80}, {"sudoku", sudoku, 160},
	} {
		t.Run(c.name, func(t *testing.T) {
			want := parse(t, c.text)
			photo := photograph(t, imaging.Crop(ourPrint(t, want), onPage), c.degrees, uint64(i))
			readForCertain(t, asJPEG(t, photo), want)
		})
	}
}

func TestPhotosOfTathamsPrint(t *testing.T) {
	for _, c := range [][2]string{{"sgt-unequal", "5de#1"}, {"sgt-unequal", "8dk#2"}, {"sgt-solo", "3x3#3"}} {
		t.Run(c[0]+" "+c[1], func(t *testing.T) {
			want, page := tathamsPrint(t, c[0], c[1])
			readForCertain(t, asJPEG(t, photograph(t, page, 20, 1)), want)
		})
	}
}

func TestLightOnDark(t *testing.T) {
	for _, text := range []string{five, noDigits, sudoku} {
		want := parse(t, text)
		readForCertain(t, asPNG(t, imaging.Invert(ourPrint(t, want))), want)
	}
}

func TestTransparentPaperIsWhite(t *testing.T) {
	want := parse(t, four)
	ink := imaging.AdjustFunc(ourPrint(t, want), func(c color.NRGBA) color.NRGBA { return color.NRGBA{A: 255 - c.R} })
	readForCertain(t, asPNG(t, ink), want)
}

func TestTheTagTurnsABoardWithoutDigitsAndDigitsOverruleIt(t *testing.T) {
	want := parse(t, noDigits)
	readForCertain(t, tagged(asJPEG(t, imaging.Rotate90(ourPrint(t, want))), 6), want)
	want = parse(t, five)
	readForCertain(t, tagged(asJPEG(t, ourPrint(t, want)), 6), want)
}

func TestTheStraightenedPictureShowsTheSamePuzzle(t *testing.T) {
	want := parse(t, noDigits)
	reading := read(t, asJPEG(t, photograph(t, ourPrint(t, want), 25, 7)), nil, want)
	read(t, asPNG(t, reading.Straightened), nil, want)
}

func TestASolvedGridIsPassedOverAndCornersChooseABoard(t *testing.T) {
	board := func(text string, width int) image.Image {
		return imaging.Resize(imaging.Crop(ourPrint(t, parse(t, text)), onPage), width, 0, imaging.Linear)
	}
	page := imaging.Paste(imaging.New(1000, 500, color.White), board(solved, 420), image.Pt(260, 0))
	page = imaging.Paste(page, board(five, 320), image.Pt(680, 50))
	page = imaging.Paste(page, board(four, 230), image.Pt(0, 100))
	file := asPNG(t, page)
	readForCertain(t, file, parse(t, five))
	read(t, file, &scan.Corners{{0.22, 0.68}, {0.02, 0.25}, {0.23, 0.24}, {0.01, 0.7}}, parse(t, four))
}

func TestCornersAlwaysGiveABoardUnlessTheyEncloseNothing(t *testing.T) {
	blank := asPNG(t, imaging.New(200, 200, color.White))
	reading, err := scan.Read(t.Context(), blank, &scan.Corners{{0, 0}, {1, 0}, {1, 1}, {0, 1}})
	if err != nil || reading.Certain {
		t.Errorf("got certain %v and error %v, want a reading in doubt", reading.Certain, err)
	}
	for _, corners := range []scan.Corners{{}, {{0, 0}, {0.3, 0.3}, {0.6, 0.6}, {1, 1}}, {{0, 0}, {1, 0}, {1e9, 1e9}, {0, 1}}} {
		if _, err := scan.Read(t.Context(), blank, &corners); !errors.Is(err, scan.ErrNoPuzzle) {
			t.Errorf("corners %v: got %v", corners, err)
		}
	}
}

// One more right digit, or one clue fewer, leaves this puzzle with one
// solution, so only the picture can tell.
func TestWhatThePictureLeavesOpenIsNeverCertain(t *testing.T) {
	want, cell := parse(t, five), puzzle.At(0, 2)
	page, filled := ourPrint(t, want), ourPrint(t, want.WithGiven(cell, 4))
	digit := changed(page, filled)
	thumb := imaging.New(150, 150, color.NRGBA{200, 150, 130, 255})
	for name, picture := range map[string]image.Image{
		"a blue digit":            recoloured(filled, digit, color.NRGBA{30, 70, 220, 255}),
		"a pale digit":            recoloured(filled, digit, color.NRGBA{190, 190, 190, 255}),
		"a yellow digit on black": imaging.Invert(recoloured(filled, digit, color.NRGBA{20, 50, 130, 255})),
		"a covered cell":          imaging.Paste(filled, imaging.Rotate(thumb, 30, color.White), digit.Min.Sub(image.Pt(90, 135))),
	} {
		t.Run(name, func(t *testing.T) {
			reading, err := scan.Read(t.Context(), asPNG(t, picture), nil)
			if err != nil || reading.Certain || reading.Puzzle.Given(cell) != 0 || !slices.Contains(reading.DoubtfulCells, cell) {
				t.Errorf("read %v with doubts at %v and error %v, want %v empty and in doubt", reading.Puzzle, reading.DoubtfulCells, err, cell)
			}
		})
	}
}

func readInDoubt(t *testing.T, picture image.Image) {
	t.Helper()
	reading, err := scan.Read(t.Context(), asPNG(t, picture), nil)
	if err != nil || reading.Certain || reading.DoubtfulCells == nil && reading.DoubtfulSigns == nil {
		t.Errorf("read %v with error %v, want a reading with places in doubt", reading.Puzzle, err)
	}
}

func TestPartOfABoardIsNotTakenForASmallerOne(t *testing.T) {
	// Its first four rows and columns are a puzzle with one solution.
	page := ourPrint(t, parse(t, "3>0-0<0-0-----0-2-0-0<0-----2-0-0-0-0->---0>3-0-0-0-----0-0-0-0-0"))
	first, step := layout(t)
	for name, end := range map[string]complex128{
		"a row is cut off": 4.5 + 3.5i, "both ends are cut through their boxes": 3.85 + 3.85i, "a sign leads off the picture": 3.62 + 3.5i,
	} {
		t.Run(name, func(t *testing.T) {
			corner := first + end*complex(step, 0)
			readInDoubt(t, imaging.Crop(page, image.Rect(0, onPage.Min.Y, int(real(corner)), int(imag(corner)))))
		})
	}
}

// Each of these has one solution as a Futoshiki too.
func TestOtherKindsAreNeverCertain(t *testing.T) {
	t.Run("greater-than", func(t *testing.T) {
		readInDoubt(t, imaging.Crop(ourPrint(t, parse(t, "greater-than:0-4-0<0>---0-2-0-3----0>3-0-0----0>0-0<0")), onPage))
	})
	t.Run("adjacent", func(t *testing.T) {
		_, page := tathamsPage(t, "sgt-unequal", "6adt#7")
		readInDoubt(t, page)
	})
}

func TestAJigsawsLinesPutEveryDigitInDoubt(t *testing.T) {
	_, page := tathamsPage(t, "sgt-solo", "9j#10")
	reading, err := scan.Read(t.Context(), asPNG(t, page), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, cell := range reading.Puzzle.Cells() {
		if reading.Puzzle.Given(cell) != 0 && !slices.Contains(reading.DoubtfulCells, cell) {
			t.Errorf("%v is not in doubt", cell)
		}
	}
}

func TestAPlayersDigitsOnABoardWithNoGivensAreInDoubt(t *testing.T) {
	empty := parse(t, noDigits)
	solution, err := solver.Solve(t.Context(), empty)
	if err != nil {
		t.Fatal(err)
	}
	cell := puzzle.At(2, 2)
	filled := ourPrint(t, empty.WithGiven(cell, int(solution[cell])))
	readInDoubt(t, recoloured(filled, changed(ourPrint(t, empty), filled), color.NRGBA{30, 70, 220, 255}))
}

func TestBoxesOfOtherLooks(t *testing.T) {
	cream, blue, grey := color.NRGBA{245, 240, 225, 255}, color.NRGBA{230, 240, 255, 255}, color.NRGBA{90, 90, 90, 255}
	for name, c := range map[string]struct {
		ink   color.NRGBA
		inked func(x, y float64) bool
	}{
		"rings":                      {grey, func(x, y float64) bool { return math.Abs(math.Hypot(x, y)-0.32) < 0.015 }},
		"tiles as light as the page": {blue, func(x, y float64) bool { return max(math.Abs(x), math.Abs(y)) < 0.33 }},
	} {
		t.Run(name, func(t *testing.T) {
			want := parse(t, five)
			read(t, asPNG(t, restyled(t, want, func(x, y float64) color.NRGBA {
				if c.inked(x, y) {
					return c.ink
				}
				return cream
			})), nil, want)
		})
	}
}

func TestMarksAreNoGivensAndDoNotTurnTheBoard(t *testing.T) {
	for _, dark := range []bool{false, true} {
		want := parse(t, noDigits)
		var still bytes.Buffer
		if _, err := export.Still(t.Context(), &still, want, export.StillOptions{Call: 1, Dark: dark}); err != nil {
			t.Fatal(err)
		}
		read(t, still.Bytes(), nil, want)
	}
}

func TestNoClueIsInventedOrDroppedToGetOneSolution(t *testing.T) {
	for text, solutions := range map[string]int{
		"3>0-0-0----0-2-0-0----0-0-0-0----0-0-0-0": 2,
		"3>0-0<0----0-2-0-2----2-0-0-0->--0>3-0-0": 0,
	} {
		want := parse(t, text)
		if reading := read(t, asPNG(t, ourPrint(t, want)), nil, want); reading.Certain || reading.Solutions != solutions {
			t.Errorf("%s: certain %v with %d solutions, want %d", text, reading.Certain, reading.Solutions, solutions)
		}
	}
}

// countdown is a context that ends at one of its polls.
type countdown struct {
	context.Context
	polls int
}

func (c *countdown) Err() error {
	c.polls--
	if c.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingAtAnyStageGivesTheContextsError(t *testing.T) {
	file := asJPEG(t, imaging.Resize(imaging.Crop(ourPrint(t, parse(t, four)), onPage), 150, 0, imaging.Linear))
	for _, corners := range []*scan.Corners{nil, {{0.05, 0.1}, {1, 0.1}, {1, 0.95}, {0.05, 0.95}}} {
		const plenty = 1 << 30
		whole := &countdown{t.Context(), plenty}
		if _, err := scan.Read(whole, file, corners); err != nil {
			t.Fatal(err)
		}
		polls := plenty - whole.polls
		// The later stages poll less often, so the steps shrink toward the end.
		for left := polls; left > 0; left = left * 2 / 3 {
			if _, err := scan.Read(&countdown{t.Context(), polls - left}, file, corners); !errors.Is(err, context.Canceled) {
				t.Errorf("cancelled at poll %d of %d: got %v", polls-left, polls, err)
			}
			if corners != nil {
				left /= 4
			}
		}
	}
}
