package main

import (
	"math"
	"strings"

	"futoshiki/solver/scan/internal/glyph"
	"futoshiki/solver/scan/internal/gray"
)

// penPaths are ways to write a digit, as points xy on a grid 7 wide and 9 high.
var penPaths = []string{
	"30 34 38", "12 40 40 44 48", "12 20 50 53 08 08 68", "11 40 62 27 08 16 48 67", "11 40 62 24 24 65 58 17",
	"30 05 05 65 45 42 42 48", "10 04 15 65 45 41 41 48", "60 10 10 14 14 43 66 48 07", "50 12 06 28 67 54 15",
	"00 60 60 44 28", "01 10 60 60 34 34 14 64 34 34 28", "51 20 02 66 38 06 51", "61 20 03 34 61 61 58", "61 20 03 44 61 67 18",
}

// cell draws a random cell, in units of its box.
func (f fonts) cell() (gray.Picture, int) {
	c := newCanvas(glyph.CellSpan, glyph.CellSpan)
	c.drawCellBorders()
	digit, height := 1+random.IntN(9), between(0.42, 0.82)
	if chance(0.15) {
		height = between(0.26, 0.45)
	}
	printed := f.printedDigit(digit).scaled(height, height)
	place, darkness := scatter(oneOf(0.03, 0.04, 0.07)), min(1, between(0.4, 1.5))
	class := digit
	switch kind := random.Float64(); {
	case kind < 0.19:
		class = glyph.Blank
		if chance(0.3) { // the other side of the page shows through
			c.fill(printed.scaled(-1, 1).moved(scatter(0.25)), between(0.02, 0.13)*c.borderInk)
		} else if chance(0.15) {
			c.fill(f.marks(), darkness)
		}
	case kind < 0.32:
		class, height = glyph.Pen, between(0.45, 0.9)
		c.fill(f.writtenDigit().scaled(height, height).moved(scatter(0.07)), between(0.45, 1))
		height *= 0.6 // as much blur as print takes would wipe out a thin stroke
	case kind < 0.41:
		class = glyph.Turned
		quarters := 1 + random.IntN(3)
		if quarters == 2 && (digit == 6 || digit > 7) { // these are digits upside down too
			quarters = 1
		}
		c.fill(printed.turned(float64(quarters)*math.Pi/2, 0).moved(place), darkness)
	default:
		c.fillBolder(printed.moved(place), darkness)
	}
	if chance(0.1) {
		c.fill(f.notes().moved(complex(between(-0.4, 0.2), oneOf(-1.0, 1)*between(0.33, 0.55))), between(0.2, 0.9))
	}
	return c.worn(min(0.15*height, 0.08)), class
}

func (f fonts) printedDigit(digit int) shape {
	s, slant := oneOf(oneOf(f.printed...)...)[rune('0'+digit)], 0.0
	if digit == 1 && chance(0.25) { // many faces give it a flag and no foot, or neither
		s = stroke(between(0.1, 0.2), complex(-between(0.01, 0.3), -between(0.2, 0.4))+0.05, 0.05-0.46i, 0.05+0.46i)
	}
	if digit == 4 && chance(0.25) { // some faces leave it open at the top
		width, bar := between(0.1, 0.2), complex(0, between(0.12, 0.27))
		s = append(stroke(width, complex(between(-0.2, 0.1), -0.46), bar-0.3, bar+0.35), stroke(width, complex(0.15, between(-0.3, 0)), 0.15+0.46i)...)
	}
	if chance(0.03) {
		slant = 0.2
	}
	return s.scaled(between(0.75, 1.2), 1).turned(0, slant).wobbled(between(0, 0.012))
}

func (f fonts) writtenDigit() shape {
	s := oneOf(oneOf(f.written...)...)[rune('1'+random.IntN(9))]
	if chance(0.65) {
		var path []complex128
		for _, xy := range strings.Fields(oneOf(penPaths...)) {
			path = append(path, complex(float64(xy[0]-'0')-3, float64(xy[1]-'0')-4)/8+scatter(0.04))
		}
		s = stroke(between(0.05, 0.13), rounded(rounded(path))...)
	}
	return s.wobbled(between(0.01, 0.07)).scaled(between(0.65, 1.2), 1).turned(between(-0.15, 0.15), between(-0.1, 0.35))
}

// rounded cuts the corners of a path.
func rounded(path []complex128) []complex128 {
	result := []complex128{path[0]}
	for i, p := range path[1:] {
		result = append(result, (3*path[i]+p)/4, (path[i]+3*p)/4)
	}
	return append(result, path[len(path)-1])
}

// notes returns a row of a player's small digits.
func (f fonts) notes() shape {
	var s shape
	height := between(0.15, 0.33)
	for i := range 1 + random.IntN(3) {
		s = append(s, f.writtenDigit().moved(complex(0.8*float64(i), 0)).scaled(height, height)...)
	}
	return s
}

// marks returns the small digits that a game shows in an empty cell.
func (f fonts) marks() shape {
	var s shape
	rows, height, share := 2+random.IntN(2), between(0.15, 0.24), between(0.3, 1)
	for i := range 3 * rows {
		if i == 0 || chance(share) {
			place := complex(float64(i%3-1)*0.3, (float64(i/3)+0.5)*0.9/float64(rows)-0.45)
			s = append(s, f.printedDigit(i+1).scaled(height, height).moved(place)...)
		}
	}
	return s
}

// gap draws a random gap between two boxes, in units of a box.
func (f fonts) gap() (gray.Picture, int) {
	gap := between(0.15, oneOf(0.6, 0.6, 1.3, 1.3, 1.8))
	c := newCanvas(gap+2*glyph.GapOverlap, 1)
	tiles := c.drawBoxes(complex(-(1+gap)/2, 0), complex((1+gap)/2, 0))
	if chance(0.05) { // their digits would be light on dark
		c.fill(tiles, between(0.5, 1))
	}
	class := oneOf(glyph.Blank, glyph.Blank, glyph.Less, glyph.Greater, oneOf(glyph.Bar, glyph.Bar, glyph.Less, glyph.Greater))
	width := min(between(0.13, 0.62), gap*between(0.4, 1.15))
	height := min(max(width*between(0.75, 2.8), 0.14), between(0.55, 0.85))
	place := complex(between(-0.5, 0.5)*(max(gap-width, 0)+0.08), oneOf(0.04, 0.09)*random.NormFloat64())
	sign := f.lessThan(width, height).moved(place)
	if class == glyph.Greater || class == glyph.Blank && chance(0.5) {
		sign = sign.scaled(-1, 1)
	}
	switch {
	case class == glyph.Bar:
		end := complex(0, between(0.3, 0.8))
		c.fill(stroke(min(between(0.03, 0.2), gap/2), -end, end).moved(place/3), between(0.35, 1))
	case class != glyph.Blank:
		c.fillBolder(sign, min(1, between(0.4, 1.5)))
	case chance(0.25): // the other side of the page shows through
		c.fill(oneOf(sign, f.notes()).moved(scatter(0.2)), between(0.02, 0.15)*c.borderInk)
	case chance(0.1): // a rule
		c.fill(stroke(between(0.01, 0.08), -2, 2).moved(scatter(0.15)), between(0.1, 0.8))
	}
	if chance(0.15) {
		notes := f.notes().scaled(1.3, 1.3).turned(float64(random.IntN(4))*math.Pi/2, 0)
		c.fill(notes.moved(complex(oneOf(-1.0, 1)*between(0.2, 0.6)*gap, between(-0.5, 0.5))), between(0.3, 0.9))
	}
	return c.worn(min(0.28*width, 0.1)), class
}

// lessThan returns a sign that is drawn, or typed with a character of its shape.
func (f fonts) lessThan(width, height float64) shape {
	tip, end := complex(-width/2, 0), complex(width/2, height/2)
	typed := oneOf(oneOf(f.printed...)...)
	switch kind := random.Float64(); {
	case kind < 0.15:
		return typed['<'].scaled(width, height)
	case kind < 0.3:
		return typed[oneOf('v', 'V')].turned(math.Pi/2, 0).scaled(width, min(height, 1.3*width))
	case kind < 0.35:
		return typed['^'].turned(-math.Pi/2, 0).scaled(width, min(height, width))
	case kind < 0.46:
		return shape{{end, tip, end - complex(0, height)}}
	}
	return stroke(min(between(0.025, 0.14), 0.45*width), end, tip, end-complex(0, height)).wobbled(between(0, 0.015))
}

func between(low, high float64) float64 { return low + (high-low)*random.Float64() }

func chance(p float64) bool { return random.Float64() < p }

func oneOf[T any](choices ...T) T { return choices[random.IntN(len(choices))] }

func scatter(deviation float64) complex128 {
	return complex(deviation*random.NormFloat64(), deviation*random.NormFloat64())
}
