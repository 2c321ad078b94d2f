package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"futoshiki/internal/phrase"
	"futoshiki/internal/plaintext"
)

const backupFormat = "futoshiki-backup"

// Export returns every document and game as one file, with the changes that
// are still waiting to be stored. It waits for the disk.
func (w *Writer) Export() []byte {
	_ = w.Flush() // a failure has its own notice
	file := fmt.Appendf(nil, "{\"format\":%q,\"version\":%d\n", backupFormat, version)
	for _, kind := range documentKinds {
		file = fmt.Appendf(file, ",%q:%s", kind.part, encode(kind.current(w)))
	}
	var games [][]byte
	for _, listed := range w.Games(w.store.Index) {
		if game, ok := w.store.Read(listed); ok && !game.disposable() {
			games = append(games, encode(game.file()))
		}
	}
	return slices.Concat(file, []byte(`,"games":[`), bytes.Join(games, []byte(",")), []byte("]}\n"))
}

// Imported counts what an import added.
type Imported struct{ Games, Wins, Lessons int }

// Import merges what Export wrote: it adds to what is stored, and takes over
// the settings. If it fails, nothing has changed. It waits for the disk.
func (w *Writer) Import(ctx context.Context, file io.Reader) (added Imported, err error) {
	b := backup{parts: map[string]json.RawMessage{}}
	if err := b.read(ctx, json.NewDecoder(plaintext.NewReader(file))); err != nil {
		return added, err
	}
	_ = w.Flush() // if that fails, so does the merge
	defer w.store.changed.Store(true)
	err = w.store.change(func(s *Store) (err error) {
		added, err = s.merge(ctx, &b)
		return err
	})
	if err != nil {
		return Imported{}, errors.New(phrase.Text("it cannot be stored ({cause})", Cause(err)))
	}
	return added, nil
}

// IsBackup reports whether a file begins as those of Export do.
func IsBackup(file io.Reader) bool {
	start, _ := io.ReadAll(io.LimitReader(plaintext.NewReader(file), 256)) // what was read will tell
	return bytes.Contains(start, []byte(strconv.Quote(backupFormat)))
}

// backup is a file to import.
type backup struct {
	parts map[string]json.RawMessage
	games []recordFile
}

// read checks the whole file.
func (b *backup) read(ctx context.Context, file *json.Decoder) error {
	err := b.readParts(ctx, file)
	written, _ := strconv.Atoi(string(b.parts["version"])) // each part has its own, which is checked
	switch {
	case string(b.parts["format"]) != strconv.Quote(backupFormat):
		return phrase.Error("it is not a file that Futoshiki's Export wrote")
	case written > version:
		return ErrNewer
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return phrase.Error("it is cut short")
	case err == nil && file.More():
		return phrase.Error("it has more text after its end")
	case err == nil:
		err = b.checkParts(written)
	}
	if err != nil {
		return phrase.Error("it is damaged ({detail})", err)
	}
	return nil
}

func (b *backup) readParts(ctx context.Context, file *json.Decoder) error {
	return readItems(file, '{', func() error {
		key, err := file.Token()
		if err != nil {
			return err
		}
		part := json.RawMessage("[]")
		if key == gamesFolder {
			err = readItems(file, '[', func() error { return errors.Join(b.readGame(file), ctx.Err()) })
		} else {
			err = file.Decode(&part)
		}
		b.parts[fmt.Sprint(key)] = part
		return err
	})
}

// readItems calls item for each one in an object or a list.
func readItems(file *json.Decoder, opening json.Delim, item func() error) error {
	token, err := file.Token()
	if err == nil && token != opening {
		return fmt.Errorf("%q is missing", opening)
	}
	for err == nil && file.More() {
		err = item()
	}
	if err == nil {
		_, err = file.Token()
	}
	return err
}

func (b *backup) readGame(file *json.Decoder) error {
	var data json.RawMessage
	if err := file.Decode(&data); err != nil {
		return err
	}
	game, err := decodeGame("", data)
	if err != nil {
		return fmt.Errorf("game %d: %w", len(b.games)+1, err)
	}
	b.games = append(b.games, game.file())
	return nil
}

func (b *backup) checkParts(written int) error {
	if b.parts[gamesFolder] == nil {
		return fmt.Errorf("%q is missing", gamesFolder)
	}
	for _, kind := range documentKinds {
		switch data := b.parts[kind.part]; {
		case data != nil:
			if err := kind.merge(InMemory(), data); err != nil {
				return fmt.Errorf("%s: %w", kind.part, err)
			}
		case kind.part != "collection" || written > 2: // version 2 left that out
			return fmt.Errorf("%q is missing", kind.part)
		}
	}
	return nil
}

// achieved counts the wins and lessons.
func (s *Store) achieved() (wins, lessons int) {
	progress := Load[Progress](s)
	return len(Load[Statistics](s).Wins), len(progress.Learned) + len(progress.Course)
}

func (s *Store) merge(ctx context.Context, b *backup) (added Imported, err error) {
	winsBefore, lessonsBefore := s.achieved()
	for _, kind := range documentKinds {
		if data := b.parts[kind.part]; data != nil {
			if err := kind.merge(s, data); err != nil {
				return added, err
			}
		}
	}
	wins, lessons := s.achieved()
	added.Wins, added.Lessons = wins-winsBefore, lessons-lessonsBefore

	// copies maps a puzzle's key, and then a game's ID, to the names of such games.
	copies, stored := map[string]map[string][]string{}, s.gameNames()
	var order []string
	for _, game := range b.games {
		if err := ctx.Err(); err != nil {
			return added, err
		}
		key := Key(game.Puzzle.Puzzle)
		if copies[key] == nil {
			copies[key] = map[string][]string{}
			for _, here := range s.games(stored, key) {
				copies[key][here.id] = append(copies[key][here.id], here.Slot.name)
			}
		}
		if name, brought := s.mergeGame(copies[key][game.ID], game); brought {
			order, copies[key][game.ID] = append(order, name), append(copies[key][game.ID], name)
		}
	}
	added.Games = len(order)
	return added, s.markEarlier(order...)
}
