package cli

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"futoshiki/internal/cli/console"
	"futoshiki/solver/puzzle"
)

// endlessBoard has a ring of signs in its last cells, which plain backtracking never gets to refute.
func endlessBoard() string {
	ring := []puzzle.Cell{puzzle.At(7, 7), puzzle.At(7, 8), puzzle.At(8, 8), puzzle.At(8, 7)}
	p, _ := puzzle.New(puzzle.Futoshiki, 9, puzzle.Grid{}, nil)
	for i, c := range ring {
		p = p.WithSign(puzzle.Sign{Smaller: c, Larger: ring[(i+1)%4]})
	}
	return p.String()
}

// If an answer waited for more input or for a later puzzle, this would hang.
func TestAnswersComeAtOnceAndSurviveAnInterrupt(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	stdin, typist := io.Pipe()
	screen, stdout := io.Pipe()
	defer typist.Close()
	exit := make(chan int)
	go func() {
		code := Run(ctx, []string{"solve", "--strategy", "backtracking", "--jobs", "1"}, console.Streams{In: stdin, Out: stdout, Err: io.Discard})
		_ = stdout.Close()
		exit <- code
	}()
	answers := bufio.NewScanner(screen)
	for _, typed := range []string{"0<0--0-0\n", "0<0--0-0\r", "0<0--0-0\n" + endlessBoard() + "\n"} {
		if _, err := io.WriteString(typist, typed); err != nil || !answers.Scan() || answers.Text() != "1<2--2-1" {
			t.Fatalf("after %q: %q, %v", typed, answers.Text(), err)
		}
	}
	interrupt()
	for answers.Scan() {
		if answers.Text() != "timeout" {
			t.Errorf("the interrupted puzzle gave %q", answers.Text())
		}
	}
	if code := <-exit; code != console.ExitInterrupted {
		t.Errorf("exit %d", code)
	}
}

// onWrite stands for a reader who acts on seeing the first results.
type onWrite func() error

func (w onWrite) Write(text []byte) (int, error) { return len(text), w() }

func TestInterruptedBatchKeepsTheOldOutputAndTheNew(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("output.txt", []byte("old"), 0o644); err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	screen := onWrite(func() error { interrupt(); return nil })
	exit := Run(ctx, []string{"batch", "-", "--strategy", "backtracking"}, console.Streams{In: strings.NewReader("0<0--0-0\n" + endlessBoard()), Out: screen, Err: io.Discard})
	old, _ := os.ReadFile("output.txt")
	partial, _ := os.ReadFile("output.txt.partial1")
	if files, _ := filepath.Glob("*"); exit != console.ExitInterrupted || string(old) != "old" || !bytes.HasPrefix(partial, []byte("1<2--2-1\n")) || len(files) != 2 {
		t.Errorf("exit %d, old %q, partial %q, files %v", exit, old, partial, files)
	}
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	var messages bytes.Buffer
	closed := onWrite(func() error { return &os.PathError{Op: "write", Err: io.ErrClosedPipe} })
	if exit := Run(t.Context(), []string{"generate", "--count", "100000000", "--seed", "1"}, console.Streams{Out: closed, Err: &messages}); exit != console.ExitDone || messages.Len() > 0 {
		t.Errorf("exit %d, %q", exit, messages.String())
	}
}
