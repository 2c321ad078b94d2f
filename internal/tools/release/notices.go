package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-._][^.]*)?(\.md|\.txt)?$`)

// notices gathers the licences of Go, of the fonts, and of every package linked into the target, or into the other programs that come with it.
func (t target) notices(others ...string) []byte {
	const linked = `{{if .Module}}{{if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}|{{.Module.Dir}}|{{.Dir}}{{end}}{{end}}`
	list := t.goCommand(append([]string{"list", "-deps", "-f", linked, t.main}, others...)...)
	works := map[work][]string{{"Fonts", fontLicences}: {"."}, {"Go", t.goCommand("env", "GOROOT")}: {"."}}
	for line := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == '\n' }) {
		fields := strings.Split(line, "|")
		module := work{fields[0], fields[1]}
		// A licence may lie in a package's own folder, or in any above it.
		for folder := "." + strings.TrimPrefix(fields[2], module.root); !slices.Contains(works[module], filepath.Clean(folder)); folder = filepath.Dir(folder) {
			works[module] = append(works[module], filepath.Clean(folder))
		}
	}
	text := []byte("Futoshiki contains the following work of others.\n")
	for _, w := range slices.SortedFunc(maps.Keys(works), func(a, b work) int { return strings.Compare(a.name, b.name) }) {
		text = append(text, w.notices(works[w])...)
	}
	return text
}

// work is something of others, and the folder that it lies in.
type work struct{ name, root string }

const fontLicences = "assets/licenses"

func (w work) notices(folders []string) (text []byte) {
	for _, folder := range slices.Sorted(slices.Values(folders)) {
		for _, entry := range must(os.ReadDir(filepath.Join(w.root, folder))) {
			name := filepath.Join(folder, entry.Name())
			isNotice := w.root == fontLicences || noticeName.MatchString(entry.Name()) && filepath.Ext(name) != ".go"
			if isNotice && !entry.IsDir() {
				text = fmt.Appendf(text, "\n======== %s: %s ========\n\n%s\n", w.name, filepath.ToSlash(name), read(filepath.Join(w.root, name)))
			}
		}
	}
	if text == nil {
		log.Fatalf("%s has no licence file in %s", w.name, w.root)
	}
	return text
}
