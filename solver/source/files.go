package source

import (
	"errors"
	"io/fs"
	"iter"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/fvbommel/sortorder"
)

// Files yields the name of a file, or of each file below a folder, as [Args]
// would come to them. The name "-" stands for itself. It goes on after an error.
func Files(name string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		if name == "-" {
			yield(name, nil)
			return
		}
		files(disk{}, name)(func(name string, err error) bool {
			if err != nil {
				err = faultOf(name, err)
			}
			return yield(name, err)
		})
	}
}

func files(fsys fs.FS, root string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		info, err := fs.Stat(fsys, root)
		if err != nil || !info.IsDir() {
			yield(root, err)
			return
		}
		found := false
		walkFolder(fsys, root, []fs.FileInfo{info}, func(name string, err error) bool {
			found = true
			return yield(name, err)
		})
		if !found {
			yield(root, errors.New("the folder holds no puzzle files"))
		}
	}
}

// walkFolder follows links, but not back into one of the folders above. It
// returns false once yield does.
func walkFolder(fsys fs.FS, name string, above []fs.FileInfo, yield func(string, error) bool) bool {
	children, err := fs.ReadDir(fsys, name)
	if err != nil {
		return yield(name, err)
	}
	sortNaturally(children)
	for _, child := range children {
		if strings.HasPrefix(child.Name(), ".") || child.Name() == "__MACOSX" {
			continue
		}
		childName, more := path.Join(name, child.Name()), true
		switch info, err := fs.Stat(fsys, childName); {
		case err != nil, info.Mode().IsRegular():
			more = yield(childName, err)
		case info.IsDir() && !slices.ContainsFunc(above, func(a fs.FileInfo) bool { return os.SameFile(a, info) }):
			more = walkFolder(fsys, childName, append(above, info), yield)
		}
		if !more {
			return false
		}
	}
	return true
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
