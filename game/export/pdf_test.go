package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"futoshiki/game/internal/render/draw"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

func someExercises(t *testing.T, count int) []Exercise {
	p, err := format.Parse("0<0-0-0--<<0-0-0-0->--0-0-0-3-<--0-0-2-0")
	if err != nil {
		t.Fatal(err)
	}
	solved, err := format.Parse("3<4-1-2--<<1-2-3-4->--2-1-4-3-<--4-3-2-1")
	if err != nil {
		t.Fatal(err)
	}
	solution := solved.Givens()
	exercises := make([]Exercise, count)
	for i := range exercises {
		exercises[i] = Exercise{Puzzle: p, Label: `easy (\)`, Solution: &solution}
	}
	return exercises
}

func TestCellsStayInsideTheMarginsAndApart(t *testing.T) {
	for _, paper := range []string{"a4", "letter"} {
		for _, perPage := range []int{1, 2, 4, 6} {
			var list draw.List
			sheets := Worksheets{PerPage: perPage, Paper: paper}
			for _, board := range sheets.drawSheet(&list, sheet{exercises: someExercises(t, perPage), first: 1}, "1 / 1") {
				drawFrame(&list, board)
			}
			var cells []draw.Rect
			for _, shape := range list.Shapes {
				if r := shape.Rect; shape.Kind == draw.Box && shape.Width > 0 {
					if min(r.X, r.Y-sheetHeader, list.Width-r.Right(), list.Height-r.Bottom()) < sheetMargin-0.1 {
						t.Errorf("%s, %d a page: the cell %v is in the margin", paper, perPage, r)
					}
					for _, other := range cells {
						if r.X < other.Right() && other.X < r.Right() && r.Y < other.Bottom() && other.Y < r.Bottom() {
							t.Errorf("%s, %d a page: the cells %v and %v overlap", paper, perPage, r, other)
						}
					}
					cells = append(cells, r)
				}
			}
			if len(cells) != 16*perPage {
				t.Errorf("%s, %d a page: %d cells", paper, perPage, len(cells))
			}
		}
	}
}

func TestPDFHasLabelsAndSolutionsAsText(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil && runtime.GOOS != "linux" {
		t.Skip("skipped: pdftotext, of poppler-utils, is not installed")
	}
	var file bytes.Buffer
	if err := (Worksheets{PerPage: 2, Paper: "Letter", Solutions: true}).Write(t.Context(), &file, someExercises(t, 3)); err != nil {
		t.Fatal(err)
	}
	reader := exec.Command("pdftotext", "-layout", "-", "-")
	reader.Stdin = &file
	text, err := reader.Output()
	if err != nil {
		t.Fatalf("pdftotext, which make test installs with poppler-utils: %v", err)
	}
	pages := strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
	if len(pages) != 4 {
		t.Fatalf("%d pages", len(pages))
	}
	for page, want := range map[int]string{
		1: `No. 3 Easy (\) · 4×4 1 2 3 4 A B C 3 D 2 2/4`,
		3: "1 2 3 4 A 3 4 1 2 B 1 2 3 4 C 2 1 4 3 D 4 3 2 1 4/4",
	} {
		if got := strings.ReplaceAll(strings.Join(strings.Fields(pages[page]), " "), " / ", "/"); !strings.HasSuffix(got, want) {
			t.Errorf("page %d reads %q", page+1, got)
		}
	}
}

// steps notes each report of progress.
type steps []string

func (s *steps) Report(done, total int) { *s = append(*s, fmt.Sprint(done, "/", total)) }

func TestAFurtherPageReportsItselfAndAddsLittle(t *testing.T) {
	var short, long bytes.Buffer
	var heard steps
	sheets := Worksheets{PerPage: 4, Paper: "a4", Progress: &heard}
	// Both show every digit, so that they hold the same part of the fonts.
	if err := errors.Join(sheets.Write(t.Context(), &short, someExercises(t, 12)), sheets.Write(t.Context(), &long, someExercises(t, 20))); err != nil {
		t.Fatal(err)
	}
	if want := (steps{"0/3", "1/3", "2/3", "0/5", "1/5", "2/5", "3/5", "4/5"}); !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
	const mostPerPage = 3000 // bytes; the frames of its boards would take more than that
	if frames := bytes.Count(long.Bytes(), []byte("/Subtype /Form")); frames != 4 || long.Len()-short.Len() > 2*mostPerPage {
		t.Errorf("the file holds %d frames, and two more pages added %d bytes", frames, long.Len()-short.Len())
	}
}

func TestWorksheetsRefuseAndStop(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	sheets := Worksheets{PerPage: 1, Paper: "a4"}
	if err := sheets.Write(cancelled, io.Discard, someExercises(t, 1)); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
	if sheets.Write(t.Context(), io.Discard, nil) == nil {
		t.Error("wrote a PDF with no puzzles")
	}
	sudoku, _ := puzzle.New(puzzle.Sudoku, 9, puzzle.Grid{}, nil)
	if title := titleOf(append(someExercises(t, 1), Exercise{Puzzle: sudoku})); title != "Futoshiki and Sudoku" {
		t.Errorf("a mixed sheet is titled %q", title)
	}
}

func TestPDFSetsJapaneseAsText(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil && runtime.GOOS != "linux" {
		t.Skip("skipped: pdftotext, of poppler-utils, is not installed")
	}
	exercises := someExercises(t, 1)
	exercises[0].Label = "問題A・上級"
	var file bytes.Buffer
	if err := (Worksheets{PerPage: 1, Paper: "a4"}).Write(t.Context(), &file, exercises); err != nil {
		t.Fatal(err)
	}
	hasFont := bytes.Contains(file.Bytes(), []byte("mplus"))
	reader := exec.Command("pdftotext", "-", "-")
	reader.Stdin = &file
	if text, err := reader.Output(); err != nil || !hasFont || !strings.Contains(string(text), "問題A・上級 · 4×4") {
		t.Errorf("with the font: %v; it reads %q, %v", hasFont, text, err)
	}
}
