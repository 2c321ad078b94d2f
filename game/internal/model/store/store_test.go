//go:build !js

package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/model/stats"
	"futoshiki/levels"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func newGame(line string) Saved {
	game := NewGame(must(format.Parse(line)))
	game.Updated = time.Now()
	return game
}

const blank3, blank2 = "0-0-0---0-0-0---0-0-0", "0-0--0-0"

func fixture(t *testing.T, version int) string {
	t.Helper()
	folder := t.TempDir()
	check(t, os.CopyFS(folder, os.DirFS(fmt.Sprint("testdata/version", version))))
	return folder
}

func TestVersion1OpensWhole(t *testing.T) {
	s := In(fixture(t, 1))
	game, ok := s.Latest()
	if !ok {
		t.Fatal(s.Warnings())
	}
	want := gameplay.State{Entries: puzzle.Grid{0: 3, 9: 1}, Marks: puzzle.Candidates{0: puzzle.DigitsOf(2, 3), 18: puzzle.DigitsOf(2)}}
	if game.State() != want || game.Level != "easy" || game.Daily != "2026-12-24" || game.Elapsed != 61500*time.Millisecond ||
		game.Hints != 1 || !game.Chosen || game.Savepoint.Entries != (puzzle.Grid{9: 1}) || len(s.Of(game.Puzzle())) != 1 {
		t.Errorf("the game is %+v", game.file())
	}
	if !game.Redo() || game.State().Entries[11] != 3 {
		t.Error("the undone move is lost")
	}
	if got := Load[Settings](s); got != (Settings{header{version}, false, true, CheckSolution, ThemeDark, true, false, false, false, true, "", 800, 900}) {
		t.Errorf("settings: %+v", got)
	}
	if got := Load[Progress](s); !got.Welcomed || got.Dealt[0] != Key(game.Puzzle()) || got.Learned[0] != "singleton" || got.Choice.Style != levels.Standard {
		t.Errorf("progress: %+v", got)
	}
	win := stats.Win{ID: "daily-2026-12-23", Date: "2026-12-23", Kind: "futoshiki", Size: 5, Level: "hard", Seconds: 312, Hints: 2, Daily: "2026-12-23"}
	if got := Load[Statistics](s).Wins; !reflect.DeepEqual(got, []stats.Win{win}) {
		t.Errorf("wins: %+v", got)
	}
}

func TestVersion2OpensWhole(t *testing.T) {
	folder := fixture(t, 2)
	s := In(folder)
	game, _ := s.Latest()
	if state := game.State(); state.Colours[10] != 6 || state.Hidden[18] != puzzle.DigitsOf(3) || !slices.Equal(game.HelpedWith(), []hint.Technique{hint.Singleton}) {
		t.Errorf("the game is %+v", game.file())
	}
	drafts, collection := Load[Drafts](s), Load[Collection](s)
	if drafts.Latest().String() != "1-0--0<0" || drafts.Of(puzzle.Sudoku, 9) == nil || collection.Entries()[1].Line != 2 {
		t.Errorf("drafts %v, collection %v", drafts, collection)
	}
	if choice := Load[Progress](s).Choice; !game.Chosen || choice.Style != levels.Gentle || len(Load[Statistics](s).Wins) != 2 {
		t.Errorf("chosen %v, choice %+v", game.Chosen, choice)
	}
}

func TestMarksFollowTheSignsUnlessThePlayerChoseOtherwise(t *testing.T) {
	for file, want := range map[string]bool{
		`{"version":1}`: true, `{"version":2,"follow_signs":false}`: true, `{"version":2,"follow_signs":true}`: true,
		`{"version":3}`: true, `{"version":3,"follow_signs":false}`: false,
	} {
		if settings, err := decode[Settings]([]byte(file)); err != nil || settings.FollowSigns != want {
			t.Errorf("%s gives %v, %v", file, settings.FollowSigns, err)
		}
	}
}

func TestVersion3OpensWholeAndIsWrittenAsTheFixtureHasIt(t *testing.T) {
	folder := fixture(t, 3)
	s := In(folder)
	game, _ := s.Latest()
	if state := game.State(); state.Order[0] != 1 || state.After[1][2] != 1 || game.Style != levels.Gentle || !game.Paused || game.Mode != "mark" || !game.Repeat || !game.Shared || state.Faded[1] != 1 {
		t.Errorf("the game is %+v", game.file())
	}
	check(t, errors.Join(s.Save(game.Slot, game.Record), Update(s, func(*Settings) {}), Update(s, func(*Progress) {}),
		Update(s, func(*Statistics) {}), Update(s, func(*Drafts) {}), Update(s, func(*Collection) {})))
	if diff := cmp.Diff(contents(t, "testdata/version3"), contents(t, folder)); diff != "" {
		t.Errorf("the format changed with no new version:\n%s", diff)
	}
}

func TestTheFixtureAndTheDocsHaveEveryField(t *testing.T) {
	docs, folder := string(must(os.ReadFile("../../../../docs/stored-data.md"))), fixture(t, version)
	game, _ := In(folder).Latest()
	texts, older := contents(t, folder), []string{"typed", "gentle"}
	var visit func(file string, of reflect.Type)
	visit = func(file string, of reflect.Type) {
		if of.Kind() == reflect.Slice {
			of = of.Elem()
		}
		if of.Kind() != reflect.Struct {
			return
		}
		for _, field := range reflect.VisibleFields(of) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name == "" {
				continue
			}
			if !strings.Contains(texts[file], `"`+name+`":`) && !slices.Contains(older, name) {
				t.Errorf("the fixture's %s lacks %q", file, name)
			}
			if !strings.Contains(docs, "`"+name+"`") {
				t.Errorf("the docs lack %q of %s", name, file)
			}
			visit(file, field.Type)
		}
	}
	visit(game.Slot.name, reflect.TypeFor[recordFile]())
	for _, kind := range documentKinds {
		visit(kind.name, reflect.TypeOf(kind.current(NewWriter(InMemory()))))
	}
}

// contents maps the names of a store's documents to their text.
func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, name := range slices.Concat(must(disk(folder).list(".")), must(disk(folder).list(gamesFolder))) {
		texts[name] = string(must(disk(folder).read(name)))
	}
	return texts
}

// touchAll reads every document, and writes each kind.
func touchAll(s *Store) {
	s.List()
	game := newGame(blank2)
	_ = errors.Join(s.Save(game.Slot, game.Record), Update(s, func(*Settings) {}), Update(s, func(*Progress) {}), Update(s, func(*Statistics) {}),
		Update(s, func(*Drafts) {}), Update(s, func(*Collection) {}))
}

func eachFixtureFile(t *testing.T, test func(t *testing.T, s *Store, path string, original []byte)) {
	for _, pattern := range []string{"games/*.json", "settings.json", "progress.json", "statistics.json", "drafts.json", "collection.json"} {
		t.Run(pattern, func(t *testing.T) {
			folder := fixture(t, 2)
			path := must(filepath.Glob(filepath.Join(folder, pattern)))[0]
			test(t, In(folder), path, must(os.ReadFile(path)))
		})
	}
}

func TestADamagedFileIsRenamedKeptAndReported(t *testing.T) {
	eachFixtureFile(t, func(t *testing.T, s *Store, path string, original []byte) {
		for i, damaged := range []string{string(original[:len(original)/2]), "", "null", "[]", "{}", "\x00\xff\x1b[2J"} {
			check(t, os.WriteFile(path, []byte(damaged), 0o644))
			touchAll(s)
			kept := must(filepath.Glob(path + ".damaged*"))
			if len(kept) != i+1 || string(must(os.ReadFile(kept[i]))) != damaged {
				t.Fatalf("%q: kept %v", damaged, kept)
			}
			if warnings := s.Warnings(); len(warnings) != 1 || !strings.Contains(warnings[0], "damaged") || strings.Contains(warnings[0], "\x1b") {
				t.Errorf("%q: warnings %q", damaged, warnings)
			}
		}
	})
}

func TestAGameIsCheckedWholeBeforeUse(t *testing.T) {
	original := string(must(os.ReadFile(must(filepath.Glob("testdata/version1/games/*"))[0])))
	sound := In(fixture(t, 1)).List()
	if len(sound) != 1 {
		t.Fatal("the undamaged game is refused")
	}
	for _, damage := range [][2]string{
		{`"B3=3"`, `"B2=3"`}, {`"B3=3"`, `"B3=4"`}, {`"B3=3"`, `"I9=1"`}, {`"B3=3"`, `"B3"`}, {`"B3=3"`, `""`}, {`"B3=3"`, `"B3=0:9"`},
		{`"position":3`, `"position":5`}, {`"position":3`, `"position":-1`}, {`0<2-0`, `0<2`}, {`"easy"`, `"fiendish"`},
		{`61500`, `-1`}, {`"savepoint":"A1`, `"savepoint":"B2`}, {`"moves"`, `"mives"`}, {`"puzzle"`, `"pizzle"`},
		{`"B3=3"`, `"B3=0~4"`}, {`"B3=3"`, `"B3=0#7"`}, {`"version":1`, `"version":2`},
	} {
		s, name := In(t.TempDir()), "games/damaged.json"
		check(t, s.files.commit(changes{name: []byte(strings.Replace(original, damage[0], damage[1], 1))}))
		if _, err := s.loadGame(name); err == nil {
			t.Errorf("%s in place of %s is accepted", damage[1], damage[0])
		}
	}
}

func TestANewerReleasesFileIsLeftAlone(t *testing.T) {
	eachFixtureFile(t, func(t *testing.T, s *Store, path string, _ []byte) {
		const newer = `{"version":99,"moves":7,"wins":"many"}`
		check(t, os.WriteFile(path, []byte(newer), 0o644))
		touchAll(s)
		if warnings := s.Warnings(); string(must(os.ReadFile(path))) != newer || len(warnings) != 1 {
			t.Errorf("the file changed, or the warnings are %q", warnings)
		}
	})
}

func TestOnlyAnUntouchedGameIsDroppedWhenAnotherBegins(t *testing.T) {
	s := In(t.TempDir())
	played, untouched, open := newGame(blank3), newGame(blank2), newGame("0")
	played.Enter(0, 1, gameplay.Tidy{})
	played.Undo()
	open.Updated = played.Updated.Add(-time.Hour)
	for _, game := range []Saved{played, untouched, open} {
		check(t, s.Save(game.Slot, game.Record))
	}
	if got := s.List(); len(got) != 2 || !got[0].Puzzle().Equal(open.Puzzle()) || !got[1].CanRedo() {
		t.Errorf("%d games are left, or in the wrong order", len(got))
	}
}

func TestTwoWindowsOnOneGameBothKeepTheirWork(t *testing.T) {
	folder := fixture(t, 1)
	windows := []*Store{In(folder), In(folder), In(folder)}
	var games []Saved
	for _, s := range windows {
		game, _ := s.Latest()
		games = append(games, game)
	}
	games[0].Enter(1, 1, gameplay.Tidy{})
	games[1].Enter(2, 2, gameplay.Tidy{})
	games[2].Elapsed += time.Minute // this window only sat there
	for range 2 {
		for i, s := range windows {
			check(t, s.Save(games[i].Slot, games[i].Record))
		}
	}
	if err := windows[2].Delete(games[2].Slot); !errors.Is(err, ErrPlayedOn) {
		t.Errorf("deleting a game that went on elsewhere: %v", err)
	}
	found := map[gameplay.State]bool{}
	all := In(folder).List()
	for _, game := range all {
		found[game.State()] = true
	}
	if len(all) != 2 || !found[games[0].State()] || !found[games[1].State()] {
		t.Errorf("%d games; first kept %v, second %v", len(all), found[games[0].State()], found[games[1].State()])
	}
}

func TestWindowsAtOnceLoseNoWins(t *testing.T) {
	folder := t.TempDir()
	var windows sync.WaitGroup
	for range 4 {
		windows.Go(func() {
			s := In(folder)
			for range 10 {
				if err := Update(s, func(all *Statistics) { all.Add(stats.Win{ID: randomID(), Date: "2026-01-01", Size: 5}) }); err != nil {
					t.Error(err)
				}
			}
		})
	}
	windows.Wait()
	if got := len(Load[Statistics](In(folder)).Wins); got != 40 {
		t.Errorf("%d wins of 40", got)
	}
}

// spyDisk counts reads, and can be full.
type spyDisk struct {
	files
	mu    sync.Mutex
	full  bool
	reads int
}

func (d *spyDisk) read(name string) ([]byte, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.reads++
	return d.files.read(name)
}

func (d *spyDisk) commit(all changes) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.full {
		return syscall.ENOSPC
	}
	return d.files.commit(all)
}

func TestAFullDiskLosesNothingOnceItHasRoom(t *testing.T) {
	spy := &spyDisk{files: disk(t.TempDir()), full: true}
	s := newStore(spy)
	w := NewWriter(s)
	for _, line := range []string{blank3, blank2} {
		game := newGame(line)
		game.Enter(0, 1, gameplay.Tidy{})
		w.Save(game)
	}
	_ = w.Flush() // the failure is checked below
	if games := w.Games(s.List); len(games) != 2 || !strings.Contains(w.Notice(), syscall.ENOSPC.Error()) {
		t.Fatalf("%d games to resume; failure %v", len(games), w.Notice())
	}
	spy.mu.Lock()
	spy.full = false
	spy.mu.Unlock()
	check(t, w.Close())
	if games := s.List(); len(games) != 2 || w.Notice() != "" {
		t.Errorf("%d games stored; failure %v", len(games), w.Notice())
	}
}

func TestGamesAreFoundWhileTheDiskIsStuck(t *testing.T) {
	s := In(t.TempDir())
	w, stuck, release := NewWriter(s), make(chan struct{}), make(chan struct{})
	w.add(&queued{change: func() error {
		return s.change(func(*Store) error {
			close(stuck)
			<-release
			return nil
		})
	}})
	<-stuck
	left, open := newGame(blank3), newGame(blank2)
	left.Enter(0, 1, gameplay.Tidy{})
	w.Save(left)
	w.Save(open)
	if games := w.Games(s.List); len(games) != 1 || !s.Same(games[0].Slot, left.Slot) {
		t.Errorf("%d games", len(games))
	}
	close(release)
	check(t, w.Close())
	if games := s.List(); len(games) != 2 || !games[0].Puzzle().Equal(open.Puzzle()) {
		t.Errorf("%d games stored, or the wrong one is open", len(games))
	}
}

func storeOf(tb testing.TB, games int) (*Store, *spyDisk) {
	folder := tb.TempDir()
	game := newGame(blank3)
	game.Enter(0, 1, gameplay.Tidy{})
	check(tb, In(folder).Save(game.Slot, game.Record))
	data := must(disk(folder).read(game.Slot.name))
	for i := 1; i < games; i++ {
		check(tb, os.WriteFile(filepath.Join(folder, gamesFolder, fmt.Sprintf("%012x-copy.json", i)), data, 0o644))
	}
	spy := &spyDisk{files: disk(folder)}
	return newStore(spy), spy
}

func TestTheStartReadsOneGameOfAThousand(t *testing.T) {
	s, spy := storeOf(t, 1000)
	game, ok := s.Latest()
	if found := s.Of(game.Puzzle()); !ok || len(found) != 1 || spy.reads != 3 {
		t.Errorf("%d files read", spy.reads)
	}
}

func BenchmarkLatest(b *testing.B) {
	for _, games := range []int{1, 1000} {
		b.Run(fmt.Sprint(games, "-games"), func(b *testing.B) {
			s, _ := storeOf(b, games)
			for b.Loop() {
				s.Latest()
			}
		})
	}
}
