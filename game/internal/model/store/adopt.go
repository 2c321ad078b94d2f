package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"futoshiki/internal/phrase"
)

// unsavedPrefix begins the name of an unsaved. It sorts after all that the releases wrote.
const unsavedPrefix = "unsaved/"

// unsaved is the queue of a Writer that had no time to finish.
type unsaved struct {
	Documents map[string]unsavedDocument `json:"documents"`
	Games     []unsavedGame              `json:"games"`
}

type unsavedDocument struct {
	Before json.RawMessage `json:"before"`
	After  json.RawMessage `json:"after"`
}

type unsavedGame struct {
	// Name and Before are those of the Slot, and absent for a new game.
	Name   string      `json:"name,omitempty"`
	Before *recordFile `json:"before,omitempty"`
	After  recordFile  `json:"after"`
	Open   bool        `json:"open"`
}

// unsaved never waits for the store.
func (w *Writer) unsaved() unsaved {
	w.store.naming.Lock()
	defer w.store.naming.Unlock()
	all := unsaved{Documents: map[string]unsavedDocument{}}
	for _, item := range w.waiting() {
		if item.document != "" {
			before := all.Documents[item.document].Before
			if before == nil {
				before = encode(item.before)
			}
			all.Documents[item.document] = unsavedDocument{before, encode(item.after)}
		}
		if item.record != nil {
			game := unsavedGame{Name: item.slot.name, After: item.record.file(), Open: item.slot == w.open.Load()}
			if game.Name != "" {
				game.Before = new(item.slot.seen.file())
			}
			all.Games = append(all.Games, game)
		}
	}
	return all
}

// adopt takes in what an earlier release or a closing tab left in a browser's
// local storage. A receipt goes in with each, because the removal from there
// may not happen, or be undone by a kill.
func (s *Store) adopt(left changes) error {
	return s.change(func(s *Store) error {
		for _, name := range slices.Sorted(maps.Keys(left)) {
			receipt := "adopted/" + digest(name+string(left[name]))
			if s.exists(receipt) {
				continue
			}
			s.write(receipt, []byte(name))
			if err := s.adoptFile(name, left[name]); errors.Is(err, errBlocked) {
				return err
			} else if err != nil {
				s.write(receipt, left[name])
				s.tell(phrase.Text("The stored file {name} is damaged and cannot be opened. It is kept as {kept}.", strconv.Quote(name), strconv.Quote(receipt)))
			}
		}
		return nil
	})
}

// adoptFile merges a file that is here already: a tab of the earlier release may have stayed open.
func (s *Store) adoptFile(name string, data []byte) error {
	if strings.HasPrefix(name, unsavedPrefix) {
		return s.finish(data)
	}
	if _, err := s.files.read(name); errors.Is(err, fs.ErrNotExist) {
		s.write(name, data)
		return nil
	} else if err != nil {
		return err
	}
	if !isGameName(name) {
		return s.mergeDocument(name, data)
	}
	game, err := decodeGame(name, data)
	if err == nil {
		s.mergeGame(s.gamesByID([]string{name}), game.file())
	}
	return err
}

// finish makes the changes of an unsaved, of which some may have been stored after all.
func (s *Store) finish(data []byte) error {
	var all unsaved
	err := decodeStrictly(data, &all)
	for name, document := range all.Documents {
		if stored, _ := s.files.read(name); bytes.Equal(bytes.TrimSpace(stored), document.Before) {
			s.write(name, encode(document.After))
		} else {
			err = cmp.Or(err, s.mergeDocument(name, document.After))
		}
	}
	for _, game := range all.Games {
		err = cmp.Or(err, s.finishGame(game))
	}
	return err
}

func (s *Store) finishGame(game unsavedGame) error {
	slot := &Slot{name: game.Name}
	after, err := game.After.record()
	if err == nil && game.Before != nil {
		slot.seen, err = game.Before.record()
	}
	if err != nil {
		return err
	}
	moved := game.Name == "" || !sameWork(&after, &slot.seen)
	if stored, err := s.loadGame(cmp.Or(game.Name, gameName(after.Puzzle(), after.ID))); err == nil && moved && game.After.continues(stored.file()) {
		slot = stored.Slot
	}
	return s.save(slot, after, game.Open)
}
