package browser

import (
	"errors"
	"syscall/js"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/ui/input"
	"futoshiki/internal/phrase"
)

// Copy puts text on the clipboard or, where the browser refuses, shows it to select.
func (*Page) Copy(text string) error {
	if _, err := awaitCall(navigator.Get("clipboard"), "writeText", text); err != nil {
		return showTextBox(phrase.Text("This browser does not let the game copy. Copy the text from here:"), text)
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
func (p *Page) Paste() (string, error) {
	text, err := awaitCall(navigator.Get("clipboard"), "readText")
	if err != nil {
		return "", showTextBox(phrase.Text("This browser does not let the game read the clipboard. Paste the puzzle here:"), "")
	}
	if text.String() == "" && p.pastePicture() {
		return "", shell.ErrAnswered
	}
	return text.String(), nil
}

// pastePicture reports whether the clipboard has one. Browsers give every picture there as a PNG.
func (p *Page) pastePicture() bool {
	items, err := awaitCall(navigator.Get("clipboard"), "read")
	if err != nil {
		return false
	}
	picture, err := awaitCall(items.Index(0), "getType", "image/png")
	if err == nil {
		p.readFiles(js.ValueOf([]any{window.Get("File").New([]any{picture}, "clipboard")}), input.PictureChosen)
	}
	return err == nil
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
