//go:build !js

package play_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/puzzletest"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// posedHint is a hint, and the entries at which the game gives it.
type posedHint struct {
	hint.Position
	steps []hint.Step
}

func (h posedHint) crux() hint.Step { return h.steps[hint.Crux(h.steps)] }

// hintsOf lists the hints of a player who takes each digit and keeps no marks.
func hintsOf(tb testing.TB, board *puzzle.Puzzle) (hints []posedHint) {
	game := gameplay.New(board)
	for at := (hint.Position{Puzzle: board}); len(hints) < game.EmptyCells(); {
		steps, err := hint.Next(tb.Context(), at)
		if err != nil {
			tb.Fatal(err)
		}
		hints = append(hints, posedHint{at, steps})
		placed := steps[len(steps)-1].Place[0]
		at.Entries[placed.Cell] = uint8(placed.Digit)
	}
	return hints
}

// hintWith finds a hint whose crux is that technique.
func hintWith(tb testing.TB, technique hint.Technique) (posedHint, bool) {
	for _, board := range puzzletest.Using(technique) {
		hints := hintsOf(tb, board)
		if i := slices.IndexFunc(hints, func(h posedHint) bool { return h.crux().Technique == technique }); i >= 0 {
			return hints[i], true
		}
	}
	return posedHint{}, false
}

func (h posedHint) open(tb testing.TB) *apptest.Player {
	p := apptest.Playing(tb, h.Puzzle.String())
	p.Game().Become(gameplay.State{Entries: h.Entries})
	p.Press("i")
	return p
}

// auditStages audits and photographs each stage, and the reasons that it opens into, to that depth.
func auditStages(p *apptest.Player, name string, window draw.Point, theme string, depth int) {
	p.Window, p.Shell.Canvas.Touch, p.Shell.Settings.Theme = window, min(window.X, window.Y) < 400, theme
	for stage := 1; stage <= 3; stage++ {
		auditReasons(p, fmt.Sprintf("%s-%vx%v-%s-%d", name, window.X, window.Y, theme, stage), depth)
		p.Press("i")
	}
	p.Sees("Place the")
	p.Press("left left")
}

// auditReasons adds a letter to the name for each line that it opens. A card that scrolls has a second picture, of its end.
func auditReasons(p *apptest.Player, name string, depth int) {
	p.Send()
	p.Audit()
	p.Screenshot(name)
	var lines []widget.Control
	hidden := false
	for _, control := range p.App.Controls() {
		hidden = hidden || control.Role == widget.Text && control.Visible().H < control.Rect.H-1
		if strings.HasPrefix(control.Name, "Why: ") && depth > 0 {
			lines = append(lines, control)
		}
	}
	if hidden {
		p.Press("end")
		p.Screenshot(name + "-end")
	}
	for i, line := range lines {
		line.Press()
		p.App.Invalidate()
		auditReasons(p, fmt.Sprintf("%s%c", name, 'a'+i), depth-1)
		p.Press("esc")
	}
}

func TestEveryTechniqueFitsOnScreen(t *testing.T) {
	shown := 0
	for _, technique := range hint.Techniques() {
		h, found := hintWith(t, technique)
		if !found {
			continue
		}
		shown++
		name := strings.ReplaceAll(technique.String(), " ", "-")
		t.Run(name, func(t *testing.T) {
			p := h.open(t)
			p.Sees(h.crux().Look.String())
			for i, window := range apptest.Windows[:4] {
				auditStages(p, name, window, []string{store.ThemeLight, store.ThemeDark}[(i+1)/2%2], 1)
			}
		})
	}
	if missing := len(hint.Techniques()) - shown; missing > 3 {
		t.Errorf("%d techniques are the crux of no hint", missing)
	}
}

// TestSampleOfHints draws hints of all levels for a person to read: half on a
// phone, half in the dark. $FUTOSHIKI_HINTS is their number and a seed, such as "40 1".
func TestSampleOfHints(t *testing.T) {
	count, seed := 4, uint64(1)
	_, _ = fmt.Sscan(os.Getenv("FUTOSHIKI_HINTS"), &count, &seed) // without it, the defaults stand
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range count {
		spec := levels.Spec{Size: 4 + random.IntN(7), Level: []hint.Level{hint.Expert, hint.Hard, hint.Easy, hint.Expert, hint.Hard, hint.Easy, hint.Trivial}[i%7]}
		if spec.Size > puzzle.MaxSize {
			spec.Kind, spec.Size = puzzle.Sudoku, puzzle.MaxSize
		}
		boards := levels.Embedded(spec)
		hints := slices.DeleteFunc(hintsOf(t, boards[random.IntN(len(boards))]), func(h posedHint) bool { return h.crux().Technique.Level() != spec.Level })
		p := hints[random.IntN(len(hints))].open(t)
		auditStages(p, fmt.Sprintf("sample%02d", i+1), []draw.Point{{X: 1040, Y: 700}, apptest.Phone}[i%2], []string{store.ThemeLight, store.ThemeDark}[i/2%2], 2)
	}
}

func TestThePadWritesWhereTheLastStagePoints(t *testing.T) {
	h, _ := hintWith(t, hint.OnlyPlace)
	p, placed := h.open(t), h.steps[len(h.steps)-1].Place[0]
	p.MoveTo(puzzle.At((placed.Cell.Row()+1)%h.Puzzle.Size(), 0))
	p.Click("Why?", "What follows", fmt.Sprint(placed.Digit))
	h.Entries[placed.Cell] = uint8(placed.Digit)
	p.HasEntries(h.Entries)
}

func TestThePadWritesInTheOneCellThatTheFirstStageNames(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Enter("A1=3 A2=1 B1=1 B3=3 C1=2 C2=3 C3=1")
	p.Press("i")
	p.Sees("Look at A3")
	p.Click("2")
	p.Sees("Solved!")
}

func TestALineOpensIntoItsReasonAndOneStepCanBeApplied(t *testing.T) {
	h, _ := hintWith(t, hint.NakedPair)
	p, crux := h.open(t), h.crux()
	p.Click("Why?")
	p.Sees(crux.Text)
	fact := crux.Argument.Lines[1]
	p.ClickAt(draw.Pt(p.Control("Why: "+fact.String()).Rect.Right()-10, p.Control("Why: "+fact.String()).Rect.Center().Y))
	p.Sees(fact.Reason.Lines[0].String())
	p.SeesNo(crux.Text)
	p.Press("esc")

	p.Click("Cross off")
	p.Sees(crux.Text)
	p.HasEntries(h.Entries)
	for _, gone := range crux.Remove {
		if marks := p.Game().State().Marks[gone.Cell]; marks == 0 || marks.Has(gone.Digit) {
			t.Errorf("%v has the marks %v after %q", gone.Cell, marks, crux.Text)
		}
	}
	placed := h.steps[len(h.steps)-1].Place[0]
	p.Click("What follows", fmt.Sprint("Place the ", placed.Digit))
	h.Entries[placed.Cell] = uint8(placed.Digit)
	p.HasEntries(h.Entries)
}

func TestAnOpenedStepEndsWithTheClaimThatWasOpened(t *testing.T) {
	h, _ := hintWith(t, hint.XWing)
	p, lines := h.open(t), hint.Stages(h.steps)[2].Lines
	cited := lines[slices.IndexFunc(lines, func(line argument.Line) bool { return line.Reason == h.crux().Argument })]
	p.Click("Why?", "What follows", "Why: "+cited.String())
	p.Sees(fmt.Sprintf("%s What counts here: %v.", h.crux().Text, argument.Line{Spans: cited.Claim}))
}

func TestTheConclusionStaysInSightOnASmallPhone(t *testing.T) {
	h, _ := hintWith(t, hint.ForcingChain)
	p, lines := h.open(t), h.crux().Argument.Lines
	p.Window = apptest.Windows[0]
	p.Press("i")
	p.Settle()
	i := slices.IndexFunc(p.App.Controls(), func(c widget.Control) bool { return c.Name == lines[len(lines)-1].String() })
	if i < 0 || p.App.Controls()[i].Visible() != p.App.Controls()[i].Rect {
		t.Errorf("the conclusion is out of sight among: %s", p.Text())
	}
}

func TestNoLineOfAHintEndsInALoneChip(t *testing.T) {
	h, _ := hintWith(t, hint.Fork)
	p := h.open(t)
	p.Press("i")
	for width := float32(320); width < 420; width += 4 {
		p.Window = draw.Pt(width, 844)
		p.Settle()
		var last widget.Control
		for _, c := range p.App.Controls() {
			if strings.HasPrefix(c.ID, "chip ") {
				last = c
			}
			wraps, endsInChip := last.Rect.Y > c.Rect.Y+last.Rect.H, strings.HasSuffix(c.Name, strings.TrimPrefix(last.ID, "chip ")+".")
			if c.Role == widget.Text && last.ID != "" && endsInChip && wraps && last.Rect.X < c.Rect.X+2 {
				t.Errorf("at a width of %v, %q ends in a lone chip", width, c.Name)
			}
		}
	}
}

func TestAContradictionNamesItsCellsInChips(t *testing.T) {
	p := apptest.Playing(t, "0<0-0---0-0-0---0-0-0")
	p.App.Open(apptest.Parse("0<0<0-0--->0-0-0-0----0-0-0-0----0-0-0-0").WithGiven(puzzle.At(1, 2), 3).WithGiven(puzzle.At(2, 2), 4))
	p.App.Invalidate()
	p.Press("i")
	if !slices.ContainsFunc(p.App.Controls(), func(c widget.Control) bool { return c.ID == "chip A2" }) {
		t.Errorf("A2 has no chip in: %s", p.Text())
	}
}

func TestShiftEnterPencilsInAnEasyStep(t *testing.T) {
	h, _ := hintWith(t, hint.ChainOfSigns)
	p, gone := h.open(t), h.crux().Remove[0]
	p.Press("i shift+enter")
	p.HasEntries(h.Entries)
	if marks := p.Game().State().Marks[gone.Cell]; marks == 0 || marks.Has(gone.Digit) {
		t.Errorf("%v has the marks %v", gone.Cell, marks)
	}
	if p.Press("ctrl+z"); p.Game().State().Marks != (puzzle.Candidates{}) {
		t.Error("one undo left some marks")
	}
}

func TestTheFirstStageKeepsThePadOnASmallPhone(t *testing.T) {
	p := apptest.Playing(t, levels.Embedded(levels.Spec{Size: 9, Level: hint.Expert})[0].String())
	p.Window = apptest.Windows[0]
	p.Press("i")
	p.MoveTo(puzzle.At(1, 2))
	p.Sees("Why?", "About B3")
	if !slices.ContainsFunc(p.App.Controls(), func(c widget.Control) bool { return c.Focusable() && c.Name == "9" }) {
		t.Errorf("there is no pad among: %s", p.Text())
	}
}
