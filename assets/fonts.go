// Package assets holds the fonts, icon and sounds, and the fonts' licences.
// All are compiled in, so that the binary needs no other file.
package assets

import (
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// Font returns the game's typeface, Go Regular or Go Bold, as a TrueType file.
// The caller must not change it.
func Font(bold bool) []byte {
	if bold {
		return gobold.TTF
	}
	return goregular.TTF
}
