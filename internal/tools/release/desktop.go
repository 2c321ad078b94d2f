package main

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"

	"github.com/tc-hib/winres"
)

const launchers = "internal/tools/release/desktop/"

// desktop puts the program together with its manual, and with what its system needs to show it as an application.
func (t target) desktop() files {
	folder := files{}
	folder.add("NOTICES.txt", t.notices())
	for _, page := range append(must(filepath.Glob("docs/*")), "README.md", "CHANGELOG.md") {
		folder.add(filepath.ToSlash(page), read(page))
	}
	add := map[string]func(files, []byte){"linux": addForLinux, "darwin": addForMac, "windows": addForWindows}[t.system]
	add(folder, t.program())
	return folder
}

func addForLinux(folder files, program []byte) {
	folder.addProgram("futoshiki", program)
	folder.add("share/applications/futoshiki.desktop", read(launchers+"futoshiki.desktop"))
	folder.add("share/icons/hicolor/256x256/apps/futoshiki.png", read("assets/icons/large/256.png"))
}

func addForWindows(folder files, program []byte) {
	var images []image.Image
	for _, name := range []string{"16", "32", "48", "large/256"} {
		file := read("assets/icons/" + name + ".png")
		images = append(images, must(png.Decode(bytes.NewReader(file))))
	}
	var resources winres.ResourceSet
	check(resources.SetIcon(winres.ID(1), must(winres.NewIconFromImages(images))))
	var withIcon bytes.Buffer
	check(resources.WriteToEXE(&withIcon, bytes.NewReader(program)))
	folder.addProgram("futoshiki.exe", withIcon.Bytes())
}
