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
	"time"

	"futoshiki/internal/atomicfile"
)

const (
	cache   = "build/bench" // keeps the inputs that are slow to make, never a verdict or a time
	samples = "../shared/puzzles"
)

// bench holds the settings of one run.
type bench struct {
	out       io.Writer
	futoshiki program
	seed      uint64
	boards    int
	missed    bool
}

// part is some rows of the table, which are skipped if their peer is absent.
type part struct {
	name, peer string
	run        func(b *bench, peer program)
}

func parts(earlier string) []part {
	return []part{
		{"unequal-x", unequal, checkUnequal("9×9 at Tatham's `x`", "9dx", 30)},
		{"unequal-r", unequal, checkUnequal("7×7 at Tatham's `r`", "7dr", 40)},
		{"unequal-adjacent", unequal, checkUnequal("Adjacent 7×7 at Tatham's `k`", "7adk", 20)},
		{"heavy", "cadical", (*bench).checkHeavy},
		{"sudoku", "qqwing", (*bench).checkSudoku},
		{"generate-7-easy", unequal, generate("7×7 easy", "7de", 500, "--size=7", "--level=easy")},
		{"generate-7-hard", unequal, generate("7×7 hard", "7dk", 250, "--size=7", "--level=hard")},
		{"generate-7-expert", unequal, generate("7×7 expert", "7dx", 200, "--size=7", "--level=expert")},
		{"generate-9-easy", unequal, generate("9×9 easy", "9de", 200, "--size=9", "--level=easy")},
		{"generate-9-hard", unequal, generate("9×9 hard", "9dk", 100, "--size=9", "--level=hard")},
		{"generate-9-expert", unequal, generate("9×9 expert", "9dx", 60, "--size=9", "--level=expert")},
		{"generate-adjacent", unequal, generate("expert Adjacent 7×7", "7adx", 100, "--kind=adjacent", "--size=7", "--level=expert")},
		{"generate-sudoku", "qqwing", (*bench).generateSudoku},
		{"earlier", earlier, (*bench).againstEarlier},
		{"jobs", unequal, (*bench).jobs},
		{"bad", "cadical", (*bench).badCases},
	}
}

func main() {
	log.SetFlags(0)
	b := &bench{out: os.Stdout}
	binary := flag.String("binary", "", "the futoshiki command to time (default: build it)")
	earlier := flag.String("earlier", "futoshiki-earlier", "the command of the release before, to compare with")
	only := flag.String("only", "", "run the rows whose names start so, with commas between")
	flag.Uint64Var(&b.seed, "seed", 1, "another seed gives fresh puzzles")
	flag.IntVar(&b.boards, "boards", 100_000, "random boards in the hunt for bad cases")
	flag.Parse()
	chosen, err := named(parts(*earlier), *only)
	stopOn(err)
	if b.boards < 1 {
		log.Fatal("-boards must be at least 1")
	}
	stopOn(os.MkdirAll(cache, 0o755))
	if *binary == "" {
		*binary = filepath.Join(cache, "futoshiki.exe") // Windows needs the ending, and others allow it
		if output, err := exec.Command("go", "build", "-o", *binary, ".").CombinedOutput(); err != nil {
			log.Fatalf("cannot build futoshiki (run this from the project's root): %s", output)
		}
	}
	b.futoshiki, err = findProgram(*binary)
	stopOn(err)
	b.run(chosen)
	if b.missed {
		log.Fatal("a target was missed")
	}
}

// named returns the parts whose names start with one of those in a list with commas.
func named(all []part, list string) (chosen []part, err error) {
	var names []string
	for _, p := range all {
		names = append(names, p.name)
	}
	for name := range strings.SplitSeq(list, ",") {
		found := slices.DeleteFunc(slices.Clone(all), func(p part) bool { return !strings.HasPrefix(p.name, name) })
		if len(found) == 0 {
			return nil, fmt.Errorf("no row is named %q: choose from %s", name, strings.Join(names, ", "))
		}
		chosen = append(chosen, found...)
	}
	return chosen, nil
}

func (b *bench) run(chosen []part) {
	fmt.Fprintf(b.out, "%s, %s/%s, %d cores, seed %d. Processor time for each puzzle.\n\n",
		runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.seed)
	fmt.Fprintln(b.out, "| Work | Ours | Peer | Ratio | Target | Result |\n|---|---|---|---|---|---|")
	for _, p := range chosen {
		if peer, err := findProgram(p.peer); err != nil {
			b.skip(p.name, err)
		} else {
			p.run(b, peer)
		}
	}
}

// row prints how many times faster we are, and notes a missed target.
func (b *bench) row(work string, ours time.Duration, peer string, theirs time.Duration, target float64) {
	ratio, result := float64(theirs)/float64(ours), "met"
	if ours <= 0 || ratio < target {
		result, b.missed = "MISSED", true
	}
	fmt.Fprintf(b.out, "| %s | %s | %s %s | %.3g | %.3g | %s |\n", work, short(ours), peer, short(theirs), ratio, target, result)
}

func (b *bench) skip(work string, why error) {
	fmt.Fprintf(b.out, "| %s | | | | | skipped: %v |\n", work, why)
}

// short keeps three figures.
func short(d time.Duration) string {
	unit := time.Duration(1)
	for d/unit >= 1000 {
		unit *= 10
	}
	return d.Round(unit).String()
}

// cached returns a list of puzzles from an earlier run with this seed, or makes it.
func (b *bench) cached(name string, create func() string) string {
	path := fmt.Sprintf("%s/%s-%d.txt", cache, name, b.seed)
	if text, err := os.ReadFile(path); err == nil {
		return string(text)
	}
	log.Printf("making %s, once", path)
	text := create()
	stopOn(atomicfile.Write(path, []byte(text), 0o644))
	return text
}

// sample returns the lines of a published file, or skips its row if it is absent.
func (b *bench) sample(name string) (lines []string, found bool) {
	text, err := os.ReadFile(filepath.Join(samples, name))
	if err != nil {
		b.skip(name, err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n"), err == nil
}

func stopOn(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
