package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"futoshiki/internal/phrase"
)

const page = "internal/web/page/"

// site builds the web game. Its version is a digest of all its files.
func site() (files, error) {
	root, rootErr := browser.goCommand("env", "GOROOT")
	game, gameErr := packedGame(root)
	notices, noticesErr := browser.notices(pictureReader.main)
	spoken, spokenErr := translations()
	later, laterErr := optionalFiles(spoken)
	folder := files{}
	optional, optionalErr := folder.addOptional(fstest.MapFS(later))
	if err := errors.Join(gameErr, rootErr, noticesErr, spokenErr, laterErr, optionalErr, folder.copy(map[string]string{
		"index.html": page + "index.html", "worker.js": page + "worker.js", "manifest.json": page + "manifest.json",
		"reader.js": page + "reader.js", "loader.js": page + "loader.js", "storage.js": page + "storage.js", "wasm_exec.js": filepath.Join(root, "lib", "wasm", "wasm_exec.js"),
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
	folder.fillIn("reader.js", "{{wasm_exec.js}}", string(folder["wasm_exec.js"].Data))
	folder.fillIn("index.html", "{{wasm_exec.js}}", folder.take("wasm_exec.js"), "{{storage.js}}", folder.take("storage.js"), "{{loader.js}}", folder.take("loader.js"))
	for _, name := range []string{"index.html", "worker.js"} {
		folder.fillIn(name, "{{version}}", version, "{{bytes}}", strconv.Itoa(len(game)), "{{optional}}", optional)
	}
	folder.add("NOTICES.txt", notices)
	return folder, folder.translatePage(spoken)
}

// optionalFiles gathers the picture reader, and the languages.
func optionalFiles(spoken map[string]*phrase.Language) (files, error) {
	program, err := pictureReader.program("-buildvcs=false")
	if err != nil {
		return nil, err
	}
	program, err = joinDataSegments(program)
	folder := files{}
	folder.add("reader.wasm", program)
	return folder, errors.Join(err, folder.addLanguages(spoken))
}

// addOptional adds the files that the game fetches at first use, packed and named
// by their content. It returns their list for the page's scripts, as JSON.
func (f files) addOptional(from fs.FS) (list string, err error) {
	entries := map[string]map[string]string{}
	names, _ := fs.Glob(from, "*") // the pattern is well formed
	for _, name := range names {
		data, readErr := fs.ReadFile(from, name)
		packed, packErr := pack(data)
		err = errors.Join(err, readErr, packErr)
		sum := sha256.Sum256(packed)
		file := fmt.Sprintf("futoshiki-%s.%.6x.bin", name, sum)
		f.add(file, packed)
		entries[name] = map[string]string{"file": file, "integrity": "sha256-" + base64.StdEncoding.EncodeToString(sum[:])}
	}
	text, _ := json.Marshal(entries) // it is plain data
	return string(text), err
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
