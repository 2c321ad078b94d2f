package replay

import (
	"math"
	"slices"
)

// Speed is in calls a second.
type Speed float64

// The speeds with names.
const (
	Slowest      Speed = 1
	DefaultSpeed Speed = 2
	// FlatOut, and anything faster, is as fast as the machine can go.
	FlatOut Speed = 1e12
)

// notches lists the speeds that keys and the slider choose among.
func notches() []Speed {
	return []Speed{Slowest, 2, 3, 5, 10, 20, 50, 100, 300, 1e3, 1e4, 1e5, 1e6, FlatOut}
}

// Faster returns the next notch up.
func (s Speed) Faster() Speed {
	for _, notch := range notches() {
		if notch > s {
			return notch
		}
	}
	return FlatOut
}

// Slower returns the next notch down.
func (s Speed) Slower() Speed {
	for _, notch := range slices.Backward(notches()) {
		if notch < s {
			return notch
		}
	}
	return Slowest
}

// Share returns the speed's place on a slider, from 0 to 1.
func (s Speed) Share() float64 {
	all := notches()
	i, _ := slices.BinarySearch(all, min(s, FlatOut))
	return float64(i) / float64(len(all)-1)
}

// SpeedAt returns the notch nearest to a place on a slider.
func SpeedAt(share float64) Speed {
	all := notches()
	return all[int(math.Round(min(max(share, 0), 1)*float64(len(all)-1)))]
}

// String returns "20 calls/s", or "Flat out".
func (s Speed) String() string {
	switch {
	case s >= FlatOut:
		return "Flat out"
	case s == 1:
		return "1 call/s"
	case s < 1000:
		return rounded(float64(s)) + " calls/s"
	}
	return Brief(int64(s)) + " calls/s"
}
