// Package words holds the bits of English that the game's packages share.
package words

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"

	"futoshiki/game/internal/pick"
	"futoshiki/solver/puzzle"
)

// Sentence turns an error into text for the player.
func Sentence(err error) string { return Capital(strings.TrimSuffix(err.Error(), ".")) + "." }

// List writes "A1", "A1 and B2", "A1, B2 and C3", and sums up a long tail.
func List[T any](items []T) string {
	const most = 6
	var names []string
	for _, item := range items {
		names = append(names, fmt.Sprint(item))
	}
	if len(names) > most {
		names = append(names[:most-1], fmt.Sprintf("%d more", len(names)-most+1))
	}
	return english.WordSeries(names, "and")
}

// Clock writes "01:05", or "1:01:05" from an hour on.
func Clock(elapsed time.Duration) string {
	seconds := int(elapsed.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%02d:%02d", seconds/60, seconds%60)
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
	return pick.If(level == "", "Custom", Capital(level)) + " " + Shape(p.Kind(), p.Size())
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
