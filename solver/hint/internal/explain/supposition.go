package explain

import (
	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// supposition tells a forcing chain or a refutation as numbered links, each of
// which opens into its own argument.
func (w *writer) supposition() {
	c, d, links := w.step.Target(), w.step.Digits, w.step.Supposition.Links
	end := &links[len(links)-1]
	w.blocker = argument.Pattern // the dead end takes the third colour
	w.look(phrase.New("Try a digit in {cell}, in your head, and see what it forces.", c))
	w.colour(argument.Clash, end.Targets.Union(end.Cells))
	w.say(suppose(c, d), w.foretell(end))
	w.number(1, c)
	w.drawDigits(argument.Holds, w.step.Targets, d)
	w.evidence = w.step.Targets
	w.told.Links = []argument.Step{{
		Technique: w.told.Technique, Text: plain(suppose(c, d)),
		Evidence: w.evidence.List(), Place: []argument.Candidate{{Cell: c, Digit: d.Min()}}, Before: w.board.Candidates,
	}}

	outer, b, history := *w.page, *w.board, *w.history
	history.outer = &outer
	history.record(&writer{step: &links[0]})
	after := plain(soCannotBe(w.step.Targets, d))
	for i := 1; i < len(links); i++ {
		links[i-1].Apply(&b)
		link := history.write(b, &links[i], w.within)
		w.sayLink(link, i+1)
		history.record(link)
		link.evidence = link.evidence.Union(link.step.Changed())
		if link.step.Contradicts() {
			link.told.Text = phrase.Sentences(link.told.Text, after).String()
		}
		w.told.Links = append(w.told.Links, link.finished())
		w.links = with(w.links, link.links...)
		w.evidence = w.evidence.Union(link.evidence)
	}
	w.board = outer.board
	if len(links) > mostLinksInText {
		w.told.Text = phrase.Sentences(w.argument.Lines[0].String(), after).String()
	}
	w.brief = func(p *page, cells puzzle.CellSet, _ puzzle.Digits) {
		p.add(phrase.New("Trying {digit} in {cell} leads to a dead end.", d, c), rulesOutDigits(cells, d))
	}
}

// mostLinksInText is as many as the plain text of a supposition retells. Each link has its own text too.
const mostLinksInText = 5

// foretell gives the idea of a supposition, which is where it will end.
func (w *writer) foretell(end *technique.Step) phrase.Phrase {
	switch end.Effect {
	case technique.NoDigit:
		return phrase.New("That will leave no digit for {cell}.", end.Target())
	case technique.NoPlace:
		return phrase.New("That will leave no place for {digit} in {unit}.", end.Set, w.unit(end.Unit()))
	}
	if !w.board.HasBars() {
		return phrase.New("That will break the sign {sign}.", signsAlong(end.Path.Cells[:2], candidates.Larger))
	}
	return phrase.New("That will break the rule between {cells}.", end.Cells)
}

func (w *writer) sayLink(link *writer, number int) {
	w.board = link.board
	w.say()
	link.tellBriefly(w.page)
	w.line.Reason = link.argument
	w.line.Number = number
	if cells := link.targets(); !cells.Empty() {
		w.number(number, cells.First())
	}
}

// number gives the line its number, and shows that in a cell.
func (w *writer) number(n int, c puzzle.Cell) {
	w.line.Number = n
	w.draw(argument.Mark{Kind: argument.Number, Group: w.groupOf(c), Cell: c, Number: n})
}
