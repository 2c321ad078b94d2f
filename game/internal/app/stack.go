package app

import (
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/screen/editor"
	"futoshiki/game/internal/ui/widget"
)

// Top returns the screen that takes the input.
func (a *App) Top() shell.Screen {
	if len(a.screens) > 0 {
		return a.screens[len(a.screens)-1]
	}
	return a.play
}

// visible returns the topmost screen that fills the window, and the sheets over it.
func (a *App) visible() (page shell.Screen, sheets []shell.Screen) {
	for i, s := range slices.Backward(a.screens) {
		if !shell.IsOverlay(s) {
			return s, a.screens[i+1:]
		}
	}
	if a.play == nil {
		return blank{}, a.screens
	}
	return a.play, a.screens
}

// blank lies under a sheet that opens before any game has.
type blank struct{}

func (blank) Draw(*widget.Canvas) {}
func (blank) Title() []string     { return nil }

// CanGoBack reports whether anything lies under a screen.
func (a *App) CanGoBack(from shell.Screen) bool {
	i := slices.Index(a.screens, from)
	return i > 0 || i == 0 && a.play != nil
}

// Depth counts what a browser's Back button can close before it leaves the page.
func (a *App) Depth() int {
	if a.embedded { // the history is that of the page around it
		return 0
	}
	if a.play == nil {
		return max(len(a.screens)-1, 0)
	}
	depth := len(a.screens)
	if a.play.Advising() {
		depth++
	}
	if a.cameFromHome {
		depth++
	}
	return depth
}

// backInBrowser closes the top screen, else a hint, else a game that the home screen led to.
func (a *App) backInBrowser() {
	switch {
	case a.CanGoBack(a.Top()):
		a.Back()
	case a.play == nil:
	case a.play.Advising():
		a.play.Dismiss()
	case a.cameFromHome:
		a.play.Leave()
		a.play, a.cameFromHome = nil, false
		ahead := a.ahead
		a.Visit(shell.Home)
		a.ahead = append(ahead, route{Game: true})
	}
}

// Show lays a screen over the current one.
func (a *App) Show(s shell.Screen) {
	a.screens, a.ahead = append(a.screens, s), nil
	a.shell.Canvas.Forget()
}

// Back closes the top screen.
func (a *App) Back() {
	a.ahead = append(a.ahead, routeTo(a.Top()))
	a.closeScreens(len(a.screens) - 1)
	if len(a.screens) > 0 {
		if uncovered, ok := a.Top().(shell.Reloader); ok {
			uncovered.Reload() // the closed screen may have changed what it lists
		}
	}
	a.ensureScreen()
}

// Remove closes a screen, and all that lie over it.
func (a *App) Remove(s shell.Screen) {
	if i := slices.Index(a.screens, s); i >= 0 {
		a.closeScreens(i)
	}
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
	a.shell.Canvas.Forget()
}

func is[T shell.Screen](s shell.Screen) bool {
	_, ok := s.(T)
	return ok
}

// notePlace stores whether this window shows the editor, for a reload to come
// back to. Windows share that note, so the one in use sets it right.
func (a *App) notePlace() {
	editing := slices.ContainsFunc(a.screens, is[*editor.Screen])
	if a.shell.Drafts.Open != editing {
		a.shell.ChangeDrafts(func(drafts *store.Drafts) { drafts.Open = editing })
	}
	if len(a.screens) == 0 && a.shell.Progress.Lesson != "" {
		a.shell.ChangeProgress(func(progress *store.Progress) { progress.Lesson = "" })
	}
}
