package window_test

import (
	"bytes"
	"image/gif"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"futoshiki/internal/cli"
	"futoshiki/internal/cli/console"
)

func TestReplayAsGIF(t *testing.T) {
	const board = "0-0<0---0<2-0<--0-0-0"
	t.Setenv("FUTOSHIKI_HOME", t.TempDir())
	for _, c := range []struct {
		args, stdin  string
		exit, frames int
		says         string
	}{
		{board, "", console.ExitDone, 10, "10 frames, one for each step. Solved in 10 calls."},
		{"--frames 3 --strategy backtracking --versus mrv", board, console.ExitDone, 3, "3 frames, sampled from 16 calls. MRV wins with 10 calls."},
		{"- --frames 2", board + "\n0-0--0-0\n", console.ExitDone, 2, "only that one is replayed"},
		{"0<0--0<0 --strategy backtracking", "", console.ExitUnsolved, 6, "No solution, after 5 calls."},
		{"", "", console.ExitBadInput, 0, "no open game"},
		{"0-0<0---0<2", "", console.ExitBadInput, 0, "futoshiki:"},
		{board + " --frames 1", "", console.ExitBadInput, 0, "--frames must be from 2 to 1000"},
		{board + " --speed NaN", "", console.ExitBadInput, 0, "--speed must be at least 1"},
		{board + " --versus luck", "", console.ExitBadInput, 0, `--versus: "luck" is not a strategy`},
	} {
		path := filepath.Join(t.TempDir(), "search.gif")
		var out, messages bytes.Buffer
		streams := console.Streams{Out: &out, Err: &messages}
		if c.stdin != "" {
			streams.In = strings.NewReader(c.stdin)
		}
		exit := cli.Run(t.Context(), append([]string{"replay", "--gif", path}, strings.Fields(c.args)...), streams)
		frames := 0
		if file, err := os.ReadFile(path); err == nil {
			decoded, err := gif.DecodeAll(bytes.NewReader(file))
			if err != nil {
				t.Fatal(err)
			}
			frames = len(decoded.Image)
		}
		if exit != c.exit || frames != c.frames || !strings.Contains(messages.String(), c.says) {
			t.Errorf("%s: exit %d, %d frames, %q", c.args, exit, frames, &messages)
		}
	}
}

func TestReplayAsStill(t *testing.T) {
	const board = "0-0<0---0<2-0<--0-0-0"
	t.Setenv("FUTOSHIKI_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	pictures := map[string]string{}
	for _, c := range []struct {
		args, stdin string
		exit        int
		says        string
	}{
		{board + " --still a.png", "", console.ExitDone, "Wrote a.png: call 1."},
		{"--call 4 --still b.png", board, console.ExitDone, "Wrote b.png: call 4."},
		{board + " --call 4 --dark --versus full --still c.PNG", "", console.ExitDone, "call 4."},
		{board + " --call 99 --still d.pdf", "", console.ExitDone, "the end of the search, which makes only 10 calls."},
		{board + " --against - --strategy mrv --still e.png", "B1=1\nC3=1\n", console.ExitDone, "Wrote e.png: call 2."},
		{board + " --against - --strategy backtracking --still f.png", "A1=1\n", console.ExitDone, "agrees with reading/ascending/legal"},
		{board + " --against - --still g.png", "hello\n", console.ExitBadInput, "line 1"},
		{board + " --still g.jpg", "", console.ExitBadInput, "ends in .png or .pdf"},
		{board + " --call 0 --still g.png", "", console.ExitBadInput, "is not a number from 1 up"},
		{board + " --call 5-3 --still g.pdf", "", console.ExitBadInput, "a rising range"},
		{board + " --call 3-5 --still g.png", "", console.ExitBadInput, "goes with --still and a PDF"},
		{board + " --call 1-501 --still g.pdf", "", console.ExitBadInput, "at most 500 calls"},
		{board + " --call 3-5 --still h.pdf", "", console.ExitDone, "Wrote h.pdf: calls 3 to 5."},
		{board + " --call 9-99 --still i.pdf", "", console.ExitDone, "from call 9 to the end of the search, at call 10."},
		{board + " --call 2 --gif g.gif", "", console.ExitBadInput, "--call and --gif can't be used together"},
		{board + " --call 2 --against log.txt --still g.png", "", console.ExitBadInput, "--call and --against can't be used together"},
		{"--still g.png", "", console.ExitBadInput, "no open game"},
	} {
		var out, messages bytes.Buffer
		streams, args := console.Streams{Out: &out, Err: &messages}, strings.Fields(c.args)
		if c.stdin != "" {
			streams.In = strings.NewReader(c.stdin)
		}
		if exit := cli.Run(t.Context(), append([]string{"replay"}, args...), streams); exit != c.exit || !strings.Contains(messages.String(), c.says) {
			t.Errorf("%s: exit %d, %q", c.args, exit, &messages)
		}
		name := args[len(args)-1]
		file, _ := os.ReadFile(name)
		kind := http.DetectContentType(file)
		if written := strings.HasSuffix(kind, strings.ToLower(name[2:])); written != (c.exit == console.ExitDone) || written && pictures[string(file)] != "" {
			t.Errorf("%s: the file is %s, or the same as %q", c.args, kind, pictures[string(file)])
		}
		pictures[string(file)] = name
		if want := map[string]int{"d.pdf": 1, "h.pdf": 3, "i.pdf": 2}[name]; bytes.Count(file, []byte("/Type /Page\n")) != want {
			t.Errorf("%s: the file does not have %d pages", c.args, want)
		}
	}
}
