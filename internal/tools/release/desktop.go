package main

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"os"

	"github.com/tc-hib/winres"
)

const launchers = "internal/tools/release/desktop/"

// desktop puts the program together with its manual, and with what its system needs to show it as an application.
func (t target) desktop() (files, error) {
	program, err := t.program()
	if err != nil {
		return nil, err
	}
	folder := files{}
	if err := t.addPapers(folder); err != nil {
		return nil, err
	}
	add := map[string]func(files, []byte) error{"linux": addForLinux, "darwin": addForMac, "windows": addForWindows}[t.system]
	return folder, add(folder, program)
}

func (t target) addPapers(folder files) error {
	notices, err := t.notices()
	if err != nil {
		return err
	}
	folder.add("NOTICES.txt", notices)
	manual := map[string]string{"README.md": "README.md"}
	if err := fs.WalkDir(os.DirFS("."), "docs", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			manual[name] = name
		}
		return err
	}); err != nil {
		return err
	}
	return folder.copy(manual)
}

func addForLinux(folder files, program []byte) error {
	folder.addProgram("futoshiki", program)
	return folder.copy(map[string]string{
		"share/applications/futoshiki.desktop":           launchers + "futoshiki.desktop",
		"share/icons/hicolor/256x256/apps/futoshiki.png": "assets/icons/large/256.png",
	})
}

func addForWindows(folder files, program []byte) error {
	var images []image.Image
	for _, name := range []string{"16", "32", "48", "large/256"} {
		data, err := os.ReadFile("assets/icons/" + name + ".png")
		if err != nil {
			return err
		}
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			return err
		}
		images = append(images, picture)
	}
	icon, err := winres.NewIconFromImages(images)
	if err != nil {
		return err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(winres.ID(1), icon); err != nil {
		return err
	}
	var withIcon bytes.Buffer
	err = resources.WriteToEXE(&withIcon, bytes.NewReader(program))
	folder.addProgram("futoshiki.exe", withIcon.Bytes())
	return err
}
