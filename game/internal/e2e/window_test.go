//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"futoshiki/game/internal/render/draw"
	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// desktop is a private X server with the game's binary and an empty home.
type desktop struct {
	*testing.T
	folder string
	env    []string
}

func newDesktop(t *testing.T) *desktop {
	server := needProgram(t, "Xvfb", "make test")
	needProgram(t, "xdotool", "make test")
	needProgram(t, "xclip", "make test")
	d := &desktop{T: t, folder: t.TempDir()}
	x := exec.Command(server, "-displayfd", "1", "-screen", "0", "1040x700x24", "-nolisten", "tcp", "-noreset", "-fbdir", d.folder)
	out, _ := x.StdoutPipe() // it fails only once started
	d.start(x)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "WAYLAND_DISPLAY=", "FUTOSHIKI_HOME="+filepath.Join(d.folder, "home"), "LC_ALL=C.UTF-8", "LANGUAGE=en",
		"HOME="+d.folder, "XDG_DOWNLOAD_DIR="+d.folder, "PATH="+d.folder+":"+os.Getenv("PATH"))
	settings := `{"version":1,"theme":"light","sound":false}`
	if err := os.CopyFS(filepath.Join(d.folder, "home"), fstest.MapFS{
		"settings.json": {Data: []byte(settings)}, "progress.json": {Data: []byte(`{"version":1,"welcomed":true}`)},
	}); err != nil {
		t.Fatal(err)
	}
	return d
}

// binary builds the game at its first use.
func (d *desktop) binary() string {
	path := filepath.Join(d.folder, "futoshiki")
	if _, err := os.Stat(path); err != nil {
		if out, err := exec.Command("go", "build", "-o", path, puzzletest.ProjectRoot(d)).CombinedOutput(); err != nil {
			d.Fatalf("%v: %s", err, out)
		}
	}
	return path
}

func (d *desktop) start(command *exec.Cmd) {
	command.Env = d.env
	if err := command.Start(); err != nil {
		d.Fatal(err)
	}
	d.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM) // it may have ended
		_ = command.Wait()
	})
}

func (d *desktop) open(args ...string) *exec.Cmd {
	game := exec.Command(d.binary(), args...)
	game.Stderr = os.Stderr
	d.start(game)
	eventually(d.T, title, d.title)
	eventually(d.T, true, func() bool { return showsTheGame(d.screen()) })
	d.xdotool("mousemove 2 2")
	return game
}

func (d *desktop) output(name string, args ...string) string {
	command := exec.Command(name, args...)
	command.Env = d.env
	out, _ := command.Output() // callers poll until the output is right
	return strings.TrimSpace(string(out))
}

func (d *desktop) xdotool(script string) string {
	return d.output("xdotool", strings.Fields(script)...)
}

func (d *desktop) title() string {
	return d.xdotool("search --onlyvisible --name ^Futoshiki getwindowname")
}

// screen reads the server's frame buffer, an XWD file of 32-bit pixels at its end.
func (d *desktop) screen() image.Image {
	data, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	if err != nil {
		d.Fatal(err)
	}
	img := image.NewRGBA(image.Rect(0, 0, int(binary.BigEndian.Uint32(data[16:])), int(binary.BigEndian.Uint32(data[20:]))))
	copy(img.Pix, data[len(data)-len(img.Pix):])
	for i := 0; i < len(img.Pix); i += 4 {
		img.Pix[i], img.Pix[i+2] = img.Pix[i+2], img.Pix[i]
	}
	return img
}

type save struct {
	Entries map[puzzle.Cell]uint8
	Marks   map[puzzle.Cell][]int
}

func (d *desktop) openGame() (open save) {
	_ = json.NewDecoder(strings.NewReader(d.output(d.binary(), "saves", "--json"))).Decode(&open) // empty until there is one
	return open
}

func (d *desktop) expectEntries(count int) {
	d.Helper()
	eventually(d.T, count, func() int { return len(d.openGame().Entries) })
}

const leftButton, rightButton = 1, 3

// click clicks the control that has that name after those keys.
func (d *desktop) click(keys, name string, button int) {
	at := locate(d.T, draw.Pt(1040, 700), line, keys, name)
	d.xdotool(fmt.Sprintf("mousemove %.0f %.0f click %d", at.X, at.Y, button))
}

func TestAWholeGameInTheWindow(t *testing.T) {
	d := newDesktop(t)
	p, _ := format.Parse(line)
	solution, err := solver.Solve(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	game := d.open("play", line)

	d.xdotool("key shift+2")
	eventually(t, "[2]", func() string { return fmt.Sprint(d.openGame().Marks[0]) })
	for i, step := range []struct {
		key  string
		cell puzzle.Cell
	}{{"Up", 0}, {"Right", 1}, {"Right", 2}, {"Down", 11}, {"Left", 10}} {
		d.xdotool(fmt.Sprintf("key --delay 100 %s %s%d", step.key, []string{"", "KP_"}[i%2], solution[step.cell]))
		d.expectEntries(i + 1)
	}
	d.xdotool("key ctrl+z")
	d.expectEntries(4)

	_ = game.Process.Kill()
	_ = game.Wait() // it reports the kill
	game = d.open()
	d.xdotool("key ctrl+y")
	d.expectEntries(5)

	d.xdotool("key ctrl+c")
	eventually(t, line, func() string { return d.output("xclip", "-out", "-selection", "clipboard") })

	result, _ := solver.Search(t.Context(), p, solver.Backtracking) // the show takes it, as no strategy backtracks here
	d.xdotool("key --delay 100 s End")
	eventually(t, fmt.Sprintf("%s – Replay – %d calls", title, result.Calls), d.title)
	d.xdotool("key Escape")
	eventually(t, title, d.title)

	for entries := 6; entries <= 9; entries++ {
		d.click("", "Hint", leftButton)
		d.xdotool("sleep 0.1 key Return")
		d.expectEntries(entries)
	}
	eventually(t, title+" – Solved", d.title)

	if _ = game.Process.Signal(os.Interrupt); game.Wait() != nil {
		t.Error("Ctrl+C did not end the game cleanly")
	}
}

func TestTheWindowsOwnHabits(t *testing.T) {
	d := newDesktop(t)
	d.open("play", line)
	marks := func() string { return fmt.Sprint(d.openGame().Marks[0]) }
	d.click("", "3", rightButton)
	eventually(t, "[3]", marks)
	// Had a chord or a repeat got through, the marks or the title would differ.
	d.xdotool("key --delay 100 ctrl+0 ctrl+1 alt+e keydown space sleep 1.5 keyup space key 1")
	eventually(t, "[1 3]", marks)

	dialog := "#!/bin/sh\nls " + d.folder + "/futoshiki-*.json\n"
	if err := os.WriteFile(filepath.Join(d.folder, "zenity"), []byte(dialog), 0o755); err != nil {
		t.Fatal(err)
	}
	d.xdotool("key F2")
	for _, outcome := range [][2]string{{"Export", "Exported"}, {"Import", "Nothing new"}} {
		eventually(t, "Futoshiki – Settings", d.title)
		d.click("f2", outcome[0], leftButton)
		eventually(t, "Futoshiki – "+outcome[1], d.title)
		d.xdotool("key Return")
	}
	eventually(t, "Futoshiki – Settings", d.title)

	d.xdotool("search --name ^Futoshiki windowsize 17000 320")
	d.xdotool("key Escape")
	eventually(t, title, d.title)
	d.xdotool("key 2")
	eventually(t, "[1 2 3]", marks)
}

func TestWithNoDisplayTheGameSaysSoInALine(t *testing.T) {
	d := newDesktop(t)
	for _, args := range [][]string{{}, {"play", line}, {"replay", line}} {
		game := exec.Command(d.binary(), args...)
		game.Env = append(d.env, "DISPLAY=")
		out, err := game.CombinedOutput()
		if err == nil || bytes.Count(out, []byte("\n")) != 1 || !bytes.Contains(out, []byte("no display")) || !bytes.Contains(out, []byte("solve")) {
			t.Errorf("%v: %v, %q", args, err, out)
		}
	}
	saves := exec.Command(d.binary(), "saves")
	saves.Env = d.env
	if listed, err := saves.Output(); err != nil || len(listed) > 0 {
		t.Errorf("saves: %v; a game was begun: %s", err, listed)
	}
}
