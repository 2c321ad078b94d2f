package plaintext_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"futoshiki/internal/plaintext"
)

func encode(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	file, err := as.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func readLines(file io.Reader) (all []string, err error) {
	lines := plaintext.Lines(plaintext.NewReader(file))
	for lines.Scan() {
		all = append(all, lines.Text())
	}
	return all, lines.Err()
}

func TestWhatNotepadSavesIsRead(t *testing.T) {
	// A long stretch of ASCII must not settle the encoding of what follows it.
	want := []string{strings.Repeat("0 ", 5000), "Größe 4×4, été", "", "1\u00a0‹\u00a0·", "0–0—é"}
	text := want[0] + "\r\n" + want[1] + "\r\r" + want[3] + "\n" + want[4]
	for name, as := range map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16 LE":         unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":         unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		file := encode(t, as, text)
		if whole, err := plaintext.ReadAll(strings.NewReader(file), 1); err != nil || string(whole) != text {
			t.Errorf("%s, whole: %v", name, err)
		}
		if got, err := readLines(iotest.OneByteReader(strings.NewReader(file))); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s, a byte at a time: %.20q, %v", name, got, err)
		}
	}
}

func TestAnOlderEncodingLosesOnlyItsAccents(t *testing.T) {
	got, err := plaintext.ReadAll(strings.NewReader(encode(t, charmap.Windows1252, "Rätsel\n1 2")), 1)
	if want := "R\ufffdtsel\n1 2"; err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestOtherFilesAreNotText(t *testing.T) {
	for name, file := range map[string]string{
		"UTF-16 LE with no mark": encode(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "1\n2\n"),
		"UTF-16 BE with no mark": encode(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "1\n2\n"),
		"UTF-32 LE":              encode(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), "1\n2\n"),
		"UTF-32 BE":              encode(t, utf32.UTF32(utf32.BigEndian, utf32.UseBOM), "1\n2\n"),
		"a workbook":             "PK\x03\x04\x14\x00\x06\x00",
	} {
		if _, err := plaintext.ReadAll(strings.NewReader(file), 1); !errors.Is(err, plaintext.ErrNotText) {
			t.Errorf("%s, whole: %v", name, err)
		}
		if got, err := readLines(strings.NewReader(file)); got != nil || !errors.Is(err, plaintext.ErrNotText) {
			t.Errorf("%s, by lines: %q, %v", name, got, err)
		}
	}
}

func TestLimits(t *testing.T) {
	for _, size := range []int{plaintext.MaxLine, plaintext.MaxLine + 1} {
		text := strings.Repeat("x", size)
		_, wholeErr := plaintext.ReadAll(strings.NewReader(text), 1)
		_, lineErr := readLines(strings.NewReader("first\r\n" + text + "\r\n"))
		if fits := size == plaintext.MaxLine; fits != (wholeErr == nil) || fits != (lineErr == nil) {
			t.Errorf("%d bytes: %v, %v", size, wholeErr, lineErr)
		}
	}
}

func TestALineIsHandedOverBeforeTheNextArrives(t *testing.T) {
	tooFar := errors.New("read past the line")
	lines := plaintext.Lines(plaintext.NewReader(io.MultiReader(strings.NewReader("café\r"), iotest.ErrReader(tooFar))))
	if !lines.Scan() || lines.Text() != "café" || lines.Err() != nil {
		t.Errorf("got %q, %v", lines.Text(), lines.Err())
	}
}
