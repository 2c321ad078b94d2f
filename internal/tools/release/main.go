// Command release builds what is handed to players. Run it from the project's root:
//
//	release web FOLDER    the static site
//	release serve FOLDER  shows it on localhost, at $PORT or 8080; with $LAN set, to the local network too
//	release dist FOLDER   archives for every platform, with checksums
package main

import (
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	commands := map[string]func(folder string){"web": writeSite, "serve": serve, "dist": buildArchives}
	if len(os.Args) != 3 || commands[os.Args[1]] == nil {
		log.Fatal("usage: release web|serve|dist FOLDER")
	}
	commands[os.Args[1]](os.Args[2])
}

// check ends the build at its first failure. No step can do without the one before it.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](result T, err error) T {
	check(err)
	return result
}
