package console

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"futoshiki/internal/atomicfile"
)

// Output is a file of results. They collect in a draft beside it, so that an old
// file is untouched until the new one is whole. A device or pipe has no content
// to lose, and is written directly.
type Output struct {
	console *Console
	name    string   // as the user gave it
	file    *os.File // nil for a standard stream
	writer  io.Writer
	target  string // what the draft is to replace; empty if file is no draft
	written bool
}

// Create starts an output file. It refuses one that the PUZZLE arguments in inputs
// read, and one that is an earlier output under another name. If it is standard
// output, as "-" is, the console's own results move to standard error.
func (c *Console) Create(name string, inputs []string) (*Output, error) {
	out := &Output{console: c, name: name}
	for other := range c.outputs {
		if isOneFile(name, other.name) || c.IsStdout(name) && c.IsStdout(other.name) {
			return nil, fmt.Errorf("%s and %s are one file: give each output its own", other.name, name)
		}
	}
	c.outputs[out] = true
	old, err := os.Stat(name)
	switch {
	case name != "-" && err == nil && old.Mode().IsRegular() && c.isInput(name, old, inputs):
		return nil, fmt.Errorf("%s is also the input: write to another file", name)
	case c.IsStdout(name):
		out.writer = &c.stdout
		c.results.Reset(c.stderr)
		return out, nil
	case err != nil:
		out.target = name
		out.file, err = atomicfile.NewDraft(name, 0o666)
	case isOpenAs(c.streams.Err, old):
		out.writer = c.stderr
		return out, nil
	case !old.Mode().IsRegular():
		out.file, err = Await(c.Context, func() (*os.File, error) { // a named pipe waits for its reader
			return os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
		})
	default:
		err = out.openDraftOver(old)
	}
	out.writer, c.stdout.ignoreClosedPipe = interruptible(c.Context, out.file), true
	return out, out.explain(err)
}

// IsStdout reports whether an output of that name would go where standard output does.
func (c *Console) IsStdout(name string) bool {
	file, err := os.Stat(name)
	return name == "-" || err == nil && name != os.DevNull && isOpenAs(c.streams.Out, file)
}

// isOneFile reports whether two names lead to one file, or would once it is made.
func isOneFile(a, b string) bool {
	isSame := func(a, b string) bool {
		first, _ := os.Stat(a)
		second, _ := os.Stat(b)
		return os.SameFile(first, second)
	}
	folderA, nameA := filepath.Split(a)
	folderB, nameB := filepath.Split(b)
	// Many file systems ignore the case of a letter, and how its accent is encoded.
	return isSame(a, b) || isSame(folderA+".", folderB+".") && strings.EqualFold(norm.NFC.String(nameA), norm.NFC.String(nameB))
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

func (o *Output) Write(text []byte) (int, error) {
	o.written = o.written || len(text) > 0
	n, err := o.writer.Write(text)
	return n, o.explain(err)
}

// Keep puts the results in place. Those of a run that is not whole never
// replace an old file: they go beside it, under another name.
func (o *Output) Keep(whole bool) error {
	defer o.Discard()
	switch {
	case o.file == nil:
		return nil
	case o.target == "":
		return o.explain(o.file.Close())
	case !whole && !o.written:
		return nil
	case !whole && Exists(o.target):
		old := o.target
		for n := 1; Exists(o.target); n++ {
			o.target = fmt.Sprintf("%s.partial%d", old, n)
		}
		o.console.Warn(ExitDone, "%s is unchanged; the results so far are in %s", o.name, o.target)
	}
	return o.explain(atomicfile.Keep(o.file, o.target))
}

// Discard drops the results, unless they are already kept.
func (o *Output) Discard() {
	delete(o.console.outputs, o)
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
	defer o.Discard()
	if o.console.IsStdout(o.name) && o.console.stdout.terminal {
		return errors.New("this is no text for a terminal: name a file, or pipe it to a program")
	}
	ctx, result := o.console.Context, make(chan error, 1)
	go func() {
		_, err := Await(ctx, func() (any, error) { return nil, write(o) })
		result <- err
	}()
	if err := cmp.Or(o.console.Progress.showUntil(result), ctx.Err()); err != nil {
		return err
	}
	return o.Keep(true)
}

// WriteFile is [Console.Create] and [Output.Fill].
func (c *Console) WriteFile(name string, content Content, inputs []string, write func(io.Writer) error) error {
	out, err := c.Create(name, inputs)
	if err != nil {
		return err
	}
	c.WarnIfMisnamed(name, content)
	return out.Fill(write)
}

// Redirect sends the results of run to the named file, if there is one.
func (c *Console) Redirect(name string, content Content, inputs []string, run func() error) error {
	if name == "" {
		return run()
	}
	out, err := c.Create(name, inputs)
	if err != nil {
		return err
	}
	defer out.Discard()
	c.WarnIfMisnamed(name, content)
	c.results.Reset(out)
	defer c.results.Reset(&c.stdout)
	err = run()
	if flushErr := c.results.Flush(); flushErr != nil {
		return flushErr
	}
	return errors.Join(err, out.Keep(err == nil && !c.SawBadInput()))
}
