package scan

// The limits past which a picture is refused before it is decoded.
const (
	MaxBytes  = 30 << 20
	MaxPixels = 50_000_000
)

// Refusal is the reason why a file gave no puzzle. A program with words of its
// own can switch on it.
type Refusal uint8

// The refusals.
const (
	ErrNoPuzzle Refusal = iota + 1
	ErrNotPicture
	ErrDamaged
	ErrPDF
	ErrHEIC // or its relative AVIF
	ErrTooManyBytes
	ErrTooManyPixels
)

// Error says what is wrong, and what to do.
func (r Refusal) Error() string {
	return map[Refusal]string{
		ErrNoPuzzle:      "no puzzle was found in the picture: show the whole board, flat, sharp and in even light",
		ErrNotPicture:    "the file is not a picture that can be read: save it as a JPEG or a PNG",
		ErrDamaged:       "the picture is damaged or cut short: copy it again, or take another",
		ErrPDF:           "a PDF cannot be read: take a screenshot of the puzzle, and use that",
		ErrHEIC:          "a HEIC or AVIF picture cannot be read: save it as a JPEG, or take a screenshot of it",
		ErrTooManyBytes:  "the picture is larger than 30 MB: crop it to the puzzle, or save a smaller copy",
		ErrTooManyPixels: "the picture has more than 50 megapixels: crop it to the puzzle, or save a smaller copy",
	}[r]
}
