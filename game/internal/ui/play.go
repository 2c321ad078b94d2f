package ui

import (
	"context"
	"fmt"
	"time"

	"futoshiki/assets"
	"futoshiki/game/internal/play"
	"futoshiki/game/internal/store"
	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

const (
	// idleAfter stops the clock of a window that has the focus but no player.
	idleAfter      = 5 * time.Minute
	saveClockEvery = 5 * time.Second
)

// playScreen is the open game.
type playScreen struct {
	store.Saved
	app *App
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
	message *card
	// warning tells of a puzzle that has not exactly one solution, and verdict shows where.
	warning *card
	verdict verdict
	// wrong holds the entries that the solver has refused, until they change.
	wrong puzzle.Grid
	// checked shows clashes until the next move, even with checking off.
	checked bool
	advice
	// judging grades the puzzle; reviewing checks each entry as it is made.
	judging, reviewing *job

	welcoming bool
	victory
}

func newPlayScreen(a *App, game store.Saved) *playScreen {
	s := &playScreen{Saved: game, app: a}
	s.refresh()
	s.save()
	if s.solved {
		s.findTechniques()
	}
	if s.Level == "" {
		p := s.Puzzle()
		s.judging = background(a, func(ctx context.Context) (verdict, error) { return judge(ctx, p) }, s.judged)
	}
	s.followGuide()
	return s
}

func (s *playScreen) judged(v verdict, err error) {
	if err == nil && v.Verdict == solver.Unique {
		s.Level = v.level
		s.save()
		return
	}
	title, text := v.describe(s.Puzzle(), err)
	if err == nil && v.Verdict == solver.Multiple {
		text += " Any solution wins."
	}
	s.warning, s.verdict = &card{kicker: "Notice", title: title, text: text}, v
}

func (s *playScreen) name() string { return puzzleName(s.Puzzle(), s.Level) }

func (s *playScreen) title() []string {
	if s.solved {
		return []string{s.name(), "Solved"}
	}
	return []string{s.name()}
}

func (s *playScreen) clockRuns() bool {
	return !s.solved && !s.welcoming && !s.app.away && s.app.quiet < idleAfter
}

func (s *playScreen) tick(elapsed time.Duration) bool {
	changed := s.victory.tick(elapsed)
	if s.clockRuns() {
		changed = changed || s.app.settings.Timer && (s.Elapsed+elapsed)/time.Second != s.Elapsed/time.Second
		if s.Elapsed += elapsed; !s.Untouched() && s.Elapsed-s.savedClock >= saveClockEvery {
			s.save()
		}
	}
	return changed
}

func (s *playScreen) rest() time.Duration {
	switch {
	case s.cheering > 0:
		return 0
	case s.clockRuns():
		return time.Second - s.Elapsed%time.Second + time.Millisecond
	}
	return time.Second
}

func (s *playScreen) save() {
	s.Updated, s.savedClock = s.app.host.Now(), s.Elapsed
	s.app.writer.Save(s.Saved)
}

func (s *playScreen) saveClock() {
	if s.Elapsed != s.savedClock {
		s.save()
	}
}

func (s *playScreen) leave() {
	s.dismiss()
	s.judging.cancel()
	s.reviewing.cancel()
	s.listing.cancel()
	s.saveClock()
}

func (s *playScreen) say(title, text string) {
	s.dismiss()
	s.message = &card{title: title, text: text}
}

// moved follows every action on the game, and is told whether it changed anything.
func (s *playScreen) moved(changed bool) {
	if !changed {
		return
	}
	s.dismiss()
	s.endWelcome()
	s.refresh()
	if s.solved {
		s.win()
	}
	s.save()
	s.followGuide()
}

func (s *playScreen) refresh() {
	s.clashes, s.solved = s.Puzzle().Clashes(s.Grid()), s.Solved()
	for c, entry := range s.State().Entries {
		if entry != s.wrong[c] {
			s.wrong[c] = 0
		}
	}
	s.reviewing.cancel()
	if s.app.settings.Checking == store.CheckSolution {
		game := s.Game
		s.reviewing = background(s.app, game.Review, func(review play.Review, _ error) { s.markWrong(review.Wrong) })
	}
}

func (s *playScreen) markWrong(cells []puzzle.Cell) {
	s.wrong = puzzle.Grid{}
	for _, c := range cells {
		s.wrong[c] = s.State().Entries[c]
	}
}

func (s *playScreen) shownClashes() []puzzle.Clash {
	if s.app.settings.Checking == store.CheckOff && !s.checked {
		return nil
	}
	return s.clashes
}

// writable reports whether the selected cell may change, and says why not.
func (s *playScreen) writable() bool {
	if !s.solved && s.Puzzle().Given(s.selected) != 0 {
		s.say("That digit is given", fmt.Sprintf("%v is part of the puzzle, and cannot be changed.", s.selected))
		return false
	}
	return !s.solved
}

// write enters a digit in the selected cell, or toggles its mark.
func (s *playScreen) write(digit int, mark bool) {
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
		changed := s.Enter(c, digit, s.app.settings.Tidy)
		s.moved(changed)
		if _, clashes := play.ClashAt(s.shownClashes(), c); changed && !s.solved {
			s.app.sound(either(clashes, assets.Clash, assets.Tap))
		}
	}
}

func (s *playScreen) erase() {
	if s.writable() {
		s.moved(s.Erase(s.selected))
	}
}

// writeHeld is a click in digit-first entry: a second one takes the digit out again.
func (s *playScreen) writeHeld() {
	switch {
	case !s.app.settings.DigitFirst || s.held == 0 || s.Puzzle().Given(s.selected) != 0:
	case !s.pencil && int(s.State().Entries[s.selected]) == s.held:
		s.erase()
	default:
		s.write(s.held, s.pencil)
	}
}

func (s *playScreen) position() hint.Position {
	return hint.Position{Puzzle: s.Puzzle(), Entries: s.State().Entries, Marks: s.State().Marks}
}

func (s *playScreen) watch(options ReplayOptions) {
	s.app.show(newReplayScreen(s.app, replayRequest{ReplayOptions: options, puzzle: s.Puzzle(), position: s.Puzzle().WithGivens(s.Grid()), name: s.name}))
}
