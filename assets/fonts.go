// Package assets holds the fonts, icon and sounds, and the fonts' licences.
// All are compiled in, so that the binary needs no other file.
package assets

import (
	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
)

// Font returns the game's typeface, Roboto Regular or Roboto Bold, as a
// TrueType file. The caller must not change it.
func Font(bold bool) []byte {
	if bold {
		return robotobold.TTF
	}
	return robotoregular.TTF
}

// MediumFont is Font for the weight between the two, which buttons and entries use.
func MediumFont() []byte { return robotomedium.TTF }
