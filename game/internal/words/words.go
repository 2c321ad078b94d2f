// Package words holds the names of puzzles, dates and times that the game's packages share.
package words

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Sentence turns an error into text for the player.
func Sentence(err error) string {
	return phrase.Text("{Sentence}.", strings.TrimRight(err.Error(), ".。"))
}

// Clock writes "1:05", or "1:01:05" from an hour on.
func Clock(elapsed time.Duration) string {
	seconds := int(elapsed.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

var kinds = [...]struct{ name, shape phrase.Message }{
	puzzle.Futoshiki:   {"Futoshiki", "{size}"},
	puzzle.Sudoku:      {"Sudoku", "Sudoku {size}"},
	puzzle.GreaterThan: {"Greater-than", "Greater-than {size}"},
	puzzle.Adjacent:    {"Adjacent", "Adjacent {size}"},
}

// Kind writes "Sudoku" or "Greater-than".
func Kind(kind puzzle.Kind) string { return kinds[kind].name.String() }

// Size writes "5×5".
func Size(size int) string { return fmt.Sprintf("%d×%[1]d", size) }

// Shape writes "5×5" for a Futoshiki, "Sudoku" for the usual one, and else such as "Adjacent 5×5".
func Shape(kind puzzle.Kind, size int) string {
	if kind == puzzle.Sudoku && size == puzzle.MaxSize {
		return Kind(kind)
	}
	return phrase.Text(kinds[kind].shape, Size(size))
}

// Name writes "Easy 5×5", or "Custom 5×5" for no level.
func Name(kind puzzle.Kind, size int, level string) string {
	return phrase.Text("{Level} {shape}", LevelName(level), Shape(kind, size))
}

// PuzzleName is Name for a puzzle.
func PuzzleName(p *puzzle.Puzzle, level string) string { return Name(p.Kind(), p.Size(), level) }

var levels = map[string]phrase.Message{
	"trivial": "trivial", "easy": "easy", "hard": "hard", "expert": "expert",
	"": "custom", "several solutions": "several solutions", "no solution": "no solution",
}

// LevelName names a level, as it is stored, within a sentence. Other words stand as they are.
func LevelName(level string) string { return cmp.Or(levels[level].String(), level) }

// Level writes "Easy", or "Custom" for no level.
func Level(level string) string { return phrase.Text("{Level}", LevelName(level)) }

var (
	months      = [...]phrase.Message{"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"}
	briefMonths = [...]phrase.Message{"Jan", "Feb", "Mar", "Apr", "brief|May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"}
	weekdays    = [...]phrase.Message{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"}
)

// Day writes a date that is stored as 2006-01-02 as "2 Jan".
func Day(date string) string {
	day, _ := time.Parse(time.DateOnly, date) // the store has checked it
	return phrase.Text("brief|{day} {month}", day.Day(), briefMonths[day.Month()-1])
}

// Date writes "2 January".
func Date(day time.Time) string {
	return phrase.Text("{day} {month}", day.Day(), months[day.Month()-1])
}

// Moment writes "2 Jan, 15:04".
func Moment(at time.Time) string {
	return phrase.Text("{day}, {hour}:{minute}", Day(at.Format(time.DateOnly)), at.Format("15"), at.Format("04"))
}

// Month writes "January 2006".
func Month(day time.Time) string {
	return phrase.Text("{Month} {year}", months[day.Month()-1], day.Format("2006"))
}

// Weekday writes "Mon".
func Weekday(day time.Time) string { return weekdays[day.Weekday()].String() }

// Unit writes "row A".
func Unit(u puzzle.Unit) phrase.Phrase {
	switch u.Kind {
	case puzzle.Row:
		return phrase.New("row {letter}", string(rune('A'+u.Index)))
	case puzzle.Column:
		return phrase.New("column {number}", u.Index+1)
	}
	return phrase.New("box {number}", u.Index+1)
}

// Capital raises the first letter.
func Capital(text string) string {
	_, length := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:length]) + text[length:]
}
