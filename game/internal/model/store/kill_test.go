//go:build !js

package store

import (
	"bufio"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"futoshiki/game/internal/model/stats"
	"futoshiki/solver/puzzle"
)

const victimFolder = "FUTOSHIKI_TEST_VICTIM"

func TestMain(m *testing.M) {
	if folder := os.Getenv(victimFolder); folder != "" {
		playUntilKilled(In(folder))
	}
	os.Exit(m.Run())
}

// playUntilKilled prints the number of moves after each that is saved.
func playUntilKilled(s *Store) {
	game, ok := s.Latest()
	if !ok {
		game = newGame(blank3)
	}
	for {
		_, moves := game.History()
		game.ToggleMark([]puzzle.Cell{0}, 1)
		if err := s.Save(game.Slot, game.Record); err != nil {
			log.Fatal(err)
		}
		fmt.Println(moves + 1)
		if err := Update(s, func(all *Statistics) { all.Wins = []stats.Win{{ID: "a", Date: "2026-01-01", Size: 3, Seconds: moves}} }); err != nil {
			log.Fatal(err)
		}
	}
}

func TestKillsAtRandomMomentsLoseNoSavedMove(t *testing.T) {
	folder, random := t.TempDir(), rand.New(rand.NewPCG(3, 4))
	for kill := range 100 {
		victim := exec.Command(os.Args[0])
		victim.Env, victim.Stderr = append(os.Environ(), victimFolder+"="+folder), os.Stderr
		lines := bufio.NewScanner(must(victim.StdoutPipe()))
		check(t, victim.Start())
		if !lines.Scan() {
			t.Fatalf("after kill %d, nothing can be saved", kill)
		}
		saved := must(strconv.Atoi(lines.Text()))
		time.Sleep(time.Duration(random.IntN(4000)) * time.Microsecond)
		check(t, victim.Process.Kill())
		for lines.Scan() {
			saved = must(strconv.Atoi(lines.Text()))
		}
		_ = victim.Wait() // it reports the kill

		s := In(folder)
		Load[Statistics](s)
		games := s.List()
		if warnings := s.Warnings(); len(warnings) > 0 || len(games) != 1 {
			t.Fatalf("kill %d: %d games, warnings %q", kill, len(games), warnings)
		}
		if _, moves := games[0].History(); moves != saved && moves != saved+1 {
			t.Fatalf("kill %d: %d moves were saved, and %d are stored", kill, saved, moves)
		}
	}
}
