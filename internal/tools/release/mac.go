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
func addForMac(folder files, program []byte) error {
	if err := folder.copy(map[string]string{
		bundleInfo: launchers + "Info.plist", bundleSeal: launchers + "CodeResources", bundleIcon: "assets/icons/large/macos.png",
	}); err != nil {
		return err
	}
	folder.add(bundleIcon, icnsBlock("icns", icnsBlock("ic09", folder[bundleIcon].Data))) // ic09 is a PNG of 512 pixels
	iconSum, olderSum := sha256.Sum256(folder[bundleIcon].Data), sha1.Sum(folder[bundleIcon].Data)
	folder.fillIn(bundleSeal, "{{icon}}", base64.StdEncoding.EncodeToString(iconSum[:]), "{{icon-sha1}}", base64.StdEncoding.EncodeToString(olderSum[:]))
	folder.fillIn(bundleInfo, "{{version}}", time.Now().Format("2006.1.2"))
	signed, err := signAdHoc(program, folder[bundleInfo].Data, folder[bundleSeal].Data)
	folder.addProgram(bundleProgram, signed)
	folder.addProgram("futoshiki", program)
	return err
}

// icnsBlock puts a kind and the block's whole length before data.
func icnsBlock(kind string, data []byte) []byte {
	return slices.Concat(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data)
}

// signAdHoc binds a program to the rest of its bundle. macOS calls an app damaged if only its program is signed.
func signAdHoc(program, info, seal []byte) ([]byte, error) {
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	sealSum := sha256.Sum256(seal)
	if err := file.CodeSign(&codesign.Config{ID: "game.futoshiki", Flags: types.ADHOC, InfoPlist: info, ResourceDirSlotHash: sealSum[:]}); err != nil {
		return nil, err
	}
	var saved bytes.Buffer
	if err := file.SaveBuffer(&saved); err != nil {
		return nil, err
	}
	// The library drops the padding between Go's segments, so only the two ends that it changes are taken.
	head, tail := int(file.HdrSize()+file.SizeCommands), file.Segment("__LINKEDIT")
	return slices.Concat(saved.Bytes()[:head], program[head:tail.Offset], saved.Bytes()[saved.Len()-int(tail.Filesz):]), nil
}
