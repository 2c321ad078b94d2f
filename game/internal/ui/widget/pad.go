package widget

import (
	"cmp"
	"strconv"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// PadKey is one key of the pad.
type PadKey struct {
	Action
	// Hold answers a long press or a right click.
	Hold    func()
	Caption string
	// Finished fades the key. Pencilled sets its digit as a mark, and Marked then lights it.
	Finished, Pencilled, Marked bool
	// Hue colours a key that has an Icon in place of a digit.
	Hue draw.Hue
}

// DigitKey returns the key that does something with a digit.
func DigitKey(digit int, do func(digit int)) PadKey {
	return PadKey{Action: Action{Name: phrase.Plain(strconv.Itoa(digit)), ID: strconv.Itoa(digit), Do: func() { do(digit) }}}
}

// DigitKeys returns a key for each digit of a board of that size.
func DigitKeys(size int, do func(digit int)) []PadKey {
	keys := make([]PadKey, size)
	for i := range keys {
		keys[i] = DigitKey(i+1, do)
	}
	return keys
}

// EraseAction is the usual way to clear a cell.
func EraseAction(do func()) Action {
	return Action{Name: phrase.New("Erase"), Icon: icon.Erase, Keys: Keys("delete", "backspace", "0"), Do: do}
}

// BindDigits binds the digits 1 to 9 after a prefix such as "shift+", those above the board's size too.
func (c *Canvas) BindDigits(name, label string, prefix input.Key, do func(digit int)) {
	keys := make([]input.Key, puzzle.MaxSize)
	for i := range keys {
		keys[i] = prefix + input.DigitKey(i+1)
	}
	c.BindKeys(Binding{Name: name, Label: label, Keys: keys, Do: func(key input.Key) { do(int(key[len(key)-1] - '0')) }})
}

const padGap = 6

// PadRows returns the fewest rows in which that many keys, at that width, are all large enough to touch.
func PadRows(keys int, width float32) int {
	perRow := max(int((width+padGap-2)/(Target+padGap-2)), 1)
	return (keys + perRow - 1) / perRow
}

// PadHeight returns the height of a pad with keys of that height.
func PadHeight(rows int, keyHeight float32) float32 { return float32(rows)*(keyHeight+padGap) - padGap }

// Pad fills r with keys in that many rows. A short last row is centred, and a key with no name leaves a gap.
func (c *Canvas) Pad(r draw.Rect, rows int, keys []PadKey) {
	columns := (len(keys) + rows - 1) / rows
	gap, rowGap := float32(padGap), float32(padGap)
	if r.H/float32(rows) > 60 && r.W/float32(columns) > 80 { // large keys look crowded so close
		gap, rowGap = 10, 10
	}
	if columns > 1 {
		gap = min(gap, (r.W-Target*float32(columns))/float32(columns-1))
	}
	for i, row := range r.Grid(1, rows, rowGap) {
		inRow := keys[min(i*columns, len(keys)):min((i+1)*columns, len(keys))]
		places := row.Grid(columns, 1, gap)
		indent := draw.Pt(float32(columns-len(inRow))*(places[0].W+gap)/2, 0)
		for j, key := range inRow {
			if key.Name.String() != "" {
				c.padKey(places[j].Moved(indent), key)
			}
		}
	}
}

func (c *Canvas) padKey(r draw.Rect, key PadKey) {
	ground, ink, soft := cmp.Or(key.Hue.Ground, c.Theme.Surface), cmp.Or(key.Hue.Ink, c.Theme.Accent), c.Theme.Muted
	switch {
	case key.On:
		ground, ink, soft = ink, c.Theme.OnAccent, c.Theme.OnAccent
	case key.Finished:
		ground, ink = c.Theme.Sunken, c.Theme.Muted
	case key.Pencilled && key.Marked:
		ground, ink = c.Theme.MarkHue().Ground, c.Theme.MarkHue().Ink
	case key.Pencilled:
		ink = c.Theme.Muted
	}
	control, radius := key.control(r, Button), min(r.H*0.26, 14)
	control.Value, control.Hold = key.Caption, key.Hold
	ground = c.respond(control, radius, ground)
	if key.Finished && !key.On {
		c.Fill(r, radius, ground)
	} else {
		c.Raised(r, radius, ground, c.Theme)
	}
	if key.Pencilled && key.Marked {
		c.controls[len(c.controls)-1].Value = phrase.Text("marked")
		c.Outline(r, radius, 2, ink)
	}
	if c.tooltip != nil && c.tooltip.ID == control.ID {
		c.tooltip = nil // the key says it all
	}
	style, center := draw.Style{Size: min(r.H*0.48, r.W*0.62, 42), Weight: draw.Medium, Color: ink, Align: draw.Center}, r.Center()
	if key.Caption != "" {
		center.Y -= 7.5
		c.Text(key.Caption, center.Add(draw.Pt(0, style.Size*0.45+10)), c.Small().In(soft).Aligned(draw.Center))
	}
	switch {
	case !key.Icon.None():
		c.Icon(key.Icon, center, style.Size, ink)
	case key.Pencilled:
		if r.W > 80 {
			c.Icon(icon.Pencil, draw.Pt(r.Right()-18, r.Y+18), 17, draw.Translucent(ink, 0.55))
		}
		style.Size = max(style.Size*0.82, 18)
		fallthrough
	default:
		c.Text(key.Name.String(), center, style)
	}
}
