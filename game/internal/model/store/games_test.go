//go:build !js

package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/solver/hint"
)

// played stores a game with one move.
func played(t *testing.T, s *Store, line string, digit int) Saved {
	t.Helper()
	game := newGame(line)
	game.Enter(0, digit, gameplay.Tidy{})
	check(t, s.Save(game.Slot, game.Record))
	return game
}

func TestTheOrderOfGamesSurvivesAClockSetBack(t *testing.T) {
	s := In(t.TempDir())
	for digit := 1; digit <= 3; digit++ {
		game := played(t, s, blank3, digit)
		game.Updated = game.Updated.AddDate(-digit, 0, 0)
		check(t, s.Save(game.Slot, game.Record))
	}
	other := played(t, s, blank2, 1)
	games := s.List()
	if games[0].ID != other.ID || games[1].Grid()[0] != 3 || games[3].Grid()[0] != 1 || s.Of(games[1].Puzzle())[0].ID != games[1].ID {
		t.Error("an older game comes before a later one")
	}
}

func TestADeletedGameStaysDeletedUntilRestoredOrPlayedOn(t *testing.T) {
	folder := t.TempDir()
	here, there := In(folder), In(folder)
	game, w := played(t, there, blank3, 1), NewWriter(here)
	listed := here.List()[0]
	expect := func(when string, games int) {
		t.Helper()
		if check(t, w.Flush()); len(here.List()) != games {
			t.Fatalf("%s, %d games are stored", when, len(here.List()))
		}
	}
	w.Delete(listed.Slot)
	expect("deleted", 0)
	game.Elapsed += time.Minute
	check(t, there.Save(game.Slot, game.Record))
	expect("with the other window's clock running", 0)
	w.Restore(listed)
	expect("restored", 1)
	w.Delete(listed.Slot)
	expect("deleted again", 0)
	game.Enter(1, 2, gameplay.Tidy{})
	check(t, there.Save(game.Slot, game.Record))
	expect("played on", 1)
	w.Delete(listed.Slot)
	expect("deleted from a stale list", 1)
	if told := here.Warnings(); len(told) != 1 || !strings.Contains(told[0], "not deleted") || len(there.Warnings()) != 1 {
		t.Errorf("the player is told %q", told)
	}
}

func TestAWindowNoticesOnlyAnothersWrites(t *testing.T) {
	folder := t.TempDir()
	here, there := In(folder), In(folder)
	mine := played(t, here, blank3, 1)
	// The clock of a file system is coarse.
	check(t, os.Chtimes(filepath.Join(folder, gamesFolder), time.Time{}, time.Unix(1e9, 0)))
	here.Changed()
	check(t, Update(here, func(*Settings) {}))
	if _, further := here.PlayedOn(mine); here.Changed() || further {
		t.Error("a window took its own write for another's")
	}
	theirs, _ := there.Latest()
	theirs.Enter(1, 2, gameplay.Tidy{})
	check(t, there.Save(theirs.Slot, theirs.Record))
	if got, further := here.PlayedOn(mine); !here.Changed() || here.Changed() || !further || got.State() != theirs.State() {
		t.Error("the other window's move was not noticed, once")
	}
}

func TestADailyWonInTwoWindowsCountsOnce(t *testing.T) {
	folder := t.TempDir()
	for _, daily := range []string{"2026-01-01", "2026-01-01", "", ""} {
		game := newGame(blank2)
		game.Daily = daily
		check(t, Update(In(folder), func(all *Statistics) { all.Add(game.Win(time.Now())) }))
	}
	if wins := Load[Statistics](In(folder)).Wins; len(wins) != 3 {
		t.Errorf("wins: %v", wins)
	}
}

func TestVersion1KeepsWinsThatLookAlike(t *testing.T) {
	const win, daily = `{"date":"2026-01-01","size":5}`, `{"date":"2026-01-01","size":5,"daily":"2026-01-01"}`
	all := must(decode[Statistics]([]byte(`{"version":1,"wins":[` + strings.Join([]string{win, win, daily, daily}, ",") + `]}`)))
	if all.Add(all.Wins...); len(all.Wins) != 4 {
		t.Errorf("wins: %v", all.Wins)
	}
}

func TestAHintCountsOnceInAPosition(t *testing.T) {
	s, game := In(t.TempDir()), newGame(blank3)
	for range 3 {
		game.CountHint("", []hint.Step{{Technique: hint.NakedPair}, {Technique: hint.Singleton}})
		check(t, s.Save(game.Slot, game.Record))
		game, _ = s.Latest()
	}
	game.CountHint("A1", nil)
	game.Enter(0, 1, gameplay.Tidy{})
	if game.CountHint("", nil); game.Hints != 3 || game.HelpedWith()[1] != hint.NakedPair {
		t.Errorf("%d hints, with %v", game.Hints, game.HelpedWith())
	}
}

func TestUnreadableSettingsDoNotStopGamesBeingSaved(t *testing.T) {
	folder := t.TempDir()
	obstacle := filepath.Join(folder, "settings.json")
	check(t, os.Mkdir(obstacle, 0o755))
	s := In(folder)
	w := NewWriter(s)
	Change(w, nil, func(settings *Settings) { settings.Theme = ThemeDark })
	w.Save(newGame(blank2))
	if err, told := w.Flush(), s.Warnings(); err != nil || w.Notice() != "" || len(told) != 1 || len(s.List()) != 1 {
		t.Errorf("failure %v; the player is told %q", err, told)
	}
	if check(t, errors.Join(os.Remove(obstacle), w.Close())); Load[Settings](s).Theme != ThemeDark {
		t.Error("the change was not tried again")
	}
}

type blockedStorage struct{}

func (blockedStorage) read(string) ([]byte, error)      { return nil, errBlocked }
func (blockedStorage) commit(changes) error             { return errBlocked }
func (blockedStorage) list(string) ([]string, error)    { return nil, errBlocked }
func (blockedStorage) locked(change func() error) error { return change() }
func (blockedStorage) stamp() string                    { return "" }

func TestBlockedStorageGivesOneNoticeAndStillExports(t *testing.T) {
	s, game := newStore(blockedStorage{}), newGame(blank3)
	touchAll(s)
	w := NewWriter(s)
	defer w.Close()
	game.Enter(0, 1, gameplay.Tidy{})
	w.Save(game)
	if file, told := w.Export(), s.Warnings(); len(told) > 0 || !strings.Contains(w.Notice(), "does not let") || !strings.Contains(string(file), "A1=1") {
		t.Errorf("warnings %q, notice %q, export %s", told, w.Notice(), file)
	}
}

func TestASaveNeverWritesIntoTheOldFile(t *testing.T) {
	folder := t.TempDir()
	s := In(folder)
	game := played(t, s, blank3, 1)
	path, link := disk(folder).path(game.Slot.name), filepath.Join(folder, "link")
	check(t, os.Link(path, link))
	before := string(must(os.ReadFile(link)))
	game.Undo()
	check(t, s.Save(game.Slot, game.Record))
	if string(must(os.ReadFile(link))) != before || string(must(os.ReadFile(path))) == before {
		t.Error("the old file changed, or the move is lost")
	}
}

func TestTheIndexOfThousandsReadsNoGame(t *testing.T) {
	s, spy := storeOf(t, 2000)
	first := s.Index()
	spy.reads = 0
	games := s.Index()
	if len(games) != 2000 || spy.reads != 1 || games[1999].Slot.name != first[1999].Slot.name {
		t.Fatalf("%d games listed, %d files read", len(games), spy.reads)
	}
	if game, ok := s.Read(games[1999]); !ok || game.Grid()[0] != 1 {
		t.Error("the last game cannot be read")
	}
}

func TestAnUnfinishedGameIsFoundBehindAnyNumberOfSolvedOnes(t *testing.T) {
	spy := &spyDisk{files: over(nil)}
	s := newStore(spy)
	oldest := played(t, s, blank3, 1)
	var solved Saved
	for range 150 {
		solved = played(t, s, "0-2--2-1", 1)
	}
	find := func(s *Store, want ...Saved) {
		t.Helper()
		spy.reads = 0
		if got := s.Unfinished(t.Context(), s.Index(), 2); !slices.EqualFunc(got, want, func(a, b Saved) bool { return a.ID == b.ID }) {
			t.Fatalf("%d games found, want %d", len(got), len(want))
		}
	}
	find(s, oldest)
	if find(s, oldest); spy.reads > 4 {
		t.Errorf("the second search read %d files", spy.reads)
	}

	played(t, s, "0-2--2-1", 1)
	find(s, oldest)
	solved.Undo()
	check(t, s.Save(solved.Slot, solved.Record))
	played(t, s, "0-2--2-1", 1)
	find(s, solved, oldest)

	file := export(s)
	spy = &spyDisk{files: over(nil)}
	s = newStore(spy)
	merge(s, file)
	if find(s, solved, oldest); spy.reads > 4 {
		t.Errorf("after an import, the search read %d files", spy.reads)
	}
}

func TestAWinBesideANewerReleasesStatisticsIsUnsavedAndExported(t *testing.T) {
	s := InMemory()
	check(t, s.files.commit(changes{"statistics.json": []byte(`{"version":99}`)}))
	w := NewWriter(s)
	defer w.Close()
	Change(w, nil, func(all *Statistics) { all.Add(aWin) })
	if added := merge(InMemory(), w.Export()); added.Wins != 1 || !w.Unsaved() {
		t.Errorf("the export has %+v", added)
	}
}
