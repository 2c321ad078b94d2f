// Futoshiki is a puzzle game, a view of a backtracking solver at work, and a
// solver for the command line. Run it with --help for its commands.
package main

import (
	"os"

	"futoshiki/internal/cli"
	"futoshiki/internal/cli/console"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], console.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
