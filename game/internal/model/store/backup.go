package store

import (
	"bytes"
	"cmp"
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

// IsBackup reports whether a file is one of Export's, though it be damaged or have its parts in another order.
func IsBackup(file io.Reader) bool {
	b, decoder := backup{parts: map[string]json.RawMessage{}}, json.NewDecoder(plaintext.NewReader(file))
	_ = readItems(decoder, '{', func() error { // what was read will tell
		name, err := decoder.Token()
		if err != nil || !isPart(name) || b.named() {
			return io.EOF
		}
		return b.readPart(decoder, name)
	})
	return b.named()
}

func isPart(name any) bool {
	isDocument := slices.ContainsFunc(documentKinds, func(kind documentKind) bool { return kind.part == name })
	return isDocument || name == "format" || name == "version" || name == gamesFolder
}

// backup is a file to import.
type backup struct {
	parts map[string]json.RawMessage
	games []recordFile
	// damage is the first fault in a game. Reading goes on, as the file's version may come later and explain it.
	damage error
}

func (b *backup) named() bool { return string(b.parts["format"]) == strconv.Quote(backupFormat) }

// read checks the whole file.
func (b *backup) read(ctx context.Context, file *json.Decoder) error {
	err := readItems(file, '{', func() error {
		name, err := file.Token()
		if err != nil {
			return err
		} else if name != gamesFolder {
			return b.readPart(file, name)
		}
		b.parts[gamesFolder] = json.RawMessage("[]")
		return readItems(file, '[', func() error { return cmp.Or(b.readGame(file), ctx.Err()) })
	})
	written, _ := strconv.Atoi(string(b.parts["version"])) // each part has its own too
	switch {
	case !b.named():
		return phrase.Error("it is not a file that Futoshiki's Export wrote")
	case written > version:
		return ErrNewer
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return phrase.Error("it is cut short")
	case err == nil && file.More():
		return phrase.Error("it has more text after its end")
	}
	if err := cmp.Or(err, b.damage, b.checkParts(written)); err != nil {
		return phrase.Error("it is damaged ({detail})", err)
	}
	return nil
}

func (b *backup) readPart(file *json.Decoder, name any) error {
	var part json.RawMessage
	err := file.Decode(&part)
	b.parts[fmt.Sprint(name)] = part
	return err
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
	if err == nil {
		b.games = append(b.games, game.file())
	} else if b.damage == nil {
		b.damage = fmt.Errorf("game %d: %w", len(b.games)+1, err)
	}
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
	for name := range b.parts {
		if !isPart(name) {
			return fmt.Errorf("unknown field %.40q", name)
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

	// copies maps a puzzle's key, and then a game's ID, to such games. Each is read once.
	copies, stored := map[string]map[string][]namedGame{}, s.gameNames()
	var order, solved []string
	for _, game := range b.games {
		if err := ctx.Err(); err != nil {
			return added, err
		}
		key := Key(game.Puzzle.Puzzle)
		if copies[key] == nil {
			copies[key] = s.gamesByID(withKey(stored, key))
		}
		if name, brought := s.mergeGame(copies[key], game); brought {
			order = append(order, name)
			if game.solved {
				solved = append(solved, name)
			}
		}
	}
	added.Games = len(order)
	return added, cmp.Or(s.markEarlier(order...), s.markFinished(solved))
}
