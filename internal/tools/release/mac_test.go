package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image/png"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"futoshiki/internal/puzzletest"
)

func digestOf(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:]
}

// signatureBlobs returns the parts of a program's signature by their slots, and where the signature starts.
func signatureBlobs(program []byte) (blobs map[int][]byte, start int, err error) {
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, 0, err
	}
	const codeSignatureCommand = 0x1d
	for _, load := range file.Loads {
		if file.ByteOrder.Uint32(load.Raw()) == codeSignatureCommand {
			start = int(file.ByteOrder.Uint32(load.Raw()[8:]))
		}
	}
	if start == 0 {
		return nil, 0, errors.New("the program is not signed")
	}
	blobs, signature := map[int][]byte{}, program[start:]
	for i := range numberAt(signature, 8) {
		blob := signature[numberAt(signature, 16+8*i):]
		blobs[numberAt(signature, 12+8*i)] = blob[:numberAt(blob, 4)]
	}
	return blobs, start, nil
}

func numberAt(data []byte, offset int) int { return int(binary.BigEndian.Uint32(data[offset:])) }

// verifyBundle works out each digest of the signature anew, with no code of the signer's. The layout is that of Apple's cs_blobs.h.
func verifyBundle(folder files) error {
	program := folder[bundleProgram].Data
	blobs, start, err := signatureBlobs(program)
	if err != nil {
		return err
	}
	const adHoc, requirementsSlot = 2, 2
	directory := blobs[0]
	flags, hashes, name := numberAt(directory, 12), numberAt(directory, 16), directory[numberAt(directory, 20):]
	name = name[:bytes.IndexByte(name, 0)]
	signed := slices.Concat([][]byte{folder[bundleSeal].Data, blobs[requirementsSlot], folder[bundleInfo].Data}, slices.Collect(slices.Chunk(program[:start], 1<<directory[39])))
	if special, pages := numberAt(directory, 24), numberAt(directory, 28); flags != adHoc || special != 3 || special+pages != len(signed) || numberAt(directory, 32) != start {
		return fmt.Errorf("the signature has flags %#x, %d special slots and %d pages", flags, special, pages)
	}
	for i, data := range signed {
		if !bytes.HasPrefix(directory[hashes+(i-3)*sha256.Size:], digestOf(data)) {
			return fmt.Errorf("slot %d has the wrong digest", i-3)
		}
	}
	if !bytes.Contains(folder[bundleInfo].Data, fmt.Appendf(nil, "CFBundleIdentifier</key><string>%s<", name)) {
		return fmt.Errorf("it is signed as %s", name)
	}
	for path, file := range folder {
		inner, inBundle := strings.CutPrefix(path, bundle)
		entry := fmt.Appendf(nil, "%s</key><dict><key>hash2</key><data>%s<", inner, base64.StdEncoding.EncodeToString(digestOf(file.Data)))
		if inBundle && !slices.Contains([]string{bundleInfo, bundleSeal, bundleProgram}, path) && !bytes.Contains(folder[bundleSeal].Data, entry) {
			return fmt.Errorf("%s is not sealed", path)
		}
	}
	return nil
}

func TestTheMacBundleIsSignedWithItsIconAndInfo(t *testing.T) {
	t.Chdir(puzzletest.ProjectRoot(t))
	source := filepath.Join(t.TempDir(), "empty.go")
	if err := os.WriteFile(source, []byte("package main; func main() {}"), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, arch := range []string{"arm64", "amd64"} {
		target{"darwin", arch, source}.goCommand("build", "-ldflags=-s -w", "-o", source+".out", source)
		folder, program := files{}, read(source+".out")
		addForMac(folder, program)
		if err := verifyBundle(folder); err != nil {
			t.Errorf("%s: %v", arch, err)
		}
		const headers = 16
		icon, err := png.DecodeConfig(bytes.NewReader(folder[bundleIcon].Data[headers:]))
		if mode := folder[bundleProgram].Mode; err != nil || icon.Width != 512 || mode != 0o755 {
			t.Errorf("an icon of %d pixels (%v), and a program of mode %v", icon.Width, err, mode)
		}
		for path, data := range map[string][]byte{bundleProgram: program, bundleInfo: nil, bundleIcon: nil, bundleSeal: nil, bundle + "extra": nil} {
			spoilt := maps.Clone(folder)
			spoilt.add(path, data)
			if verifyBundle(spoilt) == nil {
				t.Errorf("%s: a change to %s goes unnoticed", arch, path)
			}
		}
	}
}

func TestThePackedMacBundlesAreSigned(t *testing.T) {
	dist := os.Getenv("FUTOSHIKI_DIST")
	if dist == "" {
		t.Skip("skipped: make dist builds the archives and runs this")
	}
	for _, name := range []string{"futoshiki-macos-arm64", "futoshiki-macos-amd64"} {
		packed, readErr := os.ReadFile(filepath.Join(dist, name+".tar.gz"))
		unpacked, err := gzip.NewReader(bytes.NewReader(packed))
		if err := errors.Join(readErr, err); err != nil {
			t.Fatal(err)
		}
		folder, archive := files{}, tar.NewReader(unpacked)
		for header, err := archive.Next(); err == nil; header, err = archive.Next() {
			if data, _ := io.ReadAll(archive); header.Typeflag == tar.TypeReg {
				folder.add(strings.TrimPrefix(header.Name, name+"/"), data)
			}
		}
		if err := verifyBundle(folder); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
