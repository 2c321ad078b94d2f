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
	"futoshiki/internal/atomicfile"
)

// packedGame is made small for the download. Only the solver and the runtime,
// where the time goes, keep the inlining of calls.
func packedGame(goRoot string) ([]byte, error) {
	overlay, err := writeOverlay(goRoot)
	if err != nil {
		return nil, err
	}
	program, err := browser.program("-buildvcs=false", "-overlay="+overlay,
		"-gcflags=all=-l", "-gcflags=futoshiki/solver/...=", "-gcflags=runtime=", "-gcflags=internal/runtime/...=")
	if err != nil {
		return nil, err
	}
	program, err = joinDataSegments(program)
	if err = errors.Join(err, trimFonts(program)); err != nil {
		return nil, err
	}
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
func writeOverlay(goRoot string) (path string, err error) {
	replacements := map[string]string{}
	err = os.MkdirAll(workshop, 0o755)
	for _, cut := range unusedPaths {
		original := filepath.Join(goRoot, "src", cut.file)
		source, readErr := os.ReadFile(original)
		edited := filepath.Join(workshop, filepath.Base(cut.file)+".txt")
		err = errors.Join(err, readErr, os.WriteFile(edited, bytes.Replace(source, []byte(cut.old), []byte(cut.new), 1), 0o644))
		if !strings.Contains(goRoot, "toolchain@") { // Go allows no overlay on a toolchain that it has downloaded
			replacements[original] = edited
		}
	}
	text, _ := json.Marshal(map[string]any{"Replace": replacements}) // it is plain data
	path = filepath.Join(workshop, "overlay.json")
	return path, errors.Join(err, os.WriteFile(path, text, 0o644))
}

// keptLetters are those of today's Latin, Greek and Cyrillic alphabets, with accents, punctuation and symbols.
const keptLetters = "0-24f,259,2bb-2dd,300-323,370-4ff,1e00-1eff,2000-27ff,fffd"

// trimFonts overwrites each font within the program by a part of it and zeros, which pack to nothing.
func trimFonts(program []byte) error {
	const usual = "--unicodes=" + keptLetters
	for _, trim := range []struct {
		font []byte
		keep string
	}{{assets.Font(false), usual}, {assets.MediumFont(), usual}, {assets.Font(true), usual}, {assets.JapaneseFont(), "--text= " + japaneseInNames()}} {
		font := trim.font
		part, err := subset(font, trim.keep)
		if errors.Is(err, exec.ErrNotFound) {
			log.Print("With hb-subset installed, the game would be a fifth smaller.")
			return nil
		}
		at := bytes.Index(program, font)
		if err != nil || at < 0 {
			return errors.Join(errors.New("a font cannot be trimmed"), err)
		}
		clear(program[at : at+len(font)])
		copy(program[at:at+len(font)], part)
	}
	return nil
}

// subset returns the characters of a font that an option of hb-subset names.
func subset(font []byte, keep string) ([]byte, error) {
	return filter(font, "hb-subset", keep, "--layout-features=kern", "--notdef-outline", "--output-file=/dev/stdout", "-")
}

// pack gives gzip, the one format that every browser unpacks by itself.
func pack(data []byte) ([]byte, error) {
	if tight, err := filter(data, "libdeflate-gzip", "-12", "-c"); !errors.Is(err, exec.ErrNotFound) {
		return tight, err
	}
	log.Print("With libdeflate-gzip installed, the game would be 5% smaller.")
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err := w.Write(data)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

// filter runs data through a program, unless the workshop has the result.
func filter(data []byte, name string, args ...string) ([]byte, error) {
	kept := filepath.Join(workshop, fmt.Sprintf("%s-%.8x", name, sha256.Sum256(fmt.Append(slices.Clip(data), args))))
	if result, err := os.ReadFile(kept); err == nil {
		return result, nil
	}
	command := exec.Command(name, args...)
	command.Stdin, command.Stderr = bytes.NewReader(data), os.Stderr
	result, err := command.Output()
	if err == nil {
		_ = atomicfile.Write(kept, result, 0o644) // it can be made again
	}
	return result, err
}
