package store

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/levels"
	"futoshiki/solver/hint"
)

// recordFile is the stored form of a Record.
type recordFile struct {
	header
	ID        string          `json:"id"`
	Puzzle    line            `json:"puzzle"`
	Level     string          `json:"level"`
	Style     levels.Style    `json:"style,omitzero"`
	Daily     string          `json:"daily,omitempty"`
	Moves     []gameplay.Move `json:"moves"`
	Position  int             `json:"position"`
	Savepoint *gameplay.Move  `json:"savepoint,omitempty"`
	Millis    int64           `json:"milliseconds"`
	Hints     int             `json:"hints"`
	Hinted    Set             `json:"hinted,omitempty"`
	Helped    Set             `json:"helped,omitempty"`
	Counted   bool            `json:"counted"`
	Repeat    bool            `json:"repeat,omitempty"`
	Chosen    bool            `json:"chosen,omitempty"`
	Typed     bool            `json:"typed,omitempty"` // Chosen, before version 3
	Shared    bool            `json:"shared,omitempty"`
	Paused    bool            `json:"paused,omitempty"`
	Mode      string          `json:"mode,omitempty"`
	Updated   time.Time       `json:"updated"`
	solved    bool
}

func (r *Record) file() recordFile {
	moves, position := r.History()
	file := recordFile{
		header: header{version}, ID: r.id, Puzzle: line{r.Puzzle()}, Level: r.Level, Daily: r.Daily,
		Moves: append([]gameplay.Move{}, moves...), Position: position, Millis: r.Elapsed.Milliseconds(),
		Hints: r.Hints, Hinted: r.hinted, Helped: r.helped, Counted: r.Counted, Updated: r.Updated.UTC(),
		Style: r.Style, Repeat: r.Repeat, Chosen: r.Chosen, Shared: r.Shared, Paused: r.Paused, Mode: r.Mode, solved: r.Solved(),
	}
	if r.Savepoint != nil {
		file.Savepoint = new(gameplay.Diff(gameplay.State{}, *r.Savepoint))
	}
	return file
}

// record checks the whole file.
func (f *recordFile) record() (Record, error) {
	if err := f.validate(); err != nil {
		return Record{}, err
	}
	game, err := gameplay.Restore(f.Puzzle.Puzzle, f.Moves, f.Position)
	if err != nil {
		return Record{}, err
	}
	r := Record{
		Game: game, id: f.ID, Level: f.Level, Daily: f.Daily, Elapsed: time.Duration(f.Millis) * time.Millisecond,
		Hints: f.Hints, hinted: f.Hinted, helped: f.Helped, Counted: f.Counted, Updated: f.Updated,
		Style: f.Style, Repeat: f.Repeat, Chosen: f.Chosen || f.Typed, Shared: f.Shared, Paused: f.Paused, Mode: f.Mode,
	}
	if f.Savepoint != nil {
		r.Savepoint = new(gameplay.State)
		if err := r.Savepoint.Apply(game.Puzzle(), *f.Savepoint); err != nil {
			return Record{}, fmt.Errorf("savepoint: %w", err)
		}
	}
	return r, nil
}

func (f *recordFile) validate() error {
	const century = 100 * 365 * 24 * time.Hour
	switch {
	case f.ID == "":
		return errors.New("it has no id")
	case f.Puzzle.Puzzle == nil:
		return errNoPuzzle
	case f.Moves == nil:
		return errors.New("it has no list of moves")
	case !slices.Contains([]string{"", "mark", "colour"}, f.Mode):
		return fmt.Errorf("%.20q is no mode", f.Mode)
	case f.Millis < 0 || f.Millis > century.Milliseconds() || f.Hints < 0:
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
