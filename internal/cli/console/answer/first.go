package answer

import (
	"fmt"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/flags"
	"futoshiki/solver/puzzle"
)

// First reads one puzzle for a command that takes no more, and says so if more follow.
func First(c *console.Console, input flags.Input, arg, done string) (first *puzzle.Puzzle, err error) {
	for entry, err := range console.UntilInterrupted(c, input.Open(c, arg)) {
		if first != nil {
			c.Warn(console.ExitDone, "there is more after the first puzzle; only that one is %s", done)
			break
		}
		if err != nil {
			return nil, err
		}
		first = entry.Puzzle
	}
	if err := c.Context.Err(); err != nil || first != nil {
		return first, err
	}
	return nil, fmt.Errorf("%s holds no puzzle", arg)
}
