package store

import (
	"cmp"
	"encoding/json"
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

func newGameName(p *puzzle.Puzzle) string {
	return path.Join(gamesFolder, Key(p)+"-"+randomID()+".json")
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
		var file recordFile
		if err := json.Unmarshal(data, &file); err != nil {
			return err
		}
		if file.Version == 1 {
			file.ID = digest(name)
		}
		saved.Record, err = file.record()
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
func (s *Store) List() []Saved { return s.latestFirst(s.games("")) }

// Of returns the games of one puzzle, latest first.
func (s *Store) Of(p *puzzle.Puzzle) []Saved {
	return s.latestFirst(slices.DeleteFunc(s.games(Key(p)), func(saved Saved) bool { return !saved.Puzzle().Equal(p) }))
}

func (s *Store) games(prefix string) []Saved {
	names, err := s.files.list(gamesFolder)
	if err != nil && !errors.Is(err, errBlocked) {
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
	return games
}

// latestFirst trusts the clock only for games that Progress does not list.
func (s *Store) latestFirst(games []Saved) []Saved {
	if len(games) < 2 {
		return games
	}
	progress, recency := Load[Progress](s), map[string]int{}
	for i, name := range progress.Earlier {
		recency[name] = len(progress.Earlier) - i
	}
	recency[progress.Open] = len(progress.Earlier) + 1
	slices.SortStableFunc(games, func(a, b Saved) int {
		return cmp.Or(recency[b.Slot.name]-recency[a.Slot.name], b.Updated.Compare(a.Updated))
	})
	return games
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
func (s *Store) Save(slot *Slot, r Record) error { return s.save(slot, r, s.markOpen) }

func (s *Store) save(slot *Slot, r Record, saved func(name string) error) error {
	return s.change(func() error {
		name := slot.name
		fate, stored := s.fateOf(slot)
		if stored != nil {
			r.absorb(stored)
		}
		onlyTheClockRan := fate != unstored && sameWork(&r, &slot.seen)
		switch {
		case fate == deleted && onlyTheClockRan:
			return nil
		case fate == deleted && !slot.seen.disposable():
			s.tell("This game was gone from the saved games. Since you play on, it is saved again.")
		case fate == changedElsewhere && onlyTheClockRan:
			if stored != nil && stored.absorb(&r) {
				// The slot stays as it is, since this window has yet to see the other's moves.
				return cmp.Or(s.writeGame(new(Slot), name, *stored), saved(name))
			}
			return saved(name)
		case fate == changedElsewhere:
			name = ""
			s.warn("This game was changed elsewhere, so it goes on here as a copy. Both are under Saved games.")
		}
		if err := s.writeGame(slot, name, r); err != nil {
			return err
		}
		return saved(slot.name)
	})
}

// writeGame makes up a name if it is given none.
func (s *Store) writeGame(slot *Slot, name string, r Record) error {
	if name == "" {
		name = newGameName(r.Puzzle())
	}
	if err := s.writeJSON(name, r.file()); err != nil {
		return err
	}
	s.naming.Lock()
	defer s.naming.Unlock()
	slot.name, slot.seen = name, r
	return nil
}

// markOpen also drops the game that was open before, if it holds no work.
func (s *Store) markOpen(name string) error {
	progress, _, err := load[Progress](s)
	if err != nil || progress.Open == name {
		return nil // the game itself is saved, and load has warned
	}
	left := progress.Open
	if left != "" {
		if before, err := s.loadGame(left); err == nil && before.disposable() {
			_ = s.files.remove(left) // harmless if it stays
			left = ""
		}
	}
	return update(s, func(p *Progress) {
		p.Open = name
		p.putFirstOfEarlier(left)
	})
}

// markLeft places a game just behind the open one.
func (s *Store) markLeft(name string) error {
	return update(s, func(p *Progress) { p.putFirstOfEarlier(name) })
}

func (p *Progress) putFirstOfEarlier(name string) {
	const most = 500 // games older than that are ordered by their times
	var earlier Set
	earlier.Add(name)
	earlier.Add(p.Earlier...)
	earlier = slices.DeleteFunc(earlier, func(name string) bool { return name == "" || name == p.Open })
	p.Earlier = earlier[:min(len(earlier), most)]
}

// ErrPlayedOn is why a game was not deleted.
var ErrPlayedOn = errors.New("it was played on in another window")

// Delete removes a game, or returns ErrPlayedOn.
func (s *Store) Delete(slot *Slot) error {
	return s.change(func() error {
		switch fate, _ := s.fateOf(slot); fate {
		case changedElsewhere:
			return ErrPlayedOn
		case unchanged:
			return s.files.remove(slot.name)
		}
		return nil
	})
}

// Restore undoes Delete. The game takes its old place in the list.
func (s *Store) Restore(game Saved) error {
	return s.change(func() error {
		switch fate, _ := s.fateOf(game.Slot); fate {
		case unstored, deleted, unchanged:
			return s.writeGame(game.Slot, game.Slot.name, game.Record)
		}
		return nil
	})
}
