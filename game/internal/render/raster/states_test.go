package raster

import (
	"image/color"
	"testing"

	"futoshiki/game/internal/render/draw"
	"futoshiki/solver/puzzle"
)

func TestStatesOfACellDifferInGreyscale(t *testing.T) {
	const side = 80
	for _, theme := range []*draw.Theme{draw.Light(), draw.Dark()} {
		states := map[string]draw.CellLook{
			"entry": {Digit: 1}, "given": {Digit: 1}, "same digit": {Digit: 1, Halo: true}, "evidence": {Digit: 1, Evidence: true},
			"selected": {Digit: 1, Ring: theme.Accent, Ground: theme.Selected},
			"clash":    {Digit: 1, Badge: draw.ClashBadge, Ink: theme.Warning, Ground: theme.Alert},
			"wrong":    {Digit: 1, Badge: draw.WrongBadge, Ink: theme.Warning, Ground: theme.Alert},
			"supposed": {Digit: 1, Badge: draw.GuessBadge}, "proposed": {Digit: 1, Proposed: true}, "refused": {Digit: 1, Refused: true},
			"mark": {Marks: 1}, "lit mark": {Lit: 1}, "struck mark": {Struck: 1},
		}
		for i, name := range draw.HueNames {
			states[string(name)] = draw.CellLook{Colour: i + 1}
		}
		greys := map[string][]uint8{}
		for name, cell := range states {
			p, _ := puzzle.New(puzzle.Futoshiki, 4, puzzle.Grid{}, nil)
			if name == "given" {
				p = p.WithGiven(0, 1)
			}
			var list draw.List
			list.Reset(side, side, theme.Background)
			list.LoneCell(p, draw.Rect{W: side, H: side}.Inset(10, 10), cell, theme)
			img := new(Painter).Paint(&list, 2)
			for i := range len(img.Pix) / 4 {
				greys[name] = append(greys[name], color.GrayModel.Convert(img.At(i%(2*side), i/(2*side))).(color.Gray).Y)
			}
		}
		for a := range states {
			for b := range states {
				plainly, other := 0, greys[b]
				for i, grey := range greys[a] {
					if max(grey, other[i])-min(grey, other[i]) > 60 {
						plainly++
					}
				}
				if a < b && plainly < 24 {
					t.Errorf("%s and %s differ plainly in only %d pixels", a, b, plainly)
				}
			}
		}
	}
}
