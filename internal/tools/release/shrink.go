package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"futoshiki/assets"
)

// packedGame is made small for the download. Only the solver and the runtime,
// where the time goes, keep the inlining of calls.
func packedGame(goRoot string) []byte {
	program := browser.program("-buildvcs=false", "-overlay="+writeOverlay(goRoot),
		"-gcflags=all=-l", "-gcflags=futoshiki/solver/...=", "-gcflags=runtime=", "-gcflags=internal/runtime/...=")
	program = must(joinDataSegments(program))
	trimFonts(program)
	return pack(program)
}

// unusedPaths cuts two paths through Go's library that the engine links and never takes.
var unusedPaths = []struct{ file, old, new string }{
	// The shaders' templates call no method. While one could, the linker keeps every exported method of the program.
	{"text/template/exec.go", "ptr.MethodByName(fieldName)", "reflect.ValueOf(nil)"},
	// Only the engine's debugging log looks for a package's source.
	{"go/build/build.go", "mode ImportMode) (*Package, error) {\n\tp := ", "mode ImportMode) (*Package, error) {\n\treturn nil, errors.ErrUnsupported\n\tp := "},
}

// writeOverlay returns a file for go build's -overlay.
func writeOverlay(goRoot string) (path string) {
	replacements := map[string]string{}
	for _, cut := range unusedPaths {
		original, edited := filepath.Join(goRoot, "src", cut.file), filepath.Join(workshop, filepath.Base(cut.file)+".txt")
		write(edited, bytes.Replace(read(original), []byte(cut.old), []byte(cut.new), 1))
		if !strings.Contains(goRoot, "toolchain@") { // Go allows no overlay on a toolchain that it has downloaded
			replacements[original] = edited
		}
	}
	path = filepath.Join(workshop, "overlay.json")
	write(path, must(json.Marshal(map[string]any{"Replace": replacements})))
	return path
}

// keptLetters are those of today's Latin, Greek and Cyrillic alphabets, with accents, punctuation and symbols.
const keptLetters = "0-24f,259,2bb-2dd,300-323,370-4ff,1e00-1eff,2000-27ff,fffd"

// trimFonts overwrites each font within the program by a part of it and zeros, which pack to nothing.
func trimFonts(program []byte) {
	trim := func(font []byte, keep string) {
		at := bytes.Index(program, font)
		if at < 0 {
			log.Fatal("a font cannot be trimmed, since the program does not hold it in one piece")
		}
		clear(program[at : at+len(font)])
		copy(program[at:at+len(font)], subset(font, keep))
	}
	for _, font := range [][]byte{assets.Font(false), assets.MediumFont(), assets.Font(true)} {
		trim(font, "--unicodes="+keptLetters)
	}
	trim(assets.JapaneseFont(), "--text= "+japaneseInNames())
}

// subset returns the characters of a font that an option of hb-subset names or, without that program, all.
func subset(font []byte, keep string) []byte {
	if part, installed := filter(font, "hb-subset", keep, "--layout-features=kern", "--notdef-outline", "--output-file=/dev/stdout", "-"); installed {
		return part
	}
	return font
}

// pack gives gzip, the one format that every browser unpacks by itself.
func pack(data []byte) []byte {
	if tight, installed := filter(data, "libdeflate-gzip", "-12", "-c"); installed {
		return tight
	}
	var packed bytes.Buffer
	w := must(gzip.NewWriterLevel(&packed, gzip.BestCompression))
	must(w.Write(data))
	check(w.Close())
	return packed.Bytes()
}

// filter runs data through a program, unless the workshop has the result.
func filter(data []byte, name string, args ...string) (result []byte, installed bool) {
	kept := filepath.Join(workshop, fmt.Sprintf("%s-%.8x", name, sha256.Sum256(fmt.Append(slices.Clip(data), args))))
	if result, err := os.ReadFile(kept); err == nil {
		return result, true
	}
	command := exec.Command(name, args...)
	if errors.Is(command.Err, exec.ErrNotFound) {
		log.Printf("With %s installed, a file of %d kB would be made smaller.", name, len(data)/1000)
		return nil, false
	}
	command.Stdin, command.Stderr = bytes.NewReader(data), os.Stderr
	result = must(command.Output())
	write(kept, result)
	return result, true
}
