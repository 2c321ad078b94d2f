package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-._][^.]*)?(\.md|\.txt)?$`)

// notices gathers the licences of Go, of the fonts, and of every module linked into the target.
func (t target) notices() ([]byte, error) {
	root, err := t.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	const linked = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}`
	list, err := t.goCommand("list", "-deps", "-f", linked, t.main)
	if err != nil {
		return nil, err
	}
	modules := slices.Compact(slices.Sorted(strings.FieldsFuncSeq(list, func(r rune) bool { return r == '\n' })))
	text := []byte("Futoshiki contains the following work of others.\n")
	for _, source := range append([]string{"Fonts|" + fontLicences, "Go|" + root}, modules...) {
		name, folder, _ := strings.Cut(source, "|")
		if text, err = appendNotices(text, name, folder); err != nil {
			return nil, err
		}
	}
	return text, nil
}

const fontLicences = "assets/licenses"

func appendNotices(text []byte, name, folder string) ([]byte, error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	before := len(text)
	for _, file := range files {
		if file.IsDir() || folder != fontLicences && (!noticeName.MatchString(file.Name()) || filepath.Ext(file.Name()) == ".go") {
			continue
		}
		notice, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n======== %s: %s ========\n\n%s\n", name, file.Name(), notice)
	}
	if len(text) == before {
		return nil, fmt.Errorf("%s has no licence file in %s", name, folder)
	}
	return text, nil
}
