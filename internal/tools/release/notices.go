package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-._][^.]*)?(\.md|\.txt)?$`)

// notices gathers the licences of Go, of the fonts, and of every package linked into the target, or into the other programs that come with it.
func (t target) notices(others ...string) ([]byte, error) {
	root, err := t.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	const linked = `{{if .Module}}{{if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}|{{.Module.Dir}}|{{.Dir}}{{end}}{{end}}`
	list, err := t.goCommand(append([]string{"list", "-deps", "-f", linked, t.main}, others...)...)
	if err != nil {
		return nil, err
	}
	works := map[work][]string{{"Fonts", fontLicences}: {"."}, {"Go", root}: {"."}}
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
		before := len(text)
		for _, folder := range slices.Sorted(slices.Values(works[w])) {
			text, err = w.appendNotices(text, folder)
			if err != nil {
				return nil, err
			}
		}
		if len(text) == before {
			return nil, fmt.Errorf("%s has no licence file in %s", w.name, w.root)
		}
	}
	return text, nil
}

// work is something of others, and the folder that it lies in.
type work struct{ name, root string }

const fontLicences = "assets/licenses"

func (w work) appendNotices(text []byte, folder string) ([]byte, error) {
	entries, err := os.ReadDir(filepath.Join(w.root, folder))
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		isNotice := w.root == fontLicences || noticeName.MatchString(entry.Name()) && filepath.Ext(entry.Name()) != ".go"
		if entry.IsDir() || !isNotice {
			continue
		}
		name := filepath.Join(folder, entry.Name())
		notice, err := os.ReadFile(filepath.Join(w.root, name))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n======== %s: %s ========\n\n%s\n", w.name, filepath.ToSlash(name), notice)
	}
	return text, nil
}
