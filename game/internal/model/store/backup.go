package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/internal/plaintext"
	"futoshiki/solver/puzzle"
)

// The limits of a file to import.
const (
	mostMegabytes = 32
	mostMoves     = 100_000
)

const backupFormat = "futoshiki-backup"

// backupHeader tells a backup from other JSON.
type backupHeader struct {
	Format string `json:"format"`
	header
}

// backup is all of a player's data in one file.
type backup struct {
	backupHeader
	Settings   Settings     `json:"settings"`
	Progress   Progress     `json:"progress"`
	Statistics Statistics   `json:"statistics"`
	Drafts     Drafts       `json:"drafts"`
	Games      []recordFile `json:"games"`
}

// Export returns all games, wins, lessons, drafts and settings as one file.
// It has the games that are waiting to be stored too. It waits for the disk.
func (w *Writer) Export() ([]byte, error) {
	_ = w.Flush() // a failure has its own notice
	s := w.store
	b := backup{
		backupHeader: backupHeader{backupFormat, header{version}}, Games: []recordFile{},
		Settings: Load[Settings](s), Progress: Load[Progress](s), Statistics: Load[Statistics](s), Drafts: Load[Drafts](s),
	}
	// The names of this store's files mean nothing in another.
	b.Progress.Open, b.Progress.Earlier, b.Progress.Lesson = "", nil, ""
	for _, game := range w.Games(s.List) {
		if !game.disposable() {
			b.Games = append(b.Games, game.file())
		}
	}
	return encode(b)
}

// Imported counts what an import added.
type Imported struct{ Games, Wins, Lessons int }

// Import merges what Export wrote: it adds to what is stored, and takes over
// the settings. The file is checked whole first. It waits for the disk.
func (w *Writer) Import(file io.Reader) (added Imported, err error) {
	b, err := readBackup(file)
	if err != nil {
		return added, err
	}
	_ = w.Flush() // if that fails, so does the merge
	defer w.store.changed.Store(true)
	err = w.store.change(func() error { return w.store.merge(b, &added) })
	if err != nil {
		err = fmt.Errorf("not all of it could be stored: %w", Cause(err))
	}
	return added, err
}

// IsBackup reports whether a file begins as those of Export do.
func IsBackup(file io.Reader) bool {
	start, _ := io.ReadAll(io.LimitReader(plaintext.NewReader(file), 256)) // what was read will tell
	return bytes.Contains(start, []byte(strconv.Quote(backupFormat)))
}

var errNoBackup = errors.New("it is not a file that Futoshiki's Export wrote")

func readBackup(file io.Reader) (*backup, error) {
	data, err := plaintext.ReadAll(file, mostMegabytes)
	if err != nil {
		return nil, Cause(err)
	}
	var head backupHeader
	switch err := json.Unmarshal(data, &head); {
	case err != nil && bytes.Contains(data, []byte(backupFormat)):
		return nil, errors.New("it is damaged or cut short")
	case err != nil || head.Format != backupFormat:
		return nil, errNoBackup
	case head.Version > version:
		return nil, ErrNewer
	}
	b := new(backup)
	if err := json.Unmarshal(data, b); err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	if err := b.accept(); err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	return b, nil
}

func (b *backup) accept() error {
	if b.Games == nil || min(b.Settings.Version, b.Progress.Version, b.Statistics.Version, b.Drafts.Version) < 1 {
		return errors.New("a part of it is missing")
	}
	for i, game := range b.Games {
		if len(game.Moves) > mostMoves {
			return fmt.Errorf("game %d has more than %d moves", i+1, mostMoves)
		}
		if _, err := game.record(); err != nil {
			return fmt.Errorf("game %d: %w", i+1, err)
		}
	}
	return cmp.Or(b.Settings.accept(), b.Progress.accept(), b.Statistics.accept(), b.Drafts.accept())
}

func (s *Store) merge(b *backup, added *Imported) error {
	if err := s.mergeGames(b.Games, added); err != nil {
		return err
	}
	return cmp.Or(
		update(s, func(all *Statistics) {
			added.Wins = all.Add(b.Statistics.Wins...)
			all.Seen.Add(b.Statistics.Seen...)
		}),
		update(s, func(p *Progress) {
			before := len(p.Learned) + len(p.Course)
			p.Dealt.Add(b.Progress.Dealt...)
			p.Learned.Add(b.Progress.Learned...)
			p.Course.Add(b.Progress.Course...)
			p.Welcomed, p.Choice = p.Welcomed || b.Progress.Welcomed, b.Progress.Choice
			added.Lessons = len(p.Learned) + len(p.Course) - before
		}),
		update(s, func(d *Drafts) {
			for _, draft := range b.Drafts.Lines {
				if !d.Has(draft.Puzzle) {
					d.Lines = append(d.Lines, draft)
				}
			}
		}),
		update(s, func(settings *Settings) {
			b.Settings.Width, b.Settings.Height = settings.Width, settings.Height
			*settings = b.Settings
		}),
	)
}

// mergeGames passes over a game whose moves are all here, replaces one that
// was only played further, and keeps both where they have parted.
func (s *Store) mergeGames(games []recordFile, added *Imported) error {
	type stored struct {
		name  string
		moves []gameplay.Move
	}
	identity := func(id string, p *puzzle.Puzzle) string { return id + " " + p.String() }
	known := map[string][]stored{}
	for _, game := range s.games("") {
		moves, _ := game.History()
		key := identity(game.id, game.Puzzle())
		known[key] = append(known[key], stored{game.Slot.name, moves})
	}
	for _, game := range games {
		key := identity(game.ID, game.Puzzle.Puzzle)
		copies := known[key]
		if slices.ContainsFunc(copies, func(here stored) bool { return beginsWith(here.moves, game.Moves) }) {
			continue
		}
		i := slices.IndexFunc(copies, func(here stored) bool { return beginsWith(game.Moves, here.moves) })
		if i < 0 {
			i, copies = len(copies), append(copies, stored{name: newGameName(game.Puzzle.Puzzle)})
		}
		game.Version = version
		if err := s.writeJSON(copies[i].name, game); err != nil {
			return err
		}
		copies[i].moves, known[key] = game.Moves, copies
		added.Games++
	}
	return nil
}

func beginsWith(moves, start []gameplay.Move) bool {
	return len(moves) >= len(start) && slices.EqualFunc(moves[:len(start)], start, slices.Equal)
}
