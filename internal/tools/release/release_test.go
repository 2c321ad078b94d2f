package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"futoshiki/assets"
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
	text := target{"linux", "amd64", "."}.notices()
	got := regexp.MustCompile(`(Fonts|other v1.0.0): \S+`).FindAllString(string(text), -1)
	want := []string{"Fonts: font.txt", "other v1.0.0: LICENSE", "other v1.0.0: text/COPYING", "other v1.0.0: text/shaper/LICENSE.md"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAnOptionalFileIsNamedByItsContent(t *testing.T) {
	t.Chdir(t.TempDir())
	publish := func(text string) (file string) {
		folder := files{}
		list := folder.addOptional(map[string][]byte{"de.json": []byte(text)})
		var entries map[string]struct{ File, Integrity string }
		if err := json.Unmarshal([]byte(list), &entries); err != nil {
			t.Fatal(err)
		}
		packed := folder[entries["de.json"].File].Data
		unpacker, err := gzip.NewReader(bytes.NewReader(packed))
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := io.ReadAll(unpacker); string(got) != text || entries["de.json"].Integrity != "sha256-"+base64.StdEncoding.EncodeToString(digestOf(packed)) {
			t.Errorf("got %q, listed as %s", got, list)
		}
		return entries["de.json"].File
	}
	if first, same, other := publish("eins"), publish("eins"), publish("zwei"); first != same || first == other {
		t.Errorf("the names are %s, %s and %s", first, same, other)
	}
}

func TestEachUnusedPathIsStillInGosLibrary(t *testing.T) {
	root := browser.goCommand("env", "GOROOT")
	for _, cut := range unusedPaths {
		if source, err := os.ReadFile(filepath.Join(root, "src", cut.file)); bytes.Count(source, []byte(cut.old)) != 1 {
			t.Errorf("%s does not have %q once (%v)", cut.file, cut.old, err)
		}
	}
}

func TestATrimmedFontSetsTextAsTheWholeOneDoes(t *testing.T) {
	if _, err := exec.LookPath("hb-subset"); err != nil {
		t.Skip("skipped: hb-subset is missing; make web installs it")
	}
	t.Chdir(t.TempDir())
	whole := assets.Font(false)
	program := slices.Concat(whole, assets.MediumFont(), assets.Font(true), assets.JapaneseFont())
	trimFonts(program)
	if len(bytes.TrimRight(program[:len(whole)], "\x00")) > len(whole)*2/3 {
		t.Fatal("the font is not trimmed")
	}
	width := func(file []byte) fixed.Int26_6 {
		parsed, err := opentype.Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 2048, DPI: 72})
		return font.MeasureString(face, "AVATAR, To. Ty Yo LT 5×5 · ≠ ≤ – “Zoë” Łódź Việt Жук λόγος…")
	}
	if got, want := width(program[:len(whole)]), width(whole); got != want {
		t.Errorf("a line is %v wide, and was %v", got, want)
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
