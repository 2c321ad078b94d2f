package store

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"futoshiki/solver/puzzle"
)

const gamesFolder = "games"

func isGameName(name string) bool {
	return path.Dir(name) == gamesFolder && path.Ext(name) == ".json" && !strings.Contains(name, `\`)
}

// Slot is one window's hold on a stored game. The zero Slot is a new game's.
type Slot struct {
	name string
	// seen is the game as this window last read or wrote it.
	seen Record
}

// Saved is a stored game, and the Slot through which to go on saving it.
type Saved struct {
	Record
	Slot *Slot
}

func (s *Store) loadGame(name string) (saved Saved, err error) {
	err = s.load(name, func(data []byte) (err error) {
		saved.Record, err = decodeRecord(data)
		return err
	})
	saved.Slot = &Slot{name, saved.Record}
	return saved, err
}

// Latest returns the open game, reading no other if that one is sound.
func (s *Store) Latest() (Saved, bool) {
	if name := Load[Progress](s).Open; name != "" {
		if saved, err := s.loadGame(name); err == nil {
			return saved, true
		}
	}
	if all := s.List(); len(all) > 0 {
		return all[0], true
	}
	return Saved{}, false
}

// List returns the open game, then the others, latest first.
func (s *Store) List() []Saved {
	all, open := s.games(""), Load[Progress](s).Open
	if i := slices.IndexFunc(all, func(saved Saved) bool { return saved.Slot.name == open }); i > 0 {
		all = slices.Concat(all[i:i+1], all[:i], all[i+1:])
	}
	return all
}

// Of returns the games of one puzzle, latest first.
func (s *Store) Of(p *puzzle.Puzzle) []Saved {
	return slices.DeleteFunc(s.games(Key(p)), func(saved Saved) bool { return !saved.Puzzle().Equal(p) })
}

func (s *Store) games(prefix string) []Saved {
	names, err := s.files.list(gamesFolder)
	if err != nil {
		s.warn("The saved games cannot be listed: %v.", Cause(err))
	}
	var games []Saved
	for _, name := range names {
		if !strings.HasPrefix(path.Base(name), prefix) {
			continue
		}
		if saved, err := s.loadGame(name); err == nil {
			games = append(games, saved)
		}
	}
	slices.SortStableFunc(games, func(a, b Saved) int { return b.Updated.Compare(a.Updated) })
	return games
}

// Same reports whether two slots hold the same stored game.
func (s *Store) Same(a, b *Slot) bool {
	s.naming.Lock()
	defer s.naming.Unlock()
	return a == b || a.name != "" && a.name == b.name
}

// Save stores a game and makes it the open one. If another window has played
// on in the same game, that one's work stays, and this goes on as a copy.
func (s *Store) Save(slot *Slot, r Record) error { return s.save(slot, r, s.markOpen) }

func (s *Store) save(slot *Slot, r Record, saved func(name string) error) error {
	return s.change(func() error {
		name := slot.name
		if name != "" && s.changedElsewhere(slot) {
			if sameWork(&r, &slot.seen) {
				return saved(name) // only our clock ran on
			}
			name = ""
			s.warn("This game was changed elsewhere, so it goes on here as a copy. Both are under Saved games.")
		}
		if name == "" {
			name = path.Join(gamesFolder, Key(r.Puzzle())+"-"+strings.ToLower(rand.Text()[:8])+".json")
		}
		if err := s.writeJSON(name, r.file()); err != nil {
			return err
		}
		s.naming.Lock()
		slot.name, slot.seen = name, r
		s.naming.Unlock()
		return saved(name)
	})
}

func (s *Store) changedElsewhere(slot *Slot) bool {
	stored, err := s.loadGame(slot.name)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	return !sameWork(&stored.Record, &slot.seen)
}

// markOpen also drops the game that was open before, if it holds no work.
func (s *Store) markOpen(name string) error {
	progress, _, err := load[Progress](s)
	if progress.Open == name || errors.Is(err, ErrNewer) {
		return nil
	}
	if progress.Open != "" {
		if before, err := s.loadGame(progress.Open); err == nil && before.disposable() {
			_ = s.files.remove(progress.Open) // harmless if it stays
		}
	}
	return update(s, func(p *Progress) { p.Open = name })
}

// Delete removes a game, unless another window has played on in it.
func (s *Store) Delete(slot *Slot) error {
	return s.change(func() error {
		if slot.name == "" || s.changedElsewhere(slot) {
			return nil
		}
		if err := s.files.remove(slot.name); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
}
