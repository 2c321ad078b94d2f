package browser

// fullScreenQuery matches after the browser's own F11 too.
var fullScreenQuery = window.Call("matchMedia", "(display-mode: fullscreen)")

// FullScreen reports whether the page fills the screen.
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
