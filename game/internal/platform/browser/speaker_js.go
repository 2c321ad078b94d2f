package browser

import (
	"encoding/binary"
	"math"
	"syscall/js"
	"time"

	"futoshiki/assets"
)

// suspendAfter is the silence after which the sound device is let go.
const suspendAfter = 3 * time.Second

// speaker uses the browser's own audio, which starts at once during a gesture.
type speaker struct {
	context js.Value
	buffers map[assets.Sound]js.Value
	silence *time.Timer
}

// Play starts a sound, if the browser can.
func (s *speaker) Play(sound assets.Sound) {
	class := window.Get("AudioContext")
	if !class.Truthy() {
		return
	}
	if s.buffers == nil {
		s.context, s.buffers = class.New(), map[assets.Sound]js.Value{}
		s.silence = time.AfterFunc(suspendAfter, func() { _, _ = awaitCall(s.context, "suspend") })
	}
	if !s.buffers[sound].Truthy() {
		s.buffers[sound] = s.bufferOf(sound.PCM())
	}
	s.silence.Reset(suspendAfter)
	go func() { _, _ = awaitCall(s.context, "resume") }() // with no device, there is no sound
	source := s.context.Call("createBufferSource")
	source.Set("buffer", s.buffers[sound])
	source.Call("connect", s.context.Get("destination"))
	source.Call("start")
}

func (s *speaker) bufferOf(pcm []byte) js.Value {
	var floats []byte
	for i := 0; i < len(pcm); i += 2 {
		level := float32(int16(binary.LittleEndian.Uint16(pcm[i:]))) / math.MaxInt16
		floats = binary.LittleEndian.AppendUint32(floats, math.Float32bits(level))
	}
	buffer := s.context.Call("createBuffer", 1, len(pcm)/2, assets.SampleRate)
	buffer.Call("copyToChannel", window.Get("Float32Array").New(bytesOf(floats).Get("buffer")), 0)
	return buffer
}
