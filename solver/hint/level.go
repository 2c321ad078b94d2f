package hint

import (
	"fmt"
	"strings"
)

// Level ranks techniques, and puzzles by the techniques that they need.
type Level uint8

// The levels, from the easiest.
const (
	Trivial Level = iota
	Easy
	Hard
	Expert
)

// Levels lists the levels from the easiest.
func Levels() []Level { return []Level{Trivial, Easy, Hard, Expert} }

// String returns "trivial", "easy", "hard" or "expert".
func (l Level) String() string {
	if l > Expert {
		return fmt.Sprintf("level %d", uint8(l))
	}
	return [...]string{"trivial", "easy", "hard", "expert"}[l]
}

// ParseLevel reads a level's name, in either letter case.
func ParseLevel(name string) (Level, error) {
	for _, l := range Levels() {
		if strings.EqualFold(name, l.String()) {
			return l, nil
		}
	}
	return 0, fmt.Errorf("%q is not a level: choose trivial, easy, hard or expert", name)
}
