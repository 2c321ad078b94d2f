package store

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

const gamesFolder = "games"

func isGameName(name string) bool {
	return path.Dir(name) == gamesFolder && path.Ext(name) == ".json" && !strings.Contains(name, `\`)
}

func gameName(p *puzzle.Puzzle, tag string) string {
	return path.Join(gamesFolder, Key(p)+"-"+tag+".json")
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
		saved.Record, err = decodeGame(name, data)
		return err
	})
	saved.Slot = &Slot{name, saved.Record}
	return saved, err
}

func decodeGame(name string, data []byte) (Record, error) {
	var file recordFile
	if err := decodeStrictly(data, &file); err != nil {
		return Record{}, err
	}
	if file.Version == 1 {
		file.ID = digest(name)
	}
	return file.record()
}

// Same reports whether two slots hold the same stored game.
func (s *Store) Same(a, b *Slot) bool {
	s.naming.Lock()
	defer s.naming.Unlock()
	return a == b || a.name != "" && a.name == b.name
}

// PlayedOn returns a game as another window, or an import, has taken it
// further, by moves, hints or time. It reports false if that has not happened, or if there are moves
// here that are not stored yet.
func (s *Store) PlayedOn(game Saved) (Saved, bool) {
	s.naming.Lock()
	slot := *game.Slot
	s.naming.Unlock()
	if slot.name == "" || !sameWork(&game.Record, &slot.seen) {
		return Saved{}, false
	}
	stored, err := s.loadGame(slot.name)
	if err != nil {
		return Saved{}, false
	}
	if sameWork(&stored.Record, &slot.seen) {
		news := game.absorb(&stored.Record)
		return game, news
	}
	stored.absorb(&game.Record)
	// A write of this window's own may have come between the two readings.
	s.writing.Lock()
	defer s.writing.Unlock()
	return stored, sameWork(&game.Slot.seen, &slot.seen)
}

// fate is what became of a game since this window last read or wrote it.
type fate uint8

const (
	unstored fate = iota
	unchanged
	changedElsewhere
	deleted
)

// fateOf also returns the game as it is stored, if it can be read.
func (s *Store) fateOf(slot *Slot) (fate, *Record) {
	if slot.name == "" {
		return unstored, nil
	}
	switch stored, err := s.loadGame(slot.name); {
	case errors.Is(err, fs.ErrNotExist):
		return deleted, nil
	case err != nil:
		return changedElsewhere, nil
	case !sameWork(&stored.Record, &slot.seen):
		return changedElsewhere, &stored.Record
	default:
		return unchanged, &stored.Record
	}
}

// Save stores a game and makes it the open one. If another window has played
// on in the same game, that one's work stays, and this goes on as a copy.
// A deleted game is stored again only for a new move.
func (s *Store) Save(slot *Slot, r Record) error { return s.save(slot, r, true) }

func (s *Store) save(slot *Slot, r Record, open bool) error {
	if !open && r.disposable() {
		return nil
	}
	return s.change(func(s *Store) error {
		name := slot.name
		fate, stored := s.fateOf(slot)
		if stored != nil {
			r.absorb(stored)
		}
		onlyTheClockRan := fate != unstored && sameWork(&r, &slot.seen)
		switch {
		case fate == deleted && onlyTheClockRan:
			return nil
		case fate == changedElsewhere && onlyTheClockRan:
			if stored != nil && stored.absorb(&r) {
				// The slot stays as it is, since this window has yet to see the other's moves.
				s.write(name, encode(stored.file()))
			}
		case fate == changedElsewhere:
			name = s.writeGame(slot, gameName(r.Puzzle(), randomID()), r)
			s.onceStored(func() {
				s.warn("This game was changed elsewhere, so it goes on here as a copy. Both are under Saved games.")
			})
		case fate == deleted && !slot.seen.disposable():
			s.onceStored(func() {
				s.tell(phrase.Text("This game was gone from the saved games. Since you play on, it is saved again."))
			})
			fallthrough
		default:
			name = s.writeGame(slot, name, r)
		}
		if open {
			return s.markOpen(name)
		}
		return s.markEarlier(name)
	})
}

// writeGame returns the name, which it makes up if it is given none.
func (s *Store) writeGame(slot *Slot, name string, r Record) string {
	if name == "" {
		name = gameName(r.Puzzle(), r.ID)
	}
	s.write(name, encode(r.file()))
	s.onceStored(func() {
		s.naming.Lock()
		defer s.naming.Unlock()
		slot.name, slot.seen = name, r
	})
	return name
}

// ErrPlayedOn is why a game was not deleted.
var ErrPlayedOn = phrase.Error("it was played on in another window")

// Delete removes a game, or returns ErrPlayedOn.
func (s *Store) Delete(slot *Slot) error {
	return s.change(func(s *Store) error {
		switch fate, _ := s.fateOf(slot); fate {
		case changedElsewhere:
			return ErrPlayedOn
		case unchanged:
			s.write(slot.name, nil)
		}
		return nil
	})
}

// Restore undoes Delete. The game takes its old place in the list.
func (s *Store) Restore(game Saved) error {
	return s.change(func(s *Store) error {
		switch fate, _ := s.fateOf(game.Slot); fate {
		case unstored, deleted, unchanged:
			s.writeGame(game.Slot, game.Slot.name, game.Record)
		}
		return nil
	})
}
