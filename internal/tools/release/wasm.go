package main

import (
	"bytes"
	"encoding/binary"
	"io"
	"log"
	"slices"
)

// The linker leaves out runs of zeros by cutting a program's data into as many
// as 100,000 segments. Packed, their addresses take more room than the zeros.

// joinDataSegments returns the same WebAssembly program with its data in one segment.
func joinDataSegments(program []byte) ([]byte, error) {
	const headerLength, dataSection = 8, 11
	r := bytes.NewBuffer(program)
	joined := slices.Clone(r.Next(headerLength))
	for r.Len() > 0 {
		id := r.Next(1)[0]
		section, err := readSized(r)
		if err != nil {
			return nil, err
		}
		if id == dataSection {
			section = joinSegments(bytes.NewBuffer(section))
		}
		joined = appendSized(append(joined, id), section)
	}
	return joined, nil
}

func joinSegments(r *bytes.Buffer) []byte {
	// Each segment is these bytes round its address, and then its length and data.
	const opening, closing = "\x00\x41", "\x0b"
	var memory []byte
	for range must(binary.ReadUvarint(r)) {
		before, address, after := r.Next(len(opening)), int(must(binary.ReadUvarint(r))), r.Next(len(closing))
		if string(before) != opening || string(after) != closing {
			log.Fatal("the linker's WebAssembly is not laid out as expected")
		}
		data := must(readSized(r))
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	const oneSegment, atZero = "\x01", "\x00"
	return appendSized([]byte(oneSegment+opening+atZero+closing), memory)
}

// readSized reads a length, and that many bytes.
func readSized(r *bytes.Buffer) ([]byte, error) {
	data := make([]byte, must(binary.ReadUvarint(r)))
	_, err := io.ReadFull(r, data)
	return data, err
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}
