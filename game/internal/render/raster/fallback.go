//go:build !js

package raster

import (
	"github.com/hajimehoshi/bitmapfont/v3"
	"golang.org/x/image/font"
)

// fallbackFace is for the characters that the typeface lacks, as in a file's name.
func fallbackFace() font.Face { return bitmapfont.Face }
