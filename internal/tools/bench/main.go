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
	"slices"
	"strings"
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
		{"unequal-x", checkUnequal("9×9 at Tatham's `x`", "9dx", 30)},
		{"unequal-r", checkUnequal("7×7 at Tatham's `r`", "7dr", 40)},
		{"unequal-adjacent", checkUnequal("Adjacent 7×7 at Tatham's `k`", "7adk", 20)},
		{"heavy", (*bench).checkHeavy},
		{"sudoku", (*bench).checkSudoku},
		{"generate-7-easy", generate("7×7 easy", "7de", 500, "--size=7", "--level=easy")},
		{"generate-7-hard", generate("7×7 hard", "7dk", 250, "--size=7", "--level=hard")},
		{"generate-7-expert", generate("7×7 expert", "7dx", 200, "--size=7", "--level=expert")},
		{"generate-9-easy", generate("9×9 easy", "9de", 200, "--size=9", "--level=easy")},
		{"generate-9-hard", generate("9×9 hard", "9dk", 100, "--size=9", "--level=hard")},
		{"generate-9-expert", generate("9×9 expert", "9dx", 60, "--size=9", "--level=expert")},
		{"generate-adjacent", generate("expert Adjacent 7×7", "7adx", 100, "--kind=adjacent", "--size=7", "--level=expert")},
		{"generate-sudoku", (*bench).generateSudoku},
		{"jobs", (*bench).jobs},
		{"bad", (*bench).badCases},
	}
}

func main() {
	log.SetFlags(0)
	b := &bench{out: os.Stdout, cache: filepath.Join("build", "bench"), samples: filepath.Join("..", "shared", "puzzles")}
	binary := flag.String("binary", "", "the futoshiki command to time (default: build it)")
	var names []string
	for _, p := range parts() {
		names = append(names, p.name)
	}
	only := flag.String("only", "", "run the rows whose names start so, with commas between: "+strings.Join(names, ", "))
	flag.Uint64Var(&b.seed, "seed", 1, "another seed gives fresh puzzles")
	flag.IntVar(&b.boards, "boards", 100_000, "random boards in the hunt for bad cases")
	flag.Parse()
	chosen, err := partsNamed(*only)
	stopOn(err)
	if b.boards < 1 {
		log.Fatal("-boards must be at least 1")
	}
	b.run(*binary, chosen)
	if b.missed {
		log.Fatal("a target was missed")
	}
}

// partsNamed returns the parts whose names start with one of those in a list with commas.
func partsNamed(list string) ([]part, error) {
	var chosen []part
	for name := range strings.SplitSeq(list, ",") {
		found := slices.DeleteFunc(parts(), func(p part) bool { return !strings.HasPrefix(p.name, name) })
		if len(found) == 0 {
			return nil, fmt.Errorf("no row is named %q: see -help", name)
		}
		chosen = append(chosen, found...)
	}
	return chosen, nil
}

func (b *bench) run(binary string, chosen []part) {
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
