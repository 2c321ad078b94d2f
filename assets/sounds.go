package assets

import (
	"encoding/binary"
	"math"
)

// Sound is one of the game's few sounds.
type Sound uint8

// The sounds.
const (
	Tap   Sound = iota // a digit is entered
	Clash              // it breaks a rule
	Win
)

// SampleRate is the rate of every sound, in samples a second.
const SampleRate = 44100

// note is a sine that starts at once and dies away. Times are in seconds.
type note struct{ hertz, start, length, volume float64 }

func (s Sound) notes() []note {
	switch s {
	case Tap:
		return []note{{660, 0, 0.07, 0.07}}
	case Clash:
		return []note{{247, 0, 0.14, 0.1}, {208, 0.09, 0.2, 0.1}}
	default:
		return []note{{523, 0, 0.4, 0.08}, {659, 0.11, 0.4, 0.08}, {784, 0.22, 0.45, 0.08}, {1047, 0.33, 0.7, 0.07}}
	}
}

// PCM returns the sound as one channel of signed 16-bit little-endian samples.
func (s Sound) PCM() []byte {
	const attack = 0.005 // without it, each note begins with a click
	notes := s.notes()
	last := notes[len(notes)-1]
	var pcm []byte
	for i := range int((last.start + last.length) * SampleRate) {
		var level float64
		for _, n := range notes {
			if t := float64(i)/SampleRate - n.start; t >= 0 && t < n.length {
				left := 1 - t/n.length
				level += n.volume * min(t/attack, 1) * left * left * left * math.Sin(2*math.Pi*n.hertz*t)
			}
		}
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(level*math.MaxInt16)))
	}
	return pcm
}
