package teaching

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/fvbommel/sortorder/casefolded"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/teaching/marking"
	"futoshiki/solver/source"
)

var number = regexp.MustCompile(`\d+`)

// handIns lists the files and folders in a class's folder, as people order them.
func handIns(class string) (names []string, _ error) {
	entries, err := os.ReadDir(class)
	for _, entry := range entries {
		name := path.Join(class, entry.Name())
		isSpecial := entry.Type()&^(os.ModeDir|os.ModeSymlink) != 0
		if !isSpecial && !strings.HasPrefix(entry.Name(), ".") && entry.Name() != "__MACOSX" && !isMarksFile(name) {
			names = append(names, name)
		}
	}
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("%s: the folder is empty", class)
	}
	// The library puts a number before all else. Behind a backquote, it follows . - and _, so ada2.txt follows ada.txt.
	key := func(name string) string { return number.ReplaceAllString(name, "`$0") }
	slices.SortFunc(names, func(a, b string) int { return casefolded.NaturalCompare(key(a), key(b)) })
	return names, err
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func isMarksFile(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 100))
	return strings.Contains(string(start), strings.Join(marksHeader, ","))
}

func (cmd *Mark) answerFile() string { return filepath.ToSlash(cmp.Or(cmd.AnswerFile, courseOutput)) }

// markFiles takes one student at a time, so that a class of huge files needs no more memory than one.
func (cmd *Mark) markFiles(c *console.Console, exercises []marking.Exercise, report reporter) error {
	var students []string
	// The arguments may be the students' folders themselves, as class/* names them.
	areStudents := (len(cmd.Answers) > 1 || cmd.AnswerFile != "") &&
		slices.ContainsFunc(cmd.Answers, func(arg string) bool { return console.Exists(path.Join(arg, cmd.answerFile())) })
	for _, arg := range cmd.Answers {
		if arg == "-" || !isFolder(arg) || areStudents {
			students = append(students, arg)
			continue
		}
		names, err := handIns(arg)
		if err != nil {
			c.Warn(console.ExitBadInput, "%v", err)
		}
		students = append(students, names...)
	}
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(48 << 20)) // soft: the collector only works harder near it
	assignment := marking.NewAssignment(exercises)
	c.Progress.Noun, c.Progress.Count = "students", func() int { return len(students) }
	return console.InOrder(c, 1, slices.Values(students), func(_ context.Context, student string) []markedFile {
		return cmd.markStudent(c, assignment, student)
	}, func(files []markedFile) error {
		c.Progress.Done++
		for _, f := range files {
			if err := c.Context.Err(); err != nil {
				return err
			}
			if f.passedOver > 0 {
				c.Warn(console.ExitDone, "passed over %s with no answers beside %s", english.Plural(f.passedOver, "file", ""), f.File)
			}
			report(f.marks, fmt.Sprintf("%s: %d of %d right.", f.File, f.Right, f.Total))
		}
		return nil
	})
}

type markedFile struct {
	marks
	passedOver int // other files of its folder
}

// markStudent marks a file, or a folder's answer file. If no such file was named
// and the usual one is absent, it marks those that hold answers.
func (cmd *Mark) markStudent(c *console.Console, assignment *marking.Assignment, student string) (files []markedFile) {
	mark := func(name string) markedFile {
		result, err := console.ReadFile(c, name, assignment.Mark)
		return markedFile{marks: marks{File: name, Result: result, unread: err}}
	}
	if student == "-" || !isFolder(student) {
		return []markedFile{mark(student)}
	}
	var named, others []string
	for name, err := range source.Files(student) {
		if err == nil && strings.HasSuffix(strings.ToLower(name), "/"+strings.ToLower(cmd.answerFile())) {
			named = append(named, name)
		} else if err == nil && cmd.AnswerFile == "" {
			others = append(others, name)
		}
	}
	for _, name := range named {
		files = append(files, mark(name))
	}
	for i := 0; named == nil && i < len(others); i++ {
		if f := mark(others[i]); f.HasBoards || f.Right > 0 {
			files = append(files, f)
		}
	}
	if files == nil {
		return []markedFile{{marks: marks{File: student, Result: assignment.Unanswered("The folder holds no file of answers.")}}}
	}
	if named == nil {
		files[0].passedOver = len(others) - len(files)
	}
	return files
}
