package game

import (
	"bytes"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"futoshiki/assets"
)

// speaker plays through oto, since the engine's own audio package ends the
// game where there is no sound device. The device is opened at the first sound.
type speaker struct {
	open   sync.Once
	device *oto.Context
	// playing lets one sound through at a time.
	playing sync.Mutex
}

// Play returns at once, and does nothing if there is no device.
func (s *speaker) Play(sound assets.Sound) {
	go func() {
		s.open.Do(s.openDevice)
		if s.device == nil {
			return
		}
		// A win is never dropped, but quick typing must not queue up taps.
		if sound == assets.Win {
			s.playing.Lock()
		} else if !s.playing.TryLock() {
			return
		}
		defer s.playing.Unlock()
		player := s.device.NewPlayer(bytes.NewReader(sound.PCM()))
		for player.Play(); player.IsPlaying() && s.device.Err() == nil; {
			time.Sleep(20 * time.Millisecond)
		}
	}()
}

func (s *speaker) openDevice() {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: assets.SampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE})
	if err != nil {
		return
	}
	if <-ready; device.Err() == nil {
		s.device = device
	}
}
