package game_test

import (
	"context"
	"log"

	"futoshiki/game"
	"futoshiki/levels"
	"futoshiki/solver/hint"
)

// This needs a display, so it is compiled but not run.
func ExampleRun() {
	if err := game.Run(context.Background(), game.Options{New: &levels.Spec{Size: 7, Level: hint.Hard}}); err != nil {
		log.Fatal(err)
	}
}
