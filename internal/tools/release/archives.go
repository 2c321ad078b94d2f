package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"testing/fstest"
)

func buildArchives(folder string) {
	targets := []target{browser}
	for _, system := range []string{"linux", "windows", "darwin"} {
		targets = append(targets, target{system, "amd64", "."}, target{system, "arm64", "."})
	}
	var sums []byte
	for _, t := range targets {
		name, data := t.archive()
		write(filepath.Join(folder, name), data)
		fmt.Println(filepath.Join(folder, name))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	write(filepath.Join(folder, "SHA256SUMS"), sums)
}

// archive packs one folder, named for the target.
func (t target) archive() (name string, data []byte) {
	name, extension, pack, build := "futoshiki-"+t.system+"-"+t.arch, ".tar.gz", packTar, t.desktop
	switch t.system {
	case "js":
		name, extension, pack, build = "futoshiki-web", ".zip", packZip, site
	case "windows":
		extension, pack = ".zip", packZip
	case "darwin":
		name = "futoshiki-macos-" + t.arch
	}
	folder := fstest.MapFS{}
	for inner, file := range build() {
		inner = path.Join(name, inner)
		folder[inner] = file
		// The folders that a MapFS makes up could not be written to once unpacked.
		for parent := path.Dir(inner); parent != "."; parent = path.Dir(parent) {
			folder[parent] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: file.ModTime}
		}
	}
	var packed bytes.Buffer
	check(pack(&packed, folder))
	return name + extension, packed.Bytes()
}

func packZip(out *bytes.Buffer, files fs.FS) error {
	w := zip.NewWriter(out)
	return errors.Join(w.AddFS(files), w.Close())
}

func packTar(out *bytes.Buffer, files fs.FS) error {
	compressed := gzip.NewWriter(out)
	w := tar.NewWriter(compressed)
	return errors.Join(w.AddFS(files), w.Close(), compressed.Close())
}
