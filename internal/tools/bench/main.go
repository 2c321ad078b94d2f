// Bench times the futoshiki command beside Debian's sgt-puzzles, qqwing and
// cadical, and prints the table of docs/performance.md. Run it from the
// project's root, with `go run ./internal/tools/bench`.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// bench holds the settings of one run.
type bench struct {
	out       io.Writer
	futoshiki program
	seed      uint64
	boards    int
	// cache keeps the inputs that are slow to make, never a verdict or a time.
	cache, samples string
	missed         bool
}

// part is some rows of the table. Its error names a peer or a sample that is absent, which only skips them.
type part struct {
	name string
	run  func(*bench) error
}

func parts() []part {
	return []part{
		{"unequal", (*bench).checkUnequal},
		{"heavy", (*bench).checkHeavy},
		{"sudoku", (*bench).checkSudoku},
		{"generate", (*bench).generate},
		{"generate", (*bench).generateSudoku},
		{"jobs", (*bench).jobs},
		{"bad", (*bench).badCases},
	}
}

func main() {
	log.SetFlags(0)
	b := &bench{out: os.Stdout, cache: filepath.Join("build", "bench"), samples: filepath.Join("..", "shared", "puzzles")}
	binary := flag.String("binary", "", "the futoshiki command to time (default: build it)")
	only := flag.String("only", "", "run one part: unequal, heavy, sudoku, generate, jobs or bad")
	flag.Uint64Var(&b.seed, "seed", 1, "another seed gives fresh puzzles")
	flag.IntVar(&b.boards, "boards", 100_000, "random boards in the hunt for bad cases")
	flag.Parse()
	b.run(*binary, *only)
	if b.missed {
		log.Fatal("a target was missed")
	}
}

func (b *bench) run(binary, only string) {
	var chosen []part
	for _, p := range parts() {
		if only == "" || only == p.name {
			chosen = append(chosen, p)
		}
	}
	if len(chosen) == 0 || b.boards < 1 {
		log.Fatal("nothing to run: see -help for -only and -boards")
	}
	b.prepare(binary)
	fmt.Fprintf(b.out, "%s, %s/%s, %d cores, seed %d. Processor time for each puzzle.\n\n",
		runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.seed)
	fmt.Fprintln(b.out, "| Work | Ours | Peer | Ratio | Target | Result |\n|---|---|---|---|---|---|")
	for _, p := range chosen {
		if err := p.run(b); err != nil {
			b.skip(p.name, err)
		}
	}
}

func (b *bench) prepare(binary string) {
	stopOn(os.MkdirAll(b.cache, 0o755))
	if binary == "" {
		binary = filepath.Join(b.cache, "futoshiki.exe") // Windows needs the ending, and others allow it
		if output, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
			log.Fatalf("cannot build futoshiki (run this from the project's root): %s", output)
		}
	}
	binary, err := filepath.Abs(binary)
	stopOn(err)
	b.futoshiki, err = findProgram(binary, "this project")
	stopOn(err)
}

func stopOn(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
