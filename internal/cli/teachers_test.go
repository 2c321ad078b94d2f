//go:build unix

package cli

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// TestThePageForTeachers runs each command of the page in a shell, in order, and
// holds it to the output shown there.
func TestThePageForTeachers(t *testing.T) {
	examples := regexp.MustCompile("(?m)^\\$ (.*)\n((?:[^$`\n].*\n|\n)*)").FindAllStringSubmatch(fileText(t, "../../docs/teachers.md"), -1)
	if len(examples) < 10 {
		t.Fatalf("found only %d commands", len(examples))
	}
	t.Chdir(t.TempDir())
	// A table's figures depend on the puzzles that a seed gives, which may improve.
	figures := regexp.MustCompile(` +(≥?\d[\d,]*(\.\d+)?( s)?|-)| +`)
	seconds := regexp.MustCompile(` +\d+\.\d+`)
	for _, example := range examples {
		command, want := example[1], example[2]
		shell := exec.Command("sh", "-c", command) // TestMain has put futoshiki on the path
		output, _ := shell.CombinedOutput()
		got := string(output)
		if strings.HasPrefix(command, "futoshiki compare") {
			got, want = figures.ReplaceAllString(got, " "), figures.ReplaceAllString(want, " ")
		}
		if strings.HasPrefix(command, "futoshiki mark") {
			got, want = seconds.ReplaceAllString(got, ""), seconds.ReplaceAllString(want, "")
		}
		if exit := shell.ProcessState.ExitCode(); got != want || exit != 0 && (exit != 1 || want == "") {
			t.Errorf("%s: exit %d, and\n%s", command, exit, output)
		}
	}
	if marks := fileText(t, "marks.csv"); !strings.Contains(marks, "\nclass/ada,15,15,") || !strings.Contains(marks, "\nclass/ben,0,15,") {
		t.Errorf("marks.csv holds %q", marks)
	}
	for _, name := range []string{"worksheet.pdf", "runs.csv", "calls.svg"} {
		if fileText(t, name) == "" {
			t.Errorf("%s is empty", name)
		}
	}
}
