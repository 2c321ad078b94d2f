package window

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"futoshiki/game"
	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/solver/puzzle"
)

// Saves lists the stored games.
type Saves struct {
	JSON bool `help:"Write a JSON object for each game."`
}

func (Saves) Help() string {
	return `The open game comes first, then the rest, latest first. Give a game's puzzle to play to resume it.

Examples:

  futoshiki saves
  futoshiki saves --json`
}

type saveJSON struct {
	Puzzle  string                `json:"puzzle"`
	Level   string                `json:"level"`
	Entries map[puzzle.Cell]uint8 `json:"entries"`
	Marks   map[puzzle.Cell][]int `json:"marks"`
	Colours map[puzzle.Cell]uint8 `json:"colours"`
	Solved  bool                  `json:"solved"`
	Seconds float64               `json:"seconds"`
	Updated time.Time             `json:"updated"`
}

func (cmd *Saves) Run(c *console.Console) error {
	for _, save := range storedGames(c) {
		shown := saveJSON{
			save.Puzzle.String(), save.Level, map[puzzle.Cell]uint8{}, map[puzzle.Cell][]int{}, map[puzzle.Cell]uint8{},
			save.Solved, save.Elapsed.Seconds(), save.Updated.Truncate(time.Second),
		}
		open := 0
		for _, cell := range save.Puzzle.Cells() {
			if entry := save.Entries[cell]; entry != 0 {
				shown.Entries[cell] = entry
			} else if save.Marks[cell] != 0 {
				shown.Marks[cell] = slices.Collect(save.Marks[cell].All())
			}
			if colour := save.Colours[cell]; colour != 0 {
				shown.Colours[cell] = colour
			}
			if save.Puzzle.Given(cell) == 0 {
				open++
			}
		}
		if cmd.JSON {
			c.Print(answer.JSONLine(shown))
			continue
		}
		state := fmt.Sprintf("%d/%d", len(shown.Entries), open)
		if save.Solved {
			state = "solved"
		}
		c.Printf("%s  %-7s  %-6s  %7v  %v\n", save.Updated.Local().Format("2006-01-02 15:04"),
			cmp.Or(save.Level, "custom"), state, save.Elapsed.Truncate(time.Second), save.Puzzle)
	}
	return nil
}

// storedGames lists the stored games, and warns of any that cannot be read.
func storedGames(c *console.Console) []game.Save {
	saves, warnings := game.Saves()
	for _, warning := range warnings {
		c.Warn(console.ExitDone, "%s", warning)
	}
	return saves
}
