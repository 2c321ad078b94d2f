//go:build !js

package play_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"futoshiki/assets/languages"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/internal/puzzletest"
	"futoshiki/levels"
	"futoshiki/solver/generate"
	"futoshiki/solver/hint"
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

func (h posedHint) open(tb testing.TB) *apptest.Player { return h.openIn(tb, "") }

func (h posedHint) openIn(tb testing.TB, language string) *apptest.Player {
	p := apptest.PlayingIn(tb, h.Puzzle.String(), language)
	p.Game().Become(gameplay.State{Entries: h.Entries})
	p.Press("i")
	return p
}

// auditStages audits and photographs each page of each stage, and of the reasons that it opens into, to that depth.
func auditStages(p *apptest.Player, name string, window draw.Point, theme string, depth int) {
	p.Window, p.Shell.Canvas.Touch, p.Shell.Settings.Theme = window, min(window.X, window.Y) < 400, theme
	seen := map[string]bool{}
	for stage := 1; stage <= 3; stage++ {
		auditPages(p, fmt.Sprintf("%s-%vx%v-%s-%d", name, window.X, window.Y, theme, stage), depth, seen)
		p.Press("i")
	}
	steps, _ := hint.Next(p.Context(), hint.Position{Puzzle: p.Game().Puzzle(), Entries: p.Game().State().Entries}) // the game has just found them
	p.Sees(phrase.Text("Place the {digit}", steps[len(steps)-1].Place[0].Digit))
	for turns := 0; has(p, "previous page") && turns < 100; turns++ {
		p.Press("left")
	}
	p.Sees(phrase.Text("Why?"))
}

// turnsPage reports whether a control leads to the next page of the same stage.
func turnsPage(c widget.Control) bool {
	return c.ID == "more" && !slices.Contains([]string{phrase.Text("Why?"), phrase.Text("What follows"), phrase.Text("Back")}, c.Name)
}

func has(p *apptest.Player, id string) bool {
	p.Settle()
	return slices.ContainsFunc(p.App.Controls(), func(c widget.Control) bool { return c.ID == id })
}

// auditPages ends on the last page. It adds the page's number to the name, and a letter for each line that it opens for the first time.
func auditPages(p *apptest.Player, name string, depth int, seen map[string]bool) {
	for page := 1; ; page++ {
		name := fmt.Sprintf("%s.%d", name, page)
		p.Send()
		p.Audit()
		p.Screenshot(name)
		if cut := cutShort(p); len(cut) > 0 && p.Window == apptest.SmallPhone {
			p.Errorf("%s does not show the whole of %q", name, cut)
		}
		lines := slices.DeleteFunc(slices.Clone(p.App.Controls()), func(c widget.Control) bool { return !strings.HasPrefix(c.ID, "line ") })
		for i, line := range lines {
			if depth > 0 && !seen[line.Name] {
				seen[line.Name] = true
				line.Press()
				p.App.Invalidate()
				auditPages(p, fmt.Sprintf("%s%c", name, 'a'+i), depth-1, seen)
				p.Press("esc")
			}
		}
		if !slices.ContainsFunc(p.App.Controls(), turnsPage) {
			return
		}
		p.Press("i")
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
				auditStages(p, name, window, []string{store.ThemeLight, store.ThemeDark}[(i+1)/2%2], 1-min(i, 1))
			}
		})
	}
	if missing := len(hint.Techniques()) - shown; missing > 3 {
		t.Errorf("%d techniques are the crux of no hint", missing)
	}
}

func TestEveryTechniqueFitsASmallPhoneInEachLanguage(t *testing.T) {
	defer phrase.English.Use()
	for _, technique := range hint.Techniques() {
		h, found := hintWith(t, technique)
		if !found {
			continue
		}
		for _, language := range slices.DeleteFunc(languages.Tags(), func(tag string) bool { return tag == "en" }) {
			name := language + "-" + strings.ReplaceAll(technique.String(), " ", "-")
			t.Run(name, func(t *testing.T) { auditStages(h.openIn(t, language), name, apptest.SmallPhone, store.ThemeLight, 0) })
		}
	}
}

// hardestHints finds, for each technique, the hint with the most to read in its crux, on the boards that use it and on large ones.
func hardestHints(tb testing.TB, techniques []hint.Technique) (hardest []posedHint) {
	var boards []*puzzle.Puzzle
	large := map[levels.Spec]bool{}
	for i, technique := range techniques {
		boards = append(boards, puzzletest.Using(technique)...)
		if spec := (levels.Spec{Size: 7 + i%3, Level: technique.Level()}); !large[spec] {
			boards, large[spec] = append(boards, levels.Embedded(spec)[0]), true
		}
	}
	longest := map[hint.Technique]posedHint{}
	for _, board := range boards {
		for _, h := range hintsOf(tb, board) {
			if was, found := longest[h.crux().Technique]; !found || h.length() > was.length() {
				longest[h.crux().Technique] = h
			}
		}
	}
	for _, technique := range techniques {
		if h, found := longest[technique]; found {
			hardest = append(hardest, h)
		}
	}
	return hardest
}

func (h posedHint) length() (letters int) {
	for _, line := range h.crux().Argument.Lines {
		letters += len(line.String())
	}
	return letters
}

// TestSampleOfHints draws hints on a small phone for a person to read: the hardest of each technique,
// and then any others, of each kind in turn. $FUTOSHIKI_HINTS is their number, a seed and a language, such as "40 1 de".
func TestSampleOfHints(t *testing.T) {
	defer phrase.English.Use()
	count, seed, language := 4, uint64(1), "en"
	_, _ = fmt.Sscan(os.Getenv("FUTOSHIKI_HINTS"), &count, &seed, &language) // without it, the defaults stand
	random := rand.New(rand.NewPCG(seed, 0))
	sample := hardestHints(t, hint.Techniques()[:min(max(count-len(puzzle.Kinds()), 0), len(hint.Techniques()))])
	for i := 0; len(sample) < count; i++ {
		kinds := puzzle.Kinds()
		kind, level := kinds[(i+2)%len(kinds)], hint.Levels()[1+i%2]
		board, err := generate.Puzzle(t.Context(), random, kind, 6, level)
		if err != nil {
			t.Fatal(err)
		}
		hints := slices.DeleteFunc(hintsOf(t, board), func(h posedHint) bool { return h.crux().Technique.Level() != level })
		sample = append(sample, hints[random.IntN(len(hints))])
	}
	for i, h := range sample {
		name := fmt.Sprintf("%02d-%s", i+1, strings.ReplaceAll(h.crux().Technique.String(), " ", "-"))
		t.Run(name, func(t *testing.T) { auditStages(h.openIn(t, language), name, apptest.SmallPhone, store.ThemeLight, 2) })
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
	fact := crux.Argument.Lines[0]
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
	p.Click("What follows")
	p.Press("right right right")
	p.Click(fmt.Sprint("Place the ", placed.Digit))
	h.Entries[placed.Cell] = uint8(placed.Digit)
	p.HasEntries(h.Entries)
}

func TestThePlayersMarksStayAndCrossingOffShowsAtOnce(t *testing.T) {
	h, _ := hintWith(t, hint.NakedPair)
	p := apptest.Playing(t, h.Puzzle.String())
	state := gameplay.State{Entries: h.Entries, Marks: h.crux().Before}
	for _, c := range h.Puzzle.Cells() {
		if h.Entries[c]+uint8(h.Puzzle.Given(c)) != 0 {
			state.Marks[c] = 0
		}
	}
	p.Game().Become(state)
	digits := func() (count int) {
		p.Settle()
		for _, shape := range p.Shell.Canvas.TopShapes() {
			holds := func(c puzzle.Cell) bool { return p.Cell(c).Rect.Contains(shape.Rect.Center()) }
			if len(shape.Text) == 1 && slices.ContainsFunc(h.Puzzle.Cells(), holds) {
				count++
			}
		}
		return count
	}
	p.Press("i")
	pencilled := digits()
	p.Click("Why?")
	p.Screenshot("marks")
	if digits() != pencilled {
		t.Errorf("%d digits were on show, and are now %d", pencilled, digits())
	}
	if p.Click("Cross off"); digits() >= pencilled {
		t.Errorf("%d of %d digits are left", digits(), pencilled)
	}
}

func TestAFarCellGivesNothingAwayUnasked(t *testing.T) {
	board := levels.Embedded(levels.Spec{Size: 6, Level: hint.Hard})[0]
	hints := hintsOf(t, board)
	last := hints[len(hints)-1].steps
	p := apptest.Playing(t, board.String())
	p.Window = apptest.SmallPhone
	p.MoveTo(last[len(last)-1].Place[0].Cell)
	p.Press("w")
	p.Audit()
	p.Screenshot("far")
	p.Sees("A long way off", "The next one goes in")
	if p.Game().Hints != 0 {
		t.Error("the question counted as a hint")
	}
	p.Click("Show all")
	p.Sees("Finding ")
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

func TestTheFirstStageDoesNotOfferToAskAboutAGiven(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("i")
	p.MoveTo(puzzle.At(1, 0))
	p.Sees("About B1")
	p.MoveTo(puzzle.At(1, 1))
	p.Sees("Why?")
	p.SeesNo("About B2")
}

func TestTheLastPageOfAStageRepeatsItsIdea(t *testing.T) {
	short := 0
	for _, h := range hintsOf(t, levels.Embedded(levels.Spec{Size: 7, Level: hint.Expert})[0]) {
		p, lines := h.open(t), hint.Stages(h.steps)[2].Lines
		p.Window = apptest.SmallPhone
		for turns := 0; has(p, "more") && turns < 100; turns++ {
			p.Press("i")
		}
		last := len(lines) - 1
		if last > 2 && strings.HasPrefix(lines[last-1].String(), "We saw") && !strings.Contains(p.Text(), lines[last-2].String()) {
			short++
			p.Sees(lines[0].String(), lines[last].String())
		}
	}
	if short == 0 {
		t.Error("no last page has just a recalled fact and the conclusion")
	}
}
