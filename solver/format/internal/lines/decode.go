// Package lines turns bytes into clean lines, and lines into fields. It knows
// nothing of any format.
package lines

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// The limits are far above real use: the largest puzzle has 153 short lines.
const (
	MaxBytes = 1 << 20 // in one line, and from one puzzle to the next
	MaxRows  = 10_000  // from one puzzle to the next, comments apart
)

var (
	errBinary   = errors.New("this is a binary file, not text")
	errLongLine = errors.New("the line is longer than the limit of 1 MB")
	// ErrLongText ends input that runs past a limit between two puzzles.
	ErrLongText = errors.New("no puzzle ends within the limit of 1 MB or 10,000 lines")
)

// NewScanner splits r at any kind of line end. It hands over each line as soon
// as it ends, so that a slow pipe is answered promptly.
func NewScanner(r io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(decode(r))
	lines.Buffer(nil, MaxBytes+2)
	afterCR := false
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		line := data[start:]
		for _, end := range []byte{'\n', '\r'} {
			if i := bytes.IndexByte(line, end); i >= 0 {
				line = line[:i]
			}
		}
		end := start + len(line)
		switch {
		case bytes.IndexByte(line, 0) >= 0:
			return 0, nil, errBinary
		case len(line) > MaxBytes:
			return 0, nil, errLongLine
		case end < len(data):
			afterCR = data[end] == '\r'
			return end + 1, line, nil
		case atEOF && len(line) > 0:
			return end, line, nil
		}
		return 0, nil, nil
	})
	return lines
}

// decode turns UTF-16 and UTF-32 into UTF-8, and passes all else through.
func decode(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	head, err := buffered.Peek(2)
	if err != nil {
		return io.MultiReader(bytes.NewReader(head), failingReader{err})
	}
	if head[0] == 0 || head[0] == 0xFF {
		head, _ = buffered.Peek(4) // a shorter text is neither
	}
	if wide := wideEncoding(string(head)); wide != nil {
		return wide.NewDecoder().Reader(buffered)
	}
	return buffered
}

func wideEncoding(head string) encoding.Encoding {
	isText := func(b byte) bool { return b >= '\t' && b <= '\r' || b >= ' ' && b <= '~' || b == 0xA0 || b == 0xB7 }
	switch {
	case head == "\xFF\xFE\x00\x00", head == "\x00\x00\xFE\xFF":
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case strings.HasPrefix(head, "\xFF\xFE"), isText(head[0]) && head[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case strings.HasPrefix(head, "\xFE\xFF"), head[0] == 0 && isText(head[1]):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// failingReader repeats an error that a look ahead has already taken.
type failingReader struct{ err error }

func (r failingReader) Read([]byte) (int, error) { return 0, r.err }
