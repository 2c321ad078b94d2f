package puzzle

import (
	"fmt"

	"futoshiki/internal/phrase"
)

// Link says how the digit in A stands to that in its neighbour B.
type Link struct {
	A, B     Cell
	Relation Relation
}

// String writes the link as "A1 < A2", "A1 ~ A2" or "A1 !~ A2".
func (l Link) String() string { return fmt.Sprint(l.A, " ", l.Relation, " ", l.B) }

// Reversed returns the same link, stated from its other end.
func (l Link) Reversed() Link { return Link{l.B, l.A, l.Relation.Reversed()} }

// links holds how each cell stands to the one to its right, and the one below.
type links [2][MaxCells]Relation

const (
	toRight = iota
	below
)

// Relation returns how the digit in a must stand to that in b. The two may be any cells.
func (p *Puzzle) Relation(a, b Cell) Relation {
	switch int(b) - int(a) {
	case 1:
		return p.links[toRight][a]
	case -1:
		return p.links[toRight][b].Reversed()
	case MaxSize:
		return p.links[below][a]
	case -MaxSize:
		return p.links[below][b].Reversed()
	}
	return Unlinked
}

// Link returns the link between two cells as [Puzzle.Links] states it: a sign
// from its smaller side, and any other from its left or upper cell.
func (p *Puzzle) Link(a, b Cell) Link {
	first, second := min(a, b), max(a, b)
	return stated(first, second, p.Relation(first, second))
}

func stated(first, second Cell, r Relation) Link {
	if r == Greater {
		return Link{second, first, Less}
	}
	return Link{first, second, r}
}

// Links lists the links in the reading order of their left or upper cells.
// In Adjacent, that is one for every two neighbours.
func (p *Puzzle) Links() []Link { return p.AppendLinks(nil) }

// AppendLinks is Links into the caller's slice, for loops that must not allocate.
func (p *Puzzle) AppendLinks(all []Link) []Link {
	if p.links == (links{}) {
		return all
	}
	for c := range Cell(p.Size() * MaxSize) {
		if r := p.links[toRight][c]; r != Unlinked {
			all = append(all, stated(c, c+1, r))
		}
		if r := p.links[below][c]; r != Unlinked {
			all = append(all, stated(c, c+MaxSize, r))
		}
	}
	return all
}

// WithLink returns a copy with that link, in place of any between its cells. A
// sign makes a Sudoku a Greater-than Sudoku, and Unlinked takes a sign or a bar
// away. It panics if the link does not fit the board or its other links.
func (p *Puzzle) WithLink(link Link) *Puzzle {
	changed, kind := *p, p.Kind()
	if kind == Sudoku {
		kind = GreaterThan
	}
	if link.Relation == Unlinked {
		link.Relation = kinds[kind].unmarked
	}
	if err := p.checkLink(kind, link); err != nil {
		panic(err)
	}
	changed.setLink(link)
	return &changed
}

func (p *Puzzle) checkLink(kind Kind, link Link) error {
	switch {
	case link.Relation != Unlinked && !kind.Allows(link.Relation):
		return phrase.Error(kinds[kind].lacks)
	case !p.Contains(link.A) || !p.Contains(link.B):
		return fmt.Errorf("the link %v is off the %d×%[2]d board", link, p.Size())
	case !link.A.Beside(link.B):
		return fmt.Errorf("the link %v joins cells that are not neighbours", link)
	}
	return nil
}

func (p *Puzzle) addLink(kind Kind, link Link) error {
	if err := p.checkLink(kind, link); err != nil {
		return err
	}
	switch earlier := p.Relation(link.A, link.B); earlier {
	case Unlinked, link.Relation:
		p.setLink(link)
		return nil
	case link.Relation.Reversed():
		return phrase.Error("two signs between {one} and {other} point opposite ways", link.A, link.B)
	}
	return fmt.Errorf("two links between %v and %v disagree", link.A, link.B)
}

func (p *Puzzle) setLink(link Link) {
	if link.A > link.B {
		link = link.Reversed()
	}
	if link.B == link.A+1 {
		p.links[toRight][link.A] = link.Relation
	} else {
		p.links[below][link.A] = link.Relation
	}
}

// linkTheRest gives a relation to all neighbours that have none yet.
func (p *Puzzle) linkTheRest(r Relation) {
	changed := [relationCount]Relation{r, Less, Greater, Bar, NoBar}
	for line := range p.Size() {
		for i := range p.Size() - 1 {
			right, down := &p.links[toRight][At(line, i)], &p.links[below][At(i, line)]
			*right, *down = changed[*right], changed[*down]
		}
	}
}
