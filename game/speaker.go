package game

import (
	"bytes"
	"os"
	"runtime"
	"slices"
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

// surelySilent spots a Linux with no sound card, server or set-up. Asked
// anyway, its sound library fills the terminal with complaints.
func surelySilent() bool {
	exists := func(path string) bool {
		_, err := os.Stat(os.ExpandEnv(path))
		return err == nil
	}
	signs := []string{"/dev/snd/controlC0", "/dev/snd/controlC1", "$XDG_RUNTIME_DIR/pulse", "/var/run/pulse", "$HOME/.asoundrc", "/etc/asound.conf"}
	return runtime.GOOS == "linux" && os.Getenv("PULSE_SERVER") == "" && !slices.ContainsFunc(signs, exists)
}

func (s *speaker) openDevice() {
	if surelySilent() {
		return
	}
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: assets.SampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE})
	if err != nil {
		return
	}
	if <-ready; device.Err() == nil {
		s.device = device
	}
}
