package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// target is a platform, and the main package that is built for it.
type target struct{ system, arch, main string }

var browser = target{"js", "wasm", "./internal/web"}

func (t target) goCommand(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.arch)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", args[0], t.system, t.arch, err)
	}
	return strings.TrimSpace(string(output)), nil
}

// build puts the program and its notices in a folder.
func (t target) build(folder, name string) error {
	if _, err := t.goCommand("build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", filepath.Join(folder, name), t.main); err != nil {
		return err
	}
	text, err := t.notices()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "NOTICES.txt"), text, 0o644)
}

func buildSite(folder string) error {
	const wasm = "futoshiki.wasm"
	if err := browser.build(folder, wasm); err != nil {
		return err
	}
	root, rootErr := browser.goCommand("env", "GOROOT")
	built, statErr := os.Stat(filepath.Join(folder, wasm))
	if err := errors.Join(rootErr, statErr); err != nil {
		return err
	}
	for name, source := range map[string]string{
		"index.html": "internal/web/page/index.html", "loader.js": "internal/web/page/loader.js",
		"icon.png": "assets/icons/192.png", "wasm_exec.js": filepath.Join(root, "lib", "wasm", "wasm_exec.js"),
	} {
		data, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		data = bytes.ReplaceAll(data, []byte("{{wasm-bytes}}"), fmt.Append(nil, built.Size()))
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
