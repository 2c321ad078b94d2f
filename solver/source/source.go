// Package source turns arguments, files and folders into puzzles.
package source

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"path"
	"regexp"
	"strings"
	"unicode"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format"
)

// MostToChooseFrom bounds a list of puzzles that is shown to a player, since
// that one is held in memory, not streamed.
const MostToChooseFrom = 10_000

// ErrTooManyToChooseFrom says that such a list was cut short.
var ErrTooManyToChooseFrom = phrase.Error("the list shows only the first {number} puzzles", MostToChooseFrom)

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
		walk(fsys, root, nil, walker{fsys, format.Read, opts, yield}.file)
	}
}

// The methods of walker return false once the caller wants no more.
type walker struct {
	fsys   fs.FS
	reader Reader
	opts   format.Options
	yield  func(format.Entry, error) bool
}

func (w walker) argument(arg string, stdin io.Reader) bool {
	switch _, err := fs.Stat(w.fsys, arg); {
	case arg == "-":
		return w.read("standard input", stdin)
	case arg == "":
		return w.file("argument", errors.New("it is empty, where a puzzle or a file belongs"))
	case err != nil && looksLikePuzzle(arg):
		return w.read("argument", strings.NewReader(arg))
	}
	return walk(w.fsys, arg, nil, w.file)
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

// file reads a file, unless the way to it has failed.
func (w walker) file(name string, err error) bool {
	var file fs.File
	if err == nil {
		file, err = w.fsys.Open(name)
	}
	if err != nil {
		return w.yield(format.Entry{Name: name}, faultOf(name, err))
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

func faultOf(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return &format.Error{Name: name, Err: err}
}
