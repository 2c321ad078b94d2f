package raster

import (
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
)

// fallbackFace shows a replacement mark for each character that the typeface
// lacks. The desktop's bitmap font would add two megabytes to the download.
func fallbackFace() font.Face { return basicfont.Face7x13 }
