package levels

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"futoshiki/solver/generate"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Style is where in its level a puzzle lies.
type Style uint8

// The styles. docs/levels.md says what each promises.
const (
	Standard Style = iota
	Gentle         // with clues to spare, as newspapers print them
	Tough          // the hard end of the level
)

// Styles lists the styles, from the kindest.
func Styles() []Style { return []Style{Gentle, Standard, Tough} }

// String returns "standard", "gentle" or "tough".
func (s Style) String() string {
	if s > Tough {
		return fmt.Sprintf("style %d", uint8(s))
	}
	return [...]string{"standard", "gentle", "tough"}[s]
}

// MarshalText writes the style's name.
func (s Style) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (s *Style) UnmarshalText(name []byte) error {
	for _, style := range Styles() {
		if style.String() == string(name) {
			*s = style
			return nil
		}
	}
	return fmt.Errorf("%.20q is no style of puzzle", name)
}

// Request is a [Spec] with further wishes. Write it with field names, as it may gain more.
type Request struct {
	Spec
	Style Style
	// Gentle is short for the Style of that name.
	Gentle bool
	// Technique, if set, is the hardest that the puzzle needs. Level must be its level.
	Technique *hint.Technique
}

func (r Request) style() Style {
	if r.Gentle && r.Style == Standard {
		return Gentle
	}
	return r.Style
}

// Validate returns nil if such a puzzle can be made, or else says why not.
func (r Request) Validate() error {
	switch {
	case r.Style > Tough:
		return fmt.Errorf("there is no %v: choose gentle, standard or tough", r.Style)
	case r.Style == Tough && r.Gentle:
		return errors.New("a puzzle cannot be both gentle and tough")
	case r.Technique == nil:
		return r.Spec.Validate()
	case r.Style == Tough:
		return errors.New("a puzzle for one technique cannot be tough: that takes all the techniques of a level")
	}
	s, t, gentle := r.sized(), *r.Technique, r.style() == Gentle
	if _, err := s.Kind.Shape(s.Size); err != nil {
		return err
	}
	where, known := boardsFor[t]
	if gentle && t != hint.Singleton && where[puzzle.Futoshiki] > 0 {
		where[puzzle.Futoshiki] = max(where[puzzle.Futoshiki], smallestWithSpares)
	}
	switch {
	case !known:
		return fmt.Errorf("%w: %v is too rare to be a puzzle's hardest technique", ErrUnreachable, t)
	case t.Level() != s.Level:
		return fmt.Errorf("%v belongs to the level %v, not %v", t, t.Level(), s.Level)
	case gentle && t == hint.ChainOfSigns:
		return fmt.Errorf("%w: a gentle puzzle never needs a %v", ErrUnreachable, t)
	case !where.has(s):
		return fmt.Errorf("%w: for puzzles whose hardest technique is %v, choose %v", ErrUnreachable, t, where)
	}
	return nil
}

// String returns a name such as "gentle easy 5×5" or "hard 6×6 for naked pair".
func (r Request) String() string {
	name := r.Spec.String()
	if style := r.style(); style != Standard {
		name = style.String() + " " + name
	}
	if r.Technique != nil {
		name += " for " + r.Technique.String()
	}
	return name
}

// Generate makes a puzzle with one solution, of exactly the level asked, as
// docs/levels.md describes it. Within a release, a seed gives the same puzzle on
// every platform. The search for a rare technique is bounded, and may end in
// [ErrUnreachable].
func (r Request) Generate(ctx context.Context, seed uint64) (*puzzle.Puzzle, error) {
	if err := r.Validate(); err != nil {
		return nil, err
	}
	s := r.sized()
	// Each spec has its own stream, or a seed's levels would share a solution.
	random := rand.New(rand.NewPCG(uint64(s.Kind)<<16|uint64(s.Size)<<8|uint64(s.Level), seed))
	switch {
	case r.Technique != nil:
		p, err := generate.Needing(ctx, random, s.Kind, s.Size, *r.Technique, r.style() == Gentle)
		if errors.Is(err, generate.ErrRare) {
			err = fmt.Errorf("%w: a long search found no %v; try again, or a larger size", ErrUnreachable, r)
		}
		return p, err
	case r.Style == Tough:
		return generate.Tough(ctx, random, s.Kind, s.Size, s.Level)
	case r.style() == Gentle:
		return generate.Gentle(ctx, random, s.Kind, s.Size, s.Level)
	default:
		return generate.Puzzle(ctx, random, s.Kind, s.Size, s.Level)
	}
}
