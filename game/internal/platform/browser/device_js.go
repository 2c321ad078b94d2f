package browser

import "time"

var (
	darkQuery       = window.Call("matchMedia", "(prefers-color-scheme: dark)")
	stillQuery      = window.Call("matchMedia", "(prefers-reduced-motion: reduce)")
	touchQuery      = window.Call("matchMedia", "(any-hover: none) and (any-pointer: coarse)")
	installedQuery  = window.Call("matchMedia", "(display-mode: standalone)")
	fullScreenQuery = window.Call("matchMedia", "(display-mode: fullscreen)")
)

// PrefersDark reports the system's theme.
func (*Page) PrefersDark() bool { return darkQuery.Get("matches").Bool() }

// PrefersStill reports whether the system asks for reduced motion.
func (*Page) PrefersStill() bool { return stillQuery.Get("matches").Bool() }

// TouchOnly reports whether the device has no mouse.
func (*Page) TouchOnly() bool { return touchQuery.Get("matches").Bool() }

// Now returns the time.
func (*Page) Now() time.Time { return time.Now() }

// MayClearStorage reports whether the browser has not promised to keep what the page stores.
func (*Page) MayClearStorage() bool {
	persisted, _ := awaitCall(navigator.Get("storage"), "persisted") // a failure is no promise
	return !persisted.Truthy()
}

// Installed reports whether the game runs as an app of its own.
func (*Page) Installed() bool {
	return navigator.Get("standalone").Truthy() || installedQuery.Get("matches").Bool()
}

// FullScreen reports whether the page fills the screen, after the browser's own F11 too.
func (*Page) FullScreen() bool {
	return document.Get("fullscreenElement").Truthy() || fullScreenQuery.Get("matches").Bool()
}

// SetFullScreen asks for the whole page, so that a screen reader keeps its
// mirror. It does nothing where pages may not, as on an iPhone.
func (*Page) SetFullScreen(full bool) {
	switch {
	case full && document.Get("fullscreenEnabled").Truthy():
		document.Get("documentElement").Call("requestFullscreen")
	case !full && document.Get("fullscreenElement").Truthy():
		document.Call("exitFullscreen")
	}
}
