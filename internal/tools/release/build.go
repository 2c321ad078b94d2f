package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"futoshiki/internal/atomicfile"
)

// target is a platform, and the main package that is built for it.
type target struct{ system, arch, main string }

var (
	browser       = target{"js", "wasm", "./internal/web"}
	pictureReader = target{"js", "wasm", "./game/internal/platform/scanner/worker"}
)

func (t target) goCommand(args ...string) string {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.arch)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		log.Fatalf("go %s for %s/%s: %v", args[0], t.system, t.arch, err)
	}
	return strings.TrimSpace(string(output))
}

// workshop keeps what is slow to make, from one build to the next.
const workshop = "build/cache"

// program returns the compiled game. Go leaves it alone if it is up to date.
func (t target) program(flags ...string) []byte {
	path := filepath.Join(workshop, t.system+"-"+t.arch+"-"+filepath.Base(t.main))
	t.goCommand(slices.Concat([]string{"build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", path}, flags, []string{t.main})...)
	return read(path)
}

func read(path string) []byte { return must(os.ReadFile(path)) }

func write(path string, data []byte) {
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(atomicfile.Write(path, data, 0o644))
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

func (f files) fillIn(name string, placesAndValues ...string) {
	f.add(name, []byte(strings.NewReplacer(placesAndValues...).Replace(string(f[name].Data))))
}
