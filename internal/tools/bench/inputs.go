package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"futoshiki/internal/atomicfile"
	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

const (
	unequalPuzzles = 300
	heavyBoards    = 24
	// A heavy board takes the best teaching strategy past this many calls.
	heavyCalls = 300_000
)

// cached returns a list of puzzles from an earlier run with this seed, or makes it.
func (b *bench) cached(name string, create func() string) string {
	path := filepath.Join(b.cache, fmt.Sprintf("%s-%d.txt", name, b.seed))
	if text, err := os.ReadFile(path); err == nil {
		return string(text)
	}
	log.Printf("making %s, once", path)
	text := create()
	stopOn(atomicfile.Write(path, []byte(text), 0o644))
	return text
}

func (b *bench) sample(name string) (string, error) {
	path := filepath.Join(b.samples, name)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("%s is not here", path)
	}
	stopOn(err)
	return string(text), nil
}

func findUnequal() (program, error) { return findProgram("sgt-unequal", "the package sgt-puzzles") }
func findQqwing() (program, error)  { return findProgram("qqwing", "the package qqwing") }

// unequalList returns game IDs for Tatham's parameters, such as 9dx.
func (b *bench) unequalList(unequal program, parameters string) string {
	return b.cached(parameters, func() string {
		return unequal.run("", "--generate", strconv.Itoa(unequalPuzzles), fmt.Sprintf("%s#%d", parameters, b.seed)).output
	})
}

// freshHeavy draws 9×9 boards of 45 to 60 random signs, and keeps those on
// which a search by fewest candidates runs away.
func (b *bench) freshHeavy() string {
	random := rand.New(rand.NewPCG(b.seed, 0))
	var list strings.Builder
	for found := 0; found < heavyBoards; {
		p := puzzletest.Recipe{Size: puzzle.MaxSize, Signs: 45 + random.IntN(16)}.Make(random)
		result, err := solver.Watch(context.Background(), p, solver.Full, func(c solver.Call) bool { return c.Number <= heavyCalls })
		stopOn(err)
		if result.Calls > heavyCalls {
			list.WriteString(p.String() + "\n")
			found++
		}
	}
	return list.String()
}
