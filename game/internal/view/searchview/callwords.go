package searchview

import (
	"futoshiki/game/internal/model/playback"
	"futoshiki/internal/phrase"
)

// tellCall sums up a call: how the search came here, which cell is next, and what becomes of its digits.
func (v *View) tellCall() paragraph {
	own, choice, deadEnd := v.call.Own(), v.Line.Choice, phrase.New("That is a dead end.")
	end, refused := own[len(own)-1], playback.Select(own, playback.Refuse)
	if v.Line.Action == playback.Fail {
		return paragraph{v.arrival(), failure(end), deadEnd}
	}
	said := paragraph{v.arrival(), phrase.New("Next is {cell}.", choice.Cell)}
	if len(choice.Comparisons) > 0 {
		said[1] = phrase.New("Next is {cell}, with {best}.", choice.Cell, measures[choice.Comparisons[0].Measure.Name].best)
	}
	switch {
	case len(choice.Order) == 0:
		said = append(said, losses(end))
	case len(refused) == 0:
		return append(said, phrase.Count(len(choice.Order), "It will try {digits}.", "It will try {digits}, in that order.", phrase.And(choice.Order...)))
	case len(refused) == 1:
		said = append(said, refusal(refused[0]))
	default:
		said = append(said, phrase.New("Looking ahead refuses {digits}.", phrase.And(choice.Order[:len(refused)]...)))
	}
	if end.Action == playback.Fail {
		return append(said, deadEnd)
	}
	return append(said, phrase.New("So it will try {digit}.", end.Digit))
}

// arrival says what was placed to make this call, and what had to be given up first.
func (v *View) arrival() phrase.Phrase {
	if v.Line.Depth == 0 {
		return phrase.New("The search starts.")
	}
	cell, failed := v.lastPlaced(), playback.Select(v.call.Before, playback.Fail)
	switch digit := v.Line.Grid[cell]; {
	case len(failed) == 0:
		return phrase.New("{Cell} takes {digit}.", cell, digit)
	case failed[0].Choice != nil:
		return phrase.Count(len(failed), "The last call ran out of digits, so {cell} takes {digit} instead.", "{count} calls each ran out of digits, so {cell} takes {digit} instead.", cell, digit)
	case len(failed) == 1:
		return phrase.New("The last call broke a rule, so {cell} takes {digit} instead.", cell, digit)
	default:
		return phrase.Count(len(failed)-1, "The last call broke a rule, and the one before ran out of digits, so {cell} takes {digit} instead.",
			"The last call broke a rule, and {count} calls before it each ran out of digits, so {cell} takes {digit} instead.", cell, digit)
	}
}
