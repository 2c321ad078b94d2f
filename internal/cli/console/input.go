package console

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// ReadsStdin reports whether the PUZZLE arguments stand for standard input.
func ReadsStdin(args []string) bool { return len(args) == 0 || slices.Contains(args, "-") }

// CanReadTwice reports whether none of the PUZZLE arguments is a pipe or a device.
func CanReadTwice(args []string) bool {
	return !ReadsStdin(args) && !slices.ContainsFunc(args, func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && !info.Mode().IsRegular() && !info.IsDir()
	})
}

// HasPipedInput reports whether standard input is something other than a terminal or the null device.
func (c *Console) HasPipedInput() bool {
	file, isFile := c.streams.In.(*os.File)
	if !isFile {
		return c.streams.In != nil
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}

// Exists reports whether something has that name.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// isInput reports whether the file is among the PUZZLE arguments, or in a folder that is.
func (c *Console) isInput(path string, file fs.FileInfo, args []string) bool {
	if ReadsStdin(args) && isOpenAs(c.streams.In, file) {
		return true
	}
	path, _ = filepath.EvalSymlinks(path)
	for path, _ = filepath.Abs(path); ; path = filepath.Dir(path) {
		holder, _ := os.Stat(path)
		if slices.ContainsFunc(args, func(arg string) bool {
			input, _ := os.Stat(arg)
			return os.SameFile(input, holder)
		}) {
			return true
		}
		if path == filepath.Dir(path) {
			return false
		}
	}
}

func isOpenAs(stream any, file fs.FileInfo) bool {
	open, isFile := stream.(*os.File)
	if !isFile {
		return false
	}
	info, err := open.Stat()
	return err == nil && os.SameFile(info, file)
}

// ReadFile gives read the named file, or standard input for "-". An error names
// the file. Unlike the console's methods, it may be called on any goroutine.
func ReadFile[T any](c *Console, name string, read func(io.Reader) (T, error)) (T, error) {
	result, err := Await(c.Context, func() (nothing T, _ error) {
		if name == "-" {
			return read(c.streams.In)
		}
		file, err := os.Open(name)
		if err != nil {
			return nothing, err
		}
		defer file.Close()
		return read(file)
	})
	switch {
	case err == nil:
		return result, nil
	case name == "-":
		return result, fmt.Errorf("standard input: %w", withoutPath(err))
	}
	return result, fmt.Errorf("%s: %w", name, withoutPath(err))
}

func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
