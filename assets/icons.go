package assets

import (
	"embed"
	"image"
	"image/png"
	"io/fs"
)

//go:generate go run futoshiki/game/internal/render/makeicons icons

//go:embed icons/*.png
var icons embed.FS

// Icons returns the window's icon at several sizes.
func Icons() []image.Image {
	var images []image.Image
	names, _ := fs.Glob(icons, "icons/*.png") // the pattern is well formed
	for _, name := range names {
		file, _ := icons.Open(name) // it was just listed
		if icon, err := png.Decode(file); err == nil {
			images = append(images, icon)
		}
	}
	return images
}
