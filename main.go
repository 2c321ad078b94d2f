// Futoshiki is a puzzle game, a view of a backtracking solver at work, and a
// solver for the command line. Run it with --help for its commands.
package main

import (
	"os"

	"futoshiki/internal/cli"
	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/alert"
)

func main() {
	errors, showIfUnseen := alert.Stderr(os.Args[1:])
	code := cli.Main(os.Args[1:], console.Streams{In: os.Stdin, Out: os.Stdout, Err: errors})
	if code != 0 {
		showIfUnseen()
	}
	os.Exit(code)
}
