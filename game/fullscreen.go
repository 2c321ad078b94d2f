package game

import "github.com/hajimehoshi/ebiten/v2"

func (*host) FullScreen() bool { return ebiten.IsFullscreen() }

func (*host) SetFullScreen(full bool) { ebiten.SetFullscreen(full) }
