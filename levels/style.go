package levels

import "fmt"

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
