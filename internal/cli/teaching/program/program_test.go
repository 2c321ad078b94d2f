//go:build unix

package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

// TestMain lets this program play a student's, when its first argument is "student".
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "student" {
		os.Exit(m.Run())
	}
	megabyte := make([]byte, 1<<20)
	switch os.Args[2] {
	case "flood":
		for range 100 {
			_, _ = os.Stdout.Write(megabyte)
		}
	case "eat":
		defer runtime.KeepAlive(slices.Repeat([]byte{1}, 150<<20))
	case "fork", "fork and leave":
		startChildren(os.Args[3])
	}
	if os.Args[2] != "fork and leave" {
		time.Sleep(time.Minute)
	}
}

// startChildren starts one in the same session and one in its own, and then lists them in the file.
func startChildren(list string) {
	var pids string
	for _, leaves := range []bool{false, true} {
		child := exec.Command("sleep", "60")
		child.Stdout, child.SysProcAttr = os.Stdout, &syscall.SysProcAttr{Setsid: leaves}
		if err := child.Start(); err != nil {
			panic(err)
		}
		pids += fmt.Sprintln(child.Process.Pid)
	}
	if err := errors.Join(os.WriteFile(list+"~", []byte(pids), 0o644), os.Rename(list+"~", list)); err != nil {
		panic(err)
	}
}

func student(t *testing.T, args ...string) Job {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return Job{Args: append([]string{self, "student"}, args...), Limit: time.Minute, Megabytes: 1024}
}

func eventually(holds func() bool) bool {
	for start := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > 30*time.Second {
			return false
		}
	}
	return true
}

func TestNothingOutlivesARun(t *testing.T) {
	for _, how := range []string{"fork", "fork and leave"} {
		list, folder, temporary := filepath.Join(t.TempDir(), "pids"), t.TempDir(), t.TempDir()
		t.Setenv("TMPDIR", temporary)
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		if how == "fork" {
			go func() {
				eventually(func() bool { return readEnd(list) != "" })
				interrupt()
			}()
		}
		outcome, err := student(t, how, list).Run(ctx, folder)
		pids := strings.Fields(readEnd(list))
		if errors.Is(err, context.Canceled) != (how == "fork") || outcome.Crash != "" || len(pids) != 2 {
			t.Errorf("%s: %+v, %v, children %v", how, outcome, err, pids)
		}
		for _, text := range pids {
			pid, _ := strconv.Atoi(text)
			if !eventually(func() bool {
				status, err := (&process.Process{Pid: int32(pid)}).Status()
				return err != nil || slices.Contains(status, process.Zombie)
			}) {
				t.Errorf("%s: the child %d lives on", how, pid)
			}
		}
		if left, _ := os.ReadDir(temporary); len(left) > 0 {
			t.Errorf("%s: %v is left behind", how, left)
		}
	}
}

func TestAProgramIsStoppedAtEachLimit(t *testing.T) {
	for how, want := range map[string]string{"flood": "writing more than 64 MB", "eat": "more than 100 MB of memory"} {
		job := student(t, how)
		job.Megabytes = 100
		outcome, err := job.Run(t.Context(), t.TempDir())
		if err != nil || !strings.Contains(outcome.Crash, want) {
			t.Errorf("%s: %q, %v", how, outcome.Crash, err)
		}
	}
}

func TestOnlyTheEndOfAnOutputIsRead(t *testing.T) {
	name := filepath.Join(t.TempDir(), "stdout")
	if err := os.WriteFile(name, []byte(strings.Repeat("log\n", mostRead)+"end"), 0o600); err != nil {
		t.Fatal(err)
	}
	if text := readEnd(name); len(text) != mostRead || !strings.HasSuffix(text, "end") {
		t.Errorf("read %d bytes", len(text))
	}
}
