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

// Protect keeps outputs from replacing what the PUZZLE arguments read.
func (c *Console) Protect(args ...string) {
	c.inputs = append(c.inputs, args...)
	if len(args) == 0 {
		c.inputs = append(c.inputs, "-")
	}
}

// isInput reports whether the file is protected, or in a folder that is.
func (c *Console) isInput(path string, file fs.FileInfo) bool {
	path, _ = filepath.EvalSymlinks(path)
	for path, _ = filepath.Abs(path); ; path = filepath.Dir(path) {
		if slices.ContainsFunc(c.inputs, func(input string) bool { return isSameFile(input, path) }) {
			return true
		}
		if path == filepath.Dir(path) {
			return slices.Contains(c.inputs, "-") && isOpenAs(c.streams.In, file)
		}
	}
}

func isSameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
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
	if name == "-" {
		name = "standard input"
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", name, withoutPath(err))
	}
	return result, err
}

func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
