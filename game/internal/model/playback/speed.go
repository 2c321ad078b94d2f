package playback

import "sort"

// Speed is in calls a second or, going line by line, in lines.
type Speed float64

// The speeds with names.
const (
	// OwnPace is no choice: a show paces itself, and the lab plays at DefaultSpeed.
	OwnPace      Speed = 0
	Slowest      Speed = 1
	DefaultSpeed Speed = 2
	// FastestToRead is the most steps a second that can be followed. Any faster, play goes by calls.
	FastestToRead Speed = 10
	// FlatOut, and anything faster, is as fast as the machine can go.
	FlatOut Speed = 1e12
)

// notches lists the speeds that the keys choose among.
var notches = []Speed{Slowest, 2, 3, 5, 10, 20, 50, 100, 300, 1e3, 1e4, 1e5, 1e6, FlatOut}

// Faster returns the next notch up.
func (s Speed) Faster() Speed {
	return notches[sort.Search(len(notches)-1, func(i int) bool { return notches[i] > s })]
}

// Slower returns the next notch down.
func (s Speed) Slower() Speed {
	return notches[sort.Search(len(notches)-1, func(i int) bool { return notches[i+1] >= s })]
}
