package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
)

// outputFile collects results beside their destination, which is not touched
// until they are whole.
type outputFile struct {
	name    string // as the user gave it
	path    string // with links followed
	file    *os.File
	direct  bool // a device or pipe, which has no content to lose
	existed bool
	written bool
}

// writeFile gives write a new file, which replaces the one at path only if
// write succeeds. It refuses a path that the PUZZLE arguments in inputs read.
func (c *console) writeFile(path string, inputs []string, write func(io.Writer) error) error {
	out, err := c.createOutput(path, inputs)
	if err != nil {
		return err
	}
	if err := write(out); err != nil {
		out.discard()
		return err
	}
	return out.commit()
}

// redirect sends the results of run to a file, or to standard output if path
// is empty. A run that fails leaves an old file as it was.
func (c *console) redirect(path string, inputs []string, run func() error) error {
	if path == "" || path == "-" {
		return run()
	}
	out, err := c.createOutput(path, inputs)
	if err != nil {
		return err
	}
	c.out.Reset(out)
	err = run()
	flushErr := c.out.Flush()
	c.out.Reset(c.streams.Out)
	if flushErr != nil {
		out.discard()
		return flushErr
	}
	return errors.Join(err, c.closeOutput(out, err == nil && c.exit < exitBadInput))
}

// closeOutput keeps the results of a run that is not whole, too: under another
// name, if they would replace an old file.
func (c *console) closeOutput(out *outputFile, whole bool) error {
	if !whole && !out.written {
		out.discard()
		return nil
	}
	if !whole && out.existed && !out.direct {
		old := out.path
		for n := 1; out.path == old || exists(out.path); n++ {
			out.path = fmt.Sprintf("%s.partial%d", old, n)
		}
		c.warn(exitDone, "%s is unchanged; the results so far are in %s", out.name, out.path)
	}
	return out.commit()
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (c *console) createOutput(name string, inputs []string) (*outputFile, error) {
	out := &outputFile{name: name, path: name}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		out.path = target
	}
	old, err := os.Stat(name)
	if out.existed = err == nil; out.existed {
		if old.Mode().IsRegular() && c.isInput(old, out.path, inputs) {
			return nil, fmt.Errorf("%s is also the input: write to another file", name)
		}
		// /dev/stdout may lead to a file that the shell is appending to.
		mode := os.O_WRONLY
		if out.direct = !old.Mode().IsRegular(); isOpenAs(c.streams.Out, old) || isOpenAs(c.streams.Err, old) {
			out.direct, mode = true, mode|os.O_APPEND
		}
		// Opening it shows whether it may be written, which a rename would not ask.
		if out.file, err = os.OpenFile(name, mode, 0); err != nil {
			return nil, out.explain(err)
		}
		if out.direct {
			return out, nil
		}
		_ = out.file.Close() // nothing was written
	}
	// The dot keeps it out of any folder of puzzles that is being read.
	draft := filepath.Join(filepath.Dir(out.path), fmt.Sprintf(".futoshiki-%x.tmp", rand.Uint64()))
	if out.file, err = os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err != nil {
		return nil, out.explain(err)
	}
	if out.existed {
		_ = out.file.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	return out, nil
}

func isOpenAs(stream any, file fs.FileInfo) bool {
	open, isFile := stream.(*os.File)
	if !isFile {
		return false
	}
	info, err := open.Stat()
	return err == nil && os.SameFile(info, file)
}

// isInput reports whether the file is among the inputs, or in a folder that is.
func (c *console) isInput(file fs.FileInfo, path string, inputs []string) bool {
	if readsStdin(inputs) && isOpenAs(c.streams.In, file) {
		return true
	}
	holders := []fs.FileInfo{file}
	for path, _ = filepath.Abs(path); filepath.Dir(path) != path; path = filepath.Dir(path) {
		if folder, err := os.Stat(filepath.Dir(path)); err == nil {
			holders = append(holders, folder)
		}
	}
	return slices.ContainsFunc(inputs, func(input string) bool {
		info, err := os.Stat(input)
		return err == nil && slices.ContainsFunc(holders, func(holder fs.FileInfo) bool { return os.SameFile(info, holder) })
	})
}

func (o *outputFile) Write(text []byte) (int, error) {
	o.written = o.written || len(text) > 0
	n, err := o.file.Write(text)
	return n, o.explain(err)
}

func (o *outputFile) commit() error {
	if o.direct {
		return o.explain(o.file.Close())
	}
	err := errors.Join(o.file.Sync(), o.file.Close())
	if err == nil {
		err = atomic.ReplaceFile(o.file.Name(), o.path)
	}
	if err != nil {
		o.discard()
	}
	return o.explain(err)
}

// discard follows another failure, which is the one to report.
func (o *outputFile) discard() {
	_ = o.file.Close()
	if !o.direct {
		_ = os.Remove(o.file.Name())
	}
}

// explain names the user's file, not the temporary one.
func (o *outputFile) explain(err error) error {
	if err == nil {
		return nil
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("cannot write %s: %w", o.name, err)
}
