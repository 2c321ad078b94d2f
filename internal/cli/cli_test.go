package cli

import (
	"bytes"
	"context"
	"regexp"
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

func TestBadUsageIsOneLineThatNamesTheCause(t *testing.T) {
	for args, want := range map[string]string{
		"dance":                               "dance",
		"solve --luck":                        "--luck",
		"solve --strategy luck":               `--strategy: "luck" is not a strategy`,
		"solve --timeout soon":                "--timeout",
		"solve --json --to grid":              "--to and --json",
		"solve --strategy all --to grid":      "--to has no use",
		"check --from poem":                   `--from: "poem" is not a format`,
		"check --kind chess":                  `--kind: "chess" is not a kind`,
		"check --jobs=-1":                     "--jobs must be from 0 to 1024",
		"check --jobs 1025":                   "--jobs must be from 0 to 1024",
		"grade --timeout=-1s":                 "--timeout cannot be negative",
		"batch --timeout=-1s":                 "--timeout cannot be negative",
		"generate --count=-1":                 "--count cannot be negative",
		"generate --level \x1b[2J":            "is not a level",
		"print":                               "--output",
		"hint --all --why A1=1":               "--all and --why",
		"compare --strategy=":                 "names no strategy",
		"trace 1 --against - --max-calls 2":   "--against and --max-calls",
		"replay 1 --against - --versus mrv":   "--versus and --against",
		"replay 1 --gif a.gif --still a.png":  "--still and --gif",
		"replay 1 --gif a.gif --timeout=-1ms": "--timeout cannot be negative",
	} {
		out, messages, exit := runWith(t.Context(), "1", strings.Fields(args)...)
		if exit != console.ExitBadInput || out != "" || strings.Count(messages, "\n") != 1 || strings.Contains(messages, "\x1b") || !strings.Contains(messages, want) {
			t.Errorf("%q: exit %d, %q, %q", args, exit, out, messages)
		}
	}
}

// A script's unset variable gives a flag an empty value.
func TestAnEmptyNameChoosesNothing(t *testing.T) {
	for _, args := range []string{"solve --from= --kind= --to=", "trace --strategy=", "hint --why=", "generate --seed 1 --level= --technique="} {
		given := strings.Fields(args)
		got, messages, exit := runWith(t.Context(), "0<0--0-0", given...)
		want, _, _ := runWith(t.Context(), "0<0--0-0", slices.DeleteFunc(given, func(arg string) bool { return strings.HasSuffix(arg, "=") })...)
		if exit != console.ExitDone || got != want {
			t.Errorf("%s: exit %d, %q, %q", args, exit, got, messages)
		}
	}
}

func TestHelpListsTheFlagsThatTheManualGivesACommand(t *testing.T) {
	rows := regexp.MustCompile("(?m)^\\| `(--[a-z-]+)[^|]*\\| (`[^|]*`) \\| .* \\|$").FindAllStringSubmatch(fileText(t, "../../docs/commands.md"), -1)
	if len(rows) == 0 {
		t.Fatal("the manual has no table of shared flags")
	}
	for _, row := range rows {
		for _, command := range regexp.MustCompile("`([a-z]+)").FindAllStringSubmatch(row[2], -1) {
			if out, _, _ := runWith(t.Context(), "", "help", command[1]); !strings.Contains(out, "      "+row[1]) {
				t.Errorf("the help of %s lacks %s", command[1], row[1])
			}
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
