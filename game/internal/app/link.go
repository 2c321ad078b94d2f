package app

import (
	"context"
	"errors"
	"net/url"
	"regexp"
	"strings"

	"futoshiki/solver/format"
)

// afterLink is the punctuation of a sentence that gets taken for the end of a link in it.
const afterLink = `.,;:!?)]>"'’” `

// startOfPuzzle matches the beginning of a one-line puzzle, perhaps cut inside an escape.
var startOfPuzzle = regexp.MustCompile(`^[0-9][0-9.<>-]*(%3?)?$`)

// readLink reads what follows "#" in a link.
func readLink(ctx context.Context, fragment string) ([]format.Entry, error) {
	text, err := url.PathUnescape(fragment)
	if err != nil {
		text = strings.NewReplacer("%3C", "<", "%3E", ">").Replace(fragment)
	}
	// A full stop is also a Sudoku's empty cell, so as little goes as will do.
	const mostTrimmed = 4
	puzzles, fault := readText(ctx, "the link", text)
	for range mostTrimmed {
		if len(puzzles) > 0 {
			break
		}
		if trimmed, ok := cutLast(text, afterLink); ok {
			text = trimmed
			puzzles, _ = readText(ctx, "the link", text)
		}
	}
	switch {
	case len(puzzles) > 0:
		return puzzles, nil
	case startOfPuzzle.MatchString(text):
		return nil, errors.New("the link: it seems to be cut short. Ask for the whole of it")
	}
	return nil, fault
}

func cutLast(text, among string) (string, bool) {
	for _, char := range among {
		if rest, ok := strings.CutSuffix(text, string(char)); ok {
			return rest, true
		}
	}
	return text, false
}

var wholeLink = regexp.MustCompile(`^https?://\S*?#(\S+)$`)

// readPasted reads puzzles from the clipboard, where a link to one may be too.
func readPasted(ctx context.Context, text string) ([]format.Entry, error) {
	puzzles, fault := readText(ctx, "the clipboard", text)
	if link := wholeLink.FindStringSubmatch(strings.TrimSpace(text)); len(puzzles) == 0 && link != nil {
		return readLink(ctx, link[1])
	}
	return puzzles, fault
}
