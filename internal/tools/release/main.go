// Command release builds what is handed to players. Run it from the project's root:
//
//	release web FOLDER    the static site
//	release serve FOLDER  shows it on localhost, at $PORT or 8080
//	release dist FOLDER   archives for every platform, with checksums
package main

import (
	"cmp"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
)

func main() {
	log.SetFlags(0)
	commands := map[string]func(folder string) error{"web": buildSite, "serve": serve, "dist": buildArchives}
	if len(os.Args) != 3 || commands[os.Args[1]] == nil {
		log.Fatal("usage: release web|serve|dist FOLDER")
	}
	if err := commands[os.Args[1]](os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func serve(folder string) error {
	listener, err := net.Listen("tcp", "127.0.0.1:"+cmp.Or(os.Getenv("PORT"), "8080"))
	if err != nil {
		return fmt.Errorf("%w; choose another port with PORT=", err)
	}
	fmt.Printf("Futoshiki is at http://localhost:%d/ until Ctrl+C.\n", listener.Addr().(*net.TCPAddr).Port)
	return http.Serve(listener, http.FileServer(http.Dir(folder)))
}
