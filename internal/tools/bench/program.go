package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// answers are the exit codes that are no failure: success, our "not unique",
// and CaDiCaL's "satisfiable" and "unsatisfiable".
var answers = []int{0, 1, 10, unsatisfiable}

const unsatisfiable = 20

// program is a command, with the processor time that it takes to start.
type program struct {
	path    string
	startUp time.Duration
	cores   int // passed on as GOMAXPROCS
}

type outcome struct {
	output    string
	exit      int
	cpu, wall time.Duration
}

func findProgram(name string) (program, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		path, err = exec.LookPath("/usr/games/" + name)
	}
	if err != nil {
		return program{}, fmt.Errorf("%s is not here", name)
	}
	p := program{path: path, cores: 1}
	var times []time.Duration
	for range 9 {
		times = append(times, p.run("", "--version").cpu)
	}
	slices.Sort(times)
	p.startUp = times[len(times)/2]
	return p, nil
}

// run leaves the start-up out of the processor time. A program that fails
// ends the benchmark, since no figure could then be trusted.
func (p program) run(input string, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	command := exec.Command(p.path, args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &stdout, &stderr
	command.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", p.cores))
	start := time.Now()
	err := command.Run()
	wall, state := time.Since(start), command.ProcessState
	if err != nil && (!slices.Contains(answers, state.ExitCode()) || stdout.Len() == 0) {
		log.Fatalf("%v: %v: %.200s", command, err, stderr.String())
	}
	return outcome{stdout.String(), state.ExitCode(), state.UserTime() + state.SystemTime() - p.startUp, wall}
}

// each returns the processor time for one of count puzzles.
func (o outcome) each(count int) time.Duration { return o.cpu / time.Duration(count) }
