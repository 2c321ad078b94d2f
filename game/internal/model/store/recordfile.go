package store

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/solver/hint"
)

// recordFile is the stored form of a Record.
type recordFile struct {
	header
	details
	Puzzle    line            `json:"puzzle"`
	Moves     []gameplay.Move `json:"moves"`
	Position  int             `json:"position"`
	Savepoint *gameplay.Move  `json:"savepoint,omitempty"`
	Millis    int64           `json:"milliseconds"`
	Typed     bool            `json:"typed,omitempty"` // Chosen, before version 3
	solved    bool
}

func (r *Record) file() recordFile {
	moves, position := r.History()
	file := recordFile{
		header: header{version}, details: r.details, Puzzle: line{r.Puzzle()}, solved: r.Solved(),
		Moves: append([]gameplay.Move{}, moves...), Position: position, Millis: r.Elapsed.Milliseconds(),
	}
	file.Updated = r.Updated.UTC()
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
	r := Record{Game: game, Elapsed: time.Duration(f.Millis) * time.Millisecond, details: f.details}
	r.Chosen = f.Chosen || f.Typed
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
