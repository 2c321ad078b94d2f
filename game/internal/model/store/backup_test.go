//go:build !js

package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/model/stats"
	"futoshiki/levels"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func export(s *Store) []byte { return NewWriter(s).Export() }

func merge(s *Store, file []byte) Imported {
	return must(NewWriter(s).Import(context.Background(), bytes.NewReader(file)))
}

func TestImportMergesAndASecondChangesNothing(t *testing.T) {
	folder := fixture(t, 1)
	s, file := In(folder), export(In(fixture(t, 2)))
	check(t, Update(s, func(settings *Settings) { settings.Width, settings.Language = 500, "de" }))
	if added := merge(s, file); added != (Imported{Games: 1, Wins: 2, Lessons: 1}) || !s.Changed() {
		t.Errorf("added %+v", added)
	}
	settings, drafts := Load[Settings](s), Load[Drafts](s)
	if len(s.List()) != 2 || len(Load[Statistics](s).Wins) != 3 || !settings.FollowSigns || settings.Width != 500 || settings.Language != "de" || drafts.Latest() == nil {
		t.Errorf("%d games, settings %+v", len(s.List()), settings)
	}
	once := contents(t, folder)
	if added := merge(s, file); added != (Imported{}) || merge(s, export(s)) != (Imported{}) {
		t.Errorf("the second time added %+v", added)
	}
	if diff := cmp.Diff(once, contents(t, folder)); diff != "" {
		t.Error(diff)
	}
}

func TestAGameGoesToAndFroBetweenDevices(t *testing.T) {
	phone, desktop := In(t.TempDir()), In(t.TempDir())
	move := func(s *Store, digit int) {
		game, _ := s.Latest()
		game.Enter(1, digit, gameplay.Tidy{})
		check(t, s.Save(game.Slot, game.Record))
	}
	played(t, phone, blank3, 1)
	old := export(phone)
	merge(desktop, old)
	move(desktop, 2)
	merge(phone, export(desktop))
	if merge(phone, old); len(phone.List()) != 1 || phone.List()[0].Grid()[1] != 2 {
		t.Fatal("the game that went further did not take the other's place")
	}
	move(desktop, 3)
	move(phone, 1)
	if merge(phone, export(desktop)); len(phone.List()) != 2 {
		t.Error("games that have parted are not both kept")
	}
}

func TestImportReadsAFileThatAnEditorSavedAgain(t *testing.T) {
	var indented bytes.Buffer
	check(t, json.Indent(&indented, export(In(fixture(t, 2))), "", "  "))
	text := strings.ReplaceAll(indented.String(), "\n", "\r\n")
	for _, file := range []string{"\ufeff" + text, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))} {
		if added := merge(In(t.TempDir()), []byte(file)); added.Games != 1 {
			t.Errorf("added %+v", added)
		}
	}
}

func TestABackupIsKnownWithItsPartsInAnyOrder(t *testing.T) {
	var parts map[string]any
	check(t, json.Unmarshal(export(In(fixture(t, version))), &parts))
	sorted := string(must(json.MarshalIndent(parts, "", "  ")))
	formatLast := strings.Replace(strings.TrimSuffix(sorted, "}"), `"format": "futoshiki-backup",`, "", 1) + `,"format":"futoshiki-backup"}`
	for _, file := range []string{sorted, formatLast} {
		if added := merge(InMemory(), []byte(file)); !IsBackup(strings.NewReader(file)) || added != (Imported{1, 4, 2}) {
			t.Errorf("added %+v from %s", added, file)
		}
	}
	for file, want := range map[string]bool{
		`{"format":"futoshiki-backup","games":[{"ver`: true,
		`{"name":"futoshiki-backup","size":4}`:        false,
		`{"version":1,"games":["0-0--0-0"]}`:          false,
		blank3 + ` # "futoshiki-backup"`:              false,
	} {
		if IsBackup(strings.NewReader(file)) != want {
			t.Errorf("IsBackup(%s) is not %v", file, want)
		}
	}
}

func TestAnImportReadsEachStoredGameOnce(t *testing.T) {
	const games, documents = 40, 15
	file, spy := markedGames(t, games), &spyDisk{files: over(nil)}
	s := newStore(spy)
	for range 2 {
		spy.reads = 0
		if merge(s, file); spy.reads > games+documents {
			t.Errorf("%d files read", spy.reads)
		}
	}
}

func TestImportRefusesABadFileWithItsCauseAndChangesNothing(t *testing.T) {
	good := string(export(In(fixture(t, 2))))
	with := func(old, replacement string) io.Reader {
		return strings.NewReader(strings.Replace(good, old, replacement, 1))
	}
	for cause, file := range map[string]io.Reader{
		"not a file that":    strings.NewReader(blank3),
		"Export wrote":       strings.NewReader(`{"version":3}`),
		"after its end":      strings.NewReader(good + good),
		"cut short":          strings.NewReader(good[:len(good)/2]),
		"newer release":      with(`"version":3`, `"version":4`),
		"B2 is a given":      with(`"B3=3"`, `"B2=3"`),
		"is missing":         with(`"statistics"`, `"statistix"`),
		`field "wims"`:       with(`"wins"`, `"wims"`),
		`field "savepiont"`:  with(`"savepoint"`, `"savepiont"`),
		`"games" is missing`: with(`"games"`, `"gamez"`),
		`field "gamez"`:      with(`"games"`, `"gamez":[],"games"`),
		"newer release of":   strings.NewReader(`{"format":"futoshiki-backup","games":[{"new":1}],"version":4}`),
		"is no theme":        with(`"dark"`, `"dusk"`),
	} {
		folder := fixture(t, 1)
		if _, err := NewWriter(In(folder)).Import(t.Context(), file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
		if diff := cmp.Diff(contents(t, "testdata/version1"), contents(t, folder)); diff != "" {
			t.Error(diff)
		}
	}
}

var aWin = stats.Win{ID: "a", Date: "2026-01-01", Kind: "futoshiki", Size: 3}

// The fixture of the present version has every field, so this covers any that is added.
func TestAllThatIsStoredGoesThroughExportAndImport(t *testing.T) {
	from, to := fixture(t, version), t.TempDir()
	merge(In(to), export(In(from)))
	local := regexp.MustCompile(`"(open|earlier|unfinished|advised|lesson|width|height)":(\[.*?\]|[^,}]*),?`)
	portable := func(folder string) (texts []string) {
		for _, text := range contents(t, folder) {
			texts = append(texts, local.ReplaceAllString(text, ""))
		}
		slices.Sort(texts)
		return texts
	}
	if diff := cmp.Diff(portable(from), portable(to)); diff != "" {
		t.Error(diff)
	}
}

func TestExportHoldsWhatCouldNotBeStored(t *testing.T) {
	for name, files := range map[string]files{"full": &spyDisk{files: over(nil), full: true}, "blocked": blockedStorage{}} {
		w, game := NewWriter(newStore(files)), newGame(blank3)
		defer w.Close()
		game.Enter(0, 1, gameplay.Tidy{})
		w.Save(game)
		Change(w, nil, func(all *Statistics) { all.Add(aWin) })
		Change(w, nil, func(p *Progress) { p.Course.Add("forks/lesson-2") })
		Change(w, nil, func(s *Settings) { s.Theme = ThemeDark })
		Change(w, nil, func(d *Drafts) { d.Put(game.Puzzle()) })
		s := InMemory()
		if added := merge(s, w.Export()); added != (Imported{1, 1, 1}) || Load[Settings](s).Theme != ThemeDark || len(Load[Drafts](s).Lines) != 1 {
			t.Errorf("%s: the export has %+v", name, added)
		}
	}
}

func TestAnImportThatCannotBeStoredWholeChangesNothing(t *testing.T) {
	file, folder := export(In(fixture(t, 2))), fixture(t, 1)
	check(t, os.WriteFile(filepath.Join(folder, "statistics.json"), []byte(`{"version":99}`), 0o644))
	before := contents(t, folder)
	for _, s := range []*Store{In(folder), newStore(&spyDisk{files: disk(folder), full: true})} {
		if added, err := NewWriter(s).Import(t.Context(), bytes.NewReader(file)); err == nil || added != (Imported{}) {
			t.Errorf("added %+v, %v", added, err)
		}
		if diff := cmp.Diff(before, contents(t, folder)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestACommitThatFailsAtItsLastFileChangesNothing(t *testing.T) {
	folder := fixture(t, 2)
	check(t, os.Mkdir(filepath.Join(folder, "zz-folder"), 0o755))
	check(t, os.WriteFile(filepath.Join(folder, "zz-file"), nil, 0o644))
	for _, last := range []string{"zz-file/cannot be written", "zz-folder"} {
		if disk(folder).commit(changes{"games/new.json": {1}, "settings.json": {1}, "drafts.json": nil, last: {1}}) == nil {
			t.Fatalf("%s was written", last)
		}
		if diff := cmp.Diff(contents(t, "testdata/version2"), contents(t, folder)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestImportKeepsTheSavepointTimeAndDraftsOfBothSides(t *testing.T) {
	here, there := InMemory(), InMemory()
	mine := played(t, here, blank3, 1)
	merge(there, export(here))
	theirs, _ := there.Latest()
	mine.Savepoint, mine.Elapsed = new(mine.State()), time.Hour
	theirs.Enter(1, 2, gameplay.Tidy{})
	check(t, errors.Join(here.Save(mine.Slot, mine.Record), there.Save(theirs.Slot, theirs.Record),
		Update(here, func(d *Drafts) { d.Put(must(format.Parse("1-0--0-0"))) }), Update(there, func(d *Drafts) { d.Put(must(format.Parse("2-0--0-0"))) })))
	merge(here, export(there))
	games, drafts := here.List(), Load[Drafts](here)
	if game := games[0]; len(games) != 1 || game.State() != theirs.State() || game.Elapsed != time.Hour || *game.Savepoint != *mine.Savepoint || len(drafts.Lines) != 2 {
		t.Fatalf("%d games, the first %+v; drafts %v", len(games), game.file(), drafts.Lines)
	}
	theirs.Savepoint = new(theirs.State())
	check(t, there.Save(theirs.Slot, theirs.Record))
	for range 2 {
		if merge(here, export(there)); len(here.List()) != 2 {
			t.Errorf("%d games hold the two savepoints", len(here.List()))
		}
	}
}

func TestImportReadsAVeryLongGameInAVeryLargeFile(t *testing.T) {
	file := strings.Replace(string(export(In(fixture(t, 2)))), `"B3=3"`, strings.Repeat(`"B3=3",`, 100_001)+`"B3=1"`, 1)
	file = strings.Replace(file, "week.txt", strings.Repeat("x", 33<<20), 1)
	if added := merge(InMemory(), []byte(file)); added.Games != 1 || len(file) < 33<<20 {
		t.Errorf("added %+v", added)
	}
}

// markedGames returns a backup of Sudokus that have had their marks filled in, and then all their cells. Two games share each puzzle.
func markedGames(tb testing.TB, count int) []byte {
	s, tidy := InMemory(), gameplay.Tidy{OnEntry: true}
	puzzles := levels.Embedded(levels.Spec{Kind: puzzle.Sudoku, Size: 9, Level: hint.Easy})
	for i := range count {
		game := NewGame(puzzles[i/2%len(puzzles)])
		game.FillMarks(tidy)
		solution := must(solver.Solve(tb.Context(), game.Puzzle()))
		for _, cell := range game.Puzzle().Cells() {
			game.Enter(cell, int(solution[cell]), tidy)
		}
		check(tb, s.Save(game.Slot, game.Record))
	}
	return export(s)
}

func BenchmarkImport(b *testing.B) {
	file, known := markedGames(b, 200), InMemory()
	merge(known, file)
	b.Run("new", func(b *testing.B) {
		b.SetBytes(int64(len(file)))
		for b.Loop() {
			merge(InMemory(), file)
		}
	})
	b.Run("known", func(b *testing.B) {
		for b.Loop() {
			merge(known, file)
		}
	})
}
