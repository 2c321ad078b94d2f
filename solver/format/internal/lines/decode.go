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

// ErrLongText ends input that runs past a limit between two puzzles.
var ErrLongText = errors.New("no puzzle ends within the limit of 1 MB or 10,000 lines")

// NewScanner splits r at any kind of line end. It hands over each line as soon
// as it ends, so that a slow pipe is answered promptly.
func NewScanner(r io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(r)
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
			return 0, nil, errors.New("this is a binary file, not text")
		case len(line) > MaxBytes:
			return 0, nil, errors.New("the line is longer than the limit of 1 MB")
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

// Decode turns UTF-16 and UTF-32 into UTF-8, and passes all else through.
func Decode(r io.Reader) *bufio.Reader {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(2) // a failed reader fails again when it is read
	if len(head) == 2 && (head[0] == 0 || head[0] == 0xFF) {
		head, _ = buffered.Peek(4)
	}
	var wide encoding.Encoding
	isText := func(b byte) bool { return b >= '\t' && b <= '\r' || b >= ' ' && b <= '~' || b == 0xA0 || b == 0xB7 }
	switch start := string(head) + "\x01\x01"; { // padded, as the text may be shorter
	case strings.HasPrefix(start, "\xFF\xFE\x00\x00"), strings.HasPrefix(start, "\x00\x00\xFE\xFF"):
		wide = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case strings.HasPrefix(start, "\xFF\xFE"), isText(start[0]) && start[1] == 0:
		wide = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case strings.HasPrefix(start, "\xFE\xFF"), start[0] == 0 && isText(start[1]):
		wide = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	default:
		return buffered
	}
	return bufio.NewReader(wide.NewDecoder().Reader(buffered))
}
