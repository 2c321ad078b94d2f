package app

import (
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/ui/input"
	"futoshiki/internal/phrase"
)

// handle answers what the host reports, and sends the player's input to the controls of the last picture.
func (a *App) handle(event input.Event) {
	switch event.Kind {
	case input.PointerMoved:
		a.shell.Idle = 0
		a.stale = a.shell.Canvas.Handle(event) || a.stale
		return
	case input.StoreChanged:
		a.shell.Reload(a.reloaded)
	case input.ThemeChanged:
		a.followSystemTheme()
	case input.FocusLost:
		a.shell.Unfocused = true
		if a.play != nil {
			a.play.SaveClock()
		}
	default:
		a.shell.Unfocused, a.shell.Idle = false, 0
		a.handlePlayer(event)
		a.notePlace()
	}
	a.stale = true
}

func (a *App) handlePlayer(event input.Event) {
	if a.embedded && (event.Kind == input.FilesDropped || event.Kind == input.TextPasted) {
		return
	}
	switch event.Kind {
	case input.FocusGained:
		a.followSystemTheme()
	case input.FilesDropped:
		a.importFiles(event.Files)
	case input.TextReceived:
		a.importLink(event.Text)
	case input.TextPasted:
		a.importPasted(event.Text)
	case input.BackupChosen:
		a.shell.Import(event.Files)
	case input.PictureChosen:
		a.importPicture(event.Files)
	case input.BackPressed:
		a.backInBrowser()
	case input.ForwardPressed:
		a.forward()
	case input.DialogFailed:
		a.shell.ReportFailure(phrase.Text("The file dialog failed ({cause}). Drop the file on this window instead.", event.Text))
	default:
		a.shell.Canvas.Handle(event)
	}
}

// reloaded follows a change that another window has stored.
func (a *App) reloaded() {
	if a.play != nil {
		a.play.Reload()
	}
	for _, screen := range a.screens {
		if screen, ok := screen.(shell.Reloader); ok {
			screen.Reload()
		}
	}
}
