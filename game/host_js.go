package game

import (
	"futoshiki/game/internal/app"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/platform/browser"
	"futoshiki/game/internal/ui/input"
)

// host is the browser's page, which has its own events in place of the engine's.
type host struct{ *browser.Page }

// openStore leaves the player's data alone when the game is part of another page.
func openStore(start *app.Start) *store.Store {
	start.Embedded = browser.Embedded()
	if start.Embedded {
		return store.InMemory()
	}
	return store.Open()
}

func newHost(start *app.Start, step func()) *host {
	page := browser.Open(step)
	start.Text, start.TouchOnly, start.Reopen = page.TakeLink(), page.TouchOnly(), true
	start.Bookmark = page.Bookmark()
	return &host{page}
}

func (h *host) events(float32) []input.Event { return h.Events() }

func screenDensity() float64 { return browser.FitCanvas() }
