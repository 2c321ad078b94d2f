package learn

import (
	"cmp"
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// chapterScreen offers a chapter's lessons, its whole puzzles, and fresh ones to practise on.
type chapterScreen struct {
	app     *shell.Shell
	chapter *course.Chapter
	// asked is the technique that brought the player here, if one did.
	asked *hint.Technique
	// size is that of fresh puzzles, once the player has picked one.
	size int
}

// NewChapter opens a chapter.
func NewChapter(a *shell.Shell, chapter *course.Chapter) shell.Screen {
	return &chapterScreen{app: a, chapter: chapter}
}

// NewChapterFor opens the chapter that teaches a technique.
func NewChapterFor(a *shell.Shell, technique hint.Technique) shell.Screen {
	return &chapterScreen{app: a, chapter: course.Covering(technique), asked: &technique}
}

func (s *chapterScreen) Title() []string {
	return []string{phrase.Text("Learn"), s.chapter.Name.String()}
}

func (s *chapterScreen) Draw(c *widget.Canvas) {
	header := widget.Header{Lead: s.app.BackAction(), Title: s.chapter.Name.String(), Detail: phrase.Text("Chapter {number}", s.chapter.Number())}
	room := c.Page(header, metrics[c.Layout].chapterWidth)
	drawPage(c, "chapter "+s.chapter.ID, room, s.onwardAction(), func(room *draw.Rect) {
		if s.asked != nil {
			drawTechnique(c, room, *s.asked)
		}
		if room.W < 680 {
			s.drawLessons(c, room)
			s.drawPuzzles(c, room)
			s.drawPractice(c, room)
		} else {
			columns := room.Grid(2, 1, c.Gap)
			s.drawLessons(c, &columns[0])
			s.drawPuzzles(c, &columns[1])
			room.CutTop(max(columns[0].Y, columns[1].Y)-room.Y, 0)
			s.drawPractice(c, room)
		}
		for _, technique := range s.chapter.Techniques {
			hasLesson := slices.ContainsFunc(s.chapter.Lessons[:], func(lesson course.Lesson) bool { return lesson.Technique == technique })
			if !hasLesson && (s.asked == nil || technique != *s.asked) {
				drawTechnique(c, room, technique)
			}
		}
	})
}

// onwardAction leads through the lessons, then to the first whole puzzle, and then to the next chapter.
func (s *chapterScreen) onwardAction() widget.Action {
	chapter, progress := s.chapter, &s.app.Progress
	for i := range chapter.Lessons {
		open := func() { showLesson(s.app, chapter, i) }
		switch {
		case chapter.LessonDone(progress, i):
		case i > 0:
			return widget.Action{Name: phrase.New("Go on"), Do: open}
		case !chapter.Passed(progress):
			return widget.Action{Name: phrase.New("Start"), Do: open}
		}
	}
	switch {
	case !progress.Course.Has(chapter.PuzzleKey(0)):
		return widget.Action{Name: phrase.New("Solve a whole puzzle"), Do: func() { s.app.Open(chapter.Puzzle(0)) }}
	case chapter.Number() == len(course.Chapters):
		return widget.Action{Name: phrase.New("Choose a puzzle"), Do: s.app.To(shell.Home)}
	}
	return widget.Action{Name: phrase.New("Next chapter"), Do: func() { *s = chapterScreen{app: s.app, chapter: course.Chapters[chapter.Number()]} }}
}

func drawTechnique(c *widget.Canvas, room *draw.Rect, technique hint.Technique) {
	c.Section(room, technique.Title(), func(room *draw.Rect) { writeInset(c, room, technique.Lesson(), c.Body(), 4) })
}

// writeInset lines text up with a section's heading.
func writeInset(c *widget.Canvas, room *draw.Rect, text string, style draw.Style, gap float32) {
	inner := room.Inset(8, 0)
	c.Write(&inner, text, style, gap)
	room.CutTop(inner.Y-room.Y, 0)
}

func lessonName(i int) string {
	if i == 0 {
		return phrase.Text("Example")
	}
	return phrase.Text("Try {number} of 3", i)
}

func (s *chapterScreen) drawLessons(c *widget.Canvas, room *draw.Rect) {
	heading := phrase.Text("See it, then find it")
	if s.chapter.Passed(&s.app.Progress) {
		heading = phrase.Text("Passed. Well done!")
	}
	c.Section(room, heading, func(room *draw.Rect) {
		for i, lesson := range s.chapter.Lessons {
			done, row := s.chapter.LessonDone(&s.app.Progress, i), room.CutTop(metrics[c.Layout].lessonHeight, 0)
			open := widget.Action{Name: phrase.New("{lesson}: {title}", lessonName(i), lesson.Title), ID: s.chapter.LessonKey(i), Do: func() { showLesson(s.app, s.chapter, i) }}
			if done {
				open.Name = phrase.New("{lesson}: {title}, done", lessonName(i), lesson.Title)
			}
			c.Fill(row, 12, c.Pressable(row, 12, widget.Button, open, draw.Color{}))
			row = draw.Around(row.Center(), row.W-16, 38)
			drawCheck(c, row.CutLeft(26, 12).Center(), done)
			c.Icon(icon.Next, row.CutRight(22, 0).Center(), 22, c.Theme.Muted)
			c.Label(lessonName(i), row.CutTop(17, 0), c.Small())
			c.Label(lesson.Title.String(), row, c.Body())
		}
	})
}

func drawCheck(c *widget.Canvas, center draw.Point, done bool) {
	if done {
		c.Disc(center, 13, c.Theme.Success)
		c.Icon(icon.Tick, center, 18, c.Theme.OnAccent)
	} else {
		c.Ring(center, 12, 2, c.Theme.Faded)
	}
}

func (s *chapterScreen) drawPuzzles(c *widget.Canvas, room *draw.Rect) {
	c.Section(room, phrase.Text("Whole puzzles to solve"), func(room *draw.Rect) {
		places := room.CutTop(metrics[c.Layout].puzzlesHeight, 0).Inset(6, 2).Grid(len(s.chapter.Goals), 1, 10)
		for i, place := range places {
			p, level := s.chapter.Puzzle(i), s.chapter.Goals[i].Technique.Level()
			done, name := s.app.Progress.Course.Has(s.chapter.PuzzleKey(i)), words.Name(puzzle.Futoshiki, p.Size(), level.String()) // the chapter tells the kind
			open := widget.Action{Name: phrase.New("Puzzle {number}: {puzzle}", i+1, name), ID: s.chapter.PuzzleKey(i), Do: func() { s.app.Open(p) }}
			var tickWidth float32
			if done {
				open.Name, tickWidth = phrase.New("Puzzle {number}: {puzzle}, solved", i+1, name), 24
			}
			c.Fill(place, 12, c.Pressable(place, 12, widget.Button, open, shell.LevelHue(c.Theme, level).Ground))
			inner, style := place.Inset(8, 8), draw.Style{Size: 14, Weight: draw.Medium, Color: c.Theme.Text}
			caption := inner.CutBottom(24, 4)
			caption = draw.Around(caption.Center(), style.Width(name)+tickWidth, caption.H)
			if done {
				c.Icon(icon.Done, caption.CutLeft(20, 4).Center(), 20, c.Theme.Success)
			}
			c.Label(name, caption, style)
			c.Thumbnail(inner, p, puzzle.Grid{}, c.Theme.Surface)
		}
	})
}

func (s *chapterScreen) drawPractice(c *widget.Canvas, room *draw.Rect) {
	goal := s.chapter.Practice()
	goal.Size = cmp.Or(s.size, goal.Size)
	request := s.chapter.Request(goal, s.app.DealsGentle())
	practise := widget.Action{Name: phrase.New("Practise"), Icon: icon.Play, Keys: widget.Keys("p"), Disabled: request.Validate() != nil, Do: func() { s.app.Deal(request) }}
	text, ink := phrase.Text("Practise this chapter on as many new puzzles as you like."), c.Theme.Muted
	if practise.Disabled {
		ink = c.Theme.Warning
		text = phrase.Text("{size} is too small to practise this chapter on. Pick a larger size.", words.Size(request.Size))
	}
	c.Section(room, phrase.Text("Fresh puzzles"), func(room *draw.Rect) {
		writeInset(c, room, text, c.Body().In(ink), 10)
		row := room.CutTop(46, 0).Inset(4, 0)
		sizes := shell.SizeActions(request.Spec, row.W < 400, func(spec levels.Spec) { s.size = spec.Size })
		if row.W < 600 {
			c.Segments("size", row, sizes...)
			room.CutTop(8, 0)
			row = room.CutTop(46, 0).Inset(4, 0)
		} else {
			c.Segments("size", row.CutLeft(row.W-200, 16), sizes...)
		}
		c.Button(row, practise, widget.Tonal)
	})
}
