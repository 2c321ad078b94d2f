package shell

import (
	"slices"
	"time"

	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// SmallestSize is the smallest size that is dealt.
const SmallestSize = 4

// Sizes lists those in which a kind is dealt.
func Sizes(kind puzzle.Kind) []int {
	return slices.DeleteFunc(kind.Sizes(), func(size int) bool { return size < SmallestSize })
}

// Dealable returns spec if there are such puzzles, or else the nearest that is larger, and then easier.
func Dealable(spec levels.Spec) levels.Spec {
	for !slices.Contains(Sizes(spec.Kind), spec.Size) {
		spec.Size++
	}
	for spec.Level > hint.Trivial && spec.Validate() != nil {
		spec.Level--
	}
	return spec
}

// CurrentSpec is the open game's kind, size and level, as far as the levels have
// them. With no game, or one that the player did not choose by those, it is the last choice.
func (s *Shell) CurrentSpec() levels.Spec {
	var spec levels.Spec
	spec.Kind, spec.Size, spec.Level = s.Progress.Choice.Get()
	game := s.CurrentGame()
	if game == nil || game.Daily != "" {
		return Dealable(spec)
	}
	if chapter, _ := course.Find(game.Puzzle()); chapter != nil {
		return Dealable(spec)
	}
	if p := game.Puzzle(); p.Size() >= SmallestSize {
		spec.Kind, spec.Size = p.Kind(), p.Size()
	}
	if level, err := hint.ParseLevel(game.Level); err == nil {
		spec.Level = level
	}
	if course.IsGuide(game.Puzzle()) {
		spec.Level = hint.Easy // the guide taught signs, which trivial puzzles lack
	}
	return Dealable(spec)
}

// DealSpec deals a puzzle of a size and level, in the style that the player has chosen.
func (s *Shell) DealSpec(spec levels.Spec) {
	s.Deal(levels.Request{Spec: spec, Style: s.Progress.Choice.Style})
}

// DealsGentle reports whether the player has chosen gentle puzzles.
func (s *Shell) DealsGentle() bool { return s.Progress.Choice.Style == levels.Gentle }

// Styled adds a puzzle's style to its name, unless that is the standard one.
func Styled(name string, style levels.Style) string {
	switch style {
	case levels.Gentle:
		return phrase.Text("{name}, gentle", name)
	case levels.Tough:
		return phrase.Text("{name}, tough", name)
	}
	return name
}

// DailyName names a day's puzzle, as "Hard 6×6".
func DailyName(day time.Time) string {
	p, level := levels.Daily(day.Date())
	return words.PuzzleName(p, level.String())
}
