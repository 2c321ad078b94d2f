//go:build !js

package store

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"futoshiki/game/internal/model/gameplay"
)

func export(s *Store) []byte { return must(NewWriter(s).Export()) }

func merge(s *Store, file []byte) Imported { return must(NewWriter(s).Import(bytes.NewReader(file))) }

func TestImportMergesAndASecondChangesNothing(t *testing.T) {
	folder := fixture(t, 1)
	s, file := In(folder), export(In(fixture(t, 2)))
	check(t, Update(s, func(settings *Settings) { settings.Width = 500 }))
	if added := merge(s, file); added != (Imported{Games: 1, Wins: 2, Lessons: 1}) || !s.Changed() {
		t.Errorf("added %+v", added)
	}
	settings, drafts := Load[Settings](s), Load[Drafts](s)
	if len(s.List()) != 2 || len(Load[Statistics](s).Wins) != 3 || !settings.FollowSigns || settings.Width != 500 || drafts.Latest() == nil {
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

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat(" ", len(p))), nil }

func TestImportRefusesABadFileWithItsCauseAndChangesNothing(t *testing.T) {
	good := string(export(In(fixture(t, 2))))
	with := func(old, replacement string) io.Reader {
		return strings.NewReader(strings.Replace(good, old, replacement, 1))
	}
	for cause, file := range map[string]io.Reader{
		"not a file that": strings.NewReader(blank3),
		"Export wrote":    strings.NewReader(`{"version":3}`),
		"cut short":       strings.NewReader(good[:len(good)/2]),
		"larger than":     endless{},
		"newer release":   with(`"version":3`, `"version":4`),
		"B2 is a given":   with(`"B3=3"`, `"B2=3"`),
		"is missing":      with(`"statistics"`, `"statistix"`),
		"is no theme":     with(`"dark"`, `"dusk"`),
		"more than":       with(`"B3=3"`, strings.Repeat(`"B3=3",`, mostMoves)+`"B3=1"`),
	} {
		folder := fixture(t, 1)
		if _, err := NewWriter(In(folder)).Import(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
		if diff := cmp.Diff(contents(t, "testdata/version1"), contents(t, folder)); diff != "" {
			t.Error(diff)
		}
	}
}
