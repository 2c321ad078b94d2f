package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"time"
)

// target is a platform, and the main package that is built for it.
type target struct{ system, arch, main string }

var (
	browser       = target{"js", "wasm", "./internal/web"}
	pictureReader = target{"js", "wasm", "./game/internal/platform/scanner/worker"}
)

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

// workshop keeps what is slow to make, from one build to the next.
const workshop = "build/cache"

// program returns the compiled game. Go leaves it alone if it is up to date.
func (t target) program(flags ...string) ([]byte, error) {
	path := filepath.Join(workshop, t.system+"-"+t.arch+"-"+filepath.Base(t.main))
	if _, err := t.goCommand(slices.Concat([]string{"build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", path}, flags, []string{t.main})...); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// files is a folder that is put together in memory.
type files fstest.MapFS

func (f files) add(name string, data []byte) {
	f[name] = &fstest.MapFile{Data: data, Mode: 0o644, ModTime: time.Now()}
}

func (f files) addProgram(name string, data []byte) {
	f.add(name, data)
	f[name].Mode = 0o755
}

// copy adds files of the project, given by their new names.
func (f files) copy(sources map[string]string) error {
	for name, source := range sources {
		data, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		f.add(name, data)
	}
	return nil
}
