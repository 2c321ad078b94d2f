//go:build unix

package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"futoshiki/internal/cli/console"
)

// stuck is a stream whose other end does nothing. Ctrl+C comes once it is used.
type stuck struct {
	interrupt func()
	released  <-chan struct{}
}

func (s stuck) Read([]byte) (int, error) {
	s.interrupt()
	<-s.released
	return 0, io.ErrClosedPipe
}

func (s stuck) Write(text []byte) (int, error) { return s.Read(text) }

// If any of these went on waiting, the test would hang.
func TestAnInterruptEndsEveryWaitOnAPipe(t *testing.T) {
	inFolderWith(t, "old.txt", "old")
	if err := syscall.Mkfifo("pipe", 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range []string{
		"play -", "replay -", "replay - --gif old.txt", "trace -", "trace 0 --against -", "mark 0 - --csv old.txt",
		"solve --output old.txt", "print --output old.txt", "compare --csv old.txt",
		"generate --count 100000 --level trivial --seed 1", "solve 0 --output pipe", "print 0 --output pipe", "play pipe",
	} {
		ctx, interrupt := context.WithCancel(t.Context())
		if strings.HasSuffix(args, "pipe") {
			time.AfterFunc(10*time.Millisecond, interrupt) // whenever it comes, nobody has opened the other end
		}
		stream := stuck{interrupt, t.Context().Done()}
		exit := Run(ctx, strings.Fields(args), console.Streams{In: stream, Out: stream, Err: io.Discard})
		interrupt()
		if files, _ := filepath.Glob("*"); exit != console.ExitInterrupted || fileText(t, "old.txt") != "old" || len(files) != 2 {
			t.Errorf("%s: exit %d, and the files are %q", args, exit, files)
		}
		_ = os.Remove("pipe") // a new one, so that an open that was left behind meets nobody
		if err := syscall.Mkfifo("pipe", 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
