//go:build !js

package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/model/store"
	"futoshiki/levels"
	"futoshiki/solver/puzzle"
)

// Each release wrote a store of its name. The text beside it is what that
// release read back from it. Neither may ever be edited.
const (
	releasedVersion1 = "testdata/released-9c76faa"
	releasedVersion2 = "testdata/released-a25feaa"
)

func TestEachReleasedStoreOpensWhole(t *testing.T) {
	for released, describe := range map[string]func(*store.Store) string{releasedVersion1: describeStore, releasedVersion2: describeVersion2} {
		want, err := os.ReadFile(released + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		folder := t.TempDir()
		if err := os.CopyFS(folder, os.DirFS(released)); err != nil {
			t.Fatal(err)
		}
		for _, when := range []string{"as released", "once written again"} {
			s := store.In(folder)
			if diff := cmp.Diff(string(want), describe(s)); diff != "" {
				t.Fatalf("%s, %s (-released +now):\n%s", released, when, diff)
			}
			rewrite(t, s)
			if warnings := s.Warnings(); len(warnings) > 0 {
				t.Fatalf("%s, %s: %q", released, when, warnings)
			}
		}
	}
}

func TestTheReleasedBackupImportsWhole(t *testing.T) {
	file, err := os.Open(releasedVersion2 + "-backup.json")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	s := store.In(t.TempDir())
	added, err := store.NewWriter(s).Import(t.Context(), file)
	if want := (store.Imported{Games: 6, Wins: 1, Lessons: 1}); err != nil || added != want {
		t.Fatalf("added %+v, %v; want %+v", added, err, want)
	}
	want, err := os.ReadFile(releasedVersion2 + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range s.List() {
		if got := describeGame(game.Record); !strings.Contains(string(want), got) {
			t.Errorf("the release had no such game:%s", got)
		}
	}
}

// FuzzStoredFile puts any bytes in the place of one file of the store. The file
// must stay or be set aside unchanged, and what opens must survive a rewrite.
func FuzzStoredFile(f *testing.F) {
	names, _ := filepath.Glob(releasedVersion1 + "/*.json")
	games, _ := filepath.Glob(releasedVersion1 + "/games/*.json")
	names = append(names, games...)
	for i, name := range names {
		content, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(uint8(i), content)
	}
	f.Fuzz(func(t *testing.T, which uint8, content []byte) {
		folder := t.TempDir()
		name, _ := filepath.Rel(releasedVersion1, names[int(which)%len(names)])
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			t.Fatal(err)
		}
		s := store.In(folder)
		opened := describeStore(s)
		kept, _ := filepath.Glob(path + "*")
		if len(kept) != 1 {
			t.Fatalf("the file became %q", kept)
		}
		if now, err := os.ReadFile(kept[0]); err != nil || string(now) != string(content) {
			t.Fatalf("reading changed the file: %v", err)
		}
		if len(s.Warnings()) > 0 {
			return
		}
		rewrite(t, s)
		if diff := cmp.Diff(opened, describeStore(store.In(folder))); diff != "" {
			t.Errorf("a rewrite changed the store:\n%s", diff)
		}
	})
}

// rewrite saves everything again, unchanged, in today's format.
func rewrite(t *testing.T, s *store.Store) {
	t.Helper()
	failures := []error{
		store.Update(s, func(*store.Settings) {}),
		store.Update(s, func(*store.Progress) {}),
		store.Update(s, func(*store.Statistics) {}),
		store.Update(s, func(*store.Drafts) {}),
		store.Update(s, func(*store.Collection) {}),
	}
	games := s.List()
	for i := len(games) - 1; i >= 0; i-- { // the open game last, so that it stays open
		failures = append(failures, s.Save(games[i].Slot, games[i].Record))
	}
	for _, err := range failures {
		if err != nil {
			t.Fatal(err)
		}
	}
}

// describeStore spells out all that version 1 kept for a player.
func describeStore(s *store.Store) string {
	var text strings.Builder
	settings := store.Load[store.Settings](s)
	fmt.Fprintln(&text, "settings: tidy", settings.Tidy, "checking", settings.Checking, "theme", settings.Theme,
		"reduced motion", settings.ReducedMotion, "sound", settings.Sound, "timer", settings.Timer,
		"highlight", settings.Highlight, "digit first", settings.DigitFirst, "window", settings.Width, settings.Height)
	progress := store.Load[store.Progress](s)
	fmt.Fprintf(&text, "progress: welcomed %v dealt %q learned %q\n", progress.Welcomed, progress.Dealt, progress.Learned)
	for _, win := range store.Load[store.Statistics](s).Wins {
		fmt.Fprintf(&text, "win: %s %s size %d level %q seconds %d hints %d daily %q\n",
			win.Date, win.Kind, win.Size, win.Level, win.Seconds, win.Hints, win.Daily)
	}
	for _, saved := range s.List() {
		text.WriteString(describeGame(saved.Record))
	}
	return text.String()
}

// describeVersion2 adds what came with version 2.
func describeVersion2(s *store.Store) string {
	var text strings.Builder
	fmt.Fprintln(&text, describeStore(s))
	progress, drafts, collection := store.Load[store.Progress](s), store.Load[store.Drafts](s), store.Load[store.Collection](s)
	fmt.Fprintln(&text, "follow signs:", store.Load[store.Settings](s).FollowSigns)
	fmt.Fprintf(&text, "course %q lesson %q\n", progress.Course, progress.Lesson)
	fmt.Fprintln(&text, "choice:", progress.Choice.Kind, progress.Choice.Size, progress.Choice.Level, "gentle", progress.Choice.Style == levels.Gentle)
	fmt.Fprintln(&text, "drafts: open", drafts.Open, drafts.Lines)
	fmt.Fprintln(&text, "collection: open", collection.Open)
	for _, entry := range collection.Entries() {
		fmt.Fprintln(&text, entry.Name, entry.Line, entry.Puzzle)
	}
	for _, game := range s.List() {
		fmt.Fprintf(&text, "id %s helped %v", game.Win(time.Time{}).ID, game.HelpedWith())
		state := game.State()
		for _, cell := range game.Puzzle().Cells() {
			if state.Hidden[cell] != 0 || state.Colours[cell] != 0 {
				fmt.Fprintf(&text, " %v~%v#%d", cell, state.Hidden[cell], state.Colours[cell])
			}
		}
		fmt.Fprintln(&text)
	}
	return text.String()
}

func describeGame(game store.Record) string {
	var text strings.Builder
	p := game.Puzzle()
	fmt.Fprintf(&text, "\ngame: %v\n", p)
	fmt.Fprintf(&text, "level %q daily %q elapsed %v hints %d counted %v typed %v solved %v updated %s\n",
		game.Level, game.Daily, game.Elapsed, game.Hints, game.Counted, game.Chosen, game.Solved(), game.Updated.UTC().Format(time.RFC3339Nano))
	if game.Savepoint != nil {
		fmt.Fprintf(&text, "savepoint:%s\n", describeState(p, *game.Savepoint))
	}
	position := 0
	for game.Undo() {
		position++
	}
	fmt.Fprintf(&text, "moves in effect: %d\n", position)
	for move := 1; game.Redo(); move++ {
		fmt.Fprintf(&text, "after move %d:%s\n", move, describeState(p, game.State()))
	}
	return text.String()
}

func describeState(p *puzzle.Puzzle, state gameplay.State) (text string) {
	for _, cell := range p.Cells() {
		if entry := state.Entries[cell]; entry != 0 {
			text += fmt.Sprintf(" %v=%d", cell, entry)
		}
		if marks := state.Marks[cell]; marks != 0 {
			text += fmt.Sprintf(" %v%v", cell, marks)
		}
	}
	return text
}
