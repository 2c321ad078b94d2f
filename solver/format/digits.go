package format

import "futoshiki/solver/puzzle"

// Digits is bare rows of digits, as most courses want their solutions. It
// leaves out the signs, so it is only for a [Writer]; [Read] takes it for [Grid].
const Digits Format = "digits"

// appendDigits puts a blank line between one board and the next.
func (w *Writer) appendDigits(text []byte, p *puzzle.Puzzle) []byte {
	if w.started {
		text = append(text, '\n')
	}
	for _, c := range p.Cells() {
		end := byte(' ')
		if c.Col() == p.Size()-1 {
			end = '\n'
		}
		text = append(text, '0'+byte(p.Given(c)), end)
	}
	return text
}
