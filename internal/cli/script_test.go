package cli

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"futoshiki/internal/cli/console"
)

// TestScripts runs testdata/script, where "exits N ARGS" runs the command line
// and checks its exit code.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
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
			},
		},
	})
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"futoshiki": func() { os.Exit(Main(os.Args[1:], console.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr})) },
	})
}
