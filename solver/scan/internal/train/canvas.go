package main

import (
	"context"
	"image"
	"image/draw"
	"math"
	"math/cmplx"

	"golang.org/x/image/vector"

	"futoshiki/solver/scan/internal/glyph"
	"futoshiki/solver/scan/internal/gray"
)

// canvas is a patch being drawn. It is a little off in place, size and angle,
// as the patches that the reader cuts are.
type canvas struct {
	ink            gray.Picture // 0 for paper, 1 for full ink
	scaleX, scaleY float64      // pixels to a box
	turn, shift    complex128
	borderInk      float64
}

var (
	rasterizer vector.Rasterizer
	coverage   = image.NewAlpha(image.Rect(0, 0, glyph.Side, glyph.Side))
)

func newCanvas(width, height float64) *canvas {
	zoom := glyph.Side * between(0.86, 1.1)
	return &canvas{
		ink:    gray.New(glyph.Side, glyph.Side),
		scaleX: zoom / width * between(0.95, 1.05), scaleY: zoom / height,
		turn: cmplx.Rect(1, 0.035*random.NormFloat64()), shift: scatter(0.03),
		borderInk: min(1, between(0.15, 1.4)),
	}
}

func (c *canvas) fill(s shape, darkness float64) {
	rasterizer.Reset(glyph.Side, glyph.Side)
	rasterizer.DrawOp = draw.Src
	for _, outline := range s {
		extend := rasterizer.MoveTo
		for _, p := range outline {
			p = p*c.turn + c.shift
			extend(float32(real(p)*c.scaleX+glyph.Side/2), float32(imag(p)*c.scaleY+glyph.Side/2))
			extend = rasterizer.LineTo
		}
		rasterizer.ClosePath()
	}
	rasterizer.Draw(coverage, coverage.Rect, image.Opaque, image.Point{})
	for i, covered := range coverage.Pix {
		c.ink.Pix[i] += (1 - c.ink.Pix[i]) * float32(darkness) * float32(covered) / 255
	}
}

// fillBolder sometimes lets the ink spread.
func (c *canvas) fillBolder(s shape, darkness float64) {
	c.fill(s, darkness)
	if chance(0.25) {
		c.fill(s.moved(cmplx.Rect(between(0, 0.035), between(0, 7))), darkness)
	}
}

// drawCellBorders draws a Futoshiki's box, or the thin and thick lines of a Sudoku.
func (c *canvas) drawCellBorders() {
	if chance(0.4) {
		c.drawBoxes(0)
		return
	}
	if chance(0.15) { // a shaded cell
		c.fill(shape{box(0, 0)}, between(0.05, 0.4))
	}
	thin := between(0.015, 0.06)
	for _, side := range []complex128{1, 1i, -1, -1i} {
		width, darkness := thin, c.borderInk
		if chance(0.33) {
			width, darkness = between(0.05, 0.16), max(darkness, between(0.6, 1))
		}
		if chance(0.96) {
			middle := side * complex(0.5+width/2, 0)
			c.fill(stroke(width, middle-side*0.8i, middle+side*0.8i), darkness)
		}
	}
}

// drawBoxes draws outlines, tiles that differ in shade from the page, or both.
func (c *canvas) drawBoxes(centres ...complex128) (tiles shape) {
	radius := oneOf(0, 0, 0, between(0, 0.15), between(0, 0.3), min(between(0.1, 0.9), 0.49))
	width, style := between(0.015, 0.09), random.Float64()
	for _, centre := range centres {
		tiles = append(tiles, box(centre, radius))
	}
	if style < 0.4 {
		page := append(shape{box(0, 0)}.scaled(4, -4), tiles...) // wound the other way, so that the tiles are holes
		c.fill(oneOf(page, tiles), between(0.03, oneOf(0.15, 0.5)))
	}
	if chance(0.15) { // a given, or the cursor
		c.fill(shape{oneOf(tiles...)}, between(0.05, 0.35))
	}
	corner := 4 * random.IntN(4)
	for _, tile := range tiles {
		outline := append(tile, tile...)[corner:]
		if style < 0.08 { // a shadow or a bevel, on two sides
			c.fill(stroke(width, outline[2:11]...), c.borderInk)
		} else if style > 0.25 || chance(0.1) {
			c.fill(stroke(width, outline[:len(tile)+1]...), c.borderInk)
		}
	}
	return tiles
}

// box returns the outline of a box with rounded corners.
func box(centre complex128, radius float64) []complex128 {
	var outline []complex128
	for _, side := range []complex128{1, 1i, -1, -1i} {
		for i := range 4 {
			onArc := cmplx.Rect(radius+0.001, float64(i)*math.Pi/6)
			outline = append(outline, centre+side*(complex(0.499-radius, 0.499-radius)+onArc))
		}
	}
	return outline
}

// stain adds a smudge, a crease or the edge of a shadow, with soft borders.
func (c *canvas) stain() {
	smudge := shape{box(0, 0.25)}.wobbled(0.2).scaled(between(0.1, 0.7), between(0.1, 0.4))
	crease, shadow := stroke(between(0.02, 0.1), -2, 2), stroke(2, -2+1i, 2+1i)
	layer := *c
	layer.ink = gray.New(glyph.Side, glyph.Side)
	layer.fill(oneOf(smudge, crease, shadow).turned(between(0, 7), 0).moved(scatter(0.2)), between(0.05, 0.4))
	gray.AddScaled(c.ink.Pix, layer.ink.Blur(context.Background(), between(0.7, 2), between(0.7, 2)).Pix, 1)
}

// worn returns the patch as a camera or a screen gives it: specked, stained, shaken,
// blurred by up to so much of a box, sharpened, shaded and grainy.
func (c *canvas) worn(mostBlur float64) gray.Picture {
	if chance(0.15) {
		size := between(0.02, 0.07)
		c.fill(shape{box(0, 0.2)}.scaled(size, size).moved(scatter(0.3)), between(0, 0.8))
	}
	if chance(0.2) {
		c.stain()
	}
	blur := mostBlur * math.Pow(between(0.1, 1), 1.3)
	ink := c.ink.Blur(context.Background(), blur*c.scaleX*between(0.7, 1.2), blur*c.scaleY*between(0.7, 1.2))
	shake, sharpen, soft := scatter(blur*c.scaleY), float32(0), ink
	if chance(0.35) {
		sharpen, soft = float32(between(0, 1.2)), ink.Blur(context.Background(), 1.5, 1.5)
	}
	grain := gray.New(12+random.IntN(20), glyph.Side)
	for i := range grain.Pix {
		grain.Pix[i] = random.Float32() - 0.5
	}
	paper, contrast, noise := between(90, 255), between(0.35, 0.95), oneOf(0, between(0, 0.06), between(0, 0.14))
	slope, shaken, grainScale := scatter(oneOf(0.0, 0.002, 0.005)), chance(0.25), float64(grain.Width)/glyph.Side
	patch := gray.New(glyph.Side, glyph.Side)
	for i, v := range ink.Pix {
		x, y := float64(i%glyph.Side)+0.5, float64(i/glyph.Side)+0.5
		if shaken {
			v = 0.6*v + 0.4*ink.At(x+real(shake), y+imag(shake))
		}
		v += sharpen*(v-soft.Pix[i]) + float32(noise)*grain.At(x*grainScale, y*grainScale)
		light := paper * (1 + real(slope)*(x-glyph.Side/2) + imag(slope)*(y-glyph.Side/2))
		patch.Pix[i] = float32(light * (1 - contrast*float64(v)))
	}
	return patch
}
