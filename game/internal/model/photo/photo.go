// Package photo is what the game asks of the picture reader, and what it hears
// back. It does not link the reader, which a browser fetches only at first use.
package photo

import (
	"bytes"
	"image"

	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// MaxBytes is the size of the largest file that the reader takes.
const MaxBytes = 30 << 20

// TooManyBytes refuses a larger one.
const TooManyBytes phrase.Message = "That picture is larger than 30 MB. Crop it to the puzzle, or save a smaller copy."

// signatures tell a JPEG, PNG, GIF, TIFF, PDF, HEIC and WebP, by where in the file they stand.
var signatures = map[string]int{"\xff\xd8": 0, "\x89PNG": 0, "GIF8": 0, "II*\x00": 0, "MM\x00*": 0, "%PDF-": 0, "ftyp": 4, "WEBP": 8}

// Is reports whether the file that starts with these 16 bytes is for the reader to take, or to refuse by name.
func Is(head []byte) bool {
	for signature, at := range signatures {
		if bytes.Index(head, []byte(signature)) == at {
			return true
		}
	}
	// Text may start as a BMP does, but has no zero byte.
	return bytes.HasPrefix(head, []byte("BM")) && bytes.Contains(head, []byte{0})
}

// Point is a place in the whole picture, from 0 to 1 across and down.
type Point struct{ X, Y float64 }

// Request is a picture's file, and what to do with it.
type Request struct {
	File []byte `json:"-"`
	// Corners, if the player has marked them, enclose the board.
	Corners *[4]Point
	// Whole asks for no reading, but for the whole picture to mark them on.
	Whole bool
}

// Reading answers a Request.
type Reading struct {
	// Refusal says why the file gave no picture, and what to do.
	Refusal phrase.Message
	// Line is the likeliest puzzle, on one line.
	Line string
	// Doubts are the clues to compare with the picture, in reading order.
	Doubts []Place
	// Picture is the straightened board if there is a Line, and otherwise the whole picture.
	Picture *image.RGBA
}

// Place is where a clue may be: a sign's two cells in reading order, or a digit's cell twice.
type Place [2]puzzle.Cell

// Between returns the place of two cells in either order.
func Between(a, b puzzle.Cell) Place { return Place{min(a, b), max(a, b)} }

// IsSign reports whether the place lies between two cells.
func (p Place) IsSign() bool { return p[0] != p[1] }
