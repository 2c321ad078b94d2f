package store

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"futoshiki/game/internal/play"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Record is all that is kept of a game. A copy is a snapshot.
type Record struct {
	play.Game
	// Level is a level's name, or empty where the puzzle has none or is not yet graded.
	Level string
	// Daily is the date of a daily puzzle, as 2006-01-02.
	Daily     string
	Elapsed   time.Duration
	Hints     int
	Savepoint *play.State
	// Counted says that a win is in the statistics, so that undo and redo win nothing more.
	Counted bool
	// Typed says that the player made the puzzle, which is work even with no move.
	Typed   bool
	Updated time.Time
}

// recordFile is the stored form of a Record.
type recordFile struct {
	header
	Puzzle    string      `json:"puzzle"`
	Level     string      `json:"level"`
	Daily     string      `json:"daily,omitempty"`
	Moves     []play.Move `json:"moves"`
	Position  int         `json:"position"`
	Savepoint *play.Move  `json:"savepoint,omitempty"`
	Millis    int64       `json:"milliseconds"`
	Hints     int         `json:"hints"`
	Counted   bool        `json:"counted"`
	Typed     bool        `json:"typed,omitempty"`
	Updated   time.Time   `json:"updated"`
}

func (r *Record) file() recordFile {
	moves, position := r.History()
	file := recordFile{
		header: header{version}, Puzzle: r.Puzzle().String(), Level: r.Level, Daily: r.Daily,
		Moves: append([]play.Move{}, moves...), Position: position,
		Millis: r.Elapsed.Milliseconds(), Hints: r.Hints, Counted: r.Counted, Typed: r.Typed, Updated: r.Updated.UTC(),
	}
	if r.Savepoint != nil {
		file.Savepoint = new(play.Diff(play.State{}, *r.Savepoint))
	}
	return file
}

func decodeRecord(data []byte) (Record, error) {
	var file recordFile
	if err := json.Unmarshal(data, &file); err != nil {
		return Record{}, err
	}
	p, err := format.Parse(file.Puzzle)
	if err != nil {
		return Record{}, err
	}
	if err := file.validate(); err != nil {
		return Record{}, err
	}
	r := Record{
		Level: file.Level, Daily: file.Daily, Elapsed: time.Duration(file.Millis) * time.Millisecond,
		Hints: file.Hints, Counted: file.Counted, Typed: file.Typed, Updated: file.Updated,
	}
	if r.Game, err = play.Restore(p, file.Moves, file.Position); err != nil {
		return Record{}, err
	}
	if file.Savepoint != nil {
		state, err := play.State{}.Apply(p, *file.Savepoint)
		if err != nil {
			return Record{}, fmt.Errorf("savepoint: %w", err)
		}
		r.Savepoint = &state
	}
	return r, nil
}

func (f *recordFile) validate() error {
	const century = 100 * 365 * 24 * time.Hour
	if f.Moves == nil {
		return errors.New("it has no list of moves")
	}
	if f.Millis < 0 || f.Millis > century.Milliseconds() || f.Hints < 0 {
		return errors.New("its time or count of hints is out of range")
	}
	if _, err := hint.ParseLevel(f.Level); f.Level != "" && err != nil {
		return err
	}
	if _, err := time.Parse(time.DateOnly, f.Daily); f.Daily != "" && err != nil {
		return err
	}
	return nil
}

// disposable reports whether a game holds no work of the player's.
func (r *Record) disposable() bool { return r.Untouched() && !r.Typed }

// sameWork reports whether two records hold the same moves, undo position and savepoint.
func sameWork(a, b *Record) bool {
	movesA, positionA := a.History()
	movesB, positionB := b.History()
	sameSavepoint := a.Savepoint == b.Savepoint || a.Savepoint != nil && b.Savepoint != nil && *a.Savepoint == *b.Savepoint
	return positionA == positionB && sameSavepoint && slices.EqualFunc(movesA, movesB, slices.Equal)
}

// Key is a short name for a puzzle.
func Key(p *puzzle.Puzzle) string {
	sum := sha256.Sum256([]byte(p.String()))
	return hex.EncodeToString(sum[:6])
}
