package shell

import (
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/model/stats"
	"futoshiki/internal/phrase"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// SmallestSize is the smallest size that the levels' folders hold.
const SmallestSize = 4

// Shapes lists spec at each size that the levels have, and then as a Sudoku.
func Shapes(spec levels.Spec) []levels.Spec {
	var shapes []levels.Spec
	for spec.Kind, spec.Size = puzzle.Futoshiki, SmallestSize; spec.Size <= puzzle.MaxSize; spec.Size++ {
		shapes = append(shapes, spec)
	}
	spec.Kind, spec.Size = puzzle.Sudoku, puzzle.MaxSize
	return append(shapes, spec)
}

// CurrentSpec is the open game's kind, size and level, as far as the levels have
// them. With no game, or one that the player did not choose by those, it is the last choice.
func (s *Shell) CurrentSpec() levels.Spec {
	var spec levels.Spec
	spec.Kind, spec.Size, spec.Level = s.Progress.Choice.Get()
	spec.Size = max(spec.Size, SmallestSize)
	game := s.CurrentGame()
	if game == nil || game.Daily != "" {
		return spec
	}
	if _, inCourse := course.KeyOf(game.Puzzle()); inCourse {
		return spec
	}
	if p := game.Puzzle(); p.Size() >= SmallestSize {
		spec.Kind, spec.Size = p.Kind(), p.Size()
	}
	if level, err := hint.ParseLevel(game.Level); err == nil {
		spec.Level = level
	}
	return spec
}

// DealSpec deals a puzzle of a size and level, which is gentle if the player has chosen so.
func (s *Shell) DealSpec(spec levels.Spec) {
	s.Deal(levels.Request{Spec: spec, Gentle: s.DealsGentle()})
}

// DealsGentle reports whether the player has chosen gentle puzzles.
func (s *Shell) DealsGentle() bool { return s.Progress.Choice.Style == stats.Gentle }

// Styled adds a puzzle's style to its name, unless that is the standard one.
func Styled(name string, style stats.Style) string {
	if style == stats.Gentle {
		return phrase.Text("{name}, gentle", name)
	}
	return name
}
