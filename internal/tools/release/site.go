package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
)

const page = "internal/web/page/"

// site builds the web game. Its version is a digest of all its files.
func site() files {
	root, spoken := browser.goCommand("env", "GOROOT"), translations()
	later := languageFiles(spoken)
	later["reader.wasm"] = must(joinDataSegments(pictureReader.program("-buildvcs=false")))
	folder := files{}
	optional := folder.addOptional(later)
	for _, name := range []string{"index.html", "worker.js", "reader.js", "manifest.json"} {
		folder.add(name, read(page+name))
	}
	for name, source := range map[string]string{"icon.png": "192.png", "icon-512.png": "large/512.png", "icon-maskable.png": "large/maskable.png"} {
		folder.add(name, read("assets/icons/"+source))
	}
	// With the scripts inside the page, and the game named by its version, no cache can mix two versions.
	runtime := string(read(filepath.Join(root, "lib", "wasm", "wasm_exec.js")))
	folder.fillIn("reader.js", "{{wasm_exec.js}}", runtime)
	folder.fillIn("index.html", "{{wasm_exec.js}}", runtime, "{{storage.js}}", string(read(page+"storage.js")), "{{loader.js}}", string(read(page+"loader.js")))
	game := packedGame(root)
	version := folder.digest(game)
	folder.add("futoshiki-"+version+".bin", game) // a name that ends in .gz would make some hosts unpack it on the way
	for _, name := range []string{"index.html", "worker.js"} {
		folder.fillIn(name, "{{version}}", version, "{{bytes}}", strconv.Itoa(len(game)), "{{optional}}", optional)
	}
	folder.translatePage(spoken)
	folder.add("NOTICES.txt", browser.notices(pictureReader.main))
	return folder
}

// addOptional adds the files that the game fetches at first use, packed and named
// by their content. It returns their list for the page's scripts, as JSON.
func (f files) addOptional(later map[string][]byte) (list string) {
	entries := map[string]map[string]string{}
	for name, data := range later {
		packed := pack(data)
		sum := sha256.Sum256(packed)
		file := fmt.Sprintf("futoshiki-%s.%.6x.bin", name, sum)
		f.add(file, packed)
		entries[name] = map[string]string{"file": file, "integrity": "sha256-" + base64.StdEncoding.EncodeToString(sum[:])}
	}
	return string(must(json.Marshal(entries)))
}

func (f files) digest(game []byte) string {
	hash := sha256.New()
	hash.Write(game)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		hash.Write(f[name].Data)
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

// writeSite replaces any earlier version in a folder.
func writeSite(folder string) {
	contents := site()
	earlier, _ := filepath.Glob(filepath.Join(folder, "futoshiki-*.bin")) // one that stays does no harm
	for _, path := range earlier {
		check(os.Remove(path))
	}
	for name, file := range contents {
		write(filepath.Join(folder, name), file.Data)
	}
}
