package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const page = "internal/web/page/"

// site builds the web game. Its version is a digest of all its files.
func site() (files, error) {
	game, gameErr := packedGame()
	root, rootErr := browser.goCommand("env", "GOROOT")
	notices, noticesErr := browser.notices()
	folder := files{}
	if err := errors.Join(gameErr, rootErr, noticesErr, folder.copy(map[string]string{
		"index.html": page + "index.html", "worker.js": page + "worker.js", "manifest.json": page + "manifest.json",
		"loader.js": page + "loader.js", "wasm_exec.js": filepath.Join(root, "lib", "wasm", "wasm_exec.js"),
		"icon.png": "assets/icons/192.png", "icon-512.png": "assets/icons/large/512.png", "icon-maskable.png": "assets/icons/large/maskable.png",
	})); err != nil {
		return nil, err
	}
	folder.add("game", game)
	version := folder.digest()
	// With the scripts inside the page, and the game named by its version, no cache can mix two versions.
	// A name that ends in .gz would make some hosts unpack it on the way.
	delete(folder, "game")
	folder.add("futoshiki-"+version+".bin", game)
	folder.fillIn("index.html", "{{wasm_exec.js}}", folder.take("wasm_exec.js"), "{{loader.js}}", folder.take("loader.js"))
	for _, name := range []string{"index.html", "worker.js"} {
		folder.fillIn(name, "{{version}}", version, "{{bytes}}", strconv.Itoa(len(game)))
	}
	folder.add("NOTICES.txt", notices)
	return folder, nil
}

// packedGame is made small for the download. Only the solver and the runtime,
// where the time goes, keep the inlining of calls.
func packedGame() ([]byte, error) {
	program, err := browser.program("-gcflags=all=-l", "-gcflags=futoshiki/solver/...=", "-gcflags=runtime=", "-gcflags=internal/runtime/...=")
	if err != nil {
		return nil, err
	}
	program, err = joinDataSegments(program)
	if err != nil {
		return nil, err
	}
	return pack(program)
}

// pack gives gzip, the one format that every browser unpacks by itself.
func pack(program []byte) ([]byte, error) {
	if tighter := exec.Command("libdeflate-gzip", "-12", "-c"); tighter.Err == nil {
		tighter.Stdin, tighter.Stderr = bytes.NewReader(program), os.Stderr
		return tighter.Output()
	}
	log.Print("With libdeflate-gzip installed, the game would be 5% smaller.")
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(program)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

func (f files) digest() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		hash.Write(f[name].Data)
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

func (f files) take(name string) string {
	defer delete(f, name)
	return string(f[name].Data)
}

func (f files) fillIn(name string, placesAndValues ...string) {
	f.add(name, []byte(strings.NewReplacer(placesAndValues...).Replace(string(f[name].Data))))
}

// writeSite replaces any earlier version in a folder.
func writeSite(folder string) error {
	contents, err := site()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	earlier, _ := filepath.Glob(filepath.Join(folder, "futoshiki-*.bin")) // one that stays does no harm
	for _, path := range earlier {
		err = errors.Join(err, os.Remove(path))
	}
	for name, file := range contents {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), file.Data, file.Mode))
	}
	return err
}
