// Package docstest holds the docs to what they say of the Go library.
package docstest

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const root = "../.."

var (
	goBlock = regexp.MustCompile("(?s)```go\n(.*?)```")
	// What an example prints stands in the block after a paragraph that ends in "prints:".
	printed      = regexp.MustCompile("(?s)prints:\n\n```\n(.*?)```")
	importList   = regexp.MustCompile(`(?ms)^import \(.*?^\)\n`)
	function     = regexp.MustCompile(`(?ms)^func .*?^}\n`)
	newVariables = regexp.MustCompile(`^(\w[\w, ]*) := `)
	// A comment such as "// result.Calls is 10".
	claim = regexp.MustCompile(`// (\S+) is (.+)$`)
)

// docs returns the text of the README and of each doc, by its file's name.
func docs(t *testing.T) map[string]string {
	t.Helper()
	names, err := filepath.Glob(root + "/docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string]string{}
	for _, name := range append(names, root+"/README.md") {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		texts[filepath.Base(name)] = string(text)
	}
	return texts
}

func joinMatches(pattern *regexp.Regexp, text string) string {
	var all strings.Builder
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		all.WriteString(match[len(match)-1])
	}
	return all.String()
}

// program makes one program of a doc's examples, so that a later one can use
// the variables of an earlier. It panics on an error, and on a false claim.
func program(examples string, packages []goPackage) string {
	examples = importList.ReplaceAllString(examples, "")
	var text strings.Builder
	text.WriteString("package main\nimport \"context\"\nimport \"fmt\"\n")
	for _, p := range packages {
		if p.public() && regexp.MustCompile(`\b`+path.Base(p.dir)+`\.[A-Z]`).MatchString(examples) {
			fmt.Fprintf(&text, "import %q\n", "futoshiki/"+p.dir)
		}
	}
	text.WriteString(joinMatches(function, examples))
	text.WriteString("var ctx, _ = context.Background(), fmt.Sprint\nfunc main() {\n")
	for line := range strings.SplitSeq(function.ReplaceAllString(examples, ""), "\n") {
		text.WriteString(line + "\n")
		if match := newVariables.FindStringSubmatch(line); match != nil {
			fmt.Fprintf(&text, "_ = []any{%s}\n", match[1])
			if strings.HasSuffix(match[1], "err") {
				text.WriteString("if err != nil { panic(err) }\n")
			}
		}
		if match := claim.FindStringSubmatch(line); match != nil {
			fmt.Fprintf(&text, "if got := fmt.Sprint(%s); got != %q { panic(%[1]q + \" is \" + got) }\n", match[1], match[2])
		}
	}
	return text.String() + "}\n"
}

func TestGoExamplesGiveWhatTheDocsSay(t *testing.T) {
	packages, ran := goPackages(t), 0
	for name, text := range docs(t) {
		examples := joinMatches(goBlock, text)
		if examples == "" {
			continue
		}
		ran++
		// The file lies outside the module, so it cannot import what is internal.
		file, source := filepath.Join(t.TempDir(), "main.go"), program(examples, packages)
		if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
		var stderr strings.Builder
		run := exec.CommandContext(t.Context(), "go", "run", file)
		run.Dir, run.Stderr = root, &stderr
		got, err := run.Output()
		if err != nil {
			t.Errorf("%s: %v\n%s\n%s", name, err, &stderr, source)
		} else if want := joinMatches(printed, text); string(got) != want {
			t.Errorf("the examples of %s print\n%s\nbut it says\n%s", name, got, want)
		}
		for _, match := range regexp.MustCompile(`"futoshiki/[\w/]+"`).FindAllString(examples, -1) {
			if !strings.Contains(source, "import "+match) {
				t.Errorf("%s imports %s, which its examples do not use", name, match)
			}
		}
	}
	if ran == 0 {
		t.Error("the docs have no Go example")
	}
}
