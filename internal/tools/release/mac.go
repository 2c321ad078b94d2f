package main

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"slices"
	"time"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"
)

const (
	bundle        = "Futoshiki.app/Contents/"
	bundleInfo    = bundle + "Info.plist"
	bundleIcon    = bundle + "Resources/futoshiki.icns"
	bundleSeal    = bundle + "_CodeSignature/CodeResources"
	bundleProgram = bundle + "MacOS/futoshiki"
)

// addForMac keeps a program outside the bundle too, for the command line.
func addForMac(folder files, program []byte) {
	folder.add(bundleInfo, read(launchers+"Info.plist"))
	folder.add(bundleSeal, read(launchers+"CodeResources"))
	folder.add(bundleIcon, icnsBlock("icns", icnsBlock("ic09", read("assets/icons/large/macos.png")))) // ic09 is a PNG of 512 pixels
	iconSum, olderSum := sha256.Sum256(folder[bundleIcon].Data), sha1.Sum(folder[bundleIcon].Data)
	folder.fillIn(bundleSeal, "{{icon}}", base64.StdEncoding.EncodeToString(iconSum[:]), "{{icon-sha1}}", base64.StdEncoding.EncodeToString(olderSum[:]))
	folder.fillIn(bundleInfo, "{{version}}", time.Now().Format("2006.1.2"))
	folder.addProgram(bundleProgram, signAdHoc(program, folder[bundleInfo].Data, folder[bundleSeal].Data))
	folder.addProgram("futoshiki", program)
}

// icnsBlock puts a kind and the block's whole length before data.
func icnsBlock(kind string, data []byte) []byte {
	return slices.Concat(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data)
}

// signAdHoc binds a program to the rest of its bundle. macOS calls an app damaged if only its program is signed.
func signAdHoc(program, info, seal []byte) []byte {
	file := must(macho.NewFile(bytes.NewReader(program)))
	sealSum := sha256.Sum256(seal)
	check(file.CodeSign(&codesign.Config{ID: "game.futoshiki", Flags: types.ADHOC, InfoPlist: info, ResourceDirSlotHash: sealSum[:]}))
	var saved bytes.Buffer
	check(file.SaveBuffer(&saved))
	// The library drops the padding between Go's segments, so only the two ends that it changes are taken.
	head, tail := int(file.HdrSize()+file.SizeCommands), file.Segment("__LINKEDIT")
	return slices.Concat(saved.Bytes()[:head], program[head:tail.Offset], saved.Bytes()[saved.Len()-int(tail.Filesz):])
}
