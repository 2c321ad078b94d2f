package store

import (
	"errors"
	"slices"

	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// line is a puzzle that is stored in its one-line form.
type line struct{ *puzzle.Puzzle }

func (l line) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

func (l *line) UnmarshalText(text []byte) (err error) {
	l.Puzzle, err = format.Parse(string(text))
	return err
}

var errNoPuzzle = errors.New("a puzzle is missing")

// Drafts is the editor's work: its puzzles, latest first.
type Drafts struct {
	header
	// Open says that the editor was on show, and should be again after a restart.
	Open  bool   `json:"open" merge:"-"`
	Lines []line `json:"puzzles"`
}

// Has reports whether a puzzle is among the drafts.
func (d *Drafts) Has(p *puzzle.Puzzle) bool {
	return slices.ContainsFunc(d.Lines, func(l line) bool { return l.Equal(p) })
}

// Remove drops a draft, if it is there.
func (d *Drafts) Remove(p *puzzle.Puzzle) {
	d.Lines = slices.DeleteFunc(slices.Clone(d.Lines), func(l line) bool { return l.Equal(p) })
}

// Put keeps a draft as the latest. It takes the place of no other.
func (d *Drafts) Put(p *puzzle.Puzzle) {
	d.Remove(p)
	d.Lines = slices.Insert(d.Lines, 0, line{p})
}

// Of lists the drafts of a kind and size, latest first.
func (d *Drafts) Of(kind puzzle.Kind, size int) (drafts []*puzzle.Puzzle) {
	for _, l := range d.Lines {
		if l.Kind() == kind && l.Size() == size {
			drafts = append(drafts, l.Puzzle)
		}
	}
	return drafts
}

// Latest returns the draft that was changed last, or nil.
func (d *Drafts) Latest() *puzzle.Puzzle {
	if len(d.Lines) == 0 {
		return nil
	}
	return d.Lines[0].Puzzle
}

func (d *Drafts) prepare() string {
	*d = Drafts{header: header{version}}
	return "drafts.json"
}

func (d *Drafts) accept() error {
	if slices.Contains(d.Lines, line{}) {
		return errNoPuzzle
	}
	return nil
}

// Collection is the list of puzzles that the player last brought in a file.
type Collection struct {
	header
	// Open says that the list was on show, and should be again after a restart.
	Open  bool             `json:"open" merge:"-"`
	Items []collectionItem `json:"puzzles"`
}

type collectionItem struct {
	Puzzle line   `json:"puzzle"`
	Name   string `json:"name"`
	Line   int    `json:"line"`
}

// Replace makes entries the whole list.
func (c *Collection) Replace(entries []format.Entry) {
	c.Items = nil
	for _, entry := range entries {
		c.Items = append(c.Items, collectionItem{line{entry.Puzzle}, entry.Name, entry.Line})
	}
}

// Entries returns the list.
func (c *Collection) Entries() []format.Entry {
	var entries []format.Entry
	for _, item := range c.Items {
		entries = append(entries, format.Entry{Puzzle: item.Puzzle.Puzzle, Name: item.Name, Line: item.Line})
	}
	return entries
}

func (c *Collection) prepare() string {
	*c = Collection{header: header{version}}
	return "collection.json"
}

func (c *Collection) accept() error {
	if slices.ContainsFunc(c.Items, func(item collectionItem) bool { return item.Puzzle.Puzzle == nil }) {
		return errNoPuzzle
	}
	return nil
}
