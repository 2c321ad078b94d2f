package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/pdf"
	"futoshiki/game/internal/view/intro"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Exercise is a puzzle on a worksheet.
type Exercise struct {
	Puzzle *puzzle.Puzzle
	// Label is its level, or what it has in place of one.
	Label string
	// Solution is nil if there is none.
	Solution *puzzle.Grid
}

// Worksheets lays puzzles out on paper.
type Worksheets struct {
	PerPage int    // 1, 2, 4 or 6
	Paper   string // "a4" or "letter"
	// Solutions adds pages at the end, which can be kept back.
	Solutions bool
	// Progress, if set, hears of each page.
	Progress Progress
}

// Lengths are in points. The margin is wider than any printer needs.
const (
	sheetMargin  = 42
	sheetHeader  = 33 // and the rules
	sheetFooter  = 20
	sheetGutter  = 28
	captionSpace = 24
)

func (w Worksheets) paperSize() (width, height float32) {
	switch strings.ToLower(w.Paper) {
	case "a4":
		return 595.28, 841.89
	case "letter":
		return 612, 792
	}
	return 0, 0
}

// Validate says which setting is not one of the choices.
func (w Worksheets) Validate() error {
	if !slices.Contains([]int{1, 2, 4, 6}, w.PerPage) {
		return fmt.Errorf("a page holds 1, 2, 4 or 6 puzzles, not %d", w.PerPage)
	}
	if width, _ := w.paperSize(); width == 0 {
		return fmt.Errorf("%q is not a paper size: choose a4 or letter", w.Paper)
	}
	return nil
}

// Write writes the exercises as a PDF.
func (w Worksheets) Write(ctx context.Context, out io.Writer, exercises []Exercise) error {
	if err := w.Validate(); err != nil {
		return err
	}
	if len(exercises) == 0 {
		return errors.New("there are no puzzles to print")
	}
	document := pdf.NewDocument(w.paperSize())
	document.SetTitle(titleOf(exercises), true)
	var list draw.List
	pages, frames := slices.Collect(slices.Chunk(exercises, w.PerPage)), pdf.Stamps{}
	sheets := pages
	if w.Solutions {
		sheets = slices.Repeat(pages, 2)
	}
	for i, page := range sheets {
		if err := ctx.Err(); err != nil {
			return err
		}
		report(w.Progress, i, len(sheets))
		s := sheet{exercises: page, first: i%len(pages)*w.PerPage + 1, solved: i >= len(pages)}
		boards := w.drawSheet(&list, s, fmt.Sprintf("%d / %d", i+1, len(sheets)))
		pdf.Add(document, &list)
		for _, board := range boards {
			frames.Paint(document, [2]draw.Rect{board.Rect, board.Cell(0)}, func(l *draw.List) { drawFrame(l, board) })
		}
	}
	return document.Output(out)
}

// sheet is one page.
type sheet struct {
	exercises []Exercise
	first     int // the number of its first exercise
	solved    bool
}

func kindsOf(exercises []Exercise) []puzzle.Kind {
	return slices.DeleteFunc(puzzle.Kinds(), func(kind puzzle.Kind) bool {
		return !slices.ContainsFunc(exercises, func(e Exercise) bool { return e.Puzzle.Kind() == kind })
	})
}

func titleOf(exercises []Exercise) string {
	var names []string
	for _, kind := range kindsOf(exercises) {
		names = append(names, words.Kind(kind))
	}
	return phrase.And(names...).String()
}

// rulesOf has a line for each kind.
func rulesOf(exercises []Exercise) string {
	kinds := kindsOf(exercises)
	if len(kinds) == 1 {
		return intro.Rules(kinds[0])
	}
	var lines []string
	for _, kind := range kinds {
		lines = append(lines, phrase.Text("{kind}: {rules}", words.Kind(kind), intro.Rules(kind)))
	}
	return strings.Join(lines, "\n")
}

// drawSheet draws all but the frames of the boards, which it returns.
func (w Worksheets) drawSheet(list *draw.List, s sheet, pageNumber string) (boards []draw.Board) {
	theme := draw.Print()
	width, height := w.paperSize()
	list.Reset(width, height, theme.Background)
	page := draw.Rect{W: width, H: height}.Inset(sheetMargin, sheetMargin)
	title, small := titleOf(s.exercises), draw.Style{Size: 9.5, Color: theme.Muted}
	rules := rulesOf(s.exercises)
	header := sheetHeader + small.Height(rules, page.W)
	if s.solved {
		title = phrase.Text("{title}: solutions", title)
	} else {
		list.Paragraph(rules, page.Moved(draw.Pt(0, 22)), small)
	}
	list.Text(title, draw.Pt(page.X, page.Y+8), draw.Style{Size: 18, Weight: draw.Bold, Color: theme.Text})
	small.Align = draw.Center
	list.Text(pageNumber, draw.Pt(page.Center().X, page.Bottom()), small)

	columns := 1
	if w.PerPage > 2 {
		columns = 2
	}
	rows := w.PerPage / columns
	slotWidth := (page.W+sheetGutter)/float32(columns) - sheetGutter
	slotHeight := (page.H - header - sheetFooter) / float32(rows)
	side := min(slotWidth, slotHeight-captionSpace-sheetGutter*2/float32(rows+1))
	for i, exercise := range s.exercises {
		center := draw.Pt(page.X+float32(i%columns)*(slotWidth+sheetGutter)+slotWidth/2,
			page.Y+header+(float32(i/columns)+0.5)*slotHeight+captionSpace/2)
		area := draw.Around(center, side, side)
		board := draw.FitBoard(exercise.Puzzle, area, true)
		drawClues(list, board, exercise, s.solved)
		drawCaption(list, exercise, s.first+i, area, theme)
		boards = append(boards, board)
	}
	return boards
}

// drawFrame draws what boards of one size have in common: the edges of the cells,
// and the names of rows and columns. The rest has no colour.
func drawFrame(list *draw.List, board draw.Board) {
	theme := draw.Print()
	board.Puzzle, _ = puzzle.New(puzzle.Futoshiki, board.Puzzle.Size(), puzzle.Grid{}, nil) // any size is allowed
	list.Board(board, &draw.Look{}, &draw.Theme{CellEdge: theme.CellEdge, Muted: theme.Muted})
}

// drawClues draws what drawFrame leaves out.
func drawClues(list *draw.List, board draw.Board, e Exercise, solved bool) {
	var digits puzzle.Grid
	if solved && e.Solution != nil {
		digits = *e.Solution
	}
	theme, none := draw.Print(), draw.Color{}
	theme.CellEdge, theme.Muted, theme.Surface = none, none, none
	list.Board(board, draw.NewLook(e.Puzzle, digits), theme)
	// On paper every cell has a dark edge, so the boxes need heavier lines than on a screen.
	list.BoxLines(board, board.CellSize*0.09, theme.Text)
}

func drawCaption(list *draw.List, e Exercise, number int, area draw.Rect, theme *draw.Theme) {
	name := words.Shape(e.Puzzle.Kind(), e.Puzzle.Size())
	if e.Label != "" {
		name = phrase.Text("{Label} · {shape}", words.LevelName(e.Label), name)
	}
	y := area.Y - captionSpace/2
	list.Text(phrase.Text("No. {number}", number), draw.Pt(area.X, y), draw.Style{Size: 11, Weight: draw.Bold, Color: theme.Text})
	list.Text(name, draw.Pt(area.Right(), y), draw.Style{Size: 10, Color: theme.Muted, Align: draw.Right})
}
