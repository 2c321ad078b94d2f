package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The linker leaves out runs of zeros by cutting a program's data into as many
// as 100,000 segments. Packed, their addresses take more room than the zeros.

// joinDataSegments returns the same WebAssembly program with its data in one segment.
func joinDataSegments(program []byte) ([]byte, error) {
	const headerLength, dataSection = 8, 11
	joined, r := slices.Clone(program[:headerLength]), wasmReader{rest: program[headerLength:]}
	for len(r.rest) > 0 && r.err == nil {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection && r.err == nil {
			section, r.err = joinSegments(section)
		}
		joined = append(binary.AppendUvarint(append(joined, byte(id)), uint64(len(section))), section...)
	}
	return joined, r.err
}

func joinSegments(section []byte) ([]byte, error) {
	// Each segment is these bytes round its address, and then its length and data.
	opening, closing := []byte{0x00, 0x41}, []byte{0x0b}
	var memory []byte
	r := wasmReader{rest: section}
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(opening)
		address := r.number()
		r.expect(closing)
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	const oneSegment, atZero = 1, 0
	header := slices.Concat([]byte{oneSegment}, opening, []byte{atZero}, closing)
	return append(binary.AppendUvarint(header, uint64(len(memory))), memory...), r.err
}

var errWasm = errors.New("the linker's WebAssembly is not laid out as expected")

// wasmReader keeps its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) take(length int) []byte {
	if length < 0 || length > len(r.rest) {
		r.err, length = errWasm, len(r.rest)
	}
	taken := r.rest[:length]
	r.rest = r.rest[length:]
	return taken
}

func (r *wasmReader) number() int {
	value, length := binary.Uvarint(r.rest)
	if length == 0 {
		r.err = errWasm
	}
	r.take(length)
	return int(value)
}

func (r *wasmReader) expect(want []byte) {
	if !bytes.Equal(r.take(len(want)), want) {
		r.err = errWasm
	}
}
