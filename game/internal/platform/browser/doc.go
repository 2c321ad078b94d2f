// Package browser is the page around the game: its keys and pointer, history,
// clipboard, files and sound, and the elements that a screen reader reads.
package browser
