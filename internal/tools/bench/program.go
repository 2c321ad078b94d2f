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

// program is a command, with the processor time that it takes to start.
type program struct {
	path    string
	startUp time.Duration
	// cores is passed on as GOMAXPROCS.
	cores int
	// okExits are the exit codes that are no failure, besides 0.
	okExits []int
}

type outcome struct {
	output    string
	exit      int
	cpu, wall time.Duration
}

// findProgram returns an error for a missing peer, which only skips its rows.
func findProgram(name, from string, okExits ...int) (program, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		path, err = exec.LookPath("/usr/games/" + name)
	}
	if err != nil {
		return program{}, fmt.Errorf("%s, from %s, is not here", name, from)
	}
	p := program{path: path, cores: 1, okExits: okExits}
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
	if err != nil && (state == nil || !slices.Contains(p.okExits, state.ExitCode())) {
		log.Fatalf("%v: %v: %.200s", command, err, stderr.String())
	}
	return outcome{stdout.String(), state.ExitCode(), state.UserTime() + state.SystemTime() - p.startUp, wall}
}

// each returns the processor time for one of count puzzles.
func (o outcome) each(count int) time.Duration { return o.cpu / time.Duration(count) }
