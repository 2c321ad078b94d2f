package app

import (
	"futoshiki/game/internal/shell"
)

func (a *App) top() shell.Screen {
	if len(a.screens) > 0 {
		return a.screens[len(a.screens)-1]
	}
	return a.play
}

// Show lays a screen over the current one.
func (a *App) Show(s shell.Screen) {
	a.screens = append(a.screens, s)
	a.canvas.Blur()
}

// Back closes the top screen.
func (a *App) Back() {
	a.closeScreens(len(a.screens) - 1)
	a.ensureScreen()
}

// ensureScreen opens a game if there is nothing else to show.
func (a *App) ensureScreen() {
	if len(a.screens) == 0 && a.play == nil {
		a.firstGame()
	}
}

func (a *App) closeScreens(keep int) {
	for _, s := range a.screens[keep:] {
		if s, ok := s.(shell.Leaver); ok {
			s.Leave()
		}
	}
	a.screens = a.screens[:keep]
	a.canvas.Blur()
}
