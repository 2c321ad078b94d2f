package source

import (
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fvbommel/sortorder"

	"futoshiki/internal/phrase"
)

// Files yields the name of a file, or of each file below a folder, as [Args]
// would come to them. It goes on after an error.
func Files(name string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) { walk(disk{}, name, nil, yield) }
}

// disk takes any path that the user may type, which os.DirFS does not.
type disk struct{}

func (disk) Open(name string) (fs.File, error)     { return os.Open(filepath.FromSlash(name)) }
func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(filepath.FromSlash(name)) }

// walk follows links, but not back into one of the folders above. It returns false once yield does.
func walk(fsys fs.FS, name string, above []fs.FileInfo, yield func(string, error) bool) bool {
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil, info.Mode().IsRegular(), above == nil && !info.IsDir(): // a pipe is read only if it is named
		return yield(name, err)
	case !info.IsDir(), slices.ContainsFunc(above, func(a fs.FileInfo) bool { return os.SameFile(a, info) }):
		return true
	}
	children, err := fs.ReadDir(fsys, name)
	if err != nil {
		return yield(name, err)
	}
	sortNaturally(children)
	found := false
	note := func(name string, err error) bool {
		found = true
		return yield(name, err)
	}
	for _, child := range children {
		isHidden := strings.HasPrefix(child.Name(), ".") || child.Name() == "__MACOSX"
		if !isHidden && !walk(fsys, path.Join(name, child.Name()), append(above, info), note) {
			return false
		}
	}
	return found || above != nil || yield(name, phrase.Error("the folder holds no puzzle files"))
}

var number = regexp.MustCompile(`0*(\d+)`)

// sortNaturally orders names as people do, whatever their letter case: p.txt, p2.txt, p10.txt.
func sortNaturally(files []fs.DirEntry) {
	keys := map[string]string{}
	for _, file := range files {
		// The library puts a number before any other character. Behind a colon, it follows . and -.
		keys[file.Name()] = number.ReplaceAllString(strings.ToLower(file.Name()), ":$1")
	}
	slices.SortStableFunc(files, func(a, b fs.DirEntry) int { return sortorder.NaturalCompare(keys[a.Name()], keys[b.Name()]) })
}
