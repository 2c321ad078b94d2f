// Command web is the game alone, for a browser: the command line would only
// add to the download. The folder page holds what surrounds it.
package main

import (
	"context"
	"log"

	"futoshiki/game"
)

func main() {
	if err := game.Run(context.Background(), game.Options{}); err != nil {
		log.Fatal(err)
	}
}
