// Package play is the screen of the open game, with its hints, its menu and its win.
package play

import (
	"context"
	"fmt"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/play"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/store"
	"futoshiki/game/internal/verdict"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

const (
	// idleAfter stops the clock of a window that has the focus but no player.
	idleAfter      = 5 * time.Minute
	saveClockEvery = 5 * time.Second
)

// Screen is the open game.
type Screen struct {
	store.Saved
	app *shell.Shell
	// clashes and solved follow from the game, and are kept to spare each frame the work.
	clashes []puzzle.Clash
	solved  bool
	// savedClock is Elapsed as last saved.
	savedClock time.Duration

	selected puzzle.Cell
	pencil   bool
	// held is the digit that a click writes, in digit-first entry.
	held int

	// message is the answer to the player's last action.
	message *widget.Card
	// warning tells of a puzzle that has not exactly one solution, and verdict shows where.
	warning *widget.Card
	verdict verdict.Result
	// wrong holds the entries that the solver has refused, until they change.
	wrong puzzle.Grid
	// checked shows clashes until the next move, even with checking off.
	checked bool
	advice
	// judging grades the puzzle; reviewing checks each entry as it is made.
	judging, reviewing *shell.Job

	welcoming bool
	victory
}

// New returns the screen of a game, and stores the game as the open one.
func New(a *shell.Shell, game store.Saved) *Screen {
	s := &Screen{Saved: game, app: a}
	s.refresh()
	s.Save()
	if s.solved {
		s.findTechniques()
	}
	if s.Level == "" {
		p := s.Puzzle()
		s.judging = shell.Background(a, func(ctx context.Context) (verdict.Result, error) { return verdict.Of(ctx, p) }, s.judged)
	}
	s.followGuide()
	return s
}

func (s *Screen) judged(v verdict.Result, err error) {
	if err == nil && v.Verdict == solver.Unique {
		s.Level = v.Level
		s.Save()
		return
	}
	title, text := v.Describe(s.Puzzle(), err)
	if err == nil && v.Verdict == solver.Multiple {
		text += " Any solution wins."
	}
	s.warning, s.verdict = &widget.Card{Caption: "Notice", Title: title, Text: text}, v
}

// Name is such as "Easy 5×5".
func (s *Screen) Name() string { return words.PuzzleName(s.Puzzle(), s.Level) }

// Title implements [shell.Screen].
func (s *Screen) Title() []string {
	if s.solved {
		return []string{s.Name(), "Solved"}
	}
	return []string{s.Name()}
}

func (s *Screen) clockRuns() bool {
	return !s.solved && !s.welcoming && !s.app.Unfocused && s.app.Idle < idleAfter
}

// Tick implements [shell.Ticker].
func (s *Screen) Tick(elapsed time.Duration) bool {
	changed := s.tickCelebration(elapsed)
	if s.clockRuns() {
		changed = changed || s.app.Settings.Timer && (s.Elapsed+elapsed)/time.Second != s.Elapsed/time.Second
		if s.Elapsed += elapsed; !s.Untouched() && s.Elapsed-s.savedClock >= saveClockEvery {
			s.Save()
		}
	}
	return changed
}

// Rest implements [shell.Ticker].
func (s *Screen) Rest() time.Duration {
	switch {
	case s.celebrating > 0:
		return 0
	case s.clockRuns():
		return time.Second - s.Elapsed%time.Second + time.Millisecond
	}
	return time.Second
}

// Save stores the game as it stands.
func (s *Screen) Save() {
	s.Updated, s.savedClock = s.app.Host.Now(), s.Elapsed
	s.app.Writer.Save(s.Saved)
}

// SaveClock stores the game if its clock has run since it was last stored.
func (s *Screen) SaveClock() {
	if s.Elapsed != s.savedClock {
		s.Save()
	}
}

// Leave implements [shell.Leaver].
func (s *Screen) Leave() {
	s.dismiss()
	s.judging.Cancel()
	s.reviewing.Cancel()
	s.listing.Cancel()
	s.SaveClock()
}

func (s *Screen) say(title, text string) {
	s.dismiss()
	s.message = &widget.Card{Title: title, Text: text}
}

// moved follows every action on the game, and is told whether it changed anything.
func (s *Screen) moved(changed bool) {
	if !changed {
		return
	}
	s.dismiss()
	s.EndWelcome()
	s.refresh()
	if s.solved {
		s.win()
	}
	s.Save()
	s.followGuide()
}

func (s *Screen) refresh() {
	s.clashes, s.solved = s.Puzzle().Clashes(s.Grid()), s.Solved()
	for c, entry := range s.State().Entries {
		if entry != s.wrong[c] {
			s.wrong[c] = 0
		}
	}
	s.reviewing.Cancel()
	if s.app.Settings.Checking == store.CheckSolution {
		game := s.Game
		s.reviewing = shell.Background(s.app, game.Review, func(review play.Review, _ error) { s.markWrong(review.Wrong) })
	}
}

// Recheck marks the entries afresh, after a change of settings.
func (s *Screen) Recheck() {
	s.markWrong(nil)
	s.refresh()
}

func (s *Screen) markWrong(cells []puzzle.Cell) {
	s.wrong = puzzle.Grid{}
	for _, c := range cells {
		s.wrong[c] = s.State().Entries[c]
	}
}

func (s *Screen) shownClashes() []puzzle.Clash {
	if s.app.Settings.Checking == store.CheckOff && !s.checked {
		return nil
	}
	return s.clashes
}

// writable reports whether the selected cell may change, and says why not.
func (s *Screen) writable() bool {
	if !s.solved && s.Puzzle().Given(s.selected) != 0 {
		s.say("That digit is given", fmt.Sprintf("%v is part of the puzzle, and cannot be changed.", s.selected))
		return false
	}
	return !s.solved
}

// write enters a digit in the selected cell, or toggles its mark.
func (s *Screen) write(digit int, mark bool) {
	switch size := s.Puzzle().Size(); {
	case !s.writable():
	case digit > size:
		s.say(fmt.Sprintf("There is no %d here", digit), fmt.Sprintf("This board has only the digits up to %d.", size))
	case mark && s.State().Entries[s.selected] != 0:
		s.say("No room for marks", fmt.Sprintf("Erase the digit in %v to pencil it, or turn the pencil off to replace it.", s.selected))
	case mark:
		s.moved(s.ToggleMark(s.selected, digit))
	default:
		c := s.selected
		changed := s.Enter(c, digit, s.app.Settings.Tidy)
		s.moved(changed)
		if _, clashes := play.ClashAt(s.shownClashes(), c); changed && !s.solved {
			s.app.PlaySound(pick.If(clashes, assets.Clash, assets.Tap))
		}
	}
}

func (s *Screen) erase() {
	if s.writable() {
		s.moved(s.Erase(s.selected))
	}
}

// writeHeld is a click in digit-first entry: a second one takes the digit out again.
func (s *Screen) writeHeld() {
	switch {
	case !s.app.Settings.DigitFirst || s.held == 0 || s.Puzzle().Given(s.selected) != 0:
	case !s.pencil && int(s.State().Entries[s.selected]) == s.held:
		s.erase()
	default:
		s.write(s.held, s.pencil)
	}
}

func (s *Screen) position() hint.Position {
	return hint.Position{Puzzle: s.Puzzle(), Entries: s.State().Entries, Marks: s.State().Marks}
}
