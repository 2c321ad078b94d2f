package browser

import (
	"net/url"
	"strings"
	"syscall/js"

	"futoshiki/game/internal/ui/input"
)

// historyEntries keeps an entry in the browser's history for each screen that
// Back can close. An entry's state is its depth.
type historyEntries struct {
	depth int
	// returning says that the next move through the history is the page's own.
	returning bool
}

func currentDepth() int {
	if state := history.Get("state"); state.Type() == js.TypeNumber {
		return state.Int()
	}
	return 0
}

func (h *historyEntries) match(depth int) {
	if h.returning {
		return
	}
	for h.depth < depth {
		h.depth++
		history.Call("pushState", h.depth, "")
	}
	if h.depth > depth {
		h.returning = true
		history.Call("go", depth-h.depth)
	}
}

func (p *Page) listenToHistory() {
	h := &p.entries
	h.depth = currentDepth() // a reload keeps the entries
	listen(window, "popstate", func(js.Value) {
		if link := fragment(); link != "" {
			// A link opened over the game has made one more entry.
			h.depth, h.returning = h.depth+1, false
			p.send(input.Event{Kind: input.TextReceived, Text: p.TakeLink()})
			return
		}
		for ; h.depth > currentDepth() && !h.returning; h.depth-- {
			p.send(input.Event{Kind: input.BackPressed})
		}
		for ; h.depth < currentDepth() && !h.returning; h.depth++ {
			p.send(input.Event{Kind: input.ForwardPressed})
		}
		h.depth, h.returning = currentDepth(), false
	})
}

// Bookmark returns the game's last bookmark in this tab, if the page was reloaded or returned to.
func (*Page) Bookmark() string { return window.Call("lastBookmark").String() }

func fragment() string { return strings.TrimPrefix(window.Get("location").Get("hash").String(), "#") }

// Embedded reports whether the page was opened by a link with "embed".
func Embedded() bool { return window.Get("embedded").Truthy() }

// TakeLink returns the text after "#", and takes it out of the address: a
// reload should resume whatever the player has gone on to.
func (p *Page) TakeLink() string {
	text := fragment()
	if text != "" && !Embedded() { // an embedded page has nothing else to resume
		history.Call("replaceState", p.entries.depth, "", address())
	}
	return text
}

func address() string {
	address, _, _ := strings.Cut(window.Get("location").Get("href").String(), "#")
	return address
}

// Link returns the address that opens a one-line puzzle.
func (*Page) Link(line string) string { return address() + "#" + url.PathEscape(line) }
