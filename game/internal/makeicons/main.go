// Command makeicons draws the game's icon at each size, into the folder named.
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/raster"
)

func main() {
	theme := draw.Light()
	icon := draw.List{Width: 64, Height: 64}
	icon.Fill(draw.Rect{W: 64, H: 64}, 14, theme.Accent)
	icon.Chevron(draw.Pt(31, 32), draw.Pt(-1, 0), 33, 8.5, theme.OnAccent)
	for _, size := range []int{16, 32, 48, 192} {
		var file bytes.Buffer
		if err := png.Encode(&file, new(raster.Painter).Paint(&icon, float32(size)/64)); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(os.Args[1], fmt.Sprintf("%d.png", size)), file.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
