// Package assets holds the fonts, icon and sounds, and the fonts' licences.
// All are compiled in, so that the binary needs no other file.
package assets

import (
	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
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

// JapaneseFont is Font for M+ 1p, which has the kana and some 5,000 kanji.
func JapaneseFont() []byte { return fonts.MPlus1pRegular_ttf }

// IsJapanese reports whether a character is in the blocks of East Asian scripts, for which JapaneseFont is asked.
func IsJapanese(r rune) bool { return r >= 0x2e80 && r <= 0x9fff || r >= 0xff00 && r <= 0xffef }
