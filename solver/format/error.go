package format

import (
	"fmt"
	"strings"
	"unicode"
)

// Error says where input is bad, and why.
type Error struct {
	// Name is that of the file, if it has one.
	Name string
	// Line counts from 1, and is 0 for a fault of the whole file.
	Line int
	Err  error
	// Stopped says that the rest of the input was not read.
	Stopped bool
}

// Error holds no control characters, so it is safe to show on a terminal.
func (e *Error) Error() string {
	where := ""
	if e.Name != "" {
		where = e.Name + ": "
	}
	if e.Line > 0 {
		where += fmt.Sprintf("line %d: ", e.Line)
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return '?'
	}, where+e.Err.Error())
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }
