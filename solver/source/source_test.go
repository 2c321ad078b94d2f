package source_test

import (
	"iter"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"futoshiki/solver/format"
	"futoshiki/solver/source"
)

func describe(entries iter.Seq2[format.Entry, error]) (lines []string) {
	for entry, err := range entries {
		if err != nil {
			lines = append(lines, err.Error())
		} else {
			lines = append(lines, entry.Name+" "+entry.Puzzle.String())
		}
	}
	return lines
}

func TestFoldersAreWalkedInNaturalOrder(t *testing.T) {
	fsys := fstest.MapFS{}
	for _, name := range []string{"p10.txt", "p2.txt", "P3.txt", "p.txt", "p02b/a", ".DS_Store", "__MACOSX/p", ".git/x"} {
		fsys["all/"+name] = &fstest.MapFile{Data: []byte("1")}
	}
	fsys["all/p4\x1b.txt"] = &fstest.MapFile{}
	want := []string{"all/p.txt 1", "all/p2.txt 1", "all/p02b/a 1", "all/P3.txt 1",
		"all/p4?.txt: line 1: found no puzzle: the input is empty, or only comments", "all/p10.txt 1"}
	if diff := cmp.Diff(want, describe(source.FS(fsys, "all", format.Options{}))); diff != "" {
		t.Error(diff)
	}
}

func TestArguments(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.MkdirAll(filepath.Join("empty", "inner"), 0o755); err != nil {
		t.Fatal(err)
	}
	_ = os.Symlink("..", filepath.Join("empty", "inner", "loop")) // where links exist, it must not be followed for ever
	zeros := strings.Repeat("0", 80)
	got := describe(source.Args([]string{"0<0--0-0", "-", "2:0,0L,0,0,", "0-0", "12.txt", "empty", "3x3:1zzzb", "https://example.org/play?puzzle=1" + zeros}, strings.NewReader("0"), format.Options{}))
	want := []string{"argument 0<0--0-0", "standard input 0", "argument 0<0--0-0", "argument: line 1: the line has 3 characters", "12.txt: ", "empty: the folder holds no puzzle files",
		"argument 1" + zeros, "argument 1" + zeros}
	if diff := cmp.Diff(want, got, cmp.Comparer(func(a, b string) bool { return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) })); diff != "" {
		t.Error(diff)
	}
}
