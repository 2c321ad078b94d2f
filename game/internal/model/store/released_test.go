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
	"futoshiki/solver/puzzle"
)

// The first release wrote this store, and the text beside it is what that
// release read back from it. Neither may ever be edited.
const (
	releasedStore    = "testdata/released-9c76faa"
	releasedContents = releasedStore + ".txt"
)

func copyReleasedStore(tb testing.TB) string {
	tb.Helper()
	folder := tb.TempDir()
	if err := os.CopyFS(folder, os.DirFS(releasedStore)); err != nil {
		tb.Fatal(err)
	}
	return folder
}

func TestTheReleasedStoreOpensWhole(t *testing.T) {
	want, err := os.ReadFile(releasedContents)
	if err != nil {
		t.Fatal(err)
	}
	folder := copyReleasedStore(t)
	for _, when := range []string{"as released", "once written again"} {
		s := store.In(folder)
		if diff := cmp.Diff(string(want), describeStore(s)); diff != "" {
			t.Fatalf("%s (-released +now):\n%s", when, diff)
		}
		rewrite(t, s)
		if warnings := s.Warnings(); len(warnings) > 0 {
			t.Fatalf("%s: %q", when, warnings)
		}
	}
}

// FuzzStoredFile puts any bytes in the place of one file of the store. The file
// must stay or be set aside unchanged, and what opens must survive a rewrite.
func FuzzStoredFile(f *testing.F) {
	names, _ := filepath.Glob(releasedStore + "/*.json")
	games, _ := filepath.Glob(releasedStore + "/games/*.json")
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
		name, _ := filepath.Rel(releasedStore, names[int(which)%len(names)])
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

// describeStore spells out all that the first release kept for a player.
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

func describeGame(game store.Record) string {
	var text strings.Builder
	p := game.Puzzle()
	fmt.Fprintf(&text, "\ngame: %v\n", p)
	fmt.Fprintf(&text, "level %q daily %q elapsed %v hints %d counted %v typed %v solved %v updated %s\n",
		game.Level, game.Daily, game.Elapsed, game.Hints, game.Counted, game.Typed, game.Solved(), game.Updated.UTC().Format(time.RFC3339Nano))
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
