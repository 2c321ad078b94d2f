package play

import (
	"strings"
	"time"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/stats"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/words"
	"futoshiki/internal/phrase"
)

// MakeDaily makes the game that day's, unless date is empty. An earlier win of it was no daily's, so the next counts too.
func (s *Screen) MakeDaily(date string) {
	if date != "" && s.Daily == "" {
		s.Daily, s.Repeat, s.Counted = date, s.Repeat || s.Counted, false
	}
}

func (s *Screen) wonLate() bool {
	return stats.Calendar(s.app.Statistics.Wins)[s.Daily] == stats.WonLate
}

// streak counts the dailies in a row that end with this one.
func (s *Screen) streak() int {
	if s.wonLate() {
		return 0
	}
	day, _ := time.Parse(time.DateOnly, s.Daily) // the store has checked it
	return stats.DailyStreak(s.app.Statistics.Wins, day).Current
}

// shareLine tells of a won daily, and gives away nothing of its board.
func (s *Screen) shareLine() string {
	parts := []string{phrase.Text("Futoshiki daily {date}", s.Daily), s.Name()}
	if s.app.Settings.Timer {
		parts = append(parts, words.Clock(s.result().Time()))
	}
	parts = append(parts, s.helpTaken())
	if s.wonLate() {
		parts = append(parts, phrase.Text("won late"))
	} else if streak := s.streak(); streak > 1 {
		parts = append(parts, phrase.Count(streak, "{count} day in a row", "{count} days in a row").String())
	}
	return strings.Join(parts, " · ")
}

func (s *Screen) shareAction() widget.Action {
	name := phrase.New("Share")
	if s.message != nil {
		name = phrase.New("Copied")
	}
	return widget.Action{Name: name, ID: "share", Icon: icon.Share, Do: func() {
		line := s.shareLine()
		s.app.Share(line, func() { s.say("Copied", line) })
	}}
}

// drawDailyResult says what a won daily does for the streak.
func (s *Screen) drawDailyResult(c *widget.Canvas, room *draw.Rect) {
	if s.Daily == "" || s.message != nil {
		return
	}
	text := phrase.Text("A late win goes on the calendar, but not in your streak.")
	if streak := s.streak(); streak > 1 {
		text = phrase.Count(streak, "{count} daily in a row!", "{count} dailies in a row!").String()
	} else if streak == 1 {
		text = phrase.Text("Win the next daily too, and you have a streak.")
	}
	if today := s.app.Today(); s.Daily == today.Format(time.DateOnly) {
		text += "\n" + phrase.Text("Tomorrow: {puzzle}", shell.DailyName(today.AddDate(0, 0, 1)))
	}
	room.CutTop(6, 0)
	c.Write(room, text, c.Body().Aligned(draw.Center), 0)
}
