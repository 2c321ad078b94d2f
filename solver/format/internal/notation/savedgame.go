package notation

import (
	"regexp"
	"strings"

	"futoshiki/solver/format/internal/lines"
)

// savedGame picks the puzzle out of another program's saved game, and leaves
// the player's progress. It knows SadMan's .sdk files and Tatham's save files.
type savedGame struct {
	hasSections, inProgress bool // of an .sdk file, where the progress follows [Puzzle]
	inSaveFile              bool // Tatham's, whose lines are "KEY:length:value"
	game, parameters        string
}

var saveFileLine = regexp.MustCompile(`^\s*([A-Za-z]+)\s*:\d+:(.*)`)

// filter returns the text to read in place of a line, if any.
func (s *savedGame) filter(text string) (replacement string, wanted bool) {
	if !strings.ContainsAny(text, "[:") {
		return text, !s.inProgress
	}
	switch strings.ToLower(lines.Trim(text)) {
	case "[puzzle]":
		s.hasSections, s.inProgress = true, false
	case "[state]", "[pencilmarks]", "[colours]", "[colors]":
		s.inProgress = s.hasSections
	}
	match := saveFileLine.FindStringSubmatch(text)
	if match == nil || !s.inSaveFile && !strings.EqualFold(match[1], "savefile") {
		return text, !s.inProgress
	}
	s.inSaveFile = true
	switch key, value := strings.ToUpper(match[1]), lines.Trim(match[2]); key {
	case "GAME":
		s.game = value
	case "CPARAMS":
		s.parameters = value
	case "DESC":
		if strings.EqualFold(s.game, "unequal") || strings.EqualFold(s.game, "solo") {
			return s.parameters + ":" + value, true
		}
		return "Tatham's game " + s.game, true
	}
	return "", false
}
