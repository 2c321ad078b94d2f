// Package program runs a student's program once, within limits, and leaves
// nothing of it behind. It guards against accidents, not against malice.
package program

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"time"
)

// InputFile is the name of the file that holds a job's input, in the program's folder.
const InputFile = "futoshiki-board.txt"

const (
	mostOutput    = 64 << 20
	mostProcesses = 256
	// watchEvery is how often the limits other than time are checked.
	watchEvery = 25 * time.Millisecond
)

// Job is a command, with its input and its limits.
type Job struct {
	Args []string
	// Input is both standard input and the content of [InputFile].
	Input string
	// AnswerFile, if set, is where the program is to write its answer.
	AnswerFile string
	Limit      time.Duration
	Megabytes  int
}

// Outcome is what came of a job. It has the end of each output, if the program ended well.
type Outcome struct {
	// Answer is the content of the answer file, or else Stdout.
	Answer, Stdout, Stderr string
	Elapsed                time.Duration
	TimedOut               bool
	// Crash is a sentence on why the program failed, if it did.
	Crash string
}

// starting keeps a new process from inheriting a file that is being copied, since Linux would then refuse to run that file.
var starting sync.RWMutex

// Run does the job in a copy of the folder. An error is never the program's fault.
func (j Job) Run(ctx context.Context, folder string) (Outcome, error) {
	s, err := newScratch(j)
	defer s.remove()
	if err != nil {
		return Outcome{}, err
	}
	if err := s.copyIn(folder); err != nil {
		return Outcome{Crash: fmt.Sprintf("The folder cannot be copied: %v.", err)}, nil
	}
	cmd := exec.Command(j.Args[0], j.Args[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = s.work, s.environment(), s.stdin, s.stdout, s.stderr
	starting.Lock()
	tree, err := startTree(cmd)
	starting.Unlock()
	if err != nil {
		return Outcome{Crash: s.hide(fmt.Sprintf("The program cannot be started: %v.", err))}, nil
	}
	outcome := j.watch(ctx, cmd, tree, s)
	switch {
	case outcome.Crash != "" || outcome.TimedOut:
	case !cmd.ProcessState.Success():
		outcome.Crash = fmt.Sprintf("The program ended with %v.", cmd.ProcessState)
		if complaint := strings.TrimSpace(s.hide(readEnd(s.stderr.Name()))); complaint != "" {
			outcome.Crash += fmt.Sprintf(" Its last message was %.160q.", complaint[strings.LastIndexByte(complaint, '\n')+1:])
		}
	default:
		outcome.Answer, outcome.Stdout, outcome.Stderr = readEnd(s.answer), readEnd(s.stdout.Name()), readEnd(s.stderr.Name())
	}
	return outcome, ctx.Err()
}

// watch returns when the program has ended, by itself or at a limit, and all that it started too.
func (j Job) watch(ctx context.Context, cmd *exec.Cmd, tree *tree, s *scratch) (o Outcome) {
	start, ended := time.Now(), make(chan struct{})
	var elapsed time.Duration
	go func() {
		_ = cmd.Wait() // its state says more
		elapsed = time.Since(start)
		close(ended)
	}()
	ctx, cancel := context.WithTimeout(ctx, j.Limit)
	defer cancel()
	tick := time.NewTicker(watchEvery)
	defer tick.Stop()
	for running := true; running && o.Crash == ""; {
		select {
		case <-ended:
			running = false
		case <-ctx.Done():
			running, o.TimedOut = false, true
		case <-tick.C:
			o.Crash = j.excess(tree, s)
		}
	}
	tree.end()
	<-ended
	o.Elapsed = min(elapsed, j.Limit)
	return o
}

// excess says which limit the program is past, if any.
func (j Job) excess(tree *tree, s *scratch) string {
	switch processes, memory := tree.usage(); {
	case processes > mostProcesses:
		return fmt.Sprintf("The program was stopped for starting more than %d processes.", mostProcesses)
	case memory>>20 >= uint64(j.Megabytes):
		return fmt.Sprintf("The program was stopped for using more than %d MB of memory.", j.Megabytes)
	case s.outputSize() > mostOutput:
		return fmt.Sprintf("The program was stopped for writing more than %d MB.", mostOutput>>20)
	}
	return ""
}
