package store

import (
	"errors"
	"fmt"
	"slices"

	"futoshiki/game/internal/model/gameplay"
)

// The values of Settings.Checking and Settings.Theme.
const (
	CheckOff      = "off"
	CheckRules    = "rules"
	CheckSolution = "solution"

	ThemeSystem = "system"
	ThemeLight  = "light"
	ThemeDark   = "dark"
)

// Settings are the player's choices.
type Settings struct {
	header
	Tidy          bool   `json:"tidy"`
	FollowSigns   bool   `json:"follow_signs"`
	Checking      string `json:"checking"`
	Theme         string `json:"theme"`
	ReducedMotion bool   `json:"reduced_motion"`
	Sound         bool   `json:"sound"`
	Timer         bool   `json:"timer"`
	Highlight     bool   `json:"highlight"`
	DigitFirst    bool   `json:"digit_first"`
	// Language is a tag, such as "de". With none, or one that this release lacks, the game follows the system.
	Language string `json:"language,omitempty"`
	// The window's size, or 0 for the usual one.
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Tidying returns the settings that moves depend on.
func (s *Settings) Tidying() gameplay.Tidy {
	return gameplay.Tidy{OnEntry: s.Tidy, Signs: s.FollowSigns}
}

func (s *Settings) prepare() string {
	*s = Settings{header: header{version}, Tidy: true, FollowSigns: true, Checking: CheckRules, Theme: ThemeSystem, Sound: true, Timer: true, Highlight: true}
	return "settings.json"
}

func (s *Settings) accept() error {
	// Version 2 wrote its default, which was off, along with any other setting. Only on was a choice.
	s.FollowSigns = s.FollowSigns || s.Version < 3
	switch {
	case !slices.Contains([]string{CheckOff, CheckRules, CheckSolution}, s.Checking):
		return fmt.Errorf("%.20q is no kind of checking", s.Checking)
	case !slices.Contains([]string{ThemeSystem, ThemeLight, ThemeDark}, s.Theme):
		return fmt.Errorf("%.20q is no theme", s.Theme)
	case min(s.Width, s.Height) < 0:
		return errors.New("the window's size is negative")
	}
	return nil
}
