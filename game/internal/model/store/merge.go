package store

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"
)

// documentKind lets Export and Import handle a Document without knowing its type.
type documentKind struct {
	// name is that of its file, and part its name in a backup.
	name, part string
	current    func(*Writer) any
	// merge checks a document from elsewhere, and adds it to the stored one.
	merge func(s *Store, data []byte) error
}

var documentKinds = []documentKind{
	kindOf(func(here, other *Settings) {
		other.Width, other.Height = here.Width, here.Height
		other.Language = cmp.Or(other.Language, here.Language)
		*here = *other
	}),
	kindOf(absorb[Progress]),
	kindOf(func(here, other *Statistics) {
		absorb(here, other)
		here.Add() // this leaves one win of each ID
	}),
	kindOf(absorb[Drafts]),
	kindOf(absorb[Collection]),
}

func kindOf[T any, D Document[T]](merge func(here, other *T)) documentKind {
	name := D(new(T)).prepare()
	return documentKind{
		name: name, part: strings.TrimSuffix(name, ".json"),
		current: func(w *Writer) any { return Current[T, D](w) },
		merge: func(s *Store, data []byte) error {
			other, err := decode[T, D](data)
			if err != nil {
				return err
			}
			return Update[T, D](s, func(here *T) { merge(here, &other) })
		},
	}
}

func (s *Store) mergeDocument(name string, data []byte) error {
	for _, kind := range documentKinds {
		if kind.name == name {
			return kind.merge(s, data)
		}
	}
	return errors.New("its name is taken")
}

// absorb adds one struct to another, whatever fields they have: lists are
// joined, the larger number stays, and any other value that is set is taken
// over. A field that means nothing on another device is tagged `merge:"-"`.
func absorb[T any](here, other *T) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[T]()) {
		to, from := reflect.ValueOf(here).Elem().FieldByIndex(field.Index), reflect.ValueOf(other).Elem().FieldByIndex(field.Index)
		switch {
		case !field.IsExported() || field.Tag.Get("merge") == "-" || from.IsZero():
		case to.Kind() == reflect.Slice:
			to.Set(joinLists(to, from))
		case to.CanInt():
			to.SetInt(max(to.Int(), from.Int()))
		default:
			to.Set(from)
		}
	}
}

func joinLists(list, more reflect.Value) reflect.Value {
	known := map[string]bool{}
	for _, item := range list.Seq2() {
		known[string(encode(item.Interface()))] = true
	}
	for _, item := range more.Seq2() {
		if !known[string(encode(item.Interface()))] {
			list = reflect.Append(list, item)
		}
	}
	return list
}

type namedGame struct {
	name string
	recordFile
}

func (s *Store) gamesByID(names []string) map[string][]namedGame {
	games := map[string][]namedGame{}
	for _, name := range names {
		if game, err := s.loadGame(name); err == nil {
			games[game.ID] = append(games[game.ID], namedGame{name, game.file()})
		}
	}
	return games
}

// mergeGame adds a game from elsewhere to the stored ones of its puzzle. If one with its ID goes on from
// it, or the reverse, they become one game. It returns the game's name, and whether it brought any play.
func (s *Store) mergeGame(stored map[string][]namedGame, other recordFile) (name string, added bool) {
	copies := stored[other.ID]
	i := slices.IndexFunc(copies, func(here namedGame) bool { return here.continues(other) })
	if i < 0 {
		i = slices.IndexFunc(copies, func(here namedGame) bool { return other.continues(here.recordFile) })
	}
	if i < 0 {
		name = gameName(other.Puzzle.Puzzle, randomID())
		s.write(name, encode(other))
		stored[other.ID] = append(copies, namedGame{name, other})
		return name, true
	}
	name, here := copies[i].name, copies[i].recordFile
	merged, further := other, here
	if len(other.Moves) > len(here.Moves) || len(other.Moves) == len(here.Moves) && other.Updated.After(here.Updated) {
		merged, further = here, other
	}
	merged.Moves, merged.Position = nil, 0
	absorb(&merged, &further)
	merged.Puzzle, merged.Moves, merged.Hints = here.Puzzle, further.Moves, max(merged.Hints, len(merged.Hinted))
	if !reflect.DeepEqual(merged, here) {
		copies[i].recordFile = merged
		s.write(name, encode(merged))
	}
	return name, len(merged.Moves) > len(here.Moves) || merged.Position != here.Position
}

// continues reports whether a game has all the moves of an earlier one, and no savepoint at odds with its.
func (f recordFile) continues(earlier recordFile) bool {
	atOdds := f.Savepoint != nil && earlier.Savepoint != nil && !slices.Equal(*f.Savepoint, *earlier.Savepoint)
	return !atOdds && len(f.Moves) >= len(earlier.Moves) && slices.EqualFunc(f.Moves[:len(earlier.Moves)], earlier.Moves, slices.Equal)
}
