package main

import (
	"bytes"
	"image/png"
	"net"
	"os"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"futoshiki/internal/puzzletest"
)

func TestNoticesReachIntoTheFoldersOfLinkedPackages(t *testing.T) {
	project, folder := fstest.MapFS{}, t.TempDir()
	for name, text := range map[string]string{
		"go.mod": "module game\ngo 1.26\nrequire other v1.0.0\nreplace other => ./other\n", "main.go": `package main; import _ "other/text/shaper"`,
		"other/go.mod": "module other", "other/text/shaper/a.go": "package shaper", fontLicences + "/font.txt": "",
		"other/LICENSE": "", "other/text/COPYING": "", "other/text/shaper/LICENSE.md": "", "other/unlinked/LICENSE": "",
	} {
		project[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(folder, project); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	text, err := target{"linux", "amd64", "."}.notices()
	got := regexp.MustCompile(`(Fonts|other v1.0.0): \S+`).FindAllString(string(text), -1)
	want := []string{"Fonts: font.txt", "other v1.0.0: LICENSE", "other v1.0.0: text/COPYING", "other v1.0.0: text/shaper/LICENSE.md"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTheMacBundleHasItsProgramAndIcon(t *testing.T) {
	t.Chdir(puzzletest.ProjectRoot(t))
	folder := files{}
	if err := addForMac(folder, []byte("program")); err != nil {
		t.Fatal(err)
	}
	const headers = 16
	icon, err := png.DecodeConfig(bytes.NewReader(folder["Futoshiki.app/Contents/Resources/futoshiki.icns"].Data[headers:]))
	if mode := folder["Futoshiki.app/Contents/MacOS/futoshiki"].Mode; err != nil || icon.Width != 512 || mode != 0o755 {
		t.Errorf("an icon of %d pixels (%v), and a program of mode %v", icon.Width, err, mode)
	}
}

func TestAPhoneIsToldOnlyAddressesThatItCanReach(t *testing.T) {
	var addresses []net.Addr
	for _, ip := range []string{"127.0.0.1", "192.0.2.7", "fe80::1", "2001:db8::1"} {
		addresses = append(addresses, &net.IPNet{IP: net.ParseIP(ip)})
	}
	if got := networkLinks(addresses, 80); !slices.Equal(got, []string{"http://192.0.2.7:80/"}) {
		t.Errorf("got %q", got)
	}
}

func TestDataSegmentsAreJoinedWithZerosBetween(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x01\x02hi"
	apart := header + other + "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x01a" + "\x00\x41\x04\x0b\x02bc"
	want := header + other + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00a\x00\x00bc"
	if got, err := joinDataSegments([]byte(apart)); string(got) != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := joinDataSegments([]byte(apart[:len(apart)-1])); err == nil {
		t.Error("a program that is cut short is accepted")
	}
}
