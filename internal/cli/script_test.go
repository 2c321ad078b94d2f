package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"futoshiki/internal/cli/console"
)

// scripts lists the scripts, which lie beside the commands that they test.
func scripts(t *testing.T) []string {
	t.Helper()
	files, err := filepath.Glob("*/testdata/*.txtar")
	if len(files) == 0 {
		t.Fatalf("found no scripts: %v", err)
	}
	return files
}

// In a script, "exits N ARGS" runs the command line and checks its exit code,
// and that the manual has every field of any JSON that it prints.
func TestScripts(t *testing.T) {
	documented := documentedFields(t)
	testscript.Run(t, testscript.Params{
		Files: scripts(t),
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				err := ts.Exec("futoshiki", args[1:]...)
				code := 0
				if exit, ok := err.(interface{ ExitCode() int }); ok {
					code = exit.ExitCode()
				} else {
					ts.Check(err)
				}
				if strconv.Itoa(code) != args[0] {
					ts.Fatalf("futoshiki %s: exit %d", strings.Join(args[1:], " "), code)
				}
				if slices.Contains(args, "--json") {
					ts.Check(checkFields(ts.ReadFile("stdout"), documented[args[1]]))
				}
			},
		},
	})
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"futoshiki": func() { os.Exit(Main(os.Args[1:], console.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})) },
	})
}
