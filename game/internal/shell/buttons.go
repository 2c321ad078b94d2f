package shell

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Page draws the header of a screen that Esc leaves, and returns the room
// below it, at most width wide.
func (s *Shell) Page(c *widget.Canvas, name, detail string, width float32) draw.Rect {
	room := draw.Around(c.Bounds.Center(), min(width, c.Bounds.W), c.Bounds.H)
	top := room.CutTop(widget.TouchSize, pick.If[float32](c.Tall, 10, 22))
	c.Button(top.CutRight(104, c.Gap), s.BackButton())
	c.Header(top, name, detail)
	return room
}

// BackButton closes the top screen.
func (s *Shell) BackButton() widget.Button {
	return widget.Button{Label: "Back", Keys: widget.Keys("esc"), Do: s.Back}
}

// HelpButton opens the help.
func (s *Shell) HelpButton() widget.Button {
	return widget.Button{Label: "Help", Keys: widget.Keys("f1"), Do: s.ShowHelp}
}

// GoToButtons lead to the screens that are not about the open game.
func (s *Shell) GoToButtons() []widget.Button {
	return []widget.Button{
		{Label: "Saved games", Keys: widget.Keys("g"), Do: s.ShowSaves},
		{Label: "Lessons", Keys: widget.Keys("l"), Do: s.ShowLessons},
		{Label: "Statistics", Keys: widget.Keys("a"), Do: s.ShowStatistics},
		{Label: "Settings", Keys: widget.Keys("f2"), Do: s.ShowSettings},
	}
}

// GuideButton opens the newcomer's guided puzzle.
func (s *Shell) GuideButton() widget.Button {
	return widget.Button{Label: "Try a guided 4×4", Keys: widget.Keys("w"), Do: s.OpenGuide}
}

// SmallestSize is the smallest size that the levels' folders hold.
const SmallestSize = 4

// LevelButtons each open a random puzzle like spec, at their own level.
func (s *Shell) LevelButtons(spec levels.Spec) []widget.Button {
	var buttons []widget.Button
	for _, level := range hint.Levels() {
		key := widget.Keys("t", "e", "h", "x")[level]
		buttons = append(buttons, widget.Button{Label: words.Capital(level.String()), Keys: widget.Keys(key), Do: func() {
			s.OpenRandom(levels.Spec{Kind: spec.Kind, Size: spec.Size, Level: level})
		}})
	}
	return buttons
}

// ShapeButtons choose the kind and size of spec.
func ShapeButtons(spec *levels.Spec, chosen func()) []widget.Button {
	var buttons []widget.Button
	add := func(kind puzzle.Kind, size int, key input.Key) {
		buttons = append(buttons, widget.Button{
			Label: words.Shape(kind, size), Keys: widget.Keys(key), On: spec.Kind == kind && spec.Size == size,
			Do: func() {
				spec.Kind, spec.Size = kind, size
				chosen()
			},
		})
	}
	for size := SmallestSize; size <= puzzle.MaxSize; size++ {
		add(puzzle.Futoshiki, size, input.DigitKey(size))
	}
	add(puzzle.Sudoku, puzzle.MaxSize, "s")
	return buttons
}

// LessonButtons each open the lesson of a technique.
func (s *Shell) LessonButtons(techniques []hint.Technique) []widget.Button {
	var buttons []widget.Button
	for _, technique := range techniques {
		buttons = append(buttons, widget.Button{Label: words.Capital(technique.String()), Do: func() { s.ShowLesson(technique) }})
	}
	return buttons
}
