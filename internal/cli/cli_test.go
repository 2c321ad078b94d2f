package cli

import (
	"bytes"
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/puzzletest"
)

func runWith(ctx context.Context, stdin string, args ...string) (out, messages string, exit int) {
	var stdout, stderr bytes.Buffer
	exit = Run(ctx, args, console.Streams{In: strings.NewReader(stdin), Out: &stdout, Err: &stderr})
	return stdout.String(), stderr.String(), exit
}

func TestHelpAndVersionWorkEverywhere(t *testing.T) {
	for _, command := range strings.Split(",play,replay,solve,trace,compare,mark,batch,check,grade,hint,csp,generate,convert,print,saves", ",") {
		for flag, want := range map[string]string{"--help": "Examples:", "--version": "futoshiki "} {
			if out, messages, exit := runWith(t.Context(), "", strings.Fields(command+" "+flag)...); exit != console.ExitDone || messages != "" || !strings.Contains(out, want) {
				t.Errorf("%s %s: exit %d, %q, %q", command, flag, exit, out, messages)
			}
		}
	}
}

func TestBadUsageIsOneLine(t *testing.T) {
	for _, args := range []string{"dance", "solve --luck", "solve --strategy luck", "check --from poem", "check --kind chess",
		"check --jobs=-1", "grade --timeout=-1s", "solve --timeout soon", "print", "hint --all --why A1=1", "generate --level \x1b[2J"} {
		out, messages, exit := runWith(t.Context(), "1", strings.Fields(args)...)
		if exit != console.ExitBadInput || out != "" || strings.Count(messages, "\n") != 1 || strings.Contains(messages, "\x1b") {
			t.Errorf("%q: exit %d, %q, %q", args, exit, out, messages)
		}
	}
}

func TestPublishedFilesGiveTheirVerdictsAndSolutions(t *testing.T) {
	var files, verdicts, solutions []string
	for _, row := range puzzletest.Table(t, "expected.tsv") {
		files, verdicts, solutions = append(files, puzzletest.Path(t, row["file"])), append(verdicts, row["verdict"]), append(solutions, row["solution"])
	}
	files = slices.Compact(files)
	out, _, _ := runWith(t.Context(), "", append([]string{"check"}, files...)...)
	if diff := cmp.Diff(verdicts, strings.Fields(out)); diff != "" {
		t.Error(diff)
	}
	out, _, _ = runWith(t.Context(), "", append([]string{"solve"}, files...)...)
	solved := strings.Fields(out)
	for i, want := range solutions {
		if want != "" && solved[i] != want {
			t.Errorf("puzzle %d: solved as %s", i, solved[i])
		}
	}
}

func TestCourseRun(t *testing.T) {
	start := puzzletest.Path(t, "line/futoshiki_start.txt")
	want, err := os.ReadFile(puzzletest.Path(t, "line/futoshiki_finish.txt"))
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	_, _, exit := runWith(t.Context(), "", "batch", start)
	if got, _ := os.ReadFile("output.txt"); exit != console.ExitDone || !bytes.Equal(got, want) {
		t.Errorf("exit %d, and output.txt holds %q", exit, got)
	}
}

func TestGeneratedListsDoNotRepeatOrOverlap(t *testing.T) {
	var all []string
	for _, seed := range []string{"0", "1", "2"} {
		out, _, _ := runWith(t.Context(), "", "generate", "--count", "50", "--seed", seed)
		all = append(all, strings.Fields(out)...)
	}
	if different := len(slices.Compact(slices.Sorted(slices.Values(all)))); different != 150 {
		t.Errorf("%d different puzzles of 150", different)
	}
	out, messages, exit := runWith(t.Context(), "", "generate", "--count", "40", "--size", "2", "--level", "trivial")
	lines := strings.Fields(out)
	different := len(slices.Compact(slices.Sorted(slices.Values(lines))))
	if len(lines) != 40 || exit != console.ExitDone || !strings.Contains(messages, "repeat") ||
		len(slices.Compact(slices.Sorted(slices.Values(lines[:different])))) != different {
		t.Errorf("a tiny size: exit %d, %q, %q", exit, out, messages)
	}
}
