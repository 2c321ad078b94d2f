// Package plaintext is the one place where the bytes of a user's file become
// text, so that every command and the game agree on what a file says.
package plaintext

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"futoshiki/internal/phrase"
)

// MaxLine is the most bytes that a line may have.
const MaxLine = 1 << 20

// ErrNotText refuses a file with a NUL character, which no text has. Pictures,
// workbooks and the encodings that [NewReader] does not know are full of them.
var ErrNotText = phrase.Error("this is not a text file: save it as plain text in UTF-8")

var errLongLine = phrase.Error("the line is longer than the limit of 1 MB")

// TooLargeError refuses a file that is past the limit given to [ReadAll].
type TooLargeError struct{ megabytes int }

func (e TooLargeError) Error() string {
	return phrase.Text("the file is larger than the limit of {number} MB", e.megabytes)
}

// NewReader streams r as UTF-8. It reads UTF-8, and UTF-16 with a byte-order mark.
// Any other byte becomes U+FFFD, so that a title in an older encoding spoils nothing.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, transform.Chain(unicode.BOMOverride(transform.Nop), unicode.UTF8.NewDecoder()))
}

// ReadAll decodes the whole of r, and refuses more than so many megabytes of text.
func ReadAll(r io.Reader, megabytes int) ([]byte, error) {
	limit := megabytes << 20
	text, err := io.ReadAll(io.LimitReader(NewReader(r), int64(limit)+1))
	switch {
	case err != nil:
		return nil, err
	case bytes.IndexByte(text, 0) >= 0:
		return nil, ErrNotText
	case len(text) > limit:
		return nil, TooLargeError{megabytes}
	}
	return text, nil
}

// Scanner reads lines.
type Scanner struct {
	*bufio.Scanner
	// More says that some text has already arrived after the last line.
	More bool
}

// Lines splits decoded text at any kind of line end. It hands over each line as
// soon as it ends, so that a slow pipe is answered promptly.
func Lines(text io.Reader) *Scanner {
	lines := &Scanner{Scanner: bufio.NewScanner(text)}
	lines.Buffer(nil, MaxLine+len("\r\n"))
	afterCR := false
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		line, _, _ := bytes.Cut(data[start:], []byte("\n"))
		line, _, _ = bytes.Cut(line, []byte("\r"))
		end := start + len(line)
		lines.More = len(bytes.TrimLeft(data[end:], "\r\n")) > 0
		switch {
		case bytes.IndexByte(line, 0) >= 0:
			return 0, nil, ErrNotText
		case len(line) > MaxLine:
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
