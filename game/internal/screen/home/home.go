// Package home is the screen from which every game and place is reached.
package home

import (
	"slices"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/store"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Screen is the home screen.
type Screen struct {
	app     *shell.Shell
	chooser chooser
	// saved lists the games, once listing has read them.
	saved   []store.Saved
	listing *shell.Job
}

// New opens the home screen.
func New(a *shell.Shell) *Screen {
	s := &Screen{app: a, chooser: newChooser(a)}
	s.Reload()
	return s
}

// Reload implements [shell.Reloader].
func (s *Screen) Reload() {
	s.listing.Cancel()
	s.listing = shell.Background(s.app, s.app.UnfinishedGames, func(games []store.Saved, _ error) { s.saved = games })
}

// Leave implements [shell.Leaver].
func (s *Screen) Leave() { s.listing.Cancel() }

// Title implements [shell.Screen].
func (s *Screen) Title() []string { return []string{phrase.Text("Home")} }

// Place implements [shell.Destination].
func (*Screen) Place() shell.Place { return shell.Home }

// Help implements [shell.Helper].
func (s *Screen) Help(*draw.Theme) shell.Help {
	return shell.Help{Rules: true, Kind: s.chooser.spec.Kind, About: phrase.Text("Every puzzle has one solution, and logic alone finds it. Each game is saved as you play, so starting another loses nothing.")}
}

// roomiestPage is the height beyond which the wide page stops growing, with its header.
const roomiestPage = 780

// Draw implements [shell.Screen].
func (s *Screen) Draw(c *widget.Canvas) {
	a := s.app
	if a.CanGoBack(s) {
		c.Bind(a.BackAction())
	}
	c.Bind(a.GuideAction())
	tools := []widget.Action{a.StatisticsAction(), a.SettingsAction(), a.HelpAction()}
	if c.Layout != widget.Wide { // a wide window has room for the saved games beside the latest
		tools = []widget.Action{a.SavesAction(), a.StatisticsAction(), a.SettingsAction()}
		c.Bind(a.HelpAction())
	}
	m := layouts[c.Layout]
	room := draw.Around(c.Bounds.Center(), min(c.Bounds.W, m.pageWidth), c.Bounds.H)
	if c.Layout == widget.Wide { // a tall window keeps the page near its middle
		m.aboveHeader = max(m.aboveHeader, (room.H-roomiestPage)/2)
	}
	room.CutTop(m.aboveHeader, 0)
	top := room.CutTop(widget.Target, m.belowHeader)
	c.Write(new(top.Inset(4, 3)), "Futoshiki", draw.Style{Size: 28, Weight: draw.Bold, Color: c.Theme.Text}, 0)
	c.Header(top, widget.Header{Tools: tools})
	room.H -= m.foot
	c.Scroll("home", room.Inset(2, 0), func(room *draw.Rect) {
		if c.Layout == widget.Upright {
			s.drawColumn(c, room)
		} else {
			s.drawRows(c, room)
		}
	})
}

func (s *Screen) drawColumn(c *widget.Canvas, room *draw.Rect) {
	// What the phone has beyond the least is shared among the rows.
	spare := min(max(room.H-704, 0), 110)
	gap := c.Gap + 2 + spare*0.02
	daily, latest, level, learn := 132+spare*0.16, 104+spare*0.2, 84+spare*0.22, 78+spare*0.1
	if room.H < 694 { // lower rows keep the last one in sight on a short phone
		gap, daily, latest, learn = 7, 120, 96, 46
		level = min(60+max(room.H-574, 0)/2, level)
	}
	s.drawDaily(c, room.CutTop(daily, gap))
	s.drawContinue(c, room.CutTop(latest, gap))
	s.chooser.draw(c, room, level)
	room.CutTop(gap, 0)
	s.drawLearn(c, room.CutTop(learn, gap))
	for i, place := range room.CutTop(48, 2).Grid(2, 1, c.Gap) {
		c.Button(place, s.destinations()[i].Action, widget.Tonal)
	}
}

func (s *Screen) drawRows(c *widget.Canvas, room *draw.Rect) {
	// What the window has beyond the least is shared between the two tall rows.
	spare := min(max(room.H-548, 0), 160)
	levelHeight := 186 + spare*0.46
	if c.Layout == widget.Sideways {
		spare, levelHeight = -44, 96
	}
	first := room.CutTop(168+spare*0.34, c.Gap).Grid(2, 1, c.Gap)
	s.drawDaily(c, first[0])
	s.drawContinue(c, first[1])
	room.CutTop(max(spare, 0)*0.06, 0)
	s.chooser.draw(c, room, levelHeight)
	room.CutTop(c.Gap, 0)
	last := room.CutTop(86+max(spare, 0)*0.12, 2).Grid(2, 1, c.Gap)
	s.drawLearn(c, last[0])
	for i, place := range last[1].Grid(2, 1, c.Gap) {
		s.destinations()[i].draw(c, place)
	}
}

// unfinished lists the games to go on with: the open one first, unless it has no move yet.
func (s *Screen) unfinished() []store.Saved {
	games := slices.Clone(s.saved)
	if open := s.app.CurrentGame(); open != nil {
		games = slices.DeleteFunc(games, func(game store.Saved) bool { return s.app.Store.Same(game.Slot, open.Slot) })
		if open.Untouched() {
			games = append(games, *open)
		} else {
			games = slices.Insert(games, 0, *open)
		}
	}
	return slices.DeleteFunc(games, func(game store.Saved) bool { return game.EmptyCells() == 0 && game.Solved() })
}

// drawContinue offers the latest unfinished game or, with none, a new one like the last.
func (s *Screen) drawContinue(c *widget.Canvas, r draw.Rect) {
	spec, games := s.chooser.spec, s.unfinished()
	// A new puzzle is not picked until it is asked for, so its picture has no clues.
	var grid puzzle.Grid
	board, _ := puzzle.New(spec.Kind, spec.Size, grid, nil) // every shape on offer is valid
	caption, name, detail := phrase.Text("Up next"), words.Name(spec.Kind, spec.Size, spec.Level.String()), phrase.Text("A fresh puzzle")
	play := widget.Action{Name: phrase.New("Play"), ID: "play", Icon: icon.Play, Keys: widget.Keys("enter"), Do: func() { s.app.DealSpec(spec) }}
	if len(games) > 0 {
		game := games[0]
		board, grid = game.Puzzle(), game.Grid()
		cells := board.Size() * board.Size()
		caption, name, detail = phrase.Text("Continue"), words.PuzzleName(board, game.Level), phrase.Text("{filled} of {all} filled", cells-game.EmptyCells(), cells)
		if game.Daily != "" {
			name = phrase.Text("Daily, {day}", words.Day(game.Daily))
		}
		if s.app.Settings.Timer {
			detail += " · " + words.Clock(game.Elapsed)
		}
		play.Name, play.Keys, play.Do = phrase.New("Resume"), nil, func() { s.app.Resume(game) }
	}

	c.Card(r)
	m := layouts[c.Layout]
	inner := r.Inset(m.cardPadding, m.cardPadding)
	picture := inner.CutLeft(min(inner.H, inner.W*0.4), m.pictureGap)
	c.Thumbnail(picture, board, grid, c.Theme.Sunken)
	if len(games) == 0 {
		c.Disc(picture.Center(), picture.W*0.27, c.Theme.Surface)
		c.Text("?", picture.Center(), draw.Style{Size: picture.W * 0.36, Weight: draw.Bold, Color: c.Theme.Accent, Align: draw.Center})
	}
	heading, text := c.Title(), c.Body().In(c.Theme.Muted)
	var buttons, round draw.Rect
	if c.Layout == widget.Wide {
		inner = draw.Around(inner.Center(), inner.W, 138)
		buttons = inner.CutBottom(48, 0)
	} else {
		heading, text = c.Heading(), c.Small()
		round = inner.CutRight(52, 2)
		inner = draw.Around(inner.Center(), inner.W, 38+heading.Height(name, inner.W))
	}
	if heading.Width(name) > inner.W {
		heading = c.Heading()
	}
	c.Caption(&inner, caption, 1)
	c.Write(&inner, name, heading, 1)
	c.Write(&inner, detail, text, 0)
	if c.Layout != widget.Wide {
		c.RoundButton(draw.Pt(round.Center().X, r.Center().Y), 52, play)
		return
	}
	c.Button(buttons.CutLeft(c.ButtonWidth(play, widget.Primary), 6), play, widget.Primary)
	others := s.app.SavesAction()
	if c.ButtonWidth(widget.Action{Name: others.Name}, widget.Quiet) > buttons.W {
		c.IconButton(buttons.CutLeft(widget.Target, 0).Center(), others)
		return
	}
	others.Icon = icon.Icon{}
	c.Button(buttons.CutLeft(c.ButtonWidth(others, widget.Quiet), 0), others, widget.Quiet)
}

// destination is a card that leads elsewhere.
type destination struct {
	widget.Action
	blurb phrase.Message
}

func (s *Screen) destinations() []destination {
	editor := destination{widget.Action{Name: phrase.New("Your own puzzle"), Icon: icon.Editor, Keys: widget.Keys("p"), Do: func() { s.app.Edit(nil, s.chooser.picked) }}, "Type, paste, print"}
	return []destination{{widget.Action{Name: phrase.New("Solver lab"), Icon: icon.Lab, Keys: widget.Keys("v"), Do: s.app.To(shell.Lab)}, "See a search think"}, editor}
}

func (p destination) draw(c *widget.Canvas, r draw.Rect) {
	c.Tile(r, p.Action, c.Theme.Surface)
	inner := draw.Around(r.Center(), r.W-2*layouts[c.Layout].tilePadding, 42)
	c.Icon(p.Icon, inner.CutLeft(26, layouts[c.Layout].tileIconGap).Center(), 26, c.Theme.Accent)
	c.Label(p.Name.String(), inner.CutTop(22, 0), draw.Style{Size: c.Body().Size, Weight: draw.Bold, Color: c.Theme.Text})
	c.Label(p.blurb.String(), inner, c.Small())
}
