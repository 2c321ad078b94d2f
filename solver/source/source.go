// Package source turns arguments, files and folders into puzzles.
package source

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"futoshiki/solver/format"
)

// Args yields the puzzles of each argument in turn: a one-line puzzle, a
// file, a folder, or "-" for stdin. No arguments at all mean stdin too.
// It goes on after an error.
func Args(args []string, stdin io.Reader, opts format.Options) iter.Seq2[format.Entry, error] {
	return ArgsWith(format.Read, args, stdin, opts)
}

// Reader yields the puzzles of one file, as [format.Read] does.
type Reader func(io.Reader, format.Options) iter.Seq2[format.Entry, error]

// ArgsWith is [Args] with a reader that may know more than text, such as pictures.
func ArgsWith(reader Reader, args []string, stdin io.Reader, opts format.Options) iter.Seq2[format.Entry, error] {
	if len(args) == 0 {
		args = []string{"-"}
	}
	return func(yield func(format.Entry, error) bool) {
		for _, arg := range args {
			if !(walker{disk{}, reader, opts, yield}).argument(arg, stdin) {
				return
			}
		}
	}
}

// FS yields the puzzles of a file, or of all the files below a folder in
// natural order, less dot files and __MACOSX. It goes on after an error.
func FS(fsys fs.FS, root string, opts format.Options) iter.Seq2[format.Entry, error] {
	return func(yield func(format.Entry, error) bool) {
		walker{fsys, format.Read, opts, yield}.root(root)
	}
}

// disk takes any path that the user may type, which os.DirFS does not.
type disk struct{}

func (disk) Open(name string) (fs.File, error)     { return os.Open(filepath.FromSlash(name)) }
func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(filepath.FromSlash(name)) }

// The methods of walker return false once the caller wants no more.
type walker struct {
	fsys   fs.FS
	reader Reader
	opts   format.Options
	yield  func(format.Entry, error) bool
}

func (w walker) argument(arg string, stdin io.Reader) bool {
	if arg == "-" {
		return w.read("standard input", stdin)
	}
	if arg == "" {
		return w.fail("argument", errors.New("it is empty, where a puzzle or a file belongs"))
	}
	if _, err := fs.Stat(w.fsys, arg); err != nil && looksLikePuzzle(arg) {
		return w.read("argument", strings.NewReader(arg))
	}
	return w.root(arg)
}

var namedStart = regexp.MustCompile(`(?i)^(\d\w*|https?|futoshiki|adjacent|greater-than):`)

// looksLikePuzzle tells a mistyped puzzle from the name of a missing file.
func looksLikePuzzle(arg string) bool {
	isIDOrLink := strings.Contains(arg, ":") && strings.Contains(arg, ",") || namedStart.MatchString(arg)
	if strings.ContainsAny(arg, "<>\n") || isIDOrLink {
		return true
	}
	letters := 0
	for _, r := range arg {
		if unicode.IsLetter(r) || r == '/' || r == '\\' {
			letters++
		}
	}
	return letters*8 < len(arg) && !strings.ContainsFunc(path.Ext(arg), unicode.IsLetter)
}

func (w walker) root(name string) bool {
	for name, err := range files(w.fsys, name) {
		var more bool
		if err != nil {
			more = w.fail(name, err)
		} else {
			more = w.file(name)
		}
		if !more {
			return false
		}
	}
	return true
}

func (w walker) file(name string) bool {
	file, err := w.fsys.Open(name)
	if err != nil {
		return w.fail(name, err)
	}
	defer file.Close()
	return w.read(name, file)
}

func (w walker) read(name string, r io.Reader) bool {
	w.opts.Name = name
	for entry, err := range w.reader(r, w.opts) {
		if !w.yield(entry, err) {
			return false
		}
	}
	return true
}

func (w walker) fail(name string, err error) bool {
	return w.yield(format.Entry{Name: name}, faultOf(name, err))
}

func faultOf(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return &format.Error{Name: name, Err: err}
}
