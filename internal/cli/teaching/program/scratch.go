package program

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"futoshiki/internal/plaintext"
)

const (
	mostCopied = 200 << 20
	mostRead   = 1 << 20
)

// scratch is a temporary folder for one run. The streams are files in it, since
// a child that outlives the program would hold a pipe open.
type scratch struct {
	job                   Job
	root, work, answer    string
	stdin, stdout, stderr *os.File
}

// newScratch returns one that must be removed, even with an error.
func newScratch(j Job) (*scratch, error) {
	root, err := os.MkdirTemp("", "futoshiki-run-")
	s := &scratch{job: j, root: root, work: filepath.Join(root, "work"), answer: filepath.Join(root, "stdout")}
	if j.AnswerFile != "" {
		s.answer = filepath.Join(s.work, j.AnswerFile)
	}
	open := func(name string, flag int) (file *os.File) {
		if err == nil {
			file, err = os.OpenFile(filepath.Join(root, name), flag|os.O_CREATE, 0o600)
		}
		return file
	}
	s.stdin, s.stdout, s.stderr = open("stdin", os.O_RDONLY), open("stdout", os.O_WRONLY|os.O_APPEND), open("stderr", os.O_WRONLY|os.O_APPEND)
	if err != nil {
		return s, err
	}
	return s, os.WriteFile(s.stdin.Name(), []byte(j.Input), 0o600)
}

func (s *scratch) remove() {
	_ = errors.Join(s.stdin.Close(), s.stdout.Close(), s.stderr.Close(), robustio.RemoveAll(s.root)) // the marks stand all the same
}

// copyIn leaves out any answer file that was handed in, which no run has earned.
// Unlike [os.CopyFS], it takes names that are not UTF-8, as zip files often have.
func (s *scratch) copyIn(folder string) error {
	starting.RLock()
	defer starting.RUnlock()
	folder, err := filepath.EvalSymlinks(folder)
	if err != nil {
		return err
	}
	room := int64(mostCopied)
	err = filepath.Walk(folder, func(from string, info fs.FileInfo, err error) error {
		name, _ := filepath.Rel(folder, from)
		switch to := filepath.Join(s.work, name); {
		case err != nil:
			return err
		case info.Name() == ".git" && info.IsDir():
			return filepath.SkipDir
		case info.IsDir():
			return os.Mkdir(to, 0o755)
		case strings.EqualFold(to, s.answer), strings.EqualFold(name, InputFile):
		case info.Mode().Type() == fs.ModeSymlink:
			target, err := os.Readlink(from)
			return cmp.Or(err, os.Symlink(target, to))
		case info.Size() > room:
			return fmt.Errorf("it is larger than %d MB", mostCopied>>20)
		case info.Mode().IsRegular():
			room -= info.Size()
			content, err := os.ReadFile(from)
			return cmp.Or(err, os.WriteFile(to, content, info.Mode().Perm()|0o600))
		}
		return nil
	})
	return cmp.Or(err, os.WriteFile(filepath.Join(s.work, InputFile), []byte(s.job.Input), 0o644))
}

// environment has nothing of the teacher's but the way to find programs. Its first entry is this run's alone.
func (s *scratch) environment() []string {
	env := []string{"HOME=" + s.root, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "PYTHONUTF8=1"}
	for _, name := range []string{"TMPDIR", "TEMP", "TMP", "USERPROFILE"} {
		env = append(env, name+"="+s.root)
	}
	return env
}

// hide takes the copy's path out of a message.
func (s *scratch) hide(message string) string {
	return strings.ReplaceAll(message, s.work+string(filepath.Separator), "")
}

func (s *scratch) outputSize() (size int64) {
	for _, name := range slices.Compact([]string{s.stderr.Name(), s.stdout.Name(), s.answer}) {
		if info, err := os.Stat(name); err == nil {
			size += info.Size()
		}
	}
	return size
}

// readEnd returns the end of a file as text, or "" if there is no such plain file.
func readEnd(name string) string {
	info, err := os.Lstat(name)
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(plaintext.NewReader(io.NewSectionReader(file, max(info.Size()-mostRead, 0), mostRead)))
	return string(text)
}
