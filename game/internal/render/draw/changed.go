package draw

import "image"

// Pixels returns a rectangle that holds every pixel that the shape touches.
func (s *Shape) Pixels(scale float32) image.Rectangle {
	var r Rect
	if s.Kind != Box && s.Kind != Segment {
		// Letters may lean out of their advance, and a bitmap glyph out of its slot.
		r = Around(s.Rect.Center().Mul(scale), (s.Rect.W+s.Size/2)*scale+12, s.Rect.H*scale+12)
	} else {
		r = s.Rounded(scale).Bounds()
	}
	return s.Visible(image.Rect(int(r.X)-1, int(r.Y)-1, int(r.Right())+1, int(r.Bottom())+1), scale)
}

// Visible returns the part of an area of pixels in which the shape may show.
func (s *Shape) Visible(area image.Rectangle, scale float32) image.Rectangle {
	if s.Clip == (Rect{}) {
		return area
	}
	return area.Intersect(s.Clip.Pixels(scale))
}

// Changed returns a rectangle outside which two lists of shapes paint the same.
func Changed(before, after []Shape, scale float32) image.Rectangle {
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	var area image.Rectangle
	for i := range max(len(before), len(after)) {
		if i < min(len(before), len(after)) && before[i] == after[i] {
			continue
		}
		for _, shapes := range [2][]Shape{before, after} {
			if i < len(shapes) {
				area = area.Union(shapes[i].Pixels(scale))
			}
		}
	}
	return area
}

// IconPixels returns the square of whole pixels that a Symbol fills.
func (s *Shape) IconPixels(scale float32) image.Rectangle {
	corner, side := s.Rect.Pixels(scale).Min, max(int(s.Rect.W*scale+0.5), 1)
	return image.Rectangle{corner, corner.Add(image.Pt(side, side))}
}
