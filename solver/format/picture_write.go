package format

import "futoshiki/solver/puzzle"

func appendPicture(text []byte, p *puzzle.Puzzle) []byte {
	n := p.Size()
	for row := range n {
		for col := range n {
			c := puzzle.At(row, col)
			text = append(text, ".123456789"[p.Given(c)])
			if col < n-1 {
				text = append(text, ' ', symbolBetween(p, c, c+1, "<> "), ' ')
			}
		}
		text = append(text, '\n')
		if row == n-1 {
			break
		}
		for col := range n {
			text = append(text, symbolBetween(p, puzzle.At(row, col), puzzle.At(row+1, col), "^v "), ' ', ' ', ' ')
		}
		for text[len(text)-1] == ' ' {
			text = text[:len(text)-1]
		}
		text = append(text, '\n')
	}
	return text
}

// symbolBetween picks from symbols for a < b, a > b and no sign.
func symbolBetween(p *puzzle.Puzzle, a, b puzzle.Cell, symbols string) byte {
	switch {
	case p.Less(a, b):
		return symbols[0]
	case p.Less(b, a):
		return symbols[1]
	}
	return symbols[2]
}
