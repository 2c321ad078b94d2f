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
	commands := map[string]func(folder string) error{"web": writeSite, "serve": serve, "dist": buildArchives}
	if len(os.Args) != 3 || commands[os.Args[1]] == nil {
		log.Fatal("usage: release web|serve|dist FOLDER")
	}
	if err := commands[os.Args[1]](os.Args[2]); err != nil {
		log.Fatal(err)
	}
}
