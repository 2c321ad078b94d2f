package store

import (
	"errors"
	"fmt"
	"slices"

	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Progress is what the player has met so far.
type Progress struct {
	header
	// Open is the name of the game to resume, and Earlier those of the games
	// played before it, latest first. Unlike a time, that order survives a clock set back.
	Open    string `json:"open" merge:"-"`
	Earlier Set    `json:"earlier" merge:"-"`
	// Unfinished holds those of Earlier that are not known to be solved.
	Unfinished Set `json:"unfinished" merge:"-"`
	// Welcomed says that the welcome was answered.
	Welcomed bool `json:"welcomed"`
	// Advised says that the player has been told that this browser may clear their games.
	Advised bool `json:"advised,omitempty" merge:"-"`
	// Dealt holds the keys of the puzzles already drawn from the levels' folders.
	Dealt Set `json:"dealt"`
	// Learned holds the techniques whose lesson is passed.
	Learned Set `json:"learned"`
	// Course holds the parts of the course that are done.
	Course Set `json:"course"`
	// Lesson is the part of the course that is on show, if any, so that a reload can come back to it.
	Lesson string `json:"lesson,omitempty" merge:"-"`
	Choice Choice `json:"choice"`
}

// Choice is the new puzzle that the player last asked for.
type Choice struct {
	Kind  string       `json:"kind"`
	Size  int          `json:"size"`
	Level string       `json:"level"`
	Style levels.Style `json:"style"`
	// WasGentle is version 2's form of Style.
	WasGentle bool `json:"gentle,omitempty"`
}

// Get returns the kind, size and level, which were checked when the choice was read.
func (c *Choice) Get() (puzzle.Kind, int, hint.Level) {
	kind, _ := puzzle.ParseKind(c.Kind)
	level, _ := hint.ParseLevel(c.Level)
	return kind, c.Size, level
}

// Set changes them, and leaves Style.
func (c *Choice) Set(kind puzzle.Kind, size int, level hint.Level) {
	c.Kind, c.Size, c.Level = kind.String(), size, level.String()
}

func (p *Progress) prepare() string {
	first := Choice{Kind: puzzle.Futoshiki.String(), Size: 5, Level: hint.Easy.String(), Style: levels.Gentle}
	*p = Progress{header: header{version}, Choice: first}
	return "progress.json"
}

func (p *Progress) accept() error {
	if p.Choice.WasGentle {
		p.Choice.Style = levels.Gentle
	} else if p.Version < 3 {
		p.Choice.Style = levels.Standard
	}
	if p.Unfinished == nil {
		p.Unfinished = slices.Clone(p.Earlier)
	}
	p.Choice.WasGentle = false
	if p.Open != "" && !isGameName(p.Open) {
		return fmt.Errorf("%.40q is no saved game", p.Open)
	}
	kind, kindErr := puzzle.ParseKind(p.Choice.Kind)
	_, levelErr := hint.ParseLevel(p.Choice.Level)
	_, sizeErr := puzzle.New(kind, p.Choice.Size, puzzle.Grid{}, nil)
	return errors.Join(kindErr, levelErr, sizeErr)
}

// Set holds each key once, in the order that they came.
type Set []string

// Has reports whether a key is in the set.
func (s *Set) Has(key string) bool { return slices.Contains(*s, key) }

// Add puts keys in the set. A copy made before does not change.
func (s *Set) Add(keys ...string) {
	known := s.lookup()
	*s = slices.Clip(*s)
	for _, key := range keys {
		if !known[key] {
			known[key], *s = true, append(*s, key)
		}
	}
}

// without returns a copy that lacks some keys. It is never nil.
func (s Set) without(keys ...string) Set {
	dropped := Set(keys).lookup()
	return slices.DeleteFunc(append(Set{}, s...), func(key string) bool { return dropped[key] })
}

func (s Set) lookup() map[string]bool {
	known := map[string]bool{}
	for _, key := range s {
		known[key] = true
	}
	return known
}
