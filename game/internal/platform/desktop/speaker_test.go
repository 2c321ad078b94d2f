//go:build !js

package desktop

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"futoshiki/assets"
)

// loggedDevice takes a tenth of a second over each sound.
type loggedDevice chan string

func (d loggedDevice) Resume() error  { d <- "resume"; return nil }
func (d loggedDevice) Suspend() error { d <- "suspend"; return nil }

func (d loggedDevice) play(assets.Sound) {
	d <- "play"
	time.Sleep(time.Second / 10)
}

func TestTheDeviceIsSuspendedWhileTheGameIsSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log, sounds := make(loggedDevice, 100), make(chan assets.Sound)
		go playAll(log, sounds)
		for _, pause := range []time.Duration{time.Second, time.Minute, time.Minute} {
			sounds <- assets.Tap
			time.Sleep(pause)
		}
		close(sounds)
		var calls []string
		for len(log) > 0 {
			calls = append(calls, <-log)
		}
		if got := strings.Join(calls, " "); got != "resume play play suspend resume play suspend" {
			t.Errorf("the device was told: %s", got)
		}
	})
}
