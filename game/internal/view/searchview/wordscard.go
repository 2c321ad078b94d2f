package searchview

import (
	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// wordsStyle is the type in which to set the words.
func (v *View) wordsStyle() draw.Style {
	return draw.Style{Size: v.scaled(v.metrics.wordsSize), Color: v.c.Theme.Text}
}

// WordsHeight is the room for so many lines of words.
func (v *View) WordsHeight(lines float32) float32 { return v.wordsStyle().Size*1.48*lines + 1 }

// WordsPadding is what a card adds to the height of its words, at the least.
const WordsPadding = 16

// Tell sets words at the top of a room.
func (v *View) Tell(said widget.Sentence) widget.Content {
	return func(room *draw.Rect) { v.c.Tell(room, said, v.wordsStyle(), 0) }
}

// WordsCardHeight is the height of a card of that width that shows all the words.
func (v *View) WordsCardHeight(width float32, said widget.Sentence) float32 {
	return v.c.Measure(width-2*v.metrics.wordsMargin, v.Tell(said)) + WordsPadding
}

// WordsCard sets words in the middle of a card, or under the name of the step if they leave room for it.
func (v *View) WordsCard(card draw.Rect, said widget.Sentence) {
	room, spare := card.Inset(v.metrics.wordsMargin, WordsPadding/2), card.H-v.WordsCardHeight(card.W, said)
	v.c.Card(card)
	if name, heading := v.stepName(), v.WordsHeight(1)-1; name != "" && spare > heading-0.5 {
		// The heading holds still, however many lines the words take.
		room.CutTop(min((spare-heading)/2, 6), 0)
		v.stepHeading(room.CutTop(heading, 0), name)
	} else {
		room.CutTop(max(spare/2, 0), 0)
	}
	v.c.Scroll("words", room, v.Tell(said))
}

// stepName says what kind of step this is. It is empty where the words open with that themselves.
func (v *View) stepName() string {
	switch {
	case v.Beat != nil && v.scene() == playback.Curtain && v.Line.Action == playback.Solved:
		return phrase.Text("Solved!")
	case v.Beat != nil && v.scene() == playback.Curtain && v.Line.Action == playback.NoSolution:
		return phrase.Text("No solution")
	case v.Beat != nil:
		return sceneNames[v.scene()].String()
	case v.Blur > 0 || v.Quiz != nil || v.Line.Ended():
		return ""
	case v.Against != nil:
		return phrase.Text("Where the log parts")
	case !v.ByLine:
		return phrase.Text("Call {number}", v.Line.Call)
	case v.Line.Action == playback.Fail && v.Line.Depth == 0:
		return phrase.Text("Give up")
	}
	return [...]phrase.Message{
		playback.Start: "noun|Start", playback.Enter: "A new call", playback.Compare: "Choose a cell", playback.Choose: "Choose a cell",
		playback.Try: "Try a digit", playback.Prune: "Strike candidates", playback.Refuse: "Dead end", playback.Recurse: "Go deeper",
		playback.Fail: "Backtrack", playback.TakeBack: "Take the digit back",
	}[v.Line.Action].String()
}

// stepHeading names the step in the colour of the running line, and says what any numbers on the cells' corners are.
func (v *View) stepHeading(r draw.Rect, name string) {
	c, style := v.c, v.wordsStyle().In(v.runningHue().Ink)
	style.Weight = draw.Bold
	c.Label(name, r.CutLeft(style.Width(name), 12), style)
	if comparison := v.Line.Comparison; comparison != nil && v.ByLine && !v.Heat {
		if note := measures[comparison.Measure.Name].corners.String(); c.Small().Width(note) <= r.W {
			c.Label(note, r, c.Small().Aligned(draw.Right))
		}
	}
}
