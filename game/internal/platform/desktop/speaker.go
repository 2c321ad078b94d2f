//go:build !js

package desktop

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

// suspendAfter is the silence after which the device is let go, so that the machine can sleep.
const suspendAfter = 3 * time.Second

// speaker opens the sound device at the first sound.
type speaker struct {
	start  sync.Once
	sounds chan assets.Sound
}

// Play returns at once, and does nothing if there is no device.
func (s *speaker) Play(sound assets.Sound) {
	s.start.Do(func() {
		s.sounds = make(chan assets.Sound, 1)
		go func() {
			if device, ok := openDevice(); ok {
				playAll(device, s.sounds)
			}
		}()
	})
	// The latest sound takes the place of one that is waiting: quick typing must not queue up taps.
	select {
	case <-s.sounds:
	default:
	}
	s.sounds <- sound
}

type device interface {
	Suspend() error
	Resume() error
	// play returns when the sound has ended.
	play(assets.Sound)
}

// playAll ignores the device's errors: the game is then silent.
func playAll(d device, sounds <-chan assets.Sound) {
	for sound := range sounds {
		_ = d.Resume()
		for awake := true; awake; {
			d.play(sound)
			select {
			case sound, awake = <-sounds:
			case <-time.After(suspendAfter):
				awake = false
			}
		}
		_ = d.Suspend()
	}
}

// otoDevice is used since the engine's own audio package ends the game where there is no device.
type otoDevice struct{ *oto.Context }

func (d otoDevice) play(sound assets.Sound) {
	player := d.NewPlayer(bytes.NewReader(sound.PCM()))
	player.Play()
	for player.IsPlaying() && d.Err() == nil {
		time.Sleep(20 * time.Millisecond)
	}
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

func openDevice() (device, bool) {
	if surelySilent() {
		return nil, false
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: assets.SampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE})
	if err != nil {
		return nil, false
	}
	<-ready
	return otoDevice{context}, context.Err() == nil
}
