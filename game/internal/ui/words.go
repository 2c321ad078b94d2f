package ui

import (
	"fmt"
	"strings"
	"time"

	"futoshiki/internal/prose"
	"futoshiki/solver/puzzle"
)

// sentence turns an error into text for the player.
func sentence(err error) string { return prose.Capital(strings.TrimSuffix(err.Error(), ".")) + "." }

// counted writes "1 cell" or "2 cells".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// listed writes "A1", "A1 and B2", "A1, B2 and C3", and sums up a long tail.
func listed[T any](items []T) string {
	const most = 6
	var names []string
	for _, item := range items {
		names = append(names, fmt.Sprint(item))
	}
	if len(names) > most {
		names = append(names[:most-1], fmt.Sprintf("%d more", len(names)-most+1))
	}
	return prose.Join(names, "and")
}

// either picks a word by a condition.
func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func clock(elapsed time.Duration) string {
	seconds := int(elapsed.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%02d:%02d", seconds/60, seconds%60)
}

// shapeName writes "5×5" or "Sudoku".
func shapeName(kind puzzle.Kind, size int) string {
	if kind == puzzle.Sudoku {
		return "Sudoku"
	}
	return fmt.Sprintf("%d×%[1]d", size)
}

// puzzleName writes "Easy 5×5", or "Custom 5×5" for a puzzle with no level.
func puzzleName(p *puzzle.Puzzle, level string) string {
	return either(level == "", "Custom", prose.Capital(level)) + " " + shapeName(p.Kind(), p.Size())
}
