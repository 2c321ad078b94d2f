package stats

import (
	"fmt"
	"slices"
)

// Style is how freely a puzzle was given clues, within its level. It is stored by name.
type Style uint8

// The styles, numbered as those of the levels are. A puzzle that was not dealt in another is Standard.
const (
	Standard Style = iota
	Gentle
	Tough
)

var styleNames = []string{Standard: "standard", Gentle: "gentle", Tough: "tough"}

// Styles lists the styles, from the kindest.
func Styles() []Style { return []Style{Gentle, Standard, Tough} }

func (s Style) String() string { return styleNames[s] }

// MarshalText writes the style's name.
func (s Style) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (s *Style) UnmarshalText(name []byte) error {
	i := slices.Index(styleNames, string(name))
	if i < 0 {
		return fmt.Errorf("%.20q is no style of puzzle", name)
	}
	*s = Style(i)
	return nil
}
