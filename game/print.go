package game

import (
	"bytes"
	"context"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/jeandeaual/go-locale"

	"futoshiki/game/export"
	"futoshiki/game/internal/words"
	"futoshiki/solver/puzzle"
)

// Print hands the player a page with the puzzle alone, as `futoshiki print` would write it.
func (h *host) Print(ctx context.Context, p *puzzle.Puzzle, level string) (where string, err error) {
	var pdf bytes.Buffer
	if err := (export.Worksheets{PerPage: 1, Paper: paper(region(), time.Now())}).Write(ctx, &pdf, []export.Exercise{{Puzzle: p, Label: level}}); err != nil {
		return "", err
	}
	name := strings.NewReplacer(" ", "-", "×", "x", ",", "").Replace(strings.ToLower(words.PuzzleName(p, level)))
	return h.Download("futoshiki-"+name+".pdf", pdf.Bytes())
}

func (*host) SystemLanguages() []string {
	tags, _ := locale.GetLocales() // with none, the game is in English
	return tags
}

// region returns the country of the player's settings, such as "US", or "".
func region() string {
	if _, rest, ok := strings.Cut(os.Getenv("LC_PAPER"), "_"); ok {
		return rest[:min(2, len(rest))]
	}
	region, _ := locale.GetRegion() // most of the world has the same paper
	return region
}

// paper goes by the Unicode CLDR's list. American English is set all over the
// world, so a region in the Americas counts only if the clock agrees.
func paper(region string, now time.Time) string {
	_, secondsEast := now.Zone()
	inAmerica := secondsEast < -2*60*60
	if region == "PH" || inAmerica && slices.Contains(strings.Fields("BZ CA CL CO CR GT MX NI PA PR SV US VE"), region) {
		return "letter"
	}
	return "a4"
}
