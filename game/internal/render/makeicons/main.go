// Command makeicons draws the game's icon at each size, into the folder named.
package main

import (
	"bytes"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/raster"
)

func main() {
	for name, size := range map[string]float32{"16": 16, "32": 32, "48": 48, "192": 192, "large/256": 256, "large/512": 512} {
		write(name, size, icon(0, 14, 1))
	}
	// A phone cuts its own shape out of a full square, and macOS expects a margin.
	write("large/maskable", 512, icon(0, 0, 0.8))
	write("large/macos", 512, icon(6, 12, 0.8))
}

const side = 64

func icon(margin, radius, signScale float32) *draw.List {
	theme, list := draw.Light(), &draw.List{Width: side, Height: side}
	list.Fill(draw.Rect{W: side, H: side}.Inset(margin, margin), radius, theme.Accent)
	list.Chevron(draw.Pt(31, 32), draw.Pt(-1, 0), 33*signScale, 8.5*signScale, theme.OnAccent)
	return list
}

func write(name string, size float32, icon *draw.List) {
	var file bytes.Buffer
	if err := png.Encode(&file, new(raster.Painter).Paint(icon, size/side)); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(os.Args[1], name+".png"), file.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}
