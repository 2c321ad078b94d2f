package cli

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
)

var releasedProgram = flag.String("record", "", "record testdata/released anew with this build of 9c76faa")

// TestScriptsSeeWhatTheReleaseGave holds the commands to what the first release
// wrote for scripts. testdata/released/README.md describes the recordings.
func TestScriptsSeeWhatTheReleaseGave(t *testing.T) {
	folder, _ := filepath.Abs("testdata/released")
	inputs := readArchive(t, filepath.Join(folder, "inputs.txtar"))
	path := filepath.Join(folder, "outputs.txtar")
	recordings := readArchive(t, path)
	t.Chdir(t.TempDir())
	t.Setenv("FUTOSHIKI_HOME", "home")
	if err := txtar.Write(inputs, "."); err != nil {
		t.Fatal(err)
	}
	for i, recording := range recordings.Files {
		part, command, _ := strings.Cut(recording.Name, ": ")
		got := observe(t, part, command)
		if *releasedProgram != "" {
			recordings.Files[i].Data = []byte(got)
		} else if diff := differences(command, string(recording.Data), got); diff != "" {
			t.Errorf("%s (-released +now):\n%s", recording.Name, diff)
		}
	}
	if *releasedProgram != "" {
		if err := os.WriteFile(path, txtar.Format(recordings), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func readArchive(t *testing.T, path string) *txtar.Archive {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil || len(archive.Files) == 0 {
		t.Fatalf("%s is missing or empty: %v", path, err)
	}
	return archive
}

// observe runs a command, and returns its exit code and the named part of what it wrote.
func observe(t *testing.T, part, command string) string {
	t.Helper()
	if part == "file" {
		return fileText(t, command)
	}
	command, inputFile, piped := strings.Cut(command, " < ")
	var stdin string
	if piped {
		stdin = fileText(t, inputFile)
	}
	stdout, stderr, exit := runProgram(t, stdin, strings.Fields(command))
	text := map[string]string{"stdout": stdout, "stderr": stderr}[part]
	if part == "flags" {
		flags := slices.Sorted(slices.Values(flagPattern.FindAllString(stdout, -1)))
		text = strings.Join(slices.Compact(flags), "\n") + "\n"
	}
	return fmt.Sprintf("exit %d\n%s", exit, text)
}

func runProgram(t *testing.T, stdin string, args []string) (stdout, stderr string, exit int) {
	t.Helper()
	if *releasedProgram == "" {
		return runWith(t.Context(), stdin, args...)
	}
	var out, messages bytes.Buffer
	program := exec.Command(*releasedProgram, args...)
	program.Stdin, program.Stdout, program.Stderr = strings.NewReader(stdin), &out, &messages
	if err := program.Run(); program.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), messages.String(), program.ProcessState.ExitCode()
}

var (
	flagPattern = regexp.MustCompile(`--[a-z-]+`)
	// Times differ from run to run, and the steps that a hint picks may improve.
	timePattern    = regexp.MustCompile(` *\d+\.\d{6} s`)
	hardestPattern = regexp.MustCompile(`(?m)^(trivial|easy|hard|expert) \S.*$`)
)

// differences is empty if got keeps all that was promised of the released output.
func differences(command, released, got string) string {
	switch {
	case strings.Contains(command, "--json"), strings.HasSuffix(command, ".jsonl"):
		return missing(jsonFacts(command, released), jsonFacts(command, got))
	case strings.Contains(command, "--help"):
		return missing(strings.Split(released, "\n"), strings.Split(got, "\n"))
	}
	blur := func(text string) string {
		return hardestPattern.ReplaceAllString(timePattern.ReplaceAllString(text, " TIME"), "$1 TECHNIQUE")
	}
	return cmp.Diff(blur(released), blur(got))
}

// missing lists the wanted lines that are not there. Further ones are welcome.
func missing(want, got []string) (list string) {
	slices.Sort(got)
	for _, line := range want {
		if _, found := slices.BinarySearch(got, line); !found {
			list += "- " + line + "\n"
		}
	}
	return list
}

// jsonFacts flattens lines of JSON to facts such as "3.verdict = unique".
func jsonFacts(command, output string) (facts []string) {
	// Of these fields, only the type is promised.
	free := []string{"note", "hardest", "steps"}
	if !strings.HasPrefix(command, "saves") {
		free = append(free, "seconds")
	}
	if strings.HasPrefix(command, "generate") {
		free = append(free, "puzzle")
	}
	lines := strings.Split(output, "\n")
	for number, line := range lines {
		var object map[string]any
		if json.Unmarshal([]byte(line), &object) != nil {
			facts = append(facts, line) // the exit code
		}
		for field, value := range object {
			facts = flatten(facts, fmt.Sprint(number, ".", field), value, slices.Contains(free, field))
		}
	}
	return append(facts, fmt.Sprint(len(lines), " lines"))
}

func flatten(facts []string, path string, value any, typeOnly bool) []string {
	facts = append(facts, fmt.Sprintf("%s is %T", path, value))
	switch value := value.(type) {
	case map[string]any:
		for field, inner := range value {
			facts = flatten(facts, path+"."+field, inner, typeOnly)
		}
	case []any:
		for i, inner := range value {
			if !typeOnly {
				facts = flatten(facts, fmt.Sprintf("%s.%d of %d", path, i+1, len(value)), inner, false)
			} else if !strings.Contains(path, ".*.") || strings.HasSuffix(path, ".place") {
				// Whatever steps are picked, some of them place a digit.
				facts = flatten(facts, path+".*", inner, true)
			}
		}
		if len(value) == 0 && !typeOnly {
			facts = append(facts, path+" is empty")
		}
	default:
		if !typeOnly {
			facts = append(facts, fmt.Sprintf("%s = %v", path, value))
		}
	}
	return facts
}
