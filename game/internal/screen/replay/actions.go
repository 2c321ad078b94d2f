package replay

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
)

func (s *Screen) action(name phrase.Message, i icon.Icon, do func(), keys ...input.Key) widget.Action {
	return widget.Action{Name: phrase.New(name), Icon: i, Keys: keys, Do: func() { s.do(do) }}
}

func on(a widget.Action, is bool) widget.Action {
	a.On = is
	return a
}

func repeating(a widget.Action) widget.Action {
	a.Repeats = true
	return a
}

// bindStopKeys lets any key stop a run to the end. Keys with a meaning are bound later, and win.
func (s *Screen) bindStopKeys(c *widget.Canvas) {
	if !s.Player.Rushing() && (s.Player.Playing() || !s.seeking) {
		return
	}
	stop := func() { s.do(s.Player.Pause) }
	c.Shortcut(stop, "enter", "backspace", "delete", "pageup", "pagedown")
	for char := '!'; char <= '~'; char++ {
		c.Shortcut(stop, input.Key(char))
	}
}

// bindMoves binds the keys that move through the search, whichever buttons are on show.
func (s *Screen) bindMoves(c *widget.Canvas) {
	c.Bind(s.playAction())
	c.Bind(s.stepActions(false))
	c.Bind(s.stepActions(true))
	c.Bind(s.startAction(), s.endAction())
	c.Bind(s.jumpActions()...)
}

func (s *Screen) playAction() widget.Action {
	p := s.Player
	play := s.action("playback|Play", icon.Play, p.Play, "space")
	if p.Playing() || s.seeking && !p.Casting() {
		play = s.action("Pause", icon.Pause, p.Pause, "space")
	} else if p.Over() {
		play.Name, play.Icon = phrase.New("Play again"), icon.Restart
	}
	play.ID = "play"
	return play
}

// stepActions move back and on, by a line or by a call. The IDs keep the focus on a button when that choice changes.
func (s *Screen) stepActions(byLine bool) (back, onward widget.Action) {
	p := s.Player
	back = s.action("One call back", icon.Previous, func() { p.Move(-1) }, "left")
	onward = s.action("One call on", icon.Next, func() { p.Move(1) }, "right")
	if byLine {
		back = s.action("One line back", icon.Previous, func() { p.MoveLines(-1) }, "shift+left")
		onward = s.action("One line on", icon.Next, func() { p.MoveLines(1) }, "shift+right")
	}
	back.ID, onward.ID = "step back", "step on"
	return repeating(back), repeating(onward)
}

func (s *Screen) startAction() widget.Action {
	return s.action("go to the|Start", icon.First, func() { s.Player.GoTo(1) }, "home")
}

func (s *Screen) endAction() widget.Action {
	return s.action("Run to the end", icon.Last, s.Player.Rush, "end")
}

func (s *Screen) jumpActions() []widget.Action {
	actions := []widget.Action{
		s.action("Up to the caller", icon.Up, s.Player.Up, "up"),
		s.action("Skip this call", icon.Down, s.Player.Skip, "down"),
		s.action("Go to call", icon.Forward, s.askForCall, "g"),
	}
	if s.hasParting() {
		actions = append(actions, s.action("Where the log parts", icon.Flag, s.goToParting, "d"))
	}
	return actions
}

// modeActions are the three things that the screen can be for.
func (s *Screen) modeActions() (watch, race, turn widget.Action) {
	watch = on(s.action("Watch", icon.Watch, s.watch, "w"), !s.Player.Racing() && s.turn == nil)
	race = on(s.action("Race", icon.Flag, s.toggleRace, "v"), s.Player.Racing())
	return watch, race, on(s.action("Your turn", icon.Touch, s.toggleTurn, "y"), s.turn != nil)
}

func (s *Screen) chooseAction(lane int) widget.Action {
	open := func() { s.askForStrategy(lane) }
	names := [...]phrase.Message{"Choose a recipe", "Choose the rival"}
	if s.Simple() {
		names[0] = "Choose a strategy"
	}
	return widget.Action{ID: fmt.Sprint("recipe ", lane), Name: phrase.New(names[lane]), Icon: icon.Open, Keys: widget.Keys("c", "l")[lane : lane+1], Do: open}
}

func (s *Screen) heatAction() widget.Action {
	return on(s.action("Heat map", icon.Flame, func() {
		s.heat = !s.heat
		if s.Player.Rushing() {
			s.Player.Pause()
		}
	}, "h"), s.heat)
}

func (s *Screen) labAction() widget.Action {
	action := s.action("Hide the code", icon.Lab, func() {
		s.watch()
		s.Player.StartShow()
	}, "e")
	if s.Simple() {
		action = s.action("Show the code", icon.Lab, s.Player.EndShow, "e")
	}
	action.ID = "lab"
	return action
}

func (s *Screen) fullScreenAction() widget.Action {
	host := s.app.Host
	return widget.Action{Name: phrase.New("Full screen"), Icon: icon.FullScreen, On: host.FullScreen(), Do: func() { host.SetFullScreen(!host.FullScreen()) }}
}

func (s *Screen) menuAction(c *widget.Canvas) widget.Action {
	next := func(lane int) func() { return func() { s.choose(lane, nextStrategy(s.strategy(lane))) } }
	recipes := []widget.Action{s.chooseAction(0), s.action("Next strategy", icon.Next, next(0), "s")}
	if s.Player.Racing() {
		recipes = append(recipes, s.chooseAction(1), s.action("Next rival", icon.Next, next(1), "r"))
	}
	fromHere := on(s.action("From my position", icon.Pencil, func() {
		s.fromHere = !s.fromHere
		s.restart(s.strategy(0))
	}, "p"), s.fromHere)
	fromHere.Disabled = s.request.Position.Equal(s.request.Puzzle)
	watch, race, turn := s.modeActions()
	groups := [][]widget.Action{
		{watch, race, turn, s.labAction()},
		append(recipes, fromHere),
		{s.fullScreenAction(), s.app.HelpAction()},
	}
	if s.Simple() {
		return s.app.MenuAction(c, groups...)
	}
	groups[1] = append(groups[1], s.heatAction(), on(s.action("Large type", icon.Plus, func() { s.large = !s.large }, "t"), s.large))
	if s.turn == nil {
		groups[2] = append(groups[2], s.stillAction("PNG", "i", searchview.WritePNG), s.stillAction("PDF", "ctrl+p", writePDF))
		groups[2] = append(groups[2], s.linkActions()...)
		groups = slices.Insert(groups, 1, s.jumpActions())
	}
	return s.app.MenuAction(c, groups...)
}

// linkActions has the action that copies a link to the call on show, where there are links.
func (s *Screen) linkActions() []widget.Action {
	p := s.Player
	link := s.app.Host.Link(p.Lanes[0].Puzzle.String())
	if link == "" {
		return nil
	}
	return []widget.Action{s.action("Copy link", icon.Link, func() {
		p.Pause()
		link := fmt.Sprintf("%s&strategy=%v", link, s.strategy(0))
		if p.Racing() {
			link += fmt.Sprintf("&versus=%v", s.rival)
		}
		s.app.Copy(fmt.Sprintf("%s&call=%d", link, p.Step()), func() {
			s.app.Tell(phrase.Text("Link copied"), phrase.Text("Whoever opens it gets this search, paused at this call."))
		})
	}, "u")}
}

// stillAction hands the player the step on show as a file.
func (s *Screen) stillAction(format string, key input.Key, write func(io.Writer, *draw.List) error) widget.Action {
	save := func() {
		s.Player.Pause()
		slide := searchview.Slide{Style: s.style(), Theme: s.app.Canvas.Theme, Code: true}
		slide.Large, slide.Blur = false, 0
		picture, _ := slide.Draw(s.Player)
		name := fmt.Sprintf("futoshiki-call-%d.%s", s.Player.Step(), strings.ToLower(format))
		shell.Await(s.app, phrase.Text("Saving…"), func(context.Context) (string, error) {
			var file bytes.Buffer
			if err := write(&file, picture); err != nil {
				return "", err
			}
			return s.app.Host.Download(name, file.Bytes())
		}, func(where string, err error) {
			if err != nil {
				s.app.ReportFailure(phrase.Text("Could not save the picture: {reason}", err))
				return
			}
			s.app.Tell(phrase.Text("Picture saved"), where)
		})
	}
	return widget.Action{ID: format, Name: phrase.New("Save as {format}", format), Icon: icon.Download, Keys: widget.Keys(key), Do: func() { s.do(save) }}
}

func writePDF(w io.Writer, picture *draw.List) error {
	return searchview.WritePDF(w, slices.Values([]*draw.List{picture}))
}

func (s *Screen) speedAction(name phrase.Message, i icon.Icon, change func(playback.Speed) playback.Speed, keys ...input.Key) widget.Action {
	return repeating(s.action(name, i, func() { s.Player.SetSpeed(change(s.Player.Speed())) }, keys...))
}

// pressNode goes to a node of the tree. A finger's first tap only asks what it is, as does any press on digits not yet tried.
func (s *Screen) pressNode(node *playback.Node, id string) {
	if s.app.Canvas.Touch && s.tapped != id || node.Kind == playback.Untried {
		s.do(s.Player.Pause)
		s.tapped = id
	} else {
		s.do(func() { s.Player.GoToNode(node) })
	}
}
