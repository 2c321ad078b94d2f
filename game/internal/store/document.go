package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"futoshiki/game/internal/stats"
)

// Document is a stored value of which there is just one.
type Document[T any] interface {
	*T
	// prepare sets the defaults, and returns the document's name.
	prepare() string
	validate() error
}

// Load returns a document, or its defaults if there is none to use.
func Load[T any, D Document[T]](s *Store) T {
	value, _, _ := load[T, D](s)
	return value
}

func load[T any, D Document[T]](s *Store) (value T, name string, err error) {
	name = D(&value).prepare()
	err = s.load(name, func(data []byte) error {
		if err := json.Unmarshal(data, &value); err != nil {
			return err
		}
		return D(&value).validate()
	})
	if err != nil {
		D(&value).prepare()
	}
	return value, name, err
}

// Update changes a document as it is stored now, so that what another window
// wrote meanwhile stays.
func Update[T any, D Document[T]](s *Store, change func(*T)) error {
	return s.change(func() error { return update[T, D](s, change) })
}

func update[T any, D Document[T]](s *Store, change func(*T)) error {
	value, name, err := load[T, D](s)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	change(&value)
	return s.writeJSON(name, value)
}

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
	Checking      string `json:"checking"`
	Theme         string `json:"theme"`
	ReducedMotion bool   `json:"reduced_motion"`
	Sound         bool   `json:"sound"`
	Timer         bool   `json:"timer"`
	Highlight     bool   `json:"highlight"`
	DigitFirst    bool   `json:"digit_first"`
	// The window's size, or 0 for the usual one.
	Width  int `json:"width"`
	Height int `json:"height"`
}

func (s *Settings) prepare() string {
	*s = Settings{header: header{version}, Tidy: true, Checking: CheckRules, Theme: ThemeSystem, Sound: true, Timer: true, Highlight: true}
	return "settings.json"
}

func (s *Settings) validate() error {
	switch {
	case !slices.Contains([]string{CheckOff, CheckRules, CheckSolution}, s.Checking):
		return fmt.Errorf("%q is no kind of checking", s.Checking)
	case !slices.Contains([]string{ThemeSystem, ThemeLight, ThemeDark}, s.Theme):
		return fmt.Errorf("%q is no theme", s.Theme)
	case min(s.Width, s.Height) < 0:
		return errors.New("the window's size is negative")
	}
	return nil
}

// Progress is what the player has met so far.
type Progress struct {
	header
	// Open is the name of the game to resume.
	Open     string `json:"open"`
	Welcomed bool   `json:"welcomed"`
	// Dealt holds the keys of the puzzles already drawn from the levels' folders.
	Dealt []string `json:"dealt"`
	// Learned holds the techniques whose lesson is passed.
	Learned []string `json:"learned"`
}

func (p *Progress) prepare() string {
	*p = Progress{header: header{version}}
	return "progress.json"
}

func (p *Progress) validate() error {
	if p.Open != "" && !isGameName(p.Open) {
		return fmt.Errorf("%q is no saved game", p.Open)
	}
	return nil
}

// Statistics lists every win, oldest first.
type Statistics struct {
	header
	Wins []stats.Win `json:"wins"`
}

func (s *Statistics) prepare() string {
	*s = Statistics{header: header{version}}
	return "statistics.json"
}

func (s *Statistics) validate() error {
	for _, win := range s.Wins {
		if err := win.Validate(); err != nil {
			return err
		}
	}
	return nil
}
