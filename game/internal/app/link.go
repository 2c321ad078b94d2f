package app

import (
	"context"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/screen/replay"
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// afterLink is the punctuation of a sentence that gets taken for the end of a link in it.
const afterLink = `.,;:!?)]>"'’” `

// startOfPuzzle matches the beginning of a one-line puzzle, perhaps cut inside an escape.
var startOfPuzzle = regexp.MustCompile(`^((adjacent|greater-than):?|((adjacent|greater-than):)?[0-9][0-9.<>~-]*)(%[37]?)?$`)

// startOfLarger matches what is a whole puzzle, and also the beginning of a larger one.
var startOfLarger = regexp.MustCompile(`^([0-9.]{16,64}|[a-z-]+:[0-9])$`)

// labOption matches an option that makes a link open the solver lab.
var labOption = regexp.MustCompile(`(?i)&(amp;)?(strategy|versus|call|embed)\b`)

// positionOption matches the position in a link, or in the comment after a copied puzzle.
var positionOption = regexp.MustCompile(`(?i)(?:&(?:amp;)?|#\s+)position=([a-z0-9]*)`)

// offerAt is offer for a puzzle that came with the code of a position.
func (a *App) offerAt(puzzles []format.Entry, code string) {
	if len(puzzles) != 1 {
		a.offer(puzzles)
		return
	}
	p := puzzles[0].Puzzle
	position, err := gameplay.ParseCode(p, code)
	if err != nil {
		a.shell.ReportFailure(phrase.Text("The position is cut short or damaged, so this is the puzzle without it."))
		a.Open(p)
		return
	}
	a.openPosition(p, position)
}

// importLink opens what follows "#" in a link: a puzzle, and perhaps a position or a place in its search.
func (a *App) importLink(fragment string) {
	_, options, _ := strings.Cut(fragment, "&")
	use := a.offer
	if position := positionOption.FindStringSubmatch(fragment); position != nil {
		use = func(puzzles []format.Entry) { a.offerAt(puzzles, position[1]) }
	}
	if labOption.MatchString(fragment) || a.embedded {
		use = func(puzzles []format.Entry) { a.watchLinked(puzzles, options) }
	}
	a.importPuzzles(use, func(ctx context.Context) ([]format.Entry, error) { return readLink(ctx, fragment) })
}

func (a *App) watchLinked(puzzles []format.Entry, text string) {
	if len(puzzles) == 0 {
		return
	}
	options := replay.Options{Call: 1}
	for option := range strings.SplitSeq(strings.TrimRight(text, afterLink), "&") {
		a.shell.Notify(setOption(&options, strings.TrimPrefix(option, "amp;")))
	}
	if a.embedded {
		a.closeScreens(0)
	}
	a.watchPuzzle(puzzles[0].Puzzle, options, replay.Full)
}

// setOption takes one option of a link, or else says what is wrong with it.
func setOption(options *replay.Options, option string) (complaint string) {
	name, value, _ := strings.Cut(option, "=")
	if plain, err := url.PathUnescape(value); err == nil {
		value = plain
	}
	strategies := map[string]**solver.Strategy{"strategy": &options.Strategy, "versus": &options.Versus}
	switch name = strings.ToLower(name); name {
	case "strategy", "versus":
		strategy, err := solver.ParseStrategy(value)
		if err != nil {
			return phrase.Text("The link's “{option}” is left out: {reason}.", name, err)
		}
		*strategies[name] = &strategy
	case "call":
		call, err := strconv.ParseInt(value, 10, 64)
		if err != nil || call < 1 {
			return phrase.Text("The link's call, “{value}”, is not a number from 1 up, so this is the first call.", value)
		}
		options.Call = call
	case "embed", "":
	default:
		return phrase.Text("The link's “{option}” is left out: a link takes strategy, versus, call and embed.", name)
	}
	return ""
}

// readLink reads the puzzle of a link. One that an option follows is whole.
func readLink(ctx context.Context, fragment string) ([]format.Entry, error) {
	fragment, _, whole := strings.Cut(fragment, "&")
	text, err := url.PathUnescape(fragment)
	if err != nil {
		text = strings.NewReplacer("%3C", "<", "%3E", ">").Replace(fragment)
	}
	// A full stop is also a Sudoku's empty cell, so as little goes as will do.
	const mostTrimmed = 4
	puzzles, fault := readText(ctx, phrase.Text("the link"), text)
	for range mostTrimmed {
		last, size := utf8.DecodeLastRuneInString(text)
		if len(puzzles) > 0 || !strings.ContainsRune(afterLink, last) {
			break
		}
		text = text[:len(text)-size]
		puzzles, _ = readText(ctx, phrase.Text("the link"), text)
	}
	switch {
	case len(puzzles) > 0 && (whole || !startOfLarger.MatchString(text) || !looksCut(ctx, puzzles[0].Puzzle)):
		return puzzles, nil
	case startOfPuzzle.MatchString(text):
		return nil, phrase.Error("Could not read the link: it seems to be cut short. Ask for the whole of it")
	}
	return nil, fault
}

// looksCut tells the first digits of a large Sudoku from a small one: they all but never have just one solution.
func looksCut(ctx context.Context, p *puzzle.Puzzle) bool {
	report, err := solver.Check(ctx, p)
	return p.Size() == 1 || err == nil && report.Verdict != solver.Unique
}

var wholeLink = regexp.MustCompile(`^https?://\S*?#(\S+)$`)

// readPasted reads puzzles from the clipboard, where a link to one may be too.
func readPasted(ctx context.Context, text string) ([]format.Entry, error) {
	puzzles, fault := readText(ctx, phrase.Text("the clipboard"), text)
	if link := wholeLink.FindStringSubmatch(strings.TrimSpace(text)); len(puzzles) == 0 && link != nil {
		return readLink(ctx, link[1])
	}
	return puzzles, fault
}
