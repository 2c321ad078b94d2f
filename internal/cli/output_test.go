package cli

import (
	"io"
	"os"
	"strings"
	"testing"

	"futoshiki/internal/cli/console"
)

func fileText(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func inFolderWith(t *testing.T, name, text string) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestOutputAppendsToTheFileBehindStandardOutput(t *testing.T) {
	inFolderWith(t, "log", "old\n")
	log, err := os.OpenFile("log", os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	Run(t.Context(), []string{"solve", "0<0--0-0", "--output", "log"}, console.Streams{Out: log, Err: io.Discard})
	if got := fileText(t, "log"); got != "old\n1<2--2-1\n" {
		t.Errorf("the log holds %q", got)
	}
}

func TestTheTableStaysOutOfTheFileBehindStandardOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	file, err := os.Create("runs.csv")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	Run(t.Context(), []string{"compare", "0<0--0-0", "--strategy", "mrv", "--csv", "runs.csv"}, console.Streams{Out: file, Err: io.Discard})
	if got := fileText(t, "runs.csv"); !strings.HasPrefix(got, "\ufeffsource,") || strings.Count(got, "\n") != 2 {
		t.Errorf("the file holds %q", got)
	}
}

func TestAFileNameNeedNotBeUTF8(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("\xe9", 0o755); err != nil {
		t.Skipf("this file system has no such names: %v", err)
	}
	for _, args := range []string{
		"generate --size 4 --output \xe9/\xfc.txt", "solve \xe9/\xfc.txt --output=\xf6.txt", "check \xe9", "batch \xe9/\xfc.txt",
		"mark \xe9/\xfc.txt \xf6.txt --csv \xe4.csv", "compare \xe9 --strategy mrv --plot \xe4.svg", "print \xe9 --output \xe4.pdf",
	} {
		if _, messages, exit := runWith(t.Context(), "", strings.Fields(args)...); exit != console.ExitDone {
			t.Errorf("%q: exit %d, %s", args, exit, messages)
		}
	}
	for _, name := range []string{"\xe4.csv", "\xe4.svg", "\xe4.pdf"} {
		if fileText(t, name) == "" {
			t.Errorf("%q is empty", name)
		}
	}
}

func TestAnswersKeepTheirPlacesPastTheErrorsThatAreShown(t *testing.T) {
	const bad, good = "0-0<0---0<2-0<--0-0-\n", "0-0<0---0<2-0<--0-0-0\n"
	out, _, _ := runWith(t.Context(), strings.Repeat(bad+bad+good, 40)+bad, "solve")
	if want := strings.Repeat("error\nerror\n3-1<2---1<2-3<--2-3-1\n", 40) + "error\n"; out != want {
		t.Errorf("got %q", out)
	}
}

func TestOurCSVReadsBackAsItsPuzzles(t *testing.T) {
	t.Chdir(t.TempDir())
	var puzzles string
	for _, spec := range []string{"--sudoku", "--size=3", "--size=4", "--size=7", "--size=9"} {
		out, _, _ := runWith(t.Context(), "", "generate", "--seed=1", "--level=trivial", spec)
		puzzles += out
	}
	runWith(t.Context(), puzzles, "compare", "--strategy=mrv", "--max-calls=5", "--csv=runs.csv")
	if got, messages, _ := runWith(t.Context(), "", "convert", "runs.csv"); got != puzzles || messages != "" {
		t.Errorf("read %s%s from\n%s", got, messages, fileText(t, "runs.csv"))
	}
}
