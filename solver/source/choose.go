package source

import "fmt"

// MostToChooseFrom bounds a list of puzzles that is shown to a player, since
// that one is held in memory, not streamed.
const MostToChooseFrom = 10_000

// ErrTooManyToChooseFrom says that such a list was cut short.
var ErrTooManyToChooseFrom = fmt.Errorf("the list shows only the first %d puzzles", MostToChooseFrom)
