package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"futoshiki/solver/puzzle"
)

// Index lists the open game, then the others, latest first. It reads none
// that Progress has in its order: each is only a Slot until Read fills it in.
func (s *Store) Index() []Saved {
	names, unordered := s.latestFirst(s.gameNames())
	if len(unordered) > 0 { // so that they need not be read again
		_ = Update(s, func(p *Progress) {
			p.Earlier.Add(unordered...)
			p.Unfinished.Add(unordered...)
		})
	}
	games := make([]Saved, len(names))
	for i, name := range names {
		games[i].Slot = &Slot{name: name}
	}
	return games
}

// Read fills in a game of the Index. It reports false for one that is gone or damaged.
func (s *Store) Read(listed Saved) (Saved, bool) {
	if listed.Puzzle() != nil {
		return listed, true
	}
	game, err := s.loadGame(listed.Slot.name)
	return game, err == nil
}

// Latest returns the open game, reading no other if that one is sound.
func (s *Store) Latest() (Saved, bool) {
	if name := Load[Progress](s).Open; name != "" {
		if saved, err := s.loadGame(name); err == nil {
			return saved, true
		}
	}
	for _, listed := range s.Index() {
		if saved, ok := s.Read(listed); ok {
			return saved, true
		}
	}
	return Saved{}, false
}

// Unfinished picks the first so many games of an Index that are not solved. It notes the solved
// ones that it passes, so that however many there are, they are not read again.
func (s *Store) Unfinished(ctx context.Context, index []Saved, most int) (games []Saved) {
	progress := Load[Progress](s)
	finished := progress.Earlier.without(progress.Unfinished...).lookup()
	var solved []string
	for _, listed := range index {
		if len(games) == most || ctx.Err() != nil {
			break
		}
		// A game that is filled in already is waiting to be stored.
		stored := listed.Puzzle() == nil
		if stored && finished[listed.Slot.name] {
			continue
		}
		if game, ok := s.Read(listed); ok && !game.Solved() {
			games = append(games, game)
		} else if ok && stored && game.Slot.name != progress.Open {
			solved = append(solved, game.Slot.name)
		}
	}
	_ = s.markFinished(solved) // they would only be read again
	return games
}

// List reads every game, in the order of the Index.
func (s *Store) List() []Saved { return s.games(s.gameNames()) }

// Of returns the games of one puzzle, latest first.
func (s *Store) Of(p *puzzle.Puzzle) []Saved {
	return slices.DeleteFunc(s.games(withKey(s.gameNames(), Key(p))), func(saved Saved) bool { return !saved.Puzzle().Equal(p) })
}

func (s *Store) gameNames() []string {
	names, err := s.files.list(gamesFolder)
	if err != nil && !errors.Is(err, errBlocked) {
		s.warn("The saved games cannot be listed: {cause}.", Cause(err))
	}
	return names
}

// withKey picks, from sorted names, those that begin with a puzzle's key.
func withKey(names []string, key string) []string {
	first, _ := slices.BinarySearch(names, gamesFolder+"/"+key)
	end, _ := slices.BinarySearch(names, gamesFolder+"/"+key+"\xff")
	return names[first:end]
}

// games reads the games, latest first.
func (s *Store) games(names []string) (games []Saved) {
	names, _ = s.latestFirst(names)
	for _, name := range names {
		if saved, err := s.loadGame(name); err == nil {
			games = append(games, saved)
		}
	}
	return games
}

// latestFirst sorts names. It trusts the clock only for games that Progress does not have in its order, which come last.
func (s *Store) latestFirst(names []string) (all, unordered []string) {
	if len(names) < 2 {
		return names, nil
	}
	progress, recency, updated := Load[Progress](s), map[string]int{}, map[string]time.Time{}
	for i, name := range progress.Earlier {
		recency[name] = len(progress.Earlier) - i
	}
	recency[progress.Open] = len(progress.Earlier) + 1
	for _, name := range names {
		if recency[name] == 0 {
			var game struct{ Updated time.Time }
			data, _ := s.files.read(name) // a fault shows when the game is read whole
			_ = json.Unmarshal(data, &game)
			updated[name] = game.Updated
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Or(recency[b]-recency[a], updated[b].Compare(updated[a])) })
	return names, names[len(names)-len(updated):]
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
			s.write(left, nil)
			left = ""
		}
	}
	return errors.Join(Update(s, func(p *Progress) { p.Open = name }), s.markEarlier(left))
}

// markEarlier places games just behind the open one.
func (s *Store) markEarlier(names ...string) error {
	return s.reorder(func(p *Progress) {
		var earlier Set
		earlier.Add(slices.Concat(names, p.Earlier)...)
		p.Earlier = earlier.without("", p.Open)
		p.Unfinished.Add(Set(names).without("")...)
	})
}

func (s *Store) markFinished(names []string) error {
	if len(names) == 0 {
		return nil
	}
	return s.reorder(func(p *Progress) { p.Unfinished = p.Unfinished.without(names...) })
}

// reorder changes what Progress says of the games. They themselves are saved even if it cannot be used.
func (s *Store) reorder(change func(*Progress)) error {
	err := Update(s, change)
	if _, warned := errors.AsType[unusableError](err); warned {
		return nil
	}
	return err
}
