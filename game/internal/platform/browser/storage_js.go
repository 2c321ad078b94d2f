package browser

// MayClearStorage reports whether the browser has not promised to keep what the page stores.
func (*Page) MayClearStorage() bool {
	persisted, _ := awaitCall(navigator.Get("storage"), "persisted") // a failure is no promise
	return !persisted.Truthy()
}

// Installed reports whether the game runs as an app of its own.
func (*Page) Installed() bool {
	return navigator.Get("standalone").Truthy() || window.Call("matchMedia", "(display-mode: standalone)").Get("matches").Bool()
}
