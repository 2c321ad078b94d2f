package searchview

import (
	"fmt"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/ui/widget"
)

// tellCall sums up a call: how the search came here, which cell is next, and what becomes of its digits.
func (v *View) tellCall() widget.Sentence {
	own := v.call.Own()
	end, refused := own[len(own)-1], playback.Select(own, playback.Refuse)
	if v.Line.Action == playback.Fail {
		return v.say(v.arrival(), v.failure(end), ": a dead end.")
	}
	choice := v.Line.Choice
	said := v.say(v.arrival(), "Next is ", choice.Cell)
	if len(choice.Comparisons) > 0 {
		said = v.say(said, ", with ", superlative(choice.Comparisons[0].Measure))
	}
	switch {
	case len(choice.Order) == 0:
		return v.say(said, ", but no digit fits there: a dead end.", v.losses(end))
	case len(refused) == 0:
		return v.say(said, ". It will try ", listed(choice.Order, "and"), pick.If(len(choice.Order) > 1, ", in that order.", "."))
	case len(refused) == 1:
		said = v.say(said, ". ", v.refusal(refused[0]))
	default:
		said = v.say(said, ". Looking ahead refuses ", listed(choice.Order[:len(refused)], "and"))
	}
	return v.say(said, pick.If(end.Action == playback.Fail, ": a dead end.", fmt.Sprint(", so it will try ", end.Digit, ".")))
}

// arrival says what was placed to make this call, and what had to be given up first.
func (v *View) arrival() widget.Sentence {
	if v.Line.Depth == 0 {
		return v.say("The search starts. ")
	}
	cell, failed := v.lastPlaced(), playback.Select(v.call.Before, playback.Fail)
	takes := v.say(cell, " takes ", v.Line.Grid[cell])
	if len(failed) == 0 {
		return v.say(takes, ". ")
	}
	var gaveUp string
	switch more := int64(len(failed) - 1); {
	case failed[0].Choice == nil && more == 0:
		gaveUp = "The last call broke a rule"
	case failed[0].Choice == nil:
		gaveUp = "The last call broke a rule, and " + pick.If(more == 1, "the one before", Plural(more, "call")+" before it each") + " ran out of digits"
	case more == 0:
		gaveUp = "The last call ran out of digits"
	default:
		gaveUp = Plural(more+1, "call") + " each ran out of digits"
	}
	return v.say(gaveUp, ", so ", takes, " instead. ")
}
