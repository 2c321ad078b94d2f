package store

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/model/stats"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Record is all that is kept of a game. A copy is a snapshot.
type Record struct {
	gameplay.Game
	Elapsed   time.Duration
	Savepoint *gameplay.State
	details
}

// details are the fields of a Record that are stored as they stand.
type details struct {
	// ID goes with the game into copies and onto other devices.
	ID string `json:"id"`
	// Level is a level's name, or empty where the puzzle has none or is not yet graded.
	Level string       `json:"level"`
	Style levels.Style `json:"style,omitzero"`
	// Daily is the date of a daily puzzle, as 2006-01-02.
	Daily string `json:"daily,omitempty"`
	Hints int    `json:"hints"`
	// Hinted holds a key for each hint counted, and Helped the techniques that hints showed.
	Hinted Set `json:"hinted,omitempty"`
	Helped Set `json:"helped,omitempty"`
	// Counted says that a win is in the statistics, so that undo and redo win nothing more.
	Counted bool `json:"counted"`
	// Repeat says that the puzzle had been won when this game began.
	Repeat bool `json:"repeat,omitempty"`
	// Chosen says that the player asked for this very puzzle, and was not dealt it.
	Chosen bool `json:"chosen,omitempty"`
	// Shared says that the game began at a position from a link or the clipboard.
	Shared bool `json:"shared,omitempty"`
	// Paused and Mode, the name of what the pad does, are as the player left them.
	Paused  bool      `json:"paused,omitempty"`
	Mode    string    `json:"mode,omitempty"`
	Updated time.Time `json:"updated"`
}

// NewGame begins a game that is not stored yet.
func NewGame(p *puzzle.Puzzle) Saved {
	return Saved{Record{Game: gameplay.New(p), details: details{ID: randomID()}}, new(Slot)}
}

// CountHint counts a hint, unless it was opened before with these entries.
// about tells questions apart: it is empty for the next digit, or names a cell.
func (r *Record) CountHint(about string, steps []hint.Step) {
	if key := digest(fmt.Sprint(r.State().Entries, about)); !r.Hinted.Has(key) {
		r.Hinted.Add(key)
		r.Hints++
	}
	for _, step := range steps {
		r.Helped.Add(step.Technique.String())
	}
}

// HelpedWith lists the techniques that hints have shown in this game, from the easiest.
func (r *Record) HelpedWith() []hint.Technique {
	return slices.DeleteFunc(hint.Techniques(), func(t hint.Technique) bool { return !r.Helped.Has(t.String()) })
}

// Win describes the game as won at that time.
func (r *Record) Win(now time.Time) stats.Win {
	id := r.ID
	if r.Daily != "" {
		id = dailyID(r.Daily)
	}
	return stats.Win{
		ID: id, Date: now.Format(time.DateOnly), Kind: r.Puzzle().Kind().String(), Size: r.Puzzle().Size(),
		Level: r.Level, Seconds: int(r.Elapsed.Seconds()), Hints: r.Hints, Daily: r.Daily,
		Style: r.Style, Puzzle: Key(r.Puzzle()), Repeat: r.Repeat || r.Shared,
	}
}

// Mended returns a new game that carries this one's work, time and hints over to a corrected puzzle.
func (r *Record) Mended(p *puzzle.Puzzle, tidy gameplay.Tidy) Saved {
	game := NewGame(p)
	game.Game, game.Mode, game.Chosen, game.Shared = r.On(p, tidy), r.Mode, true, r.Shared
	game.Elapsed, game.Hints, game.Hinted, game.Helped = r.Elapsed, r.Hints, r.Hinted, r.Helped
	if r.Savepoint != nil {
		game.Savepoint = new(r.Fit(*r.Savepoint, p, tidy))
	}
	return game
}

// disposable reports whether a game was dealt and never touched. A minute's thought is a touch.
func (r *Record) disposable() bool {
	return !r.Chosen && r.Daily == "" && r.Untouched() && r.Hints == 0 && r.Savepoint == nil && r.Elapsed < time.Minute
}

// absorb takes in what only grows from another copy of the game, such as its time and hints, and reports whether any was news.
func (r *Record) absorb(other *Record) bool {
	before := *r
	r.Hinted.Add(other.Hinted...)
	r.Helped.Add(other.Helped...)
	r.Hints = max(r.Hints+len(r.Hinted)-len(before.Hinted), other.Hints)
	r.Elapsed, r.Daily = max(r.Elapsed, other.Elapsed), cmp.Or(r.Daily, other.Daily)
	r.Chosen, r.Repeat = r.Chosen || other.Chosen, r.Repeat || other.Repeat
	return r.Hints != before.Hints || r.Elapsed != before.Elapsed || r.Daily != before.Daily || r.Chosen != before.Chosen
}

// sameWork reports whether two records hold the same moves, undo position and savepoint.
func sameWork(a, b *Record) bool {
	movesA, positionA := a.History()
	movesB, positionB := b.History()
	sameSavepoint := a.Savepoint == b.Savepoint || a.Savepoint != nil && b.Savepoint != nil && *a.Savepoint == *b.Savepoint
	return positionA == positionB && sameSavepoint && slices.EqualFunc(movesA, movesB, slices.Equal)
}

// Key is a short name for a puzzle.
func Key(p *puzzle.Puzzle) string { return digest(p.String()) }

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:6])
}

func randomID() string { return strings.ToLower(rand.Text()[:8]) }
