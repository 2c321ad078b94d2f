package console

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"futoshiki/internal/atomicfile"
)

// Output is a file of results. They collect in a draft beside it, so that an old
// file is untouched until the new one is whole. A device or pipe has no content
// to lose, and is written directly. A failure to write shows when the file is kept.
type Output struct {
	*bufio.Writer
	console *Console
	name    string   // as the user gave it
	file    *os.File // nil for a standard stream
	target  string   // what the draft is to replace; empty if file is no draft
}

// Create starts an output file, which [Console.Finish] keeps. It refuses one that is
// also an input, and one that is an earlier output under another name. If it is
// standard output, as "-" is, the console's own results move to standard error.
func (c *Console) Create(name string, content Content) (*Output, error) {
	for _, other := range c.outputs {
		if isOneFile(name, other.name) || c.IsStdout(name) && c.IsStdout(other.name) {
			return nil, fmt.Errorf("%s and %s are one file: give each output its own", other.name, name)
		}
	}
	out, stream := &Output{console: c, name: name}, c.stderr
	old, err := os.Stat(name)
	switch {
	case name != "-" && err == nil && old.Mode().IsRegular() && c.isInput(name, old):
		return nil, fmt.Errorf("%s is also the input: write to another file", name)
	case c.IsStdout(name):
		stream, err = &c.stdout, nil
		c.results.Reset(c.stderr)
	case err != nil:
		out.target = name
		out.file, err = atomicfile.NewDraft(name, 0o666)
	case isOpenAs(c.streams.Err, old):
	case !old.Mode().IsRegular():
		out.file, err = Await(c.Context, func() (*os.File, error) { // a named pipe waits for its reader
			return os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
		})
	default:
		err = out.openDraftOver(old)
	}
	if err != nil {
		return nil, out.explain(err)
	}
	if out.file != nil {
		stream, c.stdout.ignoreClosedPipe = interruptible(c.Context, out.file), true
	}
	c.warnIfMisnamed(name, content)
	out.Writer, c.outputs = bufio.NewWriterSize(stream, bufferSize), append(c.outputs, out)
	return out, nil
}

// Redirect sends the console's results to the named file, if there is one.
func (c *Console) Redirect(name string, content Content) error {
	if name == "" {
		return nil
	}
	out, err := c.Create(name, content)
	if err == nil {
		c.results = out.Writer
	}
	return err
}

// IsStdout reports whether an output of that name would go where standard output does.
func (c *Console) IsStdout(name string) bool {
	file, err := os.Stat(name)
	return name == "-" || err == nil && name != os.DevNull && isOpenAs(c.streams.Out, file)
}

// isOneFile reports whether two names lead to one file, or would once it is made.
func isOneFile(a, b string) bool {
	folderA, nameA := filepath.Split(a)
	folderB, nameB := filepath.Split(b)
	// Many file systems ignore the case of a letter, and how its accent is encoded.
	return isSameFile(a, b) || isSameFile(folderA+".", folderB+".") && strings.EqualFold(norm.NFC.String(nameA), norm.NFC.String(nameB))
}

func (o *Output) openDraftOver(old fs.FileInfo) error {
	// A rename would not ask whether the old file may be written.
	probe, err := os.OpenFile(o.name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_ = probe.Close() // nothing was written
	o.target, err = filepath.EvalSymlinks(o.name)
	if err != nil {
		return err
	}
	o.file, err = atomicfile.NewDraft(o.target, 0o666)
	if err == nil {
		_ = o.file.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	return err
}

// Keep puts the results in place. Those of a run that is not whole never
// replace an old file: they go beside it, under another name.
func (o *Output) Keep(whole bool) error {
	defer o.discard()
	if err := o.Flush(); err != nil || o.target == "" {
		return o.explain(err)
	}
	if size, _ := o.file.Seek(0, io.SeekCurrent); size == 0 && !whole {
		return nil
	}
	if old := o.target; !whole && Exists(old) {
		for n := 1; Exists(o.target); n++ {
			o.target = fmt.Sprintf("%s.partial%d", old, n)
		}
		o.console.Warn(ExitDone, "%s is unchanged; the results so far are in %s", o.name, o.target)
	}
	return o.explain(atomicfile.Keep(o.file, o.target))
}

// discard drops the results, unless they are already kept.
func (o *Output) discard() {
	o.console.outputs = slices.DeleteFunc(o.console.outputs, func(other *Output) bool { return other == o })
	if o.target == "" {
		_ = o.file.Close()
	} else {
		atomicfile.Discard(o.file)
	}
}

// explain names the user's file, not the draft.
func (o *Output) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", o.name, withoutPath(err))
}

// Fill keeps the file only if write succeeds, and the run is not interrupted
// meanwhile. Like the wait of [Await], write may be left behind.
func (o *Output) Fill(write func(io.Writer) error) error {
	defer o.discard()
	if o.console.IsStdout(o.name) && o.console.stdout.terminal {
		return errors.New("this is no text for a terminal: name a file, or pipe it to a program")
	}
	// As a job, it has the progress bar.
	if err := InOrder(o.console, 0, slices.Values([]*Output{o}), func(ctx context.Context, _ *Output) error {
		_, err := Await(ctx, func() (any, error) {
			err := write(o)
			return nil, cmp.Or(o.explain(o.Flush()), err)
		})
		return err
	}, func(err error) error { return err }); err != nil {
		return err
	}
	return o.Keep(true)
}
