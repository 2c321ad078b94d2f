package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver/internal/enum"
)

// Kind is the name for a choice of boxes and links.
type Kind uint8

// The kinds of puzzle.
const (
	Futoshiki   Kind = iota // rows, columns and signs
	Sudoku                  // rows, columns and boxes
	GreaterThan             // rows, columns, boxes and signs
	Adjacent                // rows, columns, and a bar just where neighbours differ by one
)

var kinds = [...]struct {
	name  string
	boxes bool
	// relations lists what its links may say, from either end.
	relations []Relation
	// unmarked holds between neighbours that have nothing drawn between them.
	unmarked Relation
	// lacks refuses any other link.
	lacks phrase.Message
}{
	Futoshiki:   {"futoshiki", false, []Relation{Greater, Less}, Unlinked, "a Futoshiki has no bars"},
	Sudoku:      {"sudoku", true, nil, Unlinked, "a Sudoku has no signs or bars"},
	GreaterThan: {"greater-than", true, []Relation{Greater, Less}, Unlinked, "a Greater-than Sudoku has no bars"},
	Adjacent:    {"adjacent", false, []Relation{Bar, NoBar}, NoBar, "an Adjacent puzzle has no signs"},
}

// Kinds lists the kinds, Futoshiki first.
func Kinds() []Kind { return enum.UpTo(Kind(len(kinds) - 1)) }

// String returns "futoshiki", "sudoku", "greater-than" or "adjacent".
func (k Kind) String() string {
	if int(k) >= len(kinds) {
		return fmt.Sprintf("Kind(%d)", uint8(k))
	}
	return kinds[k].name
}

// ParseKind reads a kind's name, in either letter case.
func ParseKind(name string) (Kind, error) {
	return enum.Parse(name, Kinds(), "%[1]q is not a kind of puzzle: choose futoshiki, sudoku, greater-than or adjacent")
}

// HasBoxes reports whether the kind has boxes as well as rows and columns.
func (k Kind) HasBoxes() bool { return kinds[k].boxes }

// Allows reports whether a puzzle of this kind may have such a link.
func (k Kind) Allows(r Relation) bool { return slices.Contains(kinds[k].relations, r) }

// Sizes lists the sizes that the kind comes in, from the smallest.
func (k Kind) Sizes() (sizes []int) {
	for size := 1; size <= MaxSize; size++ {
		if _, err := k.Shape(size); err == nil {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// boxedShapes holds, by size, the boards that have boxes.
var boxedShapes = [MaxSize + 1]Shape{4: {4, 2, 2}, 6: {6, 2, 3}, 8: {8, 2, 4}, 9: {9, 3, 3}}

// Shape returns the kind's board at that size, or says why there is none.
func (k Kind) Shape(size int) (Shape, error) {
	switch {
	case int(k) >= len(kinds):
		return Shape{}, errors.New("unknown kind of puzzle")
	case size < 1 || size > MaxSize:
		return Shape{}, fmt.Errorf("size %d is outside 1 to %d", size, MaxSize)
	case !k.HasBoxes():
		return Shape{Size: size}, nil
	case !boxedShapes[size].HasBoxes():
		return Shape{}, phrase.Error("a Sudoku has size 4, 6, 8 or 9, not {size}", size)
	}
	return boxedShapes[size], nil
}

// Kind names the puzzle by its rules. So a board with boxes is a Sudoku until it
// has a sign, and a 1×1 board, which has no room for a link, is a Futoshiki.
func (p *Puzzle) Kind() Kind {
	switch {
	case Adjacent.Allows(p.links[toRight][0]):
		return Adjacent
	case !p.layout.HasBoxes():
		return Futoshiki
	case p.links == links{}:
		return Sudoku
	}
	return GreaterThan
}
