package searchview

import (
	"futoshiki/game/internal/model/playback"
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
	case len(refused) == 0 && len(choice.Order) == 1:
		return v.say(said, ". It will try ", choice.Order[0], ".")
	case len(refused) == 0:
		return v.say(said, ". It will try ", listed(choice.Order, "and"), ", in that order.")
	case len(refused) == 1 && end.Action == playback.Fail:
		return v.say(said, ". ", v.refusal(refused[0]), ": a dead end.")
	case len(refused) == 1:
		return v.say(said, ". ", v.refusal(refused[0]), ", so it will try ", end.Digit, ".")
	case end.Action == playback.Fail:
		return v.say(said, ". Looking ahead refuses ", listed(choice.Order[:len(refused)], "and"), ": a dead end.")
	}
	return v.say(said, ". Looking ahead refuses ", listed(choice.Order[:len(refused)], "and"), ", so it will try ", end.Digit, ".")
}

// arrival says what was placed to make this call, and what had to be given up first.
func (v *View) arrival() widget.Sentence {
	if v.Line.Depth == 0 {
		return v.say("The search starts. ")
	}
	cell, failed := v.lastPlaced(), playback.Select(v.call.Before, playback.Fail)
	digit, earlier := v.Line.Grid[cell], int64(len(failed)-1)
	switch {
	case len(failed) == 0:
		return v.say(cell, " takes ", digit, ". ")
	case failed[0].Choice != nil && earlier == 0:
		return v.say("The last call ran out of digits, so ", cell, " takes ", digit, " instead. ")
	case failed[0].Choice != nil:
		return v.say(Plural(earlier+1, "call"), " each ran out of digits, so ", cell, " takes ", digit, " instead. ")
	case earlier == 0:
		return v.say("The last call broke a rule, so ", cell, " takes ", digit, " instead. ")
	case earlier == 1:
		return v.say("The last call broke a rule, and the one before ran out of digits, so ", cell, " takes ", digit, " instead. ")
	}
	return v.say("The last call broke a rule, and ", Plural(earlier, "call"), " before it each ran out of digits, so ", cell, " takes ", digit, " instead. ")
}
