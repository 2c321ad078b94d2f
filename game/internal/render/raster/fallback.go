//go:build !js

package raster

import (
	"github.com/hajimehoshi/bitmapfont/v3"
	"golang.org/x/image/font"
)

// FallbackFace is for the characters that the typeface lacks, as in a file's name.
func FallbackFace() font.Face { return bitmapfont.Face }
