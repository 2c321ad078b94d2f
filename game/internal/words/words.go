// Package words holds the bits of English that the game's packages share.
package words

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/puzzle"
)

// Sentence turns an error into text for the player.
func Sentence(err error) string { return Capital(strings.TrimSuffix(err.Error(), ".")) + "." }

// Clock writes "1:05", or "1:01:05" from an hour on.
func Clock(elapsed time.Duration) string {
	seconds := int(elapsed.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Shape writes "5×5" or "Sudoku".
func Shape(kind puzzle.Kind, size int) string {
	if kind == puzzle.Sudoku {
		return "Sudoku"
	}
	return fmt.Sprintf("%d×%[1]d", size)
}

// PuzzleName writes "Easy 5×5", or "Custom 5×5" for a puzzle with no level.
func PuzzleName(p *puzzle.Puzzle, level string) string {
	return Level(level) + " " + Shape(p.Kind(), p.Size())
}

// Level writes "Easy", or "Custom" for no level.
func Level(level string) string { return Capital(cmp.Or(level, "custom")) }

// Day writes a date that is stored as 2006-01-02 as "2 Jan".
func Day(date string) string {
	day, _ := time.Parse(time.DateOnly, date) // the store has checked it
	return day.Format("2 Jan")
}

// Count writes "1 cell" or "2 cells".
func Count(n int, noun string) string {
	return english.Plural(n, noun, "")
}

// Capital raises the first letter.
func Capital(text string) string {
	_, length := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:length]) + text[length:]
}
