//go:build !js

package store

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"futoshiki/game/internal/model/gameplay"
)

func leftIn(t *testing.T, folder string) changes {
	left := changes{}
	for name, text := range contents(t, folder) {
		left[name] = []byte(text)
	}
	return left
}

func TestAdoptionCopiesEveryByteAndOnlyOnce(t *testing.T) {
	for _, released := range []string{"testdata/released-9c76faa", "testdata/released-a25feaa"} {
		folder, left := t.TempDir(), leftIn(t, released)
		s := In(folder)
		check(t, s.adopt(left))
		if diff := cmp.Diff(contents(t, released), contents(t, folder)); diff != "" {
			t.Fatal(diff)
		}
		check(t, s.Delete(s.List()[1].Slot))
		check(t, Update(s, func(settings *Settings) { settings.Sound = !settings.Sound }))
		later := contents(t, folder)
		check(t, s.adopt(left))
		if diff := cmp.Diff(later, contents(t, folder)); diff != "" {
			t.Errorf("files that a kill brought back undid later changes:\n%s", diff)
		}
	}
}

func TestATabOfTheEarlierReleaseAddsToTheStore(t *testing.T) {
	s, left := InMemory(), leftIn(t, "testdata/version2")
	check(t, s.adopt(left))
	game, _ := s.Latest()
	check(t, s.adopt(changes{
		"statistics.json": []byte(`{"version":2,"wins":[{"id":"new","date":"2027-01-01","size":5}]}`),
		game.Slot.name:    []byte(strings.Replace(string(left[game.Slot.name]), `],"position"`, `,"B3=1"],"position"`, 1)),
		"drafts.json":     []byte("damaged"),
	}))
	games, drafts := s.List(), Load[Drafts](s)
	if len(Load[Statistics](s).Wins) != 3 || len(games) != 1 || len(games[0].file().Moves) != len(game.file().Moves)+1 || len(drafts.Lines) != 2 || len(s.Warnings()) != 1 {
		t.Errorf("%d games, wins %v, drafts %v", len(games), Load[Statistics](s).Wins, drafts.Lines)
	}
}

func TestWhatAClosingTabLeftIsStoredWhetherOrNotItsWriteEnded(t *testing.T) {
	for _, ended := range []bool{false, true} {
		spy := &spyDisk{files: over(nil)}
		s := newStore(spy)
		left, open, w := played(t, s, blank3, 1), newGame(blank2), NewWriter(s)
		check(t, Update(s, func(d *Drafts) { d.Put(left.Puzzle()) }))
		drafts := Load[Drafts](s)
		spy.full = true
		left.Undo()
		left.Enter(0, 2, gameplay.Tidy{})
		left.Elapsed = time.Minute
		open.Enter(0, 1, gameplay.Tidy{})
		w.Save(left)
		w.Save(open)
		Change(w, &drafts, func(d *Drafts) { d.Remove(left.Puzzle()) })
		Change(w, &drafts, func(d *Drafts) { d.Put(open.Puzzle()) })
		Change(w, new(Load[Statistics](s)), func(all *Statistics) { all.Add(aWin) })
		note := encode(w.unsaved())
		spy.mu.Lock()
		spy.full = !ended
		spy.mu.Unlock()
		_ = w.Close() // it fails, or has ended

		next := newStore(spy.files)
		check(t, next.adopt(changes{unsavedPrefix + "tab": note}))
		games, stored := next.List(), Load[Drafts](next).Lines
		if len(games) != 2 || games[0].State() != open.State() || games[1].State() != left.State() || games[1].Elapsed != time.Minute {
			t.Errorf("ended %v: %d games, or not as they were left", ended, len(games))
		}
		if told := next.Warnings(); len(stored) != 1 || !stored[0].Equal(open.Puzzle()) || len(Load[Statistics](next).Wins) != 1 || len(told) > 0 {
			t.Errorf("ended %v: drafts %v, warnings %q", ended, stored, told)
		}
	}
}
