package cli

import (
	"bytes"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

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
		exit := Run(t.Context(), append([]string{"replay", "--gif", path}, strings.Fields(c.args)...), streams)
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
