// Package play is the screen on which the player solves a puzzle.
package play

import (
	"context"
	"time"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/verdict"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Screen is the open game.
type Screen struct {
	store.Saved
	// Practice is what made the puzzle, if that was for one technique. The next puzzle is then another such.
	Practice *levels.Request
	app      *shell.Shell
	// clashes and solved follow from the game, and are kept to spare each frame the work.
	clashes []puzzle.Clash
	solved  bool

	// passedNotice was on show at the player's last action, and gives way to the answer.
	passedNotice string
	// before is the game that this one took the place of.
	before *store.Saved
	// flaw is set for a puzzle that has not exactly one solution.
	flaw *flaw
	// wrong holds the entries that the solver has refused, until they change.
	wrong puzzle.Grid
	// grading finds the puzzle's level; reviewing checks each entry as it is made.
	grading, reviewing *shell.Job
	// welcomeKeys lets Enter and Esc answer the welcome.
	welcomeKeys bool

	// savedClock is Elapsed as last saved.
	savedClock time.Duration

	entry
	advice
	effects
	victory
}

type flaw struct {
	verdict.Result
	gaveUp error
}

// New opens a game, and makes it the one to resume.
func New(a *shell.Shell, game store.Saved) *Screen {
	s := &Screen{Saved: game, app: a}
	s.refresh()
	s.Save()
	if s.Level == "" {
		p := s.Puzzle()
		s.grading = shell.Background(a, func(ctx context.Context) (verdict.Result, error) { return verdict.Of(ctx, p) }, s.graded)
	}
	if s.solved {
		s.findHardest()
	}
	return s
}

func (s *Screen) graded(v verdict.Result, err error) {
	if err != nil || v.Verdict != solver.Unique {
		s.flaw, s.message = &flaw{v, err}, nil
	} else {
		s.Level = v.Level
	}
	if s.solved && !s.Counted && !s.guided() { // what was carried over to a mended puzzle can solve it
		s.win()
	}
	s.Save()
}

// Name is such as "Easy 5×5".
func (s *Screen) Name() string { return words.PuzzleName(s.Puzzle(), s.Level) }

// Title implements [shell.Screen].
func (s *Screen) Title() []string {
	if s.solved {
		return []string{s.Name(), phrase.Text("Solved")}
	}
	return []string{s.Name()}
}

// Save stores the game as it is now.
func (s *Screen) Save() {
	s.Updated, s.savedClock = s.app.Host.Now(), s.Elapsed
	s.app.Writer.Save(s.Saved)
}

// Leave stops the game's jobs, and stores its clock.
func (s *Screen) Leave() {
	s.Dismiss()
	s.grading.Cancel()
	s.reviewing.Cancel()
	s.listing.Cancel()
	s.SaveClock()
}

// Reload takes over the moves, hints and time of this game in another window.
func (s *Screen) Reload() {
	if further, ok := s.app.Store.PlayedOn(s.Saved); ok {
		if further.State() != s.State() {
			s.Dismiss()
		}
		s.Saved, s.savedClock = further, further.Elapsed
		s.refresh()
	}
}

// Recheck marks the entries afresh, after a change of settings.
func (s *Screen) Recheck() {
	s.markWrong(nil)
	s.refresh()
}

// say answers an action with a note, which lasts until the next move.
func (s *Screen) say(title phrase.Message, text any) *widget.Note {
	s.Dismiss()
	s.passedNotice = s.app.Notice()
	s.message = &widget.Note{Icon: icon.Info, Title: title.String(), Text: widget.Say(text), Close: s.Dismiss}
	return s.message
}

// moved follows every action on the game, and is told whether it changed anything.
func (s *Screen) moved(changed bool) {
	if !changed {
		return
	}
	s.Dismiss()
	s.EndWelcome()
	s.refresh()
	if s.solved {
		s.win()
	}
	s.Save()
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
		s.reviewing = shell.Background(s.app, game.Review, func(review gameplay.Review, _ error) { s.markWrong(review.Wrong) })
	}
}

func (s *Screen) markWrong(cells []puzzle.Cell) {
	s.wrong = puzzle.Grid{}
	for _, c := range cells {
		s.wrong[c] = s.State().Entries[c]
	}
}

func (s *Screen) shownClashes() []puzzle.Clash {
	if s.app.Settings.Checking == store.CheckOff && s.mistake == nil {
		return nil
	}
	return s.clashes
}
