package play

import "time"

const (
	// idleAfter stops the clock of a window that has the focus but no player.
	idleAfter      = 5 * time.Minute
	saveClockEvery = 5 * time.Second
)

func (s *Screen) clockRuns() bool {
	readingRules := s.welcomeKeys && s.welcoming()
	return !s.solved && !s.Paused && !readingRules && !s.app.Unfocused && s.app.Idle < idleAfter
}

// Tick implements [shell.Ticker].
func (s *Screen) Tick(elapsed time.Duration) bool {
	if !s.clockRuns() {
		return false
	}
	second := s.Elapsed / time.Second
	s.Elapsed += elapsed
	if s.Elapsed-s.savedClock >= saveClockEvery {
		s.Save()
	}
	return s.app.Settings.Timer && s.Elapsed/time.Second != second
}

// Rest implements [shell.Ticker].
func (s *Screen) Rest() time.Duration {
	if s.clockRuns() {
		return time.Second - s.Elapsed%time.Second + time.Millisecond
	}
	return time.Second
}

// SaveClock stores the game if its clock has run on.
func (s *Screen) SaveClock() {
	if s.Elapsed != s.savedClock {
		s.Save()
	}
}

func (s *Screen) togglePause() {
	s.Paused = !s.Paused
	s.Save()
}
