// Package desktop is what the game asks of Linux, Windows or macOS apart from
// its window: the clipboard, sound, and the player's files.
package desktop
