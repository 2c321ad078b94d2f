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
	"os"
	"path/filepath"
)

func buildArchives(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	targets := []target{browser}
	for _, system := range []string{"linux", "windows", "darwin"} {
		targets = append(targets, target{system, "amd64", "."}, target{system, "arm64", "."})
	}
	var sums []byte
	for _, t := range targets {
		name, data, err := t.archive()
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			return err
		}
		fmt.Println(filepath.Join(folder, name))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o644)
}

// archive packs one folder, named for the target.
func (t target) archive() (name string, data []byte, err error) {
	stage, err := os.MkdirTemp("", "futoshiki-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name, program, extension, pack := "futoshiki-"+t.system+"-"+t.arch, "futoshiki", ".tar.gz", packTar
	switch t.system {
	case "js":
		name, extension, pack = "futoshiki-web", ".zip", packZip
	case "windows":
		program, extension, pack = "futoshiki.exe", ".zip", packZip
	case "darwin":
		name = "futoshiki-macos-" + t.arch
	}
	if folder := filepath.Join(stage, name); t == browser {
		err = buildSite(folder)
	} else {
		err = errors.Join(t.build(folder, program), copyManual(folder))
	}
	if err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	err = pack(&packed, os.DirFS(stage))
	return name + extension, packed.Bytes(), err
}

func copyManual(folder string) error {
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return err
	}
	return errors.Join(os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")), os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644))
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
