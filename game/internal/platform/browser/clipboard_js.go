package browser

import (
	"errors"
	"syscall/js"

	"futoshiki/game/internal/app/shell"
)

// Copy puts text on the clipboard or, where the browser refuses, shows it to select.
func (*Page) Copy(text string) error {
	if _, err := awaitCall(navigator.Get("clipboard"), "writeText", text); err != nil {
		return showTextBox("This browser does not let the game copy. Copy the text from here:", text)
	}
	return nil
}

// Share offers text to the share sheet, and copies it where there is none.
func (p *Page) Share(text string) error {
	_, err := awaitCall(navigator, "share", map[string]any{"text": text})
	if refusal, ok := errors.AsType[js.Error](err); err == nil || ok && refusal.Get("name").String() == "AbortError" {
		return shell.ErrAnswered
	}
	return p.Copy(text)
}

// Paste returns the text on the clipboard or, where the browser refuses, shows a box to paste into.
func (*Page) Paste() (string, error) {
	text, err := awaitCall(navigator.Get("clipboard"), "readText")
	if err != nil {
		return "", showTextBox("This browser does not let the game read the clipboard. Paste the puzzle here:", "")
	}
	return text.String(), nil
}

func showTextBox(label, text string) error {
	element("text-label").Set("textContent", label)
	box := element("text")
	box.Set("value", text)
	box.Set("readOnly", text != "")
	if !textBoxIsOpen() {
		element("text-box").Call("showModal")
	}
	box.Call("select")
	return shell.ErrAnswered
}

func textBoxIsOpen() bool { return element("text-box").Get("open").Bool() }
