package main

import (
	"log"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// The fonts, as patterns of their files' names. Each pattern is as likely as
// the next, so the faces that newspapers favour are named more than once.
const (
	printedFonts = `NimbusSans-Regular NimbusSans-Bold NimbusSans*r NimbusSans*d NimbusRoman-*[rd] NimbusMonoPS-*[rd]
		C059-*[nd] P052-*[nd] URWGothic-*[ki] URWBookman-*[ti] LiberationSans-*[rd] LiberationSerif-*[rd]
		LiberationMono-*[rd] DejaVuSans DejaVuSans*Bold DejaVuSansMono DejaVuSerif OpenSans-*[rd] OpenSans-*[rdt]
		Lato-*[rdmk] Lato-Light Carlito-*[rd] Caladea-*[rd] Roboto-*[rdmt] RobotoCondensed-*[rdm] Oxygen*
		Cantarell-*[rd] CharisSIL-*[rd] LeagueSpartan-*[rdm] lmroman10-*[rd] lmsans10-*[rd] Cabin-*[rd]
		Quicksand-*[rdm] GilliusADF-*[rd] Andika-*[rd] Play-*[rd] YanoneKaffeesatz-[RM]* B612-*[rd]`
	writtenFonts = `dkg* Breip Rufscript010 Kristi Humor-Sans BecauseWe*`
)

// A shape is a list of closed outlines. Its points are x + iy, with y downward.
type shape [][]complex128

// A face has the shapes of the digits and signs, each centred on 0 and 1 high.
type face map[rune]shape

// fonts has the faces that match each pattern.
type fonts struct{ printed, written [][]face }

func loadFamilies(patterns string) [][]face {
	var families [][]face
	for _, pattern := range strings.Fields(patterns) {
		var family []face
		for _, folder := range []string{"fonts/*/*", "fonts/*/roboto/*", "fonts/*/roboto/*/*", "texmf/fonts/*/*/lm"} {
			paths, err := filepath.Glob(filepath.Join("/usr/share", folder, pattern+".[ot]tf"))
			check(err)
			for _, path := range paths {
				family = append(family, loadFace(path))
			}
		}
		if family == nil {
			log.Fatalf("no font matches %s: make weights installs them", pattern)
		}
		families = append(families, family)
	}
	return families
}

func loadFace(path string) face {
	data, err := os.ReadFile(path)
	check(err)
	font, err := sfnt.Parse(data)
	check(err)
	f := face{}
	for _, r := range "123456789<vV^" {
		index, err := font.GlyphIndex(nil, r)
		check(err)
		segments, err := font.LoadGlyph(nil, index, fixed.I(256), nil)
		check(err)
		f[r] = flatten(segments)
	}
	return f
}

// flatten turns a glyph's curves into straight pieces.
func flatten(segments sfnt.Segments) shape {
	point := func(p fixed.Point26_6) complex128 { return complex(float64(p.X), float64(p.Y)) }
	low, high := point(segments.Bounds().Min), point(segments.Bounds().Max)
	var s shape
	for _, segment := range segments {
		a, b, c := point(segment.Args[0]), point(segment.Args[1]), point(segment.Args[2])
		if segment.Op == sfnt.SegmentOpMoveTo {
			s = append(s, []complex128{a})
			continue
		}
		outline := s[len(s)-1]
		from := outline[len(outline)-1]
		switch segment.Op {
		case sfnt.SegmentOpQuadTo:
			outline = append(outline, (from+2*a+b)/4, b)
		case sfnt.SegmentOpCubeTo:
			outline = append(outline, (8*from+12*a+6*b+c)/27, (from+6*a+12*b+8*c)/27, c)
		default:
			outline = append(outline, a)
		}
		s[len(s)-1] = outline
	}
	return s.moved(-(low+high)/2).scaled(1/imag(high-low), 1/imag(high-low))
}

func (s shape) mapped(move func(complex128) complex128) shape {
	result := make(shape, len(s))
	for i, outline := range s {
		result[i] = make([]complex128, len(outline))
		for j, p := range outline {
			result[i][j] = move(p)
		}
	}
	return result
}

func (s shape) moved(by complex128) shape {
	return s.mapped(func(p complex128) complex128 { return p + by })
}

func (s shape) scaled(x, y float64) shape {
	return s.mapped(func(p complex128) complex128 { return complex(real(p)*x, imag(p)*y) })
}

// turned turns clockwise by an angle in radians, after leaning to the right by slant.
func (s shape) turned(angle, slant float64) shape {
	turn := cmplx.Rect(1, angle)
	return s.mapped(func(p complex128) complex128 { return (p - complex(slant*imag(p), 0)) * turn })
}

// wobbled bends a shape by random waves of that height.
func (s shape) wobbled(height float64) shape {
	a, b, c, d := between(0, 7), between(0, 7), between(-6, 6), between(-6, 6)
	return s.mapped(func(p complex128) complex128 {
		return p + complex(height*math.Sin(a+c*imag(p)+2*real(p)), height*math.Sin(b+d*real(p)+3*imag(p)))
	})
}

// stroke returns a line of that width through the points.
func stroke(width float64, points ...complex128) shape {
	var s shape
	for i, to := range points[1:] {
		from := points[i]
		along := (to - from) * complex(width/2/cmplx.Abs(to-from), 0)
		from, to = from-along/2, to+along/2
		s = append(s, []complex128{from + along*1i, to + along*1i, to - along*1i, from - along*1i})
	}
	return s
}
