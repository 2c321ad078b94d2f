package cli

import (
	"bytes"
	"io"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"testing/iotest"

	"futoshiki/internal/cli/console"
)

func TestAPictureIsAPuzzleLikeAnyOther(t *testing.T) {
	const line = "4-0-0<0-0---<<0-0-0-0-0-->--0-0-0-0-0----<0-0-0-0>0-----0<0-0-0>0"
	photo, _ := os.ReadFile("../puzzletest/testdata/photo.jpg") // the answers would be wrong
	several, _ := os.ReadFile("../puzzletest/testdata/several.png")
	folder := t.TempDir()
	if err := os.CopyFS(folder, fstest.MapFS{
		"1 cut.jpg": {Data: photo[:len(photo)/2]}, "2 photo.txt": {Data: photo}, "3 several": {Data: several}, "4 text.png": {Data: []byte("1")},
		"5.pdf": {Data: []byte("%PDF-1.7\n")}, "6.heic": {Data: []byte("\x00\x00\x00\x18ftypheic")}, "7 large.jpg": {Data: append(photo, make([]byte, 30<<20)...)},
	}); err != nil {
		t.Fatal(err)
	}
	run := func(in io.Reader, args ...string) (out, messages string, exit int) {
		var stdout, stderr strings.Builder
		exit = Main(args, console.Streams{In: in, Out: &stdout, Err: &stderr})
		return stdout.String(), stderr.String(), exit
	}
	for _, command := range []string{"hint", "trace"} {
		want, _, _ := run(nil, command, line)
		if got, messages, exit := run(iotest.OneByteReader(bytes.NewReader(photo)), command, "-"); got != want || got == "" || exit != 0 {
			t.Errorf("%s gave %q and %q, with exit %d", command, got, messages, exit)
		}
	}
	solution, _, _ := run(nil, "solve", line)
	out, messages, exit := run(nil, "solve", folder)
	if want := "error\n" + solution + "error\nfutoshiki:1\nerror\nerror\nerror\n"; out != want || exit != 2 {
		t.Errorf("solve gave %q, with exit %d", out, exit)
	}
	for _, want := range []string{"cut.jpg: the picture is damaged", "has several solutions", "'0<0-0-0----0-0-0>0----0-2-0-0-<--0-0-0-0'", "5.pdf: a PDF", "6.heic: a HEIC", "larger than 30 MB"} {
		if !strings.Contains(messages, want) {
			t.Errorf("%q is not among the messages:\n%s", want, messages)
		}
	}
}
